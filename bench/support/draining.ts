import { hasEnded } from "@phonefleet/api";
import { until } from "@phonefleet/e2e/jobs";

export const DRAIN_LIMIT_MS = 1_800_000;

export const pooled = (names) => Object.fromEntries(names.map((name) => [name, { tags: ["pool"] }]));

export function drained(client, id) {
  return until(async () => {
    const { runs } = await client.runs({ id, wait_s: 60 });
    return runs.every(hasEnded) && runs;
  }, DRAIN_LIMIT_MS);
}

import type { Run, RunStatus } from "@phonefleet/api";
import { Badge, type Tone } from "../../ui/controls.tsx";
import { sentenceCase } from "../../ui/words.ts";

const TONES: Record<RunStatus, Tone> = {
  running: "busy",
  paused: "warn",
  queued: "plain",
  failed: "bad",
  interrupted: "bad",
  not_run: "warn",
  cancelled: "plain",
  passed: "good",
};

export function isOpen({ status }: Run): boolean {
  return status === "queued" || status === "running" || status === "paused";
}

export function isGoal({ kind }: Run): boolean {
  return kind === "agent";
}

export function placeOf({ phone, tag }: Run): string {
  return phone ?? `any ${tag}`;
}

export function StatusBadge({ run: { status, needs_person } }: { run: Run }) {
  return <Badge tone={TONES[status]}>{needs_person ? "Needs you" : sentenceCase(status)}</Badge>;
}

/** One badge for each status that some of these runs have. */
export function Tally({ runs }: { runs: Run[] }) {
  const [first] = runs;
  if (first && runs.length === 1) return <StatusBadge run={first} />;
  return (
    <>
      {Object.entries(TONES).map(([status, tone]) => {
        const count = runs.filter((run) => run.status === status).length;
        return count > 0 && <Badge key={status} tone={tone}>{`${count} ${status.replace("_", " ")}`}</Badge>;
      })}
    </>
  );
}

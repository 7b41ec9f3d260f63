import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { oneLine } from "@phonefleet/core";
import { startFleet } from "@phonefleet/e2e/fleet";
import { marksOf, usageOf } from "./support/processes.ts";
import { figure, startTable } from "./support/timing.ts";

const REPORTS = 10;
const REST_MS = 8000;
const PROGRAMS = {
  Bridge: "phonefleet",
  Workers: "phone-worker",
  Leases: "lease-daemon",
  OCR: "ocr-pool",
  Queues: "queue-store",
};

/** One round of what a working fleet sees: a new MCP client, screens read and acted on, and a job. */
async function work(fleet, phone: string, round: number): Promise<number> {
  const agent = await fleet.mcp("http");
  const replies = [
    await agent.tool("launch", { phone, app: "Settings", restart: true }),
    await agent.tool("tap", { phone, text: "General", request_id: `${phone}-${round}` }),
    await agent.tool("screen", { phone }),
    await agent.tool("run", { phone, flow: "steps: [{ press: home }]" }),
  ];
  await agent.close();
  const errors = replies.filter(({ isError }) => isError);
  for (const { text } of errors) console.error(`${process.uptime().toFixed(0)} s, ${phone}: ${oneLine(text)}`);
  return errors.length;
}

/** Seven phones on both drivers, kept in use. Memory, descriptors and disk should level off. It needs Linux. */
export default async function soak({ minutes = "20" }: Record<string, string | undefined> = {}): Promise<void> {
  const fleet = await startFleet({ sim: { phones: 7, wda: 4 }, config: { defaults: { access: "confirm" } } });
  const totals = { rounds: 0, errors: 0 };
  let isRunning = true;
  const drivers = fleet.names.map(async (phone, index) => {
    await sleep((index * REST_MS) / fleet.names.length);
    while (isRunning) {
      const errors = await work(fleet, phone, totals.rounds++);
      totals.errors += errors;
      await sleep(REST_MS);
    }
  });

  try {
    const addRow = startTable(
      "Minute",
      "Rounds",
      "Errors",
      "Processes",
      "Descriptors",
      "MB on disk",
      "MB PSS",
      ...Object.keys(PROGRAMS),
    );
    for (let report = 1; report <= REPORTS; report++) {
      await sleep((Number(minutes) * 60_000) / REPORTS);
      const { processes, pssMb, pssMbByProgram, openFiles } = usageOf(marksOf(fleet));
      const diskMb =
        Number.parseInt(execFileSync("du", ["-sk", fleet.home.configDir], { encoding: "utf8" }), 10) / 1024;
      const minute = (Number(minutes) * report) / REPORTS;
      const megabytes = [diskMb, pssMb, ...Object.values(PROGRAMS).map((name) => pssMbByProgram.get(name) ?? 0)];
      addRow(figure(minute), totals.rounds, totals.errors, processes, openFiles, ...megabytes.map(figure));
    }
  } finally {
    isRunning = false;
    await Promise.allSettled(drivers);
    await fleet.stop();
  }
}

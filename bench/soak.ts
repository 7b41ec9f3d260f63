import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startFleet } from "@phonefleet/e2e/fleet";
import { marksOf, usageOf } from "./support/processes.ts";
import { figure, startTable } from "./support/timing.ts";

const REPORTS = 10;
const REST_MS = 8000;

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
  return replies.filter(({ isError }) => isError).length;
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
    const addRow = startTable("Minute", "Rounds", "Errors", "Processes", "MB PSS", "Descriptors", "MB on disk");
    for (let report = 1; report <= REPORTS; report++) {
      await sleep((Number(minutes) * 60_000) / REPORTS);
      const { processes, pssMb, openFiles } = usageOf(marksOf(fleet));
      const diskMb =
        Number.parseInt(execFileSync("du", ["-sk", fleet.home.configDir], { encoding: "utf8" }), 10) / 1024;
      const minute = (Number(minutes) * report) / REPORTS;
      addRow(figure(minute), totals.rounds, totals.errors, processes, figure(pssMb), openFiles, figure(diskMb));
    }
  } finally {
    isRunning = false;
    await Promise.allSettled(drivers);
    await fleet.stop();
  }
}

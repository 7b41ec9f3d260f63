import { readdirSync, readFileSync } from "node:fs";
import { udidKey } from "@phonefleet/core";

const TICKS_PER_SECOND = 100;

export interface Usage {
  processes: number;
  pssMb: number;
  /** By the name of the bundle, such as `phone-worker`. */
  pssMbByProgram: Map<string, number>;
  cpuSeconds: number;
  cpuSecondsByPid: Map<string, number>;
  openFiles: number;
}

/** Lease daemons serve every home and have no environment, so they are known by the phone that they are started for. */
export function marksOf({ home, sim }): string[] {
  return [`PHONEFLEET_HOME=${home.configDir}`, ...sim.phones.map(({ udid }) => udidKey(udid))];
}

/** What the processes with one of these arguments or `NAME=value`s use together. It reads /proc, so it needs Linux. */
export function usageOf(marks: string[]): Usage {
  const total = {
    processes: 0,
    pssMb: 0,
    pssMbByProgram: new Map(),
    cpuSeconds: 0,
    cpuSecondsByPid: new Map(),
    openFiles: 0,
  };
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");
      const words = (read("environ") + read("cmdline")).split("\0");
      if (!marks.some((mark) => words.includes(mark))) continue;
      const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13);
      const pssMb = Number(/^Pss:\s+(\d+)/m.exec(read("smaps_rollup"))?.[1]) / 1024;
      const program = /([\w-]+)\.mjs/.exec(read("cmdline"))?.[1] ?? "other";
      total.pssMb += pssMb;
      total.pssMbByProgram.set(program, (total.pssMbByProgram.get(program) ?? 0) + pssMb);
      const cpuSeconds = (Number(user) + Number(system)) / TICKS_PER_SECOND;
      total.cpuSeconds += cpuSeconds;
      total.cpuSecondsByPid.set(pid, cpuSeconds);
      total.openFiles += readdirSync(`/proc/${pid}/fd`).length;
      total.processes++;
    } catch {
      // It has ended, or it is another user's.
    }
  }
  return total;
}

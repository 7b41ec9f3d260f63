import { readdirSync, readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

export interface Usage {
  processes: number;
  pssMb: number;
  cpuSeconds: number;
  openFiles: number;
}

/** What the processes with this `NAME=value` in their environment use together. It reads /proc, so it needs Linux. */
export function usageOf(variable: string): Usage {
  const total = { processes: 0, pssMb: 0, cpuSeconds: 0, openFiles: 0 };
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");
      if (!read("environ").split("\0").includes(variable)) continue;
      const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13);
      total.pssMb += Number(/^Pss:\s+(\d+)/m.exec(read("smaps_rollup"))?.[1]) / 1024;
      total.cpuSeconds += (Number(user) + Number(system)) / TICKS_PER_SECOND;
      total.openFiles += readdirSync(`/proc/${pid}/fd`).length;
      total.processes++;
    } catch {
      // It has ended, or it is another user's.
    }
  }
  return total;
}

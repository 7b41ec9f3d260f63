import { execFile } from "node:child_process";
import { promisify } from "node:util";

interface Process {
  pid: number;
  parent: number;
  command: string;
  /** With the start time, so that a reused pid is not taken for the same process. */
  identity: string;
}

const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\S+)\s+((?:\S+\s+){5})(.*)$/;

async function listProcesses(): Promise<Process[]> {
  const options = { env: { ...process.env, LC_ALL: "C" }, maxBuffer: 64 * 1024 * 1024 };
  const { stdout } = await promisify(execFile)("ps", ["-Aww", "-o", "pid=,ppid=,stat=,lstart=,args="], options);
  return stdout.split("\n").flatMap((line) => {
    const [, pid, parent, state = "Z", started = "", command = ""] = PS_LINE.exec(line) ?? [];
    const identity = `${pid} ${started.trim()}`;
    return state.startsWith("Z") ? [] : [{ pid: Number(pid), parent: Number(parent), command, identity }];
  });
}

/** Keeps track of the processes that a run has started, directly or not, even once they have lost their parents. */
export class Census {
  readonly #seen = new Set<string>();
  readonly #marks: string[];

  /** A process whose command line holds one of `marks` is the run's too. */
  constructor(marks: string[]) {
    this.#marks = marks;
  }

  /** Counts in `roots` and all descendants, and returns the run's processes that are alive. */
  async take(roots: (number | undefined)[] = []): Promise<Process[]> {
    const all = await listProcesses();
    const isOurs = ({ pid, identity, command }: Process) =>
      roots.includes(pid) || this.#seen.has(identity) || this.#marks.some((mark) => command.includes(mark));
    const ours = new Set(all.filter(isOurs));
    for (const { pid, identity } of ours) {
      this.#seen.add(identity);
      for (const child of all) if (child.parent === pid) ours.add(child);
    }
    return [...ours];
  }
}

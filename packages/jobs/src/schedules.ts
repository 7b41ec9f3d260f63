import { existsSync, readFileSync } from "node:fs";
import { type Args, type Host, type Schedule, scheduleSchema } from "@phonefleet/api";
import { messageOf, PhonefleetError, truncate, validate } from "@phonefleet/core";
import { Cron } from "croner";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { runFolders } from "./journal/folders.ts";

/** A time that is found later than this has been missed: the bridge was down, or the machine asleep. */
const MISSED_AFTER_MS = 60_000;
/** Timers stand still while a machine sleeps, so the clock is read at least this often. */
const LONGEST_NAP_MS = 15_000;
const MOST_SCHEDULES = 200;

const fileSchema = z.object({ version: z.literal(1), schedules: z.array(scheduleSchema) });

function nextTime({ cron, timezone }: Pick<Schedule, "cron" | "timezone">, after: Date): string | null {
  try {
    return new Cron(cron, { timezone }).nextRun(after)?.toISOString() ?? null;
  } catch (error) {
    const message = `"${truncate(cron, 60)}" in ${truncate(timezone, 60)} is not a schedule: ${messageOf(error)}`;
    throw new PhonefleetError("invalid_argument", message, {
      hint: 'Write it as in "0 3 * * *", which is 03:00 daily.',
    });
  }
}

/** Cron schedules. They live in a file of their own, because the embedded store is down most of the time. */
export class Schedules {
  /** Set when the file cannot be read. It is then left as it is. */
  readonly problem: string | undefined;
  readonly #host: Host;
  readonly #file: string;
  readonly #isAtWork: (group: string) => boolean;
  #schedules: Schedule[] = [];
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(host: Host, isAtWork: (group: string) => boolean) {
    this.#host = host;
    this.#file = runFolders(host.home).schedulesFile;
    this.#isAtWork = isAtWork;
    try {
      const stored: unknown = existsSync(this.#file) && JSON.parse(readFileSync(this.#file, "utf8"));
      if (stored) this.#schedules = validate(fileSchema, stored, "its content").schedules;
    } catch (error) {
      this.problem = `No schedule is running, because ${this.#file} cannot be read: ${messageOf(error)}`;
    }
    this.#arm();
  }

  list(): Schedule[] {
    return this.#schedules;
  }

  set({ timezone = Intl.DateTimeFormat().resolvedOptions().timeZone, ...args }: Args<"schedule">): Schedule {
    const schedule = { ...args, timezone, next_at: nextTime({ cron: args.cron, timezone }, new Date()) };
    const others = this.#schedules.filter(({ name }) => name !== args.name);
    const invalid = (message: string) => new PhonefleetError("invalid_argument", message);
    if (schedule.next_at === null) throw invalid(`"${args.cron}" never comes`);
    if (others.length >= MOST_SCHEDULES) throw invalid(`There can be at most ${MOST_SCHEDULES} schedules`);
    const holdsSecret = JSON.stringify(this.#host.mask.data(args.vars)) !== JSON.stringify(args.vars);
    if (holdsSecret) throw invalid("vars holds a secret: use its name");
    this.#save([...others, schedule]);
    return schedule;
  }

  delete(name: string): void {
    const others = this.#schedules.filter((schedule) => schedule.name !== name);
    if (others.length < this.#schedules.length) return this.#save(others);
    throw new PhonefleetError("not_found", `No schedule is named "${name}"`, {
      hint: "Call `schedules` to list them.",
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #save(schedules: Schedule[]): void {
    if (this.problem) {
      throw new PhonefleetError("unsupported", this.problem, { hint: "Mend or delete it, and restart." });
    }
    writeFileAtomic.sync(this.#file, JSON.stringify({ version: 1, schedules }, null, 2), { mode: 0o600 });
    this.#schedules = schedules;
    this.#arm();
  }

  #arm(atLeastMs = 0): void {
    clearTimeout(this.#timer);
    const times = this.#schedules.flatMap(({ next_at }) => (next_at ? [Date.parse(next_at) - Date.now()] : []));
    if (times.length === 0 || this.#isClosed) return;
    this.#timer = setTimeout(() => this.#fireDue(), Math.max(atLeastMs, Math.min(LONGEST_NAP_MS, ...times)));
  }

  #fireDue(): void {
    const due = this.#schedules.filter(({ next_at }) => next_at && Date.parse(next_at) <= Date.now());
    for (const schedule of due) {
      this.#fire(schedule).catch((err: unknown) => {
        this.#host.log.error({ err, schedule: schedule.name }, "A schedule could not be kept");
        this.#arm(LONGEST_NAP_MS);
      });
    }
    this.#arm();
  }

  async #fire(schedule: Schedule): Promise<void> {
    const { name, cron, timezone, missed, next_at, last, ...args } = schedule;
    const at = next_at ?? "";
    // The next time is saved first. A crash can then lose one firing, but never repeat one.
    this.#update(name, { next_at: nextTime({ cron, timezone }, new Date()) });
    if (missed === "skip" && Date.now() - Date.parse(at) > MISSED_AFTER_MS) {
      return this.#update(name, { last: { at, group: last?.group, skipped: "the bridge was not running" } });
    }
    if (last?.group && this.#isAtWork(last.group)) {
      return this.#update(name, { last: { at, group: last.group, skipped: "the runs before it had not ended" } });
    }
    const outcome = await this.#host.call("run", args, { role: "agent", label: `schedule ${name}` }).then(
      ({ runs }) => ({ group: runs[0]?.group }),
      (error: unknown) => ({ skipped: messageOf(error) }),
    );
    this.#update(name, { last: { at, ...outcome } });
  }

  #update(name: string, changes: Partial<Schedule>): void {
    this.#save(this.#schedules.map((schedule) => (schedule.name === name ? { ...schedule, ...changes } : schedule)));
  }
}

import { readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import type { Host } from "@phonefleet/api";
import { z } from "zod";
import { type PhoneAction, phoneActionSchema } from "../replies/actions.ts";
import type { GoalSpec } from "../spec.ts";
import { readStored, writeStored } from "../stored.ts";
import { hashOf, isSameScreen, type Likeness } from "./view.ts";

const MOST_GOALS = 100;
const MOST_ENTRIES = 100;

const likenessSchema = z.object({ words: z.string(), colours: z.string() });
const entrySchema = z.object({
  /** Stands for the way here: the screens and actions so far, and the lessons in force. */
  trail: z.string(),
  before: likenessSchema,
  action: phoneActionSchema,
  after: likenessSchema,
  reuses: z.number(),
});
const fileSchema = z.object({ version: z.literal(1), entries: z.array(entrySchema) });

type Entry = z.output<typeof entrySchema>;

/** One goal's known-good actions, oldest first. Its runs share them, on all phones. */
interface Page {
  entries: Entry[];
  save(): Promise<void>;
}

/** The memo on disk, a file for each goal. It only saves model calls, so trouble with a file fails no run. */
export class MemoStore {
  readonly #host: Host;
  readonly #folder: string;
  readonly #open = new Map<string, WeakRef<Page>>();

  constructor(host: Host) {
    this.#host = host;
    this.#folder = path.join(host.home.stateDir, "memo");
  }

  pageFor({ goal, flows }: GoalSpec): Page {
    const file = path.join(this.#folder, `${hashOf([goal, flows.map(({ hash }) => hash)])}.json`);
    const shared = this.#open.get(file)?.deref();
    if (shared) return shared;
    for (const [key, page] of this.#open) if (!page.deref()) this.#open.delete(key);
    const page: Page = { entries: this.#read(file), save: () => this.#write(file, page.entries) };
    this.#open.set(file, new WeakRef(page));
    return page;
  }

  #read(file: string): Entry[] {
    try {
      return readStored(file, fileSchema)?.entries ?? [];
    } catch (err) {
      this.#host.log.warn({ err }, "A goal's memo could not be read, and starts afresh");
      return [];
    }
  }

  async #write(file: string, entries: Entry[]): Promise<void> {
    try {
      await writeStored(file, { version: 1, entries });
      const files = readdirSync(this.#folder).filter((name) => name.endsWith(".json"));
      if (files.length <= MOST_GOALS) return;
      const dated = files
        .map((name) => path.join(this.#folder, name))
        .map((old) => ({ old, at: statSync(old).mtimeMs }));
      for (const { old } of dated.sort((a, b) => b.at - a.at).slice(MOST_GOALS)) rmSync(old);
    } catch (err) {
      this.#host.log.warn({ err }, "A goal's memo could not be saved");
    }
  }
}

/** Text that the goal does not hold came from a screen or from the model, and may be wrong another day. */
function isRepeatable(action: PhoneAction, goal: string): boolean {
  if (action.kind === "type") return goal.includes(action.text);
  return action.kind !== "flow" || Object.values(action.vars).every((value) => goal.includes(value));
}

function leavesTheScreen(action: PhoneAction): boolean {
  return action.kind === "launch" || (action.kind === "press" && action.button === "home");
}

/** One run's use of the memo. */
export class Memo {
  readonly #page: Page;
  readonly #goal: string;
  readonly #mostReuses: number;
  readonly #learnt: Entry[] = [];
  #trail = "";
  #isAtStart = true;
  #isFollowing = true;
  #hasChanged = false;

  constructor(page: Page, goal: string, mostReuses: number) {
    this.#page = page;
    this.#goal = goal;
    this.#mostReuses = mostReuses;
  }

  /** From here on the goal alone does not explain the run, as after guidance. Nothing more is replayed or learnt. */
  leave(): void {
    this.#isFollowing = false;
    this.#learnt.length = 0;
  }

  noteLessons(ids: string[]): void {
    if (ids.length > 0) this.#trail = hashOf([this.#trail, ids]);
  }

  recall(screen: Likeness): PhoneAction | undefined {
    const entry = this.#isFollowing ? this.#find(this.#trail, screen) : undefined;
    if (!entry || entry.reuses >= this.#mostReuses) return undefined;
    entry.reuses++;
    this.#hasChanged = true;
    return entry.action;
  }

  /** Whether a replay led where it did before. One that did not is forgotten, and the model takes over. */
  verify(before: Likeness, action: PhoneAction, after: Likeness | undefined): boolean {
    const entry = this.#find(this.#trail, before);
    if (entry && after && isSameScreen(entry.after, after)) {
      this.#advance(before, action);
      return true;
    }
    this.#forget(entry);
    this.leave();
    return false;
  }

  /** The model's action is kept if it had an effect, and if the run goes on to pass. */
  learn(before: Likeness, action: PhoneAction, after: Likeness): void {
    if (this.#isFollowing && !isSameScreen(before, after) && isRepeatable(action, this.#goal)) {
      this.#learnt.push({ trail: this.#trail, before, action, after, reuses: 0 });
    }
    this.#advance(before, action);
  }

  async close(hasPassed: boolean): Promise<void> {
    const { entries } = this.#page;
    for (const entry of hasPassed ? this.#learnt : []) {
      this.#forget(this.#find(entry.trail, entry.before));
      entries.push(entry);
    }
    entries.splice(0, entries.length - MOST_ENTRIES);
    if (this.#hasChanged) await this.#page.save();
  }

  #find(trail: string, screen: Likeness): Entry | undefined {
    return this.#page.entries.find((entry) => entry.trail === trail && isSameScreen(entry.before, screen));
  }

  #forget(entry: Entry | undefined): void {
    this.#hasChanged = true;
    if (entry) this.#page.entries.splice(this.#page.entries.indexOf(entry), 1);
  }

  /** What the model does on a screen can rest on one it saw earlier. Only where the phone was left is taken not to. */
  #advance(before: Likeness, action: PhoneAction): void {
    const isFreshStart = this.#isAtStart && leavesTheScreen(action);
    this.#trail = hashOf([this.#trail, action.kind, isFreshStart ? "" : before.words]);
    this.#isAtStart = false;
  }
}

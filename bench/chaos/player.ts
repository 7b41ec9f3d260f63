import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { contracts } from "@phonefleet/api";
import { entryPath, readLines } from "@phonefleet/core";
import { type Address, type Channel, overHttp, overMcp, type Reply } from "./channels.ts";
import { type Call, pointOf, type Tenure } from "./history.ts";
import { Notebook } from "./notebook.ts";
import { Random } from "./random.ts";

/** Short, so that a holder that is stopped for a few seconds wakes with a dead token. */
const TTL_S = 3;
const WAIT_S = 3;
/** `phonefleet-lease` allows itself 20 s beyond its wait. */
const RUN_DEADLINE_MS = (WAIT_S + 20) * 1000;
const MOST_TAPS_PER_LEASE = 8;
const LONGEST_THOUGHT_MS = 120;
const AFTER_FAILURE_MS = 250;
/** Says what it holds, and keeps the lease until its input closes. */
const HOLDING_JOB = ["sh", "-c", 'echo "$PHONEFLEET_LEASE $PHONEFLEET_PHONES"; exec cat'];

export interface PlayerSettings extends Address {
  name: string;
  seed: string;
  notebook: string;
  phones: string[];
  tag: string;
  /** Clients take turns at the tap numbers. */
  firstTap: number;
  tapStep: number;
}

/** One competing client. Each public method plays one round: get a phone, tap it, let it go. */
export class Player {
  readonly random: Random;
  /** The `phonefleet-lease run` that holds a phone now. */
  run: ChildProcess | undefined;
  readonly #settings: PlayerSettings;
  readonly #notebook: Notebook;
  readonly #http: Channel;
  #nextTap: number;
  #lastId = 0;

  constructor(settings: PlayerSettings) {
    this.#settings = settings;
    this.random = new Random(settings.seed);
    this.#notebook = new Notebook(settings.notebook);
    this.#http = overHttp(settings);
    this.#nextTap = settings.firstTap;
  }

  async withoutToken(): Promise<void> {
    await this.#tap(this.#http, this.random.pick(this.#settings.phones));
  }

  async withToken(channel = this.#http): Promise<void> {
    const { phones, args } = this.#wish();
    const tenure = this.#newTenure([]);
    const { lease, phones: held } = await this.#call(channel, "acquire", phones, {
      ...args,
      wait_s: WAIT_S,
      ttl_s: TTL_S,
    });
    if (!lease || !held) return;
    await this.#useLease(channel, this.#granted(tenure, held), lease);
    // One in twenty is left to expire.
    if (!this.random.oneIn(20)) await this.#call(channel, "release", held, { lease }, { tenure: tenure.id });
  }

  /** An MCP connection that takes its lease by tapping, and gives it up by closing. */
  async withSession(): Promise<void> {
    const channel = await overMcp(this.#settings.name, this.#settings).catch(() => undefined);
    if (!channel) return sleep(AFTER_FAILURE_MS);
    const phone = this.random.pick(this.#settings.phones);
    const tenure = this.#newTenure([phone]);
    for (let left = this.random.between(1, MOST_TAPS_PER_LEASE); left > 0; left--) {
      // After an error the next tap may take a new lease, so the round ends.
      if ((await this.#tap(channel, phone, tenure)).error) break;
      if (tenure.grantedAt === undefined) this.#granted(tenure, [phone]);
    }
    await channel.close();
  }

  async underRun(): Promise<void> {
    const { phones, args } = this.#wish();
    const tenure = this.#newTenure([]);
    const wanted = args.tag ? ["--tag", args.tag] : phones;
    const options = ["--json", "--wait", String(WAIT_S), "--ttl", String(TTL_S), "--holder", tenure.id];
    const run = spawn(process.execPath, [
      entryPath("phonefleet-lease"),
      "run",
      ...wanted,
      ...options,
      "--",
      ...HOLDING_JOB,
    ]);
    run.stdin.on("error", () => {});
    const closed = once(run, "close");
    const refused = text(run.stderr).then(async (printed) => closed.then(() => refusalIn(printed)));
    const holding = new Promise<Reply>((resolve) => {
      readLines(run.stdout, (line) => resolve({ lease: line.split(" ")[0], phones: line.split(" ").slice(1) }));
    });

    const channel = { ...this.#http, send: () => Promise.race([holding, refused]) };
    const { lease, phones: held } = await this.#call(channel, "acquire", phones, {}, { deadlineMs: RUN_DEADLINE_MS });
    if (!lease || !held) return;
    this.run = run;
    await this.#useLease(this.#http, this.#granted(tenure, held), lease);
    this.run = undefined;
    run.stdin.end();
    await closed;
  }

  /** One phone, any with the tag, or two at once. */
  #wish(): { phones: string[]; args: { tag?: string; phones?: string[] } } {
    const { phones, tag } = this.#settings;
    if (this.random.oneIn(5)) return { phones, args: { tag } };
    const chosen = this.random.shuffled(phones).slice(0, this.random.oneIn(5) ? 2 : 1);
    return { phones: chosen, args: { phones: chosen } };
  }

  /** Goes on tapping whatever it is told, as a careless client would. Only fencing keeps it off the phone. */
  async #useLease(channel: Channel, tenure: Tenure, lease: string): Promise<void> {
    for (let left = this.random.between(1, MOST_TAPS_PER_LEASE); left > 0; left--) {
      await this.#tap(channel, this.random.pick(tenure.phones), tenure, lease);
    }
  }

  async #tap(channel: Channel, phone: string, tenure?: Tenure, lease?: string): Promise<Reply> {
    await sleep(this.random.between(0, LONGEST_THOUGHT_MS));
    const tap = this.#nextTap;
    this.#nextTap += this.#settings.tapStep;
    const args = { phone, lease, ...pointOf(tap), look: false, request_id: `tap-${tap}` };
    const send = () => this.#call(channel, "tap", [phone], args, { tap, tenure: tenure?.id });
    const reply = await send();
    // A repeat must be harmless, whether or not the first reply came. A session's round ends at an error instead.
    const mayRepeat = reply.error ? reply.delivered === "unknown" && (lease || !tenure) : this.random.oneIn(10);
    return mayRepeat ? send() : reply;
  }

  async #call(channel: Channel, operation: "acquire" | "release" | "tap", phones: string[], args: object, more = {}) {
    const deadlineMs = contracts[operation].deadlineMs(args as never);
    const client = this.#settings.name;
    const call: Call = { id: this.#newId(), client, operation, phones, deadlineMs, startedAt: Date.now(), ...more };
    this.#notebook.write({ call });
    const reply = await channel.send(operation, args);
    const { error, message, delivered } = reply;
    this.#notebook.write({ call: { ...call, endedAt: Date.now(), error, message, delivered } });
    if (error) await sleep(AFTER_FAILURE_MS);
    return reply;
  }

  #newTenure(phones: string[]): Tenure {
    const tenure = { id: this.#newId(), askedAt: Date.now(), phones };
    this.#notebook.write({ tenure });
    return tenure;
  }

  #granted(tenure: Tenure, phones: string[]): Tenure {
    this.#notebook.write({ tenure: Object.assign(tenure, { phones, grantedAt: Date.now() }) });
    return tenure;
  }

  #newId(): string {
    return `${this.#settings.name}/${process.pid}/${++this.#lastId}`;
  }
}

function refusalIn(printed: string): Reply {
  const line = printed.split("\n").find((each) => each.startsWith('{"error"'));
  const { code = "transport", message = printed } = line ? JSON.parse(line).error : {};
  return { error: code, message };
}

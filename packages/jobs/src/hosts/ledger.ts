import type { PhoneSummary } from "@phonefleet/api";
import { type Logger, messageOf, PhonefleetError } from "@phonefleet/core";
import { Redis } from "ioredis";
import type { RedisSettings } from "../queue/protocol.ts";
import type { Action, RunHistory, RunRecord, RunState } from "../record.ts";
import { ENDED, NOBODY } from "./owners.ts";

const FORMAT_VERSION = 1;
const COMMAND_TIMEOUT_MS = 10_000;
const LONGEST_RECONNECT_MS = 1000;
const OPEN_RUN_KEPT_MS = 30 * 86_400_000;
const LOST_HOST_LISTED_MS = 86_400_000;

export type Message =
  | { type: "state"; state: RunState }
  | { type: "steer"; id: string; action: Action }
  | { type: "work"; queue: string }
  | { type: "hosts" };

export interface HostReport {
  id: string;
  name: string;
  phones: PhoneSummary[];
  at: number;
}

/** `owner` is what its bridge signs claims with, and is absent once the host is lost. */
export type KnownHost = HostReport & { owner?: string };

/** Hands a run from one owner to the next, and only if the first still has it. Every change of a run goes through it. */
const HAND_OVER = `
local id, from, to, state, history, keptMs, channel = unpack(ARGV)
if redis.call("HGET", KEYS[1], "owner") ~= from then return 0 end
redis.call("HSET", KEYS[1], "owner", to)
if to == "${NOBODY}" or to == "${ENDED}" then redis.call("HDEL", KEYS[2], id) else redis.call("HSET", KEYS[2], id, to) end
if history ~= "" then redis.call("HSET", KEYS[1], "history", history) end
if state ~= "" then
  redis.call("HSET", KEYS[1], "state", state)
  redis.call("PUBLISH", channel, '{"type":"state","state":' .. state .. '}')
end
redis.call("PEXPIRE", KEYS[1], keptMs)
return 1`;

export interface LedgerOptions extends RedisSettings {
  log: Logger;
  endedKeptMs(): number;
}

/** What hosts share in Redis beside the queues: each run with its one owner, and who is alive with which phones. */
export class Ledger {
  readonly #options: LedgerOptions;
  readonly #redis: Redis;
  readonly #subscriber: Redis;
  readonly #firstAttempt: Promise<unknown>;
  #trouble = "it is still connecting";
  #connectedAt: number | undefined;

  constructor(options: LedgerOptions) {
    this.#options = options;
    // A command is never kept for later: a claim that lands after its caller gave up would strand the run.
    this.#redis = new Redis(options.url, {
      password: options.password,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
      retryStrategy: (tries) => Math.min(tries * 100, LONGEST_RECONNECT_MS),
    });
    this.#firstAttempt = new Promise((resolve) => this.#redis.once("ready", resolve).once("close", resolve));
    this.#redis.on("ready", () => (this.#connectedAt = Date.now()));
    this.#redis.on("error", (error) => (this.#trouble = messageOf(error)));
    this.#redis.on("close", () => {
      if (this.#connectedAt) {
        options.log.warn("The connection to the shared queue was lost");
        this.#trouble = "the connection was lost";
      }
      this.#connectedAt = undefined;
    });
    this.#subscriber = this.#redis.duplicate({ autoResubscribe: false }).on("error", () => {});
  }

  /** For how long the connection has been up without a break. */
  get connectedMs(): number {
    return this.#connectedAt === undefined ? 0 : Date.now() - this.#connectedAt;
  }

  get problem(): string | undefined {
    if (this.#connectedAt !== undefined) return undefined;
    return `The shared queue at ${new URL(this.#options.url).host} cannot be reached: ${this.#trouble}`;
  }

  listen(onMessage: (message: Message) => void, onConnect: () => void): void {
    const subscribe = () => void this.#subscriber.subscribe(this.#key("events")).then(onConnect, () => {});
    if (this.#subscriber.status === "ready") subscribe();
    this.#subscriber.on("ready", subscribe).on("message", (_channel, text: string) => {
      try {
        onMessage(JSON.parse(text));
      } catch (error) {
        this.#options.log.warn({ err: error }, "A message from another host was not understood");
      }
    });
  }

  /** A message that is missed costs only time, since each host also reads the ledger at intervals. */
  announce(message: Message): void {
    this.#redis.publish(this.#key("events"), JSON.stringify(message)).catch(() => {});
  }

  async create(records: RunRecord[]): Promise<void> {
    const commands = records.flatMap(({ request, state }) => {
      const key = this.#key("run", state.run.id);
      const fields = { version: FORMAT_VERSION, owner: NOBODY, request: JSON.stringify(request) };
      return [
        ["hset", key, ...Object.entries(fields).flat(), "state", JSON.stringify(state)],
        ["pexpire", key, OPEN_RUN_KEPT_MS],
      ];
    });
    await this.#all(commands);
  }

  async handOver(id: string, from: string, to: string, state?: RunState, history?: RunHistory): Promise<boolean> {
    const keptMs = Math.ceil(to === ENDED ? this.#options.endedKeptMs() : OPEN_RUN_KEPT_MS);
    const keys = [this.#key("run", id), this.#key("owned")];
    const json = [state, history].map((part) => (part ? JSON.stringify(part) : ""));
    const args = [id, from, to, ...json, keptMs, this.#key("events")];
    return (await this.#ask(() => this.#redis.eval(HAND_OVER, keys.length, ...keys, ...args))) === 1;
  }

  async read(id: string): Promise<RunRecord | undefined> {
    const { version, request, state, history } = await this.#ask(() => this.#redis.hgetall(this.#key("run", id)));
    if (!request || !state) return undefined;
    if (Number(version) !== FORMAT_VERSION) {
      const hint = "Run the same version of Phonefleet on every host.";
      throw new PhonefleetError("unsupported", `Run ${id} has format ${version}, not ${FORMAT_VERSION}`, { hint });
    }
    const past: RunHistory = history ? JSON.parse(history) : { steps: [], notes: [] };
    return { request: JSON.parse(request), state: JSON.parse(state), ...past };
  }

  /** In the order of `ids`, with undefined for a run that the server does not have. */
  async states(ids: string[]): Promise<(RunState | undefined)[]> {
    const texts = await this.#all(ids.map((id) => ["hget", this.#key("run", id), "state"]));
    return texts.map((text) => (typeof text === "string" ? JSON.parse(text) : undefined));
  }

  /** The owner of each run that some bridge has claimed and not yet ended. */
  owners(): Promise<Record<string, string>> {
    return this.#ask(() => this.#redis.hgetall(this.#key("owned")));
  }

  async forgetOwner(id: string): Promise<void> {
    await this.#ask(() => this.#redis.hdel(this.#key("owned"), id));
  }

  /** The server expires the sign of life, so the hosts' clocks need not agree. */
  async report(host: HostReport, owner: string | undefined): Promise<void> {
    const alive = this.#key("alive", host.id);
    await this.#all([
      ["hset", this.#key("hosts"), host.id, JSON.stringify(host)],
      owner ? ["set", alive, owner, "PX", Math.ceil(this.#options.lostAfterMs)] : ["del", alive],
    ]);
  }

  async hosts(): Promise<KnownHost[]> {
    const texts = await this.#ask(() => this.#redis.hvals(this.#key("hosts")));
    const reports = texts.map((text): HostReport => JSON.parse(text));
    const owners = await this.#all(reports.map(({ id }) => ["get", this.#key("alive", id)]));
    const hosts = reports.map((host, index): KnownHost => {
      const owner = owners[index];
      return typeof owner === "string" ? { ...host, owner } : host;
    });
    const gone = hosts.filter(({ owner, at }) => !owner && Date.now() - at > LOST_HOST_LISTED_MS);
    await this.#all(gone.map(({ id }) => ["hdel", this.#key("hosts"), id]));
    return hosts.filter((host) => !gone.includes(host));
  }

  close(): void {
    this.#connectedAt = undefined;
    this.#redis.disconnect();
    this.#subscriber.disconnect();
  }

  #key(...parts: string[]): string {
    return [this.#options.prefix, ...parts].join(":");
  }

  /** Runs the commands as one transaction. */
  async #all(commands: (string | number)[][]): Promise<unknown[]> {
    if (commands.length === 0) return [];
    return this.#ask(async () => {
      const replies = (await this.#redis.multi(commands).exec()) ?? [];
      const failure = replies.find(([error]) => error)?.[0];
      if (failure) throw failure;
      return replies.map(([, reply]) => reply);
    });
  }

  async #ask<T>(command: () => Promise<T>): Promise<T> {
    const hint = "Check the server that queue.url names. Live calls to this host's phones still work.";
    if (this.#connectedAt === undefined) await this.#firstAttempt;
    if (this.problem) throw new PhonefleetError("offline", this.problem, { hint });
    return command().catch((cause: unknown) => {
      throw new PhonefleetError("offline", `The shared queue failed: ${messageOf(cause)}`, { hint, cause });
    });
  }
}

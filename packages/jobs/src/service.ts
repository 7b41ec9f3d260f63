import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import type { Host, HostHandlers, JobRunner, Jobs, PhoneSummary, runOperations } from "@phonefleet/api";
import { Deadline, readSecret } from "@phonefleet/core";
import writeFileAtomic from "write-file-atomic";
import { Book, type Identity } from "./book.ts";
import { Board } from "./dispatch/board.ts";
import { Dispatcher } from "./dispatch/dispatcher.ts";
import type { Ledger, Message } from "./hosts/ledger.ts";
import { Peers } from "./hosts/peers.ts";
import { Archive } from "./journal/archive.ts";
import { runFolders } from "./journal/folders.ts";
import { Queries } from "./queries.ts";
import type { RedisSettings } from "./queue/protocol.ts";
import { Store } from "./queue/store.ts";
import type { Action } from "./record.ts";
import { recoverRuns } from "./recovery.ts";
import { Schedules } from "./schedules.ts";
import { steer, steerHeld } from "./steering.ts";
import { draftRuns, targetsOf } from "./submit.ts";

export type JobOperationName = Exclude<keyof typeof runOperations, "run" | "check_run">;

const PRUNE_EVERY_MS = 10_000;
/** A group that is over the size limit by itself is kept this long, for its reports to be written. */
const REPORT_MS = 600_000;
/** Redis has the runs by then, and their tickets follow whenever the store's process can add them. */
const LONGEST_ADD_MS = 10_000;

function identityOf(host: Host): Identity {
  const file = runFolders(host.home).hostIdFile;
  if (!existsSync(file)) writeFileAtomic.sync(file, randomBytes(8).toString("hex"));
  const id = readFileSync(file, "utf8").trim();
  return { id, name: host.config().queue.host_name ?? hostname(), owner: `${id}/${randomBytes(4).toString("hex")}` };
}

async function redisSettingsOf(host: Host): Promise<RedisSettings | undefined> {
  const { queue, secrets } = host.config();
  if (queue.url === undefined) return undefined;
  const password = queue.password_secret === undefined ? undefined : await readSecret(secrets, queue.password_secret);
  return { url: queue.url, password, prefix: queue.prefix, lostAfterMs: queue.host_lost_s * 1000 };
}

async function openLedger(host: Host, redis: RedisSettings): Promise<Ledger> {
  const { Ledger } = await import("./hosts/ledger.ts");
  return new Ledger({ ...redis, log: host.log, endedKeptMs: () => host.config().jobs.keep_days * 86_400_000 });
}

/** Puts the parts together, settles what the last bridge left, and starts dispatching. */
export async function startJobService(host: Host, runners: ReadonlyMap<string, JobRunner>) {
  const warn = (err: unknown) => host.log.warn({ err }, "The job queue met a problem");
  const archive = await Archive.open(host.home, () => host.config().jobs);
  const me = identityOf(host);
  const redis = await redisSettingsOf(host);
  const ledger = redis && (await openLedger(host, redis));
  const store: Store = new Store({
    log: host.log,
    redis,
    waiting: () => book.queued().map(({ ticket }) => ticket),
    onWork(queue) {
      dispatcher.wake(queue);
      ledger?.announce({ type: "work", queue });
    },
  });
  const book = new Book({ host, me, archive, store, ledger });
  const board = new Board(host, me.id);
  const peers =
    ledger &&
    new Peers({ host, me, book, board, ledger, lostAfterMs: redis.lostAfterMs, onBeat: () => dispatcher.wake() });
  const shop = { host, hostName: ledger && me.name, book, board, archive, runners };
  const dispatcher: Dispatcher = new Dispatcher({
    shop,
    store,
    hostId: me.id,
    remoteTakers: peers && (() => peers.takers()),
  });
  const remotePhones = (): PhoneSummary[] => peers?.takers().map(({ phone }) => phone) ?? [];
  const queries = new Queries({
    book,
    archive,
    explain: (records) => dispatcher.explain(records),
    aliasOf: (phone) => targetsOf({ phone }, host, remotePhones())[0]?.phone?.alias ?? phone,
  });

  function onMessage(message: Message): void {
    if (message.type === "work") dispatcher.wake(message.queue);
    if (message.type === "state") book.mirror(message.state).catch(warn);
    if (message.type === "steer") steerHeld(book, message.id, message.action).catch(warn);
    if (message.type === "hosts") peers?.readHosts().catch(() => {});
  }

  const openGroups = () => new Set([...book.open.values()].map(({ run }) => run.group));
  const prune = () => archive.prune(new Set([...openGroups(), ...archive.groupsEndedSince(Date.now() - REPORT_MS)]));

  await book.load();
  await recoverRuns(book, me.id, ledger !== undefined);
  if (ledger || book.queued().length > 0) store.start();
  // This waits for the phones to connect, which reading runs need not do.
  const dispatching = board.refresh().then(async () => {
    await peers?.start();
    ledger?.listen(onMessage, () => peers?.beat());
    dispatcher.start();
  });
  dispatching.catch(warn);
  const pruner = setInterval(() => void prune().catch(warn), PRUNE_EVERY_MS).unref();
  const schedules = new Schedules(host, (group) => openGroups().has(group));

  async function draft(...[plan, placement, caller, check]: Parameters<Jobs["submit"]>) {
    await dispatching;
    await peers?.readHosts();
    const setting = { host, me, shared: ledger !== undefined, remote: remotePhones() };
    return draftRuns({ plan, placement, caller, check }, setting);
  }

  const submit: Jobs["submit"] = async (...submission) => {
    const room = archive.requireRoom().catch(() => prune().then(() => archive.requireRoom()));
    const [drafts] = await Promise.all([draft(...submission), room]);
    for (const udid of new Set(drafts.flatMap(({ record }) => record.request.udid ?? []))) board.probeAhead(udid);
    const opened = await book.create(drafts);
    const runs = dispatcher.explain(opened.map(({ record }) => record));
    for (const run of runs) host.publish({ type: "run", run });
    const added = book.enqueue(dispatcher.startFree(opened.map(({ ticket }) => ticket)));
    if (ledger) await Deadline.run(LONGEST_ADD_MS, (deadline) => deadline.race(added)).catch(warn);
    return runs;
  };

  const steering =
    (action: Action): HostHandlers<"cancel">["cancel"] =>
    ({ id }, { deadline }) =>
      steer({ book, ledger, queries }, id, action, deadline);

  const handlers: HostHandlers<JobOperationName> = {
    runs: (args, context) => queries.runs(args, context),
    run_steps: ({ id }) => queries.steps(id),
    run_frame: (args) => queries.frame(args),
    cancel: steering("cancel"),
    pause: steering("pause"),
    resume: steering("resume"),
    async queues() {
      await dispatching;
      return {
        store: ledger ? "redis" : "embedded",
        store_pid: store.pid,
        ...dispatcher.depths(),
        problems: problems(),
      };
    },
    async schedule(args, { caller }) {
      await host.call("get_flow", { name: args.flow }, caller);
      const { name: _name, cron: _cron, timezone: _timezone, missed: _missed, ...run } = args;
      await host.call("check_run", run, caller);
      return { schedules: [schedules.set(args)] };
    },
    schedules: async () => ({ schedules: schedules.list() }),
    async unschedule({ name }) {
      schedules.delete(name);
      return { schedules: schedules.list() };
    },
  };

  async function close(): Promise<void> {
    clearInterval(pruner);
    schedules.close();
    await dispatching.catch(() => {});
    await dispatcher.close();
    await peers?.close();
    store.stop();
    ledger?.close();
    board.close();
  }

  function problems(): string[] {
    const isChanged = host.config().queue.url !== redis?.url;
    const changed = isChanged ? "queue.url has changed: run `phonefleet stop` to apply it." : undefined;
    return [...book.problems, schedules.problem, ledger?.problem, changed].filter((problem) => problem !== undefined);
  }
  const depths = () => dispatcher.depths().phones;
  return { handlers, submit, draft, remotePhones, readHosts: async () => peers?.readHosts(), depths, problems, close };
}

import { existsSync, readdirSync } from "node:fs";
import { type Host, type JobRunner, type Jobs, lazyHandlers, type PhoneSummary, runOperations } from "@phonefleet/api";
import { Deadline, messageOf, PhonefleetError } from "@phonefleet/core";
import { runFolders } from "./journal/folders.ts";
import type { JobOperationName, startJobService } from "./service.ts";

/** Stored runs are indexed and pruned while the phones connect, just after the bridge has said that it is ready. */
const INDEX_AFTER_MS = 100;

const HOSTS_MS = 250;
const FIRST_HOSTS_MS = 3000;

type Service = Awaited<ReturnType<typeof startJobService>>;

/** The job queue as the bridge sees it. Nothing behind it is loaded until the home has runs. */
export function createJobs(host: Host) {
  const runners = new Map<string, JobRunner>();
  const isShared = () => host.config().queue.url !== undefined;
  let starting: Promise<Service> | undefined;
  let service: Service | undefined;
  let failure: string | undefined;
  let indexLater: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function startService(): Promise<Service> {
    try {
      service = await (await import("./service.ts")).startJobService(host, runners);
      return service;
    } catch (error) {
      starting = undefined;
      failure = `The job queue could not start: ${messageOf(error)}`;
      throw error;
    }
  }

  function load(): Promise<Service> {
    if (isClosed) throw new PhonefleetError("offline", "The bridge is stopping", { hint: "Call again." });
    starting ??= startService();
    return starting;
  }

  const loadQuietly = () => void load().catch((err: unknown) => host.log.error({ err }, "The job queue did not start"));

  const jobs: Jobs = {
    register: (kind, runner) => void runners.set(kind, runner),
    submit: async (...args) => (await load()).submit(...args),
    count: async (...args) => (await (await load()).draft(...args)).length,
  };

  return {
    ...jobs,
    handlers: lazyHandlers<JobOperationName>(
      Object.keys(runOperations).filter((name) => name !== "run" && name !== "check_run"),
      load,
    ),

    /** Takes up what the last bridge left. Call it once calls can be made and every runner is registered. */
    start(): void {
      const { open, schedulesFile } = runFolders(host.home);
      const hasOpenRuns = existsSync(open) && readdirSync(open).length > 0;
      if (hasOpenRuns || isShared() || existsSync(schedulesFile)) loadQuietly();
      else if (existsSync(open)) indexLater = setTimeout(loadQuietly, INDEX_AFTER_MS).unref();
    },

    /** As last heard, if the server is slow to say, so that it cannot hold up the list of this host's own phones. */
    async remotePhones(): Promise<PhoneSummary[]> {
      if (!isShared() || isClosed) return [];
      const read = load().then((loaded) => loaded.readHosts());
      await Deadline.run(service ? HOSTS_MS : FIRST_HOSTS_MS, (deadline) => deadline.race(read)).catch(() => {});
      return service?.remotePhones() ?? [];
    },

    queueDepths(): (readonly [alias: string, queued: number])[] {
      const depths = new Map(service?.depths().map(({ phone, queued }) => [phone, queued]));
      return host.roster().phones.map(({ alias }) => [alias, depths.get(alias) ?? 0]);
    },

    problems: (): string[] => service?.problems() ?? (failure ? [failure] : []),

    /** Stops each run before its next input. Call it while calls can still be made. */
    async close(): Promise<void> {
      isClosed = true;
      clearTimeout(indexLater);
      await (await starting?.catch(() => undefined))?.close();
    },
  };
}

import { withScreenNames } from "@phonefleet/agent";
import type { HostHandlers } from "@phonefleet/api";
import { createLogger, type Home } from "@phonefleet/core";
import { signatureWarning } from "@phonefleet/device";
import { Fleet } from "@phonefleet/fleet";
import { stopOcr } from "@phonefleet/vision";
import { agentFeature } from "./features/agent.ts";
import { jobsFeature } from "./features/jobs.ts";
import { messagesFeature } from "./features/messages.ts";
import { overviewFeature } from "./features/overview.ts";
import { teachFeature } from "./features/teach.ts";
import type { Credentials } from "./http/sign-in.ts";
import { STOP_SIGNALS } from "./signals.ts";

export interface Bridge {
  credentials(): Credentials;
  /** Resolves once each phone has said how it is. */
  settled(): Promise<void>;
}

/** Runs the home's bridge in this process until a signal ends it. The caller has claimed the bridge's service. */
export async function startBridge(home: Home, port?: number): Promise<Bridge> {
  const log = createLogger("bridge");
  const fleet = new Fleet(home, log);
  const { host } = fleet;

  const jobs = jobsFeature(fleet);
  const agent = agentFeature(host, jobs);
  const messages = messagesFeature(host);
  const overview = overviewFeature(host);
  const teach = teachFeature(host);
  const features = [jobs, agent, teach, messages, overview];

  const own = fleet.handlers;
  const handlers: HostHandlers = {
    ...own,
    ...jobs.handlers,
    ...agent.handlers,
    ...teach.handlers,
    ...messages.handlers,
    ...overview.handlers,
    async devices(args, context) {
      const [here, elsewhere] = await Promise.all([own.devices(args, context), jobs.remotePhones()]);
      const expiring = here.phones.flatMap((phone) => signatureWarning(home, phone) ?? []);
      const problems = [...here.problems, ...expiring, ...jobs.problems()];
      return { ...here, phones: [...here.phones, ...elsewhere], problems };
    },
  };
  // `look` runs in a worker, which never talks to a model, so names are added to its reply on the way out.
  fleet.serve(handlers, (call) => withScreenNames(host, call));

  // The workers start up while the web server's libraries load.
  const { startWebServer } = await import("./http/server.ts");
  const server = await startWebServer(fleet, port ?? host.config().bridge.port).catch(async (error: unknown) => {
    await fleet.close();
    throw error;
  });
  for (const feature of features) feature.start?.();

  async function stop(): Promise<void> {
    server.close();
    await Promise.allSettled(features.map(async (feature) => feature.close?.()));
    await fleet.close();
    await stopOcr(home);
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  for (const signal of STOP_SIGNALS) process.on(signal, () => void (stopping ??= stop()));
  // One feature's stray failure must not cut off every phone's caller.
  process.on("unhandledRejection", (error) => log.error(error, "A promise failed with nobody waiting for it"));

  return { credentials: () => server.credentials(), settled: () => fleet.settled() };
}

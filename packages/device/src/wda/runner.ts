import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { DriverContext } from "../driver.ts";
import { unexpectedReply, type WdaClient } from "./client.ts";

/** A runner that does not listen within this time is waiting on something that only a person can give it. */
const START_MS = 15_000;
const POLL_MS = 200;
/** Each start puts the passcode prompt up again, so a blocked runner is left alone for this long. */
const RESTART_AFTER_MS = 15 * 60_000;

/** When a runner that has yet to answer was started. A phone's services last one attachment, so a replug clears it. */
const startedAt = new WeakMap<DriverContext["services"], number>();

/** The bundle id of the installed runner. */
export async function findRunner({ settings, services }: DriverContext, deadline: Deadline): Promise<string> {
  const wanted = settings.wda_bundle_id;
  const runner = (await services.apps(deadline)).find(({ bundleId, name }) => {
    if (wanted) return bundleId === wanted || bundleId === `${wanted}.xctrunner`;
    return bundleId.endsWith(".xctrunner") && /WebDriverAgent/i.test(`${bundleId} ${name}`);
  });
  if (runner) return runner.bundleId;
  const hint = "On a Mac, run `phonefleet wda install` for this phone.";
  throw needsPerson(`${wanted ?? "WebDriverAgent"} is not installed on this phone`, hint);
}

/** Returns once WebDriverAgent answers, having started its runner if that is needed and allowed. */
export async function reachRunner(context: DriverContext, client: WdaClient, mayStart: boolean, deadline: Deadline) {
  for (;;) {
    try {
      await checkReady(client, deadline);
      startedAt.delete(context.services);
      return;
    } catch (error) {
      if (!mayStart || !(error instanceof PhonefleetError) || !error.details?.refused) throw error;
    }
    const waitedMs = Date.now() - (startedAt.get(context.services) ?? Number.NEGATIVE_INFINITY);
    if (waitedMs > RESTART_AFTER_MS) await start(context, deadline);
    else if (waitedMs > START_MS) throw blocked();
    else await deadline.sleep(POLL_MS);
  }
}

/** `/wda/healthcheck` would press Home. */
export async function checkReady(client: WdaClient, deadline: Deadline): Promise<void> {
  const status = (await client.read("/status", deadline)) as { ready?: boolean; state?: string } | null;
  if (!status?.ready && status?.state !== "success") throw unexpectedReply("its status");
}

async function start(context: DriverContext, deadline: Deadline): Promise<void> {
  const bundleId = await findRunner(context, deadline);
  context.log.info({ bundleId }, "starting the WebDriverAgent runner");
  startedAt.set(context.services, Date.now());
  try {
    await context.services.startRunner(bundleId, deadline);
  } catch (error) {
    // A start that hangs is what the prompt looks like. Any other failure put no prompt up, and may be tried again.
    if (!deadline.reason) startedAt.delete(context.services);
    throw error;
  }
}

function blocked(): PhonefleetError {
  const message = "WebDriverAgent was started but does not answer; iOS is probably asking for the passcode";
  return needsPerson(message, "Enter the passcode on the phone to allow UI automation. If it does not ask, replug it.");
}

function needsPerson(message: string, hint: string): PhonefleetError {
  return new PhonefleetError("offline", message, { hint, details: { state: "needs_person" } });
}

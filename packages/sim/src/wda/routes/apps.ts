import { z } from "zod";
import { type Agent, RUNNER_BUNDLE_ID } from "../agent.ts";
import {
  anywhere,
  argumentsOf,
  described,
  inSession,
  type Request,
  type Route,
  WdaError,
  withoutSession,
} from "../protocol.ts";

/** XCUIApplicationState. */
const APP_STATE = { notRunning: 1, background: 3, foreground: 4 };
const LOCKED = "Unable to launch because the device was not, or could not be, unlocked.";

const named = z.object({ bundleId: z.string() });

export function appRoutes(): Route[] {
  return [
    inSession("POST /wda/apps/launch", launch),
    inSession("POST /wda/apps/activate", launch),
    withoutSession("POST /wda/apps/launchUnattached", launch),
    inSession("POST /wda/apps/terminate", ({ agent, body }) =>
      agent.phone.terminate(argumentsOf(named, body).bundleId),
    ),
    inSession("POST /wda/apps/state", ({ agent, body }) => {
      const { bundleId } = argumentsOf(named, body);
      const app = agent.phone.runningApps.find((running) => running.bundleId === bundleId);
      if (!app) return APP_STATE.notRunning;
      return app.foreground ? APP_STATE.foreground : APP_STATE.background;
    }),
    inSession("GET /wda/apps/list", ({ agent }) => {
      const { pid, bundleId } = activeApp(agent);
      return [{ pid, bundleId }];
    }),
    anywhere("GET /wda/activeAppInfo", ({ agent }) => {
      agent.requireApp();
      const { pid, bundleId } = activeApp(agent);
      // The name is the app's accessibility identifier, which is nearly always empty.
      return { pid, bundleId, name: "", processArguments: { args: [], env: {} } };
    }),
    withoutSession("POST /wda/homescreen", async ({ agent }) => {
      await agent.beginInput();
      agent.runnerInFront = false;
      agent.phone.goHome();
    }),
    inSession("POST /url", openUrl),
  ];
}

function activeApp({ phone, runnerInFront }: Agent): { pid: number; bundleId: string } {
  return runnerInFront ? { pid: process.pid, bundleId: RUNNER_BUNDLE_ID } : phone.foregroundApp;
}

async function launch({ agent, body }: Request): Promise<void> {
  const { bundleId } = argumentsOf(named, body);
  await agent.beginInput();
  if (agent.phone.locked) throw new WdaError("unknown error", LOCKED);
  const isRunner = bundleId === RUNNER_BUNDLE_ID;
  if (!isRunner && agent.phone.launch(bundleId) === "not_installed") {
    throw new WdaError(
      "unknown error",
      `Application info provider (FBSApplicationLibrary) returned nil for "${bundleId}"`,
    );
  }
  agent.runnerInFront = isRunner;
}

async function openUrl({ agent, body: { url } }: Request): Promise<void> {
  if (typeof url !== "string") throw new WdaError("invalid argument", "URL is required");
  if (!URL.canParse(url)) throw new WdaError("unknown error", described(`'${url}' is not a valid URL`));
  await agent.beginInput();
  const outcome = agent.phone.openUrl(url);
  if (outcome === "locked") throw new WdaError("unknown error", LOCKED);
  if (outcome === "no_handler") throw new WdaError("unknown error", `No application is set to open ${url}`);
  agent.runnerInFront = false;
}

import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Handlers } from "@phonefleet/api";
import { type Deadline, messageOf, PhonefleetError } from "@phonefleet/core";
import type { InstalledApp } from "@phonefleet/device";
import { foldText } from "@phonefleet/vision";
import { sameBundle } from "../apps.ts";
import { invalid } from "../arguments.ts";
import { runInput } from "../input/act.ts";
import { accessIn } from "../input/guards.ts";
import type { CallContext } from "../phone.ts";

/** The installer needs no screen. */
const INSTALLING = { toSystem: true, whileLocked: true };

function publicApp({ bundleId, name, version, system }: InstalledApp) {
  return { bundle_id: bundleId, name, version, system };
}

function checkIpa(file: string): void {
  if (!path.isAbsolute(file)) throw invalid(`file must be an absolute path on the bridge's host, not "${file}"`);
  if (path.extname(file).toLowerCase() !== ".ipa") throw invalid(`${file} is not an .ipa file`);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new PhonefleetError("not_found", `There is no file ${file}`, { hint: "Check the path." });
  }
}

/** A file can hold any app, and would replace one that the config protects. */
function checkMayInstall({ phone: { settings }, call }: CallContext): void {
  if (call.byOperator || (!settings.allowed_apps && accessIn(settings, undefined) !== "observe")) return;
  const message = "On a phone with allowed_apps, or an app that may only be observed, only the operator may install";
  throw new PhonefleetError("denied", message, { hint: "Ask the operator to install it." });
}

async function sha256Of(file: string, deadline: Deadline): Promise<string> {
  const hash = createHash("sha256");
  await deadline.race(pipeline(createReadStream(file), hash)).catch((error: unknown) => {
    deadline.check();
    throw invalid(`Cannot read ${file}: ${messageOf(error)}`);
  });
  return hash.digest("hex");
}

export const appHandlers: Handlers<"apps" | "terminate" | "install" | "uninstall", CallContext> = {
  async apps({ query = "", system }, { phone, deadline }) {
    const wanted = (await phone.driver.services.apps(deadline)).filter((app) => {
      const isNamed = [app.name, app.bundleId].some((text) => foldText(text).includes(foldText(query)));
      return isNamed && app.system === (system ?? app.system);
    });
    return { apps: wanted.sort((a, b) => a.name.localeCompare(b.name)).map(publicApp) };
  },

  terminate(args, context) {
    return runInput(context, args, { toSystem: true }, async (act) => {
      const bundleId = await act.phone.apps.bundleId(args.app, act.driver, act.deadline);
      act.actOn(bundleId);
      let wasRunning = false;
      await act.send(async (driver, deadline) => {
        wasRunning = await driver.terminate(bundleId, deadline);
      });
      return { ...(await act.change()), was_running: wasRunning };
    });
  },

  async install({ file }, context) {
    const { phone, deadline } = context;
    checkIpa(file);
    checkMayInstall(context);
    return runInput(context, { look: false }, INSTALLING, async (act) => {
      act.actOn(undefined);
      await phone.gate.pass(act, async () => {
        const hash = await sha256Of(file, deadline);
        return { reason: `install ${file} (SHA-256 ${hash})`, input: hash, onScreen: false };
      });
      const before = await act.driver.services.apps(deadline);
      await act.send(({ services }, limit) => services.install(file, limit)).finally(() => phone.apps.forget());
      const isNew = (app: InstalledApp) =>
        !before.some(({ bundleId, version }) => bundleId === app.bundleId && version === app.version);
      const after = await act.driver.services.apps(deadline);
      return { delivered: act.delivered, apps: after.filter(isNew).map(publicApp) };
    });
  },

  uninstall(args, context) {
    const { phone, deadline } = context;
    return runInput(context, { look: false }, INSTALLING, async (act) => {
      const wanted = await phone.apps.bundleId(args.app, act.driver, deadline);
      const find = async () =>
        (await act.driver.services.apps(deadline)).find((one) => sameBundle(one.bundleId, wanted));
      const app = await find();
      if (!app) throw new PhonefleetError("not_found", `${wanted} is not installed`, { hint: "Call `apps`." });

      const { bundleId, name } = app;
      act.actOn(bundleId);
      const reason = `uninstall "${name}" (${bundleId}), which would delete it and its data`;
      await phone.gate.pass(act, async () => ({ reason, input: bundleId, onScreen: false }));
      await act.send(({ services }, limit) => services.uninstall(bundleId, limit)).finally(() => phone.apps.forget());
      if (await find()) {
        const hint = "Some of Apple's apps cannot be deleted, and Screen Time can forbid deleting any.";
        throw new PhonefleetError("device_error", `The phone still lists ${bundleId}`, { hint });
      }
      return { delivered: act.delivered, bundle_id: bundleId };
    });
  },
};

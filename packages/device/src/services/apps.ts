import { statSync } from "node:fs";
import { type Deadline, messageOf, PhonefleetError } from "@phonefleet/core";
import { z } from "zod";
import { loadInstaller } from "../appium/remotexpc.ts";
import type { InstalledApp } from "../services.ts";
import { maybeDelivered } from "../wire/faults.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { type Dictionary, readReply } from "../wire/plist.ts";
import { PlistChannel } from "../wire/plist-channel.ts";
import { whileOpen } from "../wire/sockets.ts";

// CoreDevice's own `listapps` never answers on iOS 26 and later, and jams every launch after it.
const INSTALLATION_PROXY = "com.apple.mobile.installation_proxy";
const ZIP_CONDUIT = "com.apple.streaming_zip_conduit";

const text = z.string().optional().catch(undefined);

const appSchema = z.object({
  CFBundleIdentifier: z.string(),
  CFBundleDisplayName: text,
  CFBundleName: text,
  CFBundleShortVersionString: text,
  ApplicationType: text,
  SBAppTags: z.array(z.unknown()).catch([]),
});

/** Sends a command and collects its replies up to the one that says it is complete. */
function command(wires: PhoneWires, message: Dictionary, what: string, deadline: Deadline): Promise<Dictionary[]> {
  return wires.withService(INSTALLATION_PROXY, deadline, async (socket) => {
    const channel = new PlistChannel(socket);
    deadline.check();
    try {
      const replies = [await channel.request(message, what, deadline)];
      while (replies.at(-1)?.Status !== "Complete") replies.push(await channel.receive(what, deadline));
      return replies;
    } catch (error) {
      const wasRefused = PhonefleetError.from(error).details?.reason !== undefined;
      throw wasRefused || message.Command === "Browse" ? error : maybeDelivered(error);
    }
  });
}

async function browseApps(wires: PhoneWires, deadline: Deadline) {
  const options = { ApplicationType: "Any", ReturnAttributes: Object.keys(appSchema.shape) };
  const replies = await command(wires, { Command: "Browse", ClientOptions: options }, "the list of apps", deadline);
  return replies.flatMap((reply) => readReply(z.array(appSchema), reply.CurrentList ?? [], "its apps"));
}

export async function listApps(wires: PhoneWires, deadline: Deadline): Promise<InstalledApp[]> {
  const shown = (await browseApps(wires, deadline)).filter((app) => !app.SBAppTags.includes("hidden"));
  return shown.map((app) => ({
    bundleId: app.CFBundleIdentifier,
    name: app.CFBundleDisplayName || app.CFBundleName || app.CFBundleIdentifier,
    version: app.CFBundleShortVersionString,
    system: app.ApplicationType !== "User",
  }));
}

export async function installApp(wires: PhoneWires, file: string, deadline: Deadline): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new PhonefleetError("not_found", `There is no .ipa file at ${file}`);
  }
  const { sendIpa, isInstalled } = await loadInstaller();
  await wires.withService(ZIP_CONDUIT, deadline, async (socket) => {
    const channel = new PlistChannel(socket);
    await whileOpen(socket, sendIpa(socket, file), deadline, "the app's upload").catch((error: unknown) => {
      if (error instanceof PhonefleetError || socket.destroyed) throw error;
      throw new PhonefleetError("invalid_argument", `${file} cannot be read as an .ipa file: ${messageOf(error)}`);
    });
    const progress = () =>
      channel.receive("the install", deadline).catch((error) => Promise.reject(maybeDelivered(error)));
    while (!isInstalled(await progress()));
  });
}

export async function uninstallApp(wires: PhoneWires, bundleId: string, deadline: Deadline): Promise<void> {
  // The phone reports success for an app that it never had.
  if (!(await browseApps(wires, deadline)).some((app) => app.CFBundleIdentifier === bundleId)) {
    throw new PhonefleetError("not_found", `${bundleId} is not installed`);
  }
  const message = { Command: "Uninstall", ApplicationIdentifier: bundleId, ClientOptions: {} };
  await command(wires, message, "the uninstall", deadline);
}

import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { addPlainFault, addSwitchFault } from "../device/faults.ts";
import { PASSCODE, PASSCODE_RULE } from "../passcode.ts";
import { ORIENTATIONS } from "../phone/index.ts";
import { ControlError } from "./errors.ts";

const passcodeSchema = z.string().regex(PASSCODE, PASSCODE_RULE);
const languageSchema = z.string().regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/, "Expected a tag such as zh-Hans");

/** What happens to the phone itself, at its owner's hands or by chance. */
export function addPhoneFaults(device: SimDevice): void {
  addOwnerActions(device);
  addInterruptions(device);
  addQuirks(device);
}

function addOwnerActions(device: SimDevice): void {
  const { phone } = device;
  addPlainFault(device, "lock", "Locks and darkens the screen", () => phone.lock());
  addPlainFault(device, "wake", "Lights the screen, leaving it locked", () => phone.wake());
  addPlainFault(device, "unlock", "Unlocks as the owner would", () => phone.unlock());
  addPlainFault(device, "home", "Goes to the home screen", () => phone.goHome());
  addPlainFault(device, "clear_inputs", "Empties the log of inputs", () => phone.clearInputs());
  addSwitchFault(device, "display_zoom", "Display Zoom: fewer, larger points", (on) => phone.setDisplayZoom(on));
  device.addFault("rotate", {
    about: "Turns the phone; without an orientation, between portrait and landscape_left",
    details: z.object({ orientation: z.enum(ORIENTATIONS).optional() }),
    apply: ({ orientation }) =>
      phone.rotate(orientation ?? (phone.orientation === "portrait" ? "landscape_left" : "portrait")),
  });
  device.addFault("passcode", {
    about: "Sets the passcode, or with none given removes it",
    details: z.object({ passcode: passcodeSchema.optional() }),
    apply: ({ passcode }) => phone.setPasscode(passcode),
  });
  device.addFault("passcode_digits", {
    about: "Types digits on the passcode pad, if it is showing, as someone passing by might",
    details: z.object({ digits: z.string().regex(/^\d+$/) }),
    apply({ digits }) {
      if (phone.locked) phone.insertText(digits);
    },
  });
  device.addFault("identity", {
    about: "Changes what the phone reports as its name, language or battery level",
    details: z.object({
      name: z.string().min(1).optional(),
      language: languageSchema.optional(),
      battery: z.int().min(0).max(100).optional(),
    }),
    apply: (changes) => Object.assign(phone.identity, changes),
  });
  device.addFault("launch", {
    about: "Opens an app, by name or bundle id",
    details: z.object({ app: z.string() }),
    apply: ({ app }) => {
      if (phone.launch(bundleIdOf(device, app)) !== "locked") return;
      throw new ControlError("invalid_argument", `${device.name} is locked`);
    },
  });
}

function bundleIdOf({ phone }: SimDevice, app: string): string {
  const found = phone.installedApps.find(({ name, bundleId }) => app === name || app === bundleId);
  if (found) return found.bundleId;
  const names = phone.installedApps.map(({ name }) => name).join(", ");
  throw new ControlError("invalid_argument", `No app is called "${app}". The apps: ${names}`);
}

function addInterruptions(device: SimDevice): void {
  const { phone } = device;
  device.addFault("alert", {
    about: "Shows an alert",
    details: z.object({
      title: z.string().default("Low Battery"),
      message: z.string().optional(),
      buttons: z.array(z.string()).min(1).default(["OK"]),
    }),
    apply: (alert) => phone.showAlert(alert),
  });
  device.addFault("message", {
    about: "A text message arrives",
    details: z.object({ from: z.string(), text: z.string() }),
    apply: ({ from, text }) => phone.receiveMessage(from, text),
  });
  device.addFault("crash", {
    about: "Crashes an app, by default the one in front, leaving a crash report",
    details: z.object({ app: z.string().optional() }),
    apply: ({ app }) => phone.crash(app ? bundleIdOf(device, app) : phone.foregroundApp.bundleId),
  });
}

function addQuirks(device: SimDevice): void {
  const { phone } = device;
  addSwitchFault(device, "pinyin_keyboard", "Digits pick candidates and are never typed", (on) =>
    phone.setQuirks({ pinyinKeyboard: on }),
  );
  addSwitchFault(device, "drop_moves", "A finger's travel is lost, so a scroll acts as a tap", (on) =>
    phone.setQuirks({ dropMoves: on }),
  );
  addSwitchFault(device, "scaled_window", "Apps are laid out 375 points wide and scaled up", (on) =>
    phone.setQuirks({ scaledWindow: on }),
  );
  addSwitchFault(device, "no_paste_prompt", "Pasting asks for no permission", (on) =>
    phone.setQuirks({ pastePrompt: !on }),
  );
  device.addFault("drop_keys", {
    about: "Drops every Nth typed character: 1 drops all, 0 none",
    details: z.object({ every: z.int().min(0).default(3) }),
    apply: ({ every }) => phone.setQuirks({ dropEveryNthKey: every }),
  });
  device.addFault("long_list", {
    about: "Sets the number of rows in Settings > All Items",
    details: z.object({ rows: z.int().min(1).max(100_000).default(5000) }),
    apply: ({ rows }) => phone.setQuirks({ longListRows: rows }),
  });
  device.addFault("deep_tree", {
    about: "Wraps an app's content in extra levels of its tree",
    details: z.object({ depth: z.int().min(0).max(1000).default(70) }),
    apply: ({ depth }) => phone.setQuirks({ extraTreeDepth: depth }),
  });
}

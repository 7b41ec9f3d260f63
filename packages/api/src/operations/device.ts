import { ORIENTATIONS, oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { certainty, changeSchema, changeText, id, inputFields, phoneFields, searchText } from "../fields.ts";
import { LIMITS } from "../limits.ts";

const observation = { scope: "phone", effect: "observe", group: "device" } as const;
const input = { scope: "phone", effect: "input", group: "device" } as const;
const change = { ...input, output: changeSchema, text: changeText } as const;

/** For inputs that show nothing on the screen, and so have no change to report. */
const unseenFields = { ...phoneFields, request_id: inputFields.request_id };
const gatedFields = { ...unseenFields, approval: inputFields.approval };

const appSchema = z.object({
  bundle_id: z.string(),
  name: z.string(),
  version: z.string().optional(),
  system: z.boolean(),
});

function appLine({ name, bundle_id, version }: z.output<typeof appSchema>): string {
  return oneLine([name, bundle_id, version].filter(Boolean).join(" "));
}

const logLineSchema = z.object({
  at: z.string(),
  process: z.string(),
  pid: z.number(),
  level: z.string(),
  message: z.string(),
});

const appOperations = {
  apps: operation({
    ...observation,
    description: "Lists the installed apps.",
    main: "query",
    input: z.strictObject({
      ...phoneFields,
      query: searchText.optional().describe("Part of a name or bundle id"),
      system: z.boolean().optional().describe("true lists only Apple's built-in apps, false only the others"),
    }),
    output: z.object({ apps: z.array(appSchema) }),
    examples: ["alpha", "alpha --no-system"],
    deadlineMs: seconds(30),
    text: ({ apps }) => apps.map(appLine).join("\n") || "none",
  }),

  terminate: operation({
    ...input,
    description: "Ends an app, by name or bundle id. What it has not saved is lost.",
    destructive: true,
    main: "app",
    input: z.strictObject({ ...inputFields, app: id }),
    output: changeSchema.extend({ was_running: z.boolean() }),
    examples: ["alpha Settings"],
    deadlineMs: seconds(30),
    text: (result) => (result.was_running ? changeText(result) : "It was not running."),
  }),

  install: operation({
    ...input,
    description: "Installs a signed .ipa file from the bridge's host, replacing any app with its bundle id.",
    destructive: true,
    main: "file",
    input: z.strictObject({ ...gatedFields, file: z.string().min(1).max(4096).describe("An absolute path") }),
    output: z.object({
      delivered: certainty,
      /** Those that are new or have a new version. Empty when the same version was installed again. */
      apps: z.array(appSchema),
    }),
    examples: ["alpha build/Shop.ipa"],
    deadlineMs: seconds(600),
    text: ({ apps }) => `installed: ${apps.map(appLine).join(", ") || "no new app or version is listed"}`,
  }),

  uninstall: operation({
    ...input,
    description: "Deletes an app and its data.",
    destructive: true,
    main: "app",
    input: z.strictObject({ ...gatedFields, app: id }),
    output: z.object({ delivered: certainty, bundle_id: z.string() }),
    examples: ["alpha com.example.shop"],
    deadlineMs: seconds(120),
    text: ({ bundle_id }) => `uninstalled ${oneLine(bundle_id)}`,
  }),
};

const alertOperations = {
  alert: operation({
    ...observation,
    description: "Reads the alert in front, if there is one.",
    input: z.strictObject(phoneFields),
    output: z.object({
      alert: z.object({ text: z.string(), buttons: z.array(z.string()) }).nullable(),
      source: z.enum(["tree", "ocr"]),
    }),
    examples: ["alpha"],
    deadlineMs: seconds(20),
    text({ alert, source }) {
      if (!alert) return source === "ocr" ? "No alert was recognised on the screen." : "No alert is showing.";
      return [oneLine(alert.text), ...alert.buttons.map((button) => `button ${oneLine(button)}`)].join("\n");
    },
  }),

  answer_alert: operation({
    ...change,
    description: "Presses a button of the alert in front, named by its whole label.",
    main: "button",
    input: z.strictObject({ ...inputFields, button: searchText }),
    examples: ['alpha "Allow Once"'],
    deadlineMs: seconds(30),
  }),
};

const stateOperations = {
  read_clipboard: operation({
    ...input,
    description: "Reads the clipboard's text. It needs the lease, since WebDriverAgent must come to the front for it.",
    destructive: false,
    input: z.strictObject(phoneFields),
    output: z.object({ text: z.string() }),
    examples: ["alpha"],
    deadlineMs: seconds(30),
    text: ({ text }) => text.split("\n").map(oneLine).join("\n") || "(no text)",
  }),

  write_clipboard: operation({
    ...input,
    description: "Replaces the clipboard with a text.",
    destructive: true,
    main: "text",
    input: z.strictObject({
      ...unseenFields,
      text: z.string().max(LIMITS.typedCharacters),
      sensitive: z.boolean().optional().describe("Mask text as a secret"),
    }),
    output: z.object({ delivered: certainty }),
    examples: ['alpha "Hello"'],
    deadlineMs: seconds(30),
    text: () => "written",
  }),

  rotate: operation({
    ...change,
    description: "Turns the screen.",
    destructive: false,
    main: "orientation",
    input: z.strictObject({ ...inputFields, orientation: z.enum(ORIENTATIONS) }),
    examples: ["alpha landscape_left"],
    deadlineMs: seconds(30),
  }),

  set_location: operation({
    ...input,
    description: "Simulates a location, or with clear goes back to the real one.",
    destructive: false,
    input: z.strictObject({
      ...unseenFields,
      latitude: z.number().min(-90).max(90).optional(),
      longitude: z.number().min(-180).max(180).optional(),
      clear: z.boolean().optional(),
    }),
    output: z.object({ delivered: certainty }),
    examples: ["alpha --latitude 48.8584 --longitude 2.2945", "alpha --clear"],
    deadlineMs: seconds(30),
    text: ({ delivered }) => `delivered ${delivered}`,
  }),
};

const diagnosticOperations = {
  device_log: operation({
    ...observation,
    description: "Collects what the phone logs from now on, for some seconds or until max_lines have matched.",
    main: "query",
    input: z.strictObject({
      ...phoneFields,
      query: searchText.optional().describe("Part of a message"),
      process: id.optional(),
      errors: z.boolean().optional().describe("Only errors and faults"),
      duration_s: z.number().positive().max(300).default(3),
      max_lines: z.int().min(1).max(5000).default(200),
    }),
    output: z.object({ lines: z.array(logLineSchema), stopped: z.enum(["duration", "max_lines"]) }),
    examples: ["alpha --errors --duration-s 10", "alpha --process SpringBoard"],
    deadlineMs: ({ duration_s }) => (duration_s + 15) * 1000,
    text({ lines, stopped }) {
      const shown = lines.map((line) => `${line.at} ${line.process}[${line.pid}] ${line.level}: ${line.message}`);
      return [`${lines.length} lines, stopped: ${stopped}`, ...shown.map(oneLine)].join("\n");
    },
  }),

  crash_reports: operation({
    ...observation,
    description: "Lists the phone's crash reports by name.",
    main: "query",
    input: z.strictObject({
      ...phoneFields,
      query: searchText.optional().describe("Part of a name, which starts with the process"),
      since: z.iso.datetime({ offset: true }).optional().describe("Only those from this time on, by the phone's clock"),
    }),
    output: z.object({ reports: z.array(z.string()) }),
    examples: ["alpha", "alpha Shop --since 2026-09-01T12:00:00Z"],
    deadlineMs: seconds(60),
    text: ({ reports }) => reports.map(oneLine).join("\n") || "none",
  }),

  crash_report: operation({
    ...observation,
    description: "Reads one crash report.",
    main: "name",
    input: z.strictObject({ ...phoneFields, name: z.string().min(1).max(255) }),
    output: z.object({ name: z.string(), text: z.string() }),
    examples: ["alpha Shop-2026-09-01-120301.ips"],
    deadlineMs: seconds(60),
    text: ({ text }) => text.split("\n").map(oneLine).join("\n"),
  }),
};

const lockOperations = {
  lock: operation({
    ...input,
    description: "Locks the phone.",
    destructive: false,
    input: z.strictObject(unseenFields),
    output: z.object({ delivered: certainty, locked: certainty }),
    examples: ["alpha"],
    deadlineMs: seconds(20),
    text: ({ locked }) => (locked === "yes" ? "locked" : `sent, but the phone does not say that it is locked`),
  }),

  unlock: operation({
    ...input,
    description: "Wakes and unlocks the phone, with the passcode that the config declares if it asks for one.",
    destructive: false,
    input: z.strictObject({ ...unseenFields, look: inputFields.look }),
    output: changeSchema.extend({ was_locked: z.boolean() }),
    examples: ["alpha"],
    deadlineMs: seconds(60),
    text: (result) => (result.was_locked ? `unlocked\n${changeText(result)}` : "It was not locked."),
  }),

  allow_unlock: operation({
    description: "Lets the passcode be tried once more, after an attempt that failed or whose end was not seen.",
    scope: "phone",
    effect: "manage",
    group: "operator",
    input: z.strictObject({ phone: phoneFields.phone }),
    output: z.object({ was_blocked: z.boolean() }),
    examples: ["alpha"],
    deadlineMs: seconds(20),
    text: ({ was_blocked }) => (was_blocked ? "The passcode may be tried again." : "Unlocking was not blocked."),
  }),
};

export const deviceOperations = {
  ...appOperations,
  ...alertOperations,
  ...stateOperations,
  ...diagnosticOperations,
  ...lockOperations,
};

import { z } from "zod";

export const ACCESS_LEVELS = ["observe", "confirm", "full"] as const;

export type Access = (typeof ACCESS_LEVELS)[number];

const names = z.array(z.string().min(1));
const milliseconds = z.number().min(0).max(60_000);

/** What can be set for one phone, or for all of them under `[defaults]`. */
export const phoneSettingsSchema = z.strictObject({
  driver: z.enum(["auto", "coredevice", "wda"]).describe("`auto` takes WebDriverAgent where it answers"),
  access: z.enum(ACCESS_LEVELS).describe("`confirm` asks the operator before an input sends, pays, posts or deletes"),
  app_access: z.record(z.string(), z.enum(ACCESS_LEVELS)).describe("Access while an app is in front, by bundle id"),
  allowed_apps: names.optional().describe("Bundle ids that may be launched and given input. Unset allows all"),
  url_schemes: names.describe("Schemes that `open_url` accepts"),
  url_hosts: names.optional().describe("Hosts that `open_url` accepts, each with its subdomains. Unset allows all"),
  lang: z.string().optional().describe("The language that OCR reads. Unset, the phone's own"),
  passcode_secret: z.string().optional().describe("The name of the secret that holds the passcode"),
  keep_awake: z.boolean().describe("Keep the phone from sleeping while it is leased"),
  input_gap_ms: milliseconds.describe("The least time between two inputs"),
  key_gap_ms: milliseconds.describe("The time between two typed characters"),
  jitter_ms: milliseconds.describe("Up to this much is added at random to each gap"),
  touch_gate: z.enum(["auto", "stream", "none"]).describe("Whether a display stream must run for touches to land"),
  keyboard_surface: z.enum(["builtin", "created"]).describe("Type on the phone's own HID keyboard, or create one"),
  live_view: z
    .enum(["auto", "stills"])
    .describe(
      "`stills` keeps viewers from starting the phone's video, during which its camera and microphone are blocked",
    ),
  wda_bundle_id: z.string().optional().describe("The installed WebDriverAgent runner. Unset, it is looked for"),
  vars: z.record(z.string(), z.string()).describe("Variables that flows get on this phone"),
});

export type PhoneSettings = z.output<typeof phoneSettingsSchema>;

export const DEFAULT_PHONE_SETTINGS: PhoneSettings = {
  driver: "auto",
  access: "confirm",
  app_access: {},
  url_schemes: ["http", "https", "tel", "sms", "mailto"],
  keep_awake: true,
  input_gap_ms: 0,
  key_gap_ms: 0,
  jitter_ms: 0,
  touch_gate: "auto",
  keyboard_surface: "builtin",
  live_view: "auto",
  vars: {},
};

export const aliasSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,62}$/u, "an alias is up to 63 letters, digits, hyphens and underscores");

export const phoneEntrySchema = z.strictObject({
  udid: z
    .string()
    .trim()
    .regex(/^[0-9a-f][0-9a-f-]{23,39}$/i, "is not a UDID, which looks like 00008110-001A2B3C4D5E6F70")
    .describe("The phone's identifier"),
  tags: names.default([]).describe("Your own tags"),
  model: z.string().optional().describe("Written by `setup`, for the automatic tag when no bridge runs"),
  ios_version: z.string().optional().describe("Written by `setup`, for the automatic tag when no bridge runs"),
  ...phoneSettingsSchema.partial().shape,
});

import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { certainty, changeSchema, changeText, id, inputFields, phoneFields } from "../fields.ts";

const input = { scope: "phone", effect: "input", group: "home_screen", destructive: false } as const;
const fields = { ...phoneFields, request_id: inputFields.request_id };
const iconName = id.describe("The name or bundle id of an app, or the name of a folder or widget");

const innerIconSchema = z.object({
  kind: z.enum(["app", "folder", "widget"]),
  name: z.string(),
  bundle_id: z.string().optional(),
  /** Set by `map_home_screen`, for what it saw. The centre is in points. */
  badge: z.number().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
});

const iconSchema = innerIconSchema.extend({ apps: z.array(innerIconSchema).optional() });

export type HomeIcon = z.output<typeof iconSchema>;

const layoutSchema = z.object({
  pages: z.array(z.array(iconSchema)),
  dock: z.array(iconSchema),
  note: z.string().optional(),
});

export type HomeLayout = z.output<typeof layoutSchema>;

function iconText({ kind, name, badge, apps }: HomeIcon): string {
  const parts = [name, kind === "app" ? "" : kind, badge && `(${badge})`, apps && `[${apps.map(iconText).join(", ")}]`];
  return oneLine(parts.filter(Boolean).join(" "));
}

function layoutText({ pages, dock, note }: HomeLayout): string {
  const row = (title: string, icons: HomeIcon[]) => `${title}: ${icons.map(iconText).join(", ")}`;
  const lines = [...pages.map((icons, index) => row(`page ${index + 1}`, icons)), row("dock", dock), note];
  return lines.filter(Boolean).join("\n");
}

export const homeScreenOperations = {
  home_layout: operation({
    description: "Lists the home screen's pages, folders, widgets and dock, without touching the phone.",
    scope: "phone",
    effect: "observe",
    group: "home_screen",
    input: z.strictObject(phoneFields),
    output: layoutSchema,
    examples: ["alpha"],
    deadlineMs: seconds(30),
    text: layoutText,
  }),

  map_home_screen: operation({
    ...input,
    description: "Swipes through the home screen, and gives its layout with each icon's centre and badge.",
    input: z.strictObject(fields),
    output: layoutSchema.extend({ delivered: certainty }),
    examples: ["alpha"],
    deadlineMs: seconds(180),
    text: layoutText,
  }),

  move_icon: operation({
    ...input,
    description: "Drags an icon to a page, the dock or a folder, and checks that it arrived.",
    main: "icon",
    input: z.strictObject({
      ...fields,
      icon: iconName,
      page: z.int().min(1).max(15).optional(),
      dock: z.boolean().optional(),
      folder: id.optional(),
      position: z.int().min(1).max(24).optional().describe("Its place on the page or in the dock. Unset, the last"),
    }),
    output: layoutSchema.extend({ delivered: certainty }),
    examples: ["alpha Notes --page 2 --position 1", "alpha Clock --folder Utilities"],
    deadlineMs: seconds(300),
    text: layoutText,
  }),

  remove_icon: operation({
    ...input,
    description: "Takes an app's icon off the home screen. The app stays installed, in the App Library.",
    // Nothing is deleted, but no operation puts the icon back.
    destructive: true,
    main: "icon",
    input: z.strictObject({ ...fields, icon: iconName }),
    output: layoutSchema.extend({ delivered: certainty }),
    examples: ["alpha Stocks"],
    deadlineMs: seconds(180),
    text: layoutText,
  }),

  open_page_editor: operation({
    ...input,
    description: "Opens Edit Pages, where home screen pages are hidden and shown.",
    input: z.strictObject(fields),
    output: changeSchema,
    examples: ["alpha"],
    deadlineMs: seconds(90),
    text: changeText,
  }),
};

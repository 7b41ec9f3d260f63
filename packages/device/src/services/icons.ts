import type { Deadline } from "@phonefleet/core";
import { z } from "zod";
import type { Icon, IconLayout, InstalledApp } from "../services.ts";
import { readFrames } from "../wire/frames.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { parsePlist, readReply } from "../wire/plist.ts";
import { FRAMING, plistFrame } from "../wire/plist-channel.ts";
import { whileOpen } from "../wire/sockets.ts";
import { listApps } from "./apps.ts";

const SPRINGBOARD_SERVICES = "com.apple.springboardservices";
const SMALL_WIDGET_CELLS = 4;
const WIDGET_CELLS = new Map([
  ["medium", 8],
  ["large", 16],
]);

const text = z.string().min(1).optional().catch(undefined);

const fieldsSchema = z.object({
  displayName: text,
  displayIdentifier: text,
  bundleIdentifier: text,
  containerBundleIdentifier: text,
  listType: text,
  gridSize: text,
  /** Widgets and some apps have an empty one too, so it does not mark a folder. */
  iconLists: z.unknown().optional(),
});

/** An app may be given as its bundle id alone. */
const pagesSchema = z.array(
  z.array(z.preprocess((entry) => (typeof entry === "string" ? { bundleIdentifier: entry } : entry), fieldsSchema)),
);

function iconsOf(pages: unknown, apps: InstalledApp[]): Icon[][] {
  const nameOf = (id: string | undefined) => apps.find(({ bundleId }) => bundleId === id)?.name ?? id;

  function iconOf(entry: z.output<typeof fieldsSchema>): Icon {
    const { displayName, displayIdentifier, bundleIdentifier, gridSize } = entry;
    if (entry.listType === "folder") {
      const name = displayName ?? "Folder";
      return {
        kind: "folder",
        id: `folder ${name}`,
        name,
        cells: 1,
        apps: iconsOf(entry.iconLists ?? [], apps).flat(),
      };
    }
    // A web clip has Safari's bundle id, and a display identifier of its own.
    const id = displayIdentifier ?? bundleIdentifier;
    if (id !== undefined && gridSize === undefined) {
      return { kind: "app", id, name: displayName ?? nameOf(id) ?? id, bundleId: bundleIdentifier, cells: 1 };
    }
    const name = displayName ?? nameOf(entry.containerBundleIdentifier) ?? "Widgets";
    const cells = WIDGET_CELLS.get(gridSize ?? "") ?? SMALL_WIDGET_CELLS;
    return { kind: "widget", id: `widget ${id ?? name}`, name, cells };
  }

  return readReply(pagesSchema, pages, "its icons").map((page) => page.map(iconOf));
}

/** `state` is the dock and then each page. `apps` names the entries that come without a name, as widgets do. */
export function layoutOf(state: unknown, apps: InstalledApp[]): IconLayout {
  const [dock = [], ...pages] = iconsOf(state, apps);
  return { dock, pages };
}

export async function readIcons(wires: PhoneWires, deadline: Deadline): Promise<IconLayout> {
  const state = await wires.withService(SPRINGBOARD_SERVICES, deadline, (socket) => {
    // The reply is an array, which `PlistChannel` does not take.
    const reply = new Promise((resolve) =>
      readFrames(socket, FRAMING, (frame) => resolve(parsePlist(frame.subarray(FRAMING.headerBytes)))),
    );
    socket.write(plistFrame({ command: "getIconState", formatVersion: "2" }));
    return whileOpen(socket, reply, deadline, "the icons");
  });
  return layoutOf(state, await listApps(wires, deadline));
}

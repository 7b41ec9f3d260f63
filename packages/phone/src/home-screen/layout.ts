// The arrangement of icons as data. Nothing here touches a phone.
import { PhonefleetError, truncate } from "@phonefleet/core";
import type { Icon, IconLayout } from "@phonefleet/device";
import { foldText } from "@phonefleet/vision";
import { invalid } from "../arguments.ts";

const PAGE_CELLS = 24;
const DOCK_ICONS = 4;
const LONGEST_LISTING = 1500;

/** Where an icon is. Indexes start at 0, and an icon in a folder has the folder's. */
export interface Slot {
  icon: Icon;
  page: number | "dock";
  index: number;
  folder?: Icon;
}

/** As callers give it, counting from 1. */
export interface Destination {
  page?: number;
  dock?: boolean;
  folder?: string;
  position?: number;
}

export function iconsOn({ dock, pages }: IconLayout, page: Slot["page"]): Icon[] {
  return page === "dock" ? dock : (pages[page] ?? []);
}

function slotsOf(layout: IconLayout): Slot[] {
  return [...layout.pages.keys(), "dock" as const].flatMap((page) =>
    iconsOn(layout, page).flatMap((icon, index) => [
      { icon, page, index },
      ...(icon.apps ?? []).map((app) => ({ icon: app, page, index, folder: icon })),
    ]),
  );
}

export function slotOf(layout: IconLayout, { id }: Icon): Slot | undefined {
  return slotsOf(layout).find(({ icon }) => icon.id === id);
}

export function placeText({ page, index, folder }: Slot): string {
  const place = page === "dock" ? "the dock" : `page ${page + 1}`;
  return folder ? `the folder "${folder.name}" on ${place}` : `position ${index + 1} of ${place}`;
}

/** A widget bears its app's name, so the name means the app where there are both. */
export function findIcon(layout: IconLayout, name: string, kind?: Icon["kind"]): Slot {
  const slots = slotsOf(layout).filter(({ icon }) => icon.kind === (kind ?? icon.kind));
  const named = slots.filter(({ icon }) =>
    [icon.name, icon.bundleId].some((one) => one && foldText(one) === foldText(name)),
  );
  const plain = named.filter(({ icon }) => icon.kind !== "widget");
  const [first, ...others] = plain.length > 0 ? plain : named;
  if (!first) {
    const names = truncate(slots.map(({ icon }) => icon.name).join(", "), LONGEST_LISTING);
    const message = `No ${kind ?? "icon"} on the home screen is named "${name}". There are: ${names || "none"}`;
    throw new PhonefleetError("not_found", message, { hint: "Name one of those." });
  }
  if (others.length === 0) return first;
  const places = [first, ...others].map((slot) => `${slot.icon.bundleId ?? slot.icon.kind} at ${placeText(slot)}`);
  throw new PhonefleetError("ambiguous", `Several icons are named "${name}": ${places.join("; ")}`);
}

/** Drops the icons that are unwanted, and then the folders and pages that this leaves empty, as iOS does. */
function pruned({ dock, pages }: IconLayout, isUnwanted: (icon: Icon) => boolean): IconLayout {
  const prune = (icons: Icon[]): Icon[] =>
    icons
      .filter((icon) => !isUnwanted(icon))
      .map((icon) => (icon.apps ? { ...icon, apps: prune(icon.apps) } : icon))
      .filter(({ apps }) => apps?.length !== 0);
  return { dock: prune(dock), pages: pages.map(prune).filter((page) => page.length > 0) };
}

export function without(layout: IconLayout, { id }: Icon): IconLayout {
  return pruned(layout, (icon) => icon.id === id);
}

export function isSameLayout(a: IconLayout, b: IconLayout): boolean {
  const shape = (layout: IconLayout) =>
    JSON.stringify(slotsOf(pruned(layout, () => false)).map(({ icon, page, folder }) => [icon.id, page, folder?.id]));
  return shape(a) === shape(b);
}

/** An icon that enters a full page pushes another off it. */
export function checkRoom(layout: IconLayout, page: Slot["page"], icon: Icon): void {
  const others = iconsOn(layout, page).filter(({ id }) => id !== icon.id);
  if (page === "dock" && others.length >= DOCK_ICONS) throw invalid("The dock is full; move an icon out of it first");
  if (page !== "dock" && others.reduce((cells, other) => cells + other.cells, icon.cells) > PAGE_CELLS) {
    throw invalid(`Page ${page + 1} is full, and "${icon.name}" must stop there; move an icon off it first`);
  }
}

function listFor(layout: IconLayout, icon: Icon, { page, dock, folder }: Destination): Icon[] {
  if (folder !== undefined) {
    if (icon.kind !== "app") throw invalid(`A ${icon.kind} cannot go into a folder`);
    return findIcon(layout, folder, "folder").icon.apps ?? [];
  }
  if (dock && icon.kind === "widget") throw invalid("A widget cannot go into the dock");
  if (page !== undefined && page > layout.pages.length) {
    throw invalid(`There is no page ${page}; the home screen has ${layout.pages.length}`);
  }
  const place = page === undefined ? "dock" : page - 1;
  checkRoom(layout, place, icon);
  return iconsOn(layout, place);
}

/** The layout once `icon` is at its destination. Refuses a move that cannot be made. */
export function afterMove(layout: IconLayout, icon: Icon, destination: Destination): IconLayout {
  const copy = structuredClone(layout);
  const list = listFor(copy, icon, destination);
  if (destination.folder !== undefined && list.some(({ id }) => id === icon.id)) return layout;

  const others = list.filter(({ id }) => id !== icon.id);
  const { position = others.length + 1 } = destination;
  if (position > others.length + 1) throw invalid(`The last position there is ${others.length + 1}`);
  const moved = { ...icon };
  list.splice(0, list.length, ...others.toSpliced(position - 1, 0, moved));
  return pruned(copy, (other) => other.id === icon.id && other !== moved);
}

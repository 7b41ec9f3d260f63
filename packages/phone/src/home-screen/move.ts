import { clamp, type Point } from "@phonefleet/core";
import type { Icon, IconLayout, Stroke } from "@phonefleet/device";
import type { Outline } from "@phonefleet/vision";
import {
  afterMove,
  checkRoom,
  type Destination,
  findIcon,
  iconsOn,
  isSameLayout,
  placeText,
  type Slot,
  slotOf,
  without,
} from "./layout.ts";
import { dockCentre } from "./sightings.ts";
import { HOLD_MS, notAsExpected, type Walk } from "./walk.ts";

const TRAVEL_MS = 400;
/** Icons make way, and a folder closes, only once the finger has rested. */
const REST_MS = 500;
/** Long enough at the side for one page to turn, and too short for two. */
const EDGE = { inset: 8, dwellMs: 850 };
/** A drop closer to the side than this would turn the page. */
const SAFE_INSET = 34;
/** A drop on an icon's picture makes a folder of the two, so an icon is dropped off its corner. */
const BESIDE = { x: 30, y: 35, inDock: 38 };
/** A share of the height: below an open folder and in the last row of a page, which is usually free. */
const FREE_ROW = 0.745;
/** Beyond one drag for each page: out of a folder, into place, and one that came to nothing. */
const SPARE_DRAGS = 3;

interface Stop extends Point {
  restMs: number;
}

function carry(from: Point, stops: Stop[]): Stroke {
  const stroke = [0, HOLD_MS].map((atMs) => ({ x: from.x, y: from.y, atMs }));
  let atMs = HOLD_MS;
  for (const { x, y, restMs } of stops) {
    stroke.push({ x, y, atMs: atMs + TRAVEL_MS }, { x, y, atMs: atMs + TRAVEL_MS + restMs });
    atMs += TRAVEL_MS + restMs;
  }
  return stroke;
}

function freeSpot({ width, height }: Outline): Stop {
  return { x: width / 2, y: height * FREE_ROW, restMs: REST_MS };
}

/** The goal in the present layout's terms. A page's number changes when an earlier one empties. */
function targetIn(layout: IconLayout, goal: IconLayout, present: Slot): Slot {
  const wanted = slotOf(goal, present.icon) ?? present;
  const neighbour = wanted.folder ?? iconsOn(goal, wanted.page).find(({ id }) => id !== present.icon.id);
  const anchor = neighbour && slotOf(layout, neighbour);
  const page = wanted.page === "dock" ? "dock" : (anchor?.page ?? present.page);
  return { ...wanted, page, folder: wanted.folder && anchor?.icon };
}

/** Where to let go on the page that is showing, or in the dock. */
async function dropFor(walk: Walk, present: Slot, { page, index, folder }: Slot): Promise<Stop> {
  if (folder) return { ...(await walk.pointOf(folder, page)), restMs: 0 };
  const outline = await walk.outline();
  const occupant = iconsOn(walk.layout, page)[index];
  const rightmost = outline.width - SAFE_INSET;
  if (!occupant && page !== "dock") return freeSpot(outline);
  if (!occupant) return { ...dockCentre(outline), x: rightmost, restMs: REST_MS };

  const { x, y } = await walk.pointOf(occupant, page);
  const side = present.page === page && present.index < index ? 1 : -1;
  const offset = page === "dock" ? { x: BESIDE.inDock, y: 0 } : BESIDE;
  return { x: clamp(x + side * offset.x, SAFE_INSET, rightmost), y: y + offset.y, restMs: REST_MS };
}

/** One drag nearer. Pages are crossed one at a time, since how many a rest at the side turns cannot be known. */
async function dragOnce(walk: Walk, present: Slot, target: Slot): Promise<void> {
  const { icon, page, folder } = present;
  const isInDock = page === "dock" && !folder;
  if (isInDock) await walk.showPage(target.page);
  const from = await (isInDock ? walk.pointOf(icon, page) : walk.reach(present));
  const outline = await walk.outline();
  const free = freeSpot(outline);

  if (folder) {
    checkRoom(walk.layout, walk.page, icon);
    await walk.gesture([carry(from, [{ ...free, restMs: 2 * REST_MS }])]);
  } else if (page !== "dock" && target.page !== "dock" && page !== target.page) {
    const direction = Math.sign(target.page - page);
    for (let stop = page + direction; stop !== target.page + direction; stop += direction) {
      checkRoom(walk.layout, stop, icon);
    }
    const side = { x: direction > 0 ? outline.width - EDGE.inset : EDGE.inset, y: free.y, restMs: EDGE.dwellMs };
    await walk.gesture([carry(from, [side, free])]);
  } else await walk.gesture([carry(from, [await dropFor(walk, present, target)])]);

  // SpringBoard keeps the new layout, and drops empty pages, when editing ends.
  await walk.pressHome();
  await walk.reload();
}

function whereIs(layout: IconLayout, icon: Icon): string {
  const slot = slotOf(layout, icon);
  return `"${icon.name}" is ${slot ? `at ${placeText(slot)}` : "no longer on the home screen"}`;
}

/** Returns once SpringBoard lists the icon at its destination, and every other icon in its old order. */
export async function moveIcon(walk: Walk, name: string, destination: Destination): Promise<void> {
  const { icon } = findIcon(walk.layout, name);
  const goal = afterMove(walk.layout, icon, destination);
  const mostDrags = walk.layout.pages.length + SPARE_DRAGS;
  for (let drags = 0; !isSameLayout(walk.layout, goal); drags++) {
    const present = slotOf(walk.layout, icon);
    const disturbed = !isSameLayout(without(walk.layout, icon), without(goal, icon));
    if (!present || disturbed || drags === mostDrags) {
      const trouble = disturbed ? "Other icons moved too" : "The icon did not arrive";
      throw notAsExpected(`${trouble}. ${whereIs(walk.layout, icon)}`).with({ hint: "Call `home_layout` to see." });
    }
    await dragOnce(walk, present, targetIn(walk.layout, goal, present));
  }
}

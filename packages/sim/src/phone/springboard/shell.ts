import type { System } from "../apps/app.ts";
import type { InstalledApp } from "../apps/catalog.ts";
import type { Point } from "../types.ts";
import type { Drag, DragStart } from "../ui/view.ts";

export const WALLPAPER = "#24508f";
export const GLASS = "#ffffff33";

/** How far a finger travels to turn a page or work an edge gesture. */
const SWIPE_DISTANCE = 50;

/** What the system offers its own screens, beyond what it offers apps. */
export interface Shell extends System {
  readonly installed: ReadonlyMap<string, InstalledApp>;
  badgeOf(bundleId: string): number;
  launch(bundleId: string): void;
  terminate(bundleId: string): void;
  uninstall(bundleId: string): void;
}

/** Acts once the finger lifts, if it went far enough along its axis: -1 is left or up. */
export function onSwipe(start: DragStart, act: (direction: -1 | 1) => void): Drag {
  return {
    end(point: Point) {
      const travel = point[start.axis] - start.point[start.axis];
      if (Math.abs(travel) >= SWIPE_DISTANCE) act(travel < 0 ? -1 : 1);
    },
  };
}

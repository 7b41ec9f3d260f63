import type { ElementType, Rect } from "../types.ts";
import { clamp, type Drag, type Layout, type Scroll, type View } from "./view.ts";

/** A slice of a list, which is built only when it is on screen or the tree is read. */
export interface Block {
  height: number;
  view?(y: number): View;
}

/** Slower than this, in points per millisecond, a list stops where the finger left it. */
const FLING_SPEED = 0.3;
const TOP_SPEED = 5;
/** UIKit keeps 0.998 of the speed each millisecond, which sums to this long at the starting speed. */
const COAST_MS = 499;

export function scroller(layout: Layout, area: Rect, scroll: Scroll, blocks: Block[], type: ElementType): View {
  const contentHeight = blocks.reduce((sum, block) => sum + block.height, 0);
  const limit = (offset: number) => clamp(Math.round(offset), 0, Math.max(0, contentHeight - area.height));
  scroll.offset = limit(scroll.offset);

  const shown = new Map<Block, View>();
  const build = (offscreenToo: boolean) => {
    const views: View[] = [];
    let y = area.y - scroll.offset;
    for (const block of blocks) {
      const onScreen = y + block.height > area.y && y < area.y + area.height;
      if (block.view && (onScreen || offscreenToo)) {
        const view = shown.get(block) ?? block.view(y);
        if (onScreen) shown.set(block, view);
        views.push(view);
      }
      y += block.height;
    }
    return views;
  };

  const follow = (startY: number): Drag => {
    const startOffset = scroll.offset;
    return {
      move(point) {
        scroll.offset = limit(startOffset + startY - point.y);
      },
      end(_point, velocity) {
        if (Math.abs(velocity.y) < FLING_SPEED) return;
        const from = scroll.offset;
        scroll.offset = limit(from - clamp(velocity.y, -TOP_SPEED, TOP_SPEED) * COAST_MS);
        if (scroll.offset !== from) layout.coast(scroll, from);
      },
    };
  };

  return {
    type,
    rect: area,
    clip: true,
    children: build(false),
    allChildren: () => build(true),
    onDrag: (start) => (start.axis === "y" ? follow(start.point.y) : undefined),
  };
}

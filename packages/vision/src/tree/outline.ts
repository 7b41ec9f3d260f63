import { contains, intersection, type Rect, rectAround, type Size } from "@phonefleet/core";
import { placed } from "../outline/build.ts";
import type { ScreenElement, TreeOutline } from "../outline/element.ts";
import { contentOf, inReadingOrder } from "../outline/layout.ts";
import { elementOf, joinWithInner } from "./element.ts";
import { parseTree, type TreeNode } from "./parse.ts";

const SAME_SHAPE_SLACK = 0.02;
/** A view of these types that has nothing inside it, and covers this share of the screen, draws its own content. */
const CANVAS_TYPES = new Set(["WebView", "Map"]);
const CANVAS_SHARE = 0.4;
const CLIPPING_TYPES = new Set(["Table", "CollectionView", "ScrollView", "Cell"]);
/** A list runs on under these, and a row that shows by its edge is still called visible. */
const BAR_TYPES = new Set(["NavigationBar", "TabBar", "Toolbar", "Keyboard"]);

/** From a window's own units to the screen's points. */
interface Placement {
  scale: number;
  top: number;
}

/** An app made for a smaller phone is drawn scaled to the screen's width, and centred, while its tree is not. */
function placementOf(window: Rect, screen: Size): Placement {
  const scale = screen.width / window.width;
  const spare = screen.height - window.height * scale;
  const sameWayUp = window.width > window.height === screen.width > screen.height;
  if (!Number.isFinite(scale) || !sameWayUp || spare < -screen.height * SAME_SHAPE_SLACK) return { scale: 1, top: 0 };
  return { scale, top: scale === 1 ? 0 : Math.max(0, spare / 2) };
}

function fillsScreenWhenScaled({ left, top, width, height }: Rect, screen: Size): boolean {
  return left === 0 && top === 0 && Math.abs((width / height) * (screen.height / screen.width) - 1) < SAME_SHAPE_SLACK;
}

class TreeWalk {
  readonly alerts: ScreenElement[] = [];
  readonly bars: Rect[] = [];
  /** What lies in a scrolling view, and in no bar. */
  readonly scrolling = new Set<ScreenElement>();
  offScreen = 0;
  hasCanvas = false;
  readonly #screen: Rect;

  constructor(screen: Size) {
    this.#screen = { left: 0, top: 0, ...screen };
  }

  /** `clip` is what the scrolling views around the node let through. It decides when the tree does not say. */
  visit(node: TreeNode, outer: Placement, clip: Rect | undefined): ScreenElement[] {
    const ownScale = node.type === "Window" && fillsScreenWhenScaled(node.rect, this.#screen);
    const placement = ownScale ? placementOf(node.rect, this.#screen) : outer;
    const { scale, top } = placement;
    const { rect } = node;
    const onScreen = {
      left: rect.left * scale,
      top: rect.top * scale + top,
      width: rect.width * scale,
      height: rect.height * scale,
    };
    const bounds = node.visible ? this.#screen : clip;
    const shown = bounds && intersection(onScreen, bounds);
    if (!shown && node.label) this.offScreen++;

    // A container is often called invisible while its children show, so they are always asked.
    const innerClip = CLIPPING_TYPES.has(node.type) ? shown : clip;
    const inner: ScreenElement[] = [];
    for (const child of node.children) for (const found of this.visit(child, placement, innerClip)) inner.push(found);
    if (CLIPPING_TYPES.has(node.type)) for (const found of inner) this.scrolling.add(found);
    if (!shown || node.visible === false) return inner;
    if (BAR_TYPES.has(node.type)) {
      this.bars.push(shown);
      for (const found of inner) this.scrolling.delete(found);
    }

    const share = (shown.width * shown.height) / (this.#screen.width * this.#screen.height);
    if (CANVAS_TYPES.has(node.type) && inner.length === 0 && share > CANVAS_SHARE) this.hasCanvas = true;
    const element = elementOf(node, shown);
    if (!element) return inner;
    const joined = joinWithInner(element, inner);
    if (element.role !== "alert") return joined;
    this.alerts.push(element, ...inReadingOrder(joined.slice(1)));
    return [];
  }
}

/** A touch goes to an element's centre, so one that is half under a bar is cut down to the part that shows. */
function clearOfBars(element: ScreenElement, bars: Rect[]): ScreenElement {
  const bar = bars.find((one) => contains(one, element));
  if (!bar) return element;
  const rect = rectAround(element);
  const barBottom = bar.top + bar.height;
  const above = { ...rect, height: bar.top - rect.top };
  const below = { ...rect, top: barBottom, height: rect.top + rect.height - barBottom };
  const shown = above.height > below.height ? above : below;
  return shown.height >= 1 ? { ...element, ...placed(shown) } : element;
}

/** A touch on what an alert covers would press one of the alert's own buttons. */
function reachable(found: ScreenElement[], { alerts, bars, scrolling }: TreeWalk): ScreenElement[] {
  const panels = alerts.filter(({ role }) => role === "alert").map(rectAround);
  return found
    .map((element) => (scrolling.has(element) ? clearOfBars(element, bars) : element))
    .filter((element) => !panels.some((panel) => contains(panel, element)));
}

function withoutDoubles(elements: ScreenElement[]): ScreenElement[] {
  const seen = new Set<string>();
  return elements.filter(({ role, text, value, x, y }) => {
    const key = `${x} ${y} ${role} ${text} ${value}`;
    return !seen.has(key) && seen.add(key);
  });
}

/**
 * The visible, meaningful elements of a WebDriverAgent source: XML, JSON text or parsed JSON, which is the fastest.
 * `screen` is the upright screen in points. Unset, the application's own size is taken.
 */
export function outlineFromTree(source: unknown, screen?: Size): TreeOutline {
  const root = parseTree(source);
  const { width, height } = screen ?? root.rect;
  const walk = new TreeWalk({ width, height });
  const found = walk.visit(root, placementOf(root.rect, { width, height }), { left: 0, top: 0, width, height });
  const elements = withoutDoubles([...walk.alerts, ...inReadingOrder(reachable(found, walk))]);
  const labelled = contentOf({ width, height, elements }).filter(({ text, value }) => text || value);
  const onlyNamesItself = labelled.every((element) => element.width * element.height > width * height * CANVAS_SHARE);
  return { width, height, elements, empty: walk.hasCanvas || onlyNamesItself, offScreen: walk.offScreen };
}

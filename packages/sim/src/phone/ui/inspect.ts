import type { Element, ElementType, Point, Rect } from "../types.ts";
import { centreOf, contains, type View } from "./view.ts";

const CONTAINERS = new Set<ElementType>(["Application", "Window", "Other", "NavigationBar", "Alert", "Cell"]);

/** The views under a point, innermost first, starting from the topmost that takes touches. */
export function viewsAt(view: View, point: Point): View[] {
  const inside = contains(view.rect, point);
  if (view.clip && !inside) return [];
  for (const child of view.children?.toReversed() ?? []) {
    const path = viewsAt(child, point);
    if (path.length > 0) return [...path, view];
  }
  const takesTouches = view.solid || view.onTap || view.onDoubleTap || view.onLongPress || view.onDrag;
  return inside && takesTouches ? [view] : [];
}

/** The views whose centres are neither clipped nor covered, in drawing order. */
export function visibleViews(root: View): Set<View> {
  const visible = new Set<View>();
  const visit = (view: View, clips: Rect[]) => {
    if (view.solid) {
      for (const under of visible) if (contains(view.rect, centreOf(under.rect))) visible.delete(under);
    }
    if (clips.every((clip) => contains(clip, centreOf(view.rect)))) visible.add(view);
    const inner = view.clip ? [...clips, view.rect] : clips;
    for (const child of view.children ?? []) visit(child, inner);
  };
  visit(root, [root.rect]);
  return visible;
}

/** `scope` names the page, so that an element's id goes stale when its page is left. */
export function elementOf(root: View & { type: ElementType }, scope: string): Element {
  const visible = visibleViews(root);
  const seen = new Map<string, number>();

  const childrenOf = (view: View): Element[] => {
    const inner = view.leaf ? [] : (view.allChildren?.() ?? view.children ?? []);
    return inner.flatMap((child) => (child.type ? convert(child, child.type) : childrenOf(child)));
  };
  const convert = (view: View, type: ElementType): Element => {
    const { label, value, identifier, placeholder } = view;
    const name = identifier ?? label;
    const kind = `${scope}/${type}/${name ?? placeholder ?? ""}`;
    const repeat = seen.get(kind) ?? 0;
    seen.set(kind, repeat + 1);
    const children = childrenOf(view);
    const { x, y, width, height } = view.rect;
    return {
      id: `${kind}/${repeat}`,
      type,
      name,
      label,
      value,
      identifier,
      placeholder,
      rect: { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) },
      enabled: true,
      visible: visible.has(view) || children.some((child) => child.visible),
      accessible: (label ?? value) !== undefined && !CONTAINERS.has(type),
      focused: view.focused ?? false,
      selected: view.selected ?? false,
      children,
    };
  };
  return convert(root, root.type);
}

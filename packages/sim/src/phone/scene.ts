import type { Display } from "./display.ts";
import type { Os } from "./os.ts";
import { onSwipe } from "./springboard/shell.ts";
import type { ForeignElement, Size } from "./types.ts";
import { keyboardHeight, type SoftKeyboard } from "./ui/keyboard.ts";
import { alertView, clockText, statusBar, volumeHud } from "./ui/overlays.ts";
import { drawnText } from "./ui/text.ts";
import {
  COLORS,
  centreOf,
  clamp,
  type Drag,
  type DragStart,
  type Layout,
  rect,
  type View,
  wholeOf,
} from "./ui/view.ts";

/** How near an edge a system gesture begins. */
const EDGE = 20;
const SWITCHER_REST_MS = 300;
/** The levels of `Other` that UIKit puts between a window and its content. */
const WRAPPERS = 3;

/** All that is on screen at one moment. */
export interface Scene {
  root: View;
  /** Screen points per window point: 1 unless the app is scaled up. */
  zoom: number;
}

interface SceneParts {
  os: Os;
  display: Display;
  keyboard: SoftKeyboard;
  coast: Layout["coast"];
  now: number;
  volumeShown: boolean;
}

/** A picture or a tree from the control API takes the whole screen, clock and all. */
export function showsGivenScreen(os: Os, display: Display): boolean {
  return Boolean(display.image || display.tree) && !os.lockScreen.locked;
}

export function buildScene(parts: SceneParts): Scene {
  const { os, display } = parts;
  const screen = display.info;
  if (showsGivenScreen(os, display)) {
    const children = display.tree?.root ? labelsOf(display.tree.root) : [];
    // Two trees never give the same pixels, even where their labels are the same.
    if (display.tree) children.push({ rect: rect(0, 0, screen.width, 8), fill: display.tree.color });
    return { root: { rect: wholeOf(screen), fill: COLORS.white, children }, zoom: 1 };
  }

  const layout = layoutFor(os.front && os.quirks.scaledWindow ? display.legacyWindow : screen, parts);
  const window = (children: View[]): View => ({ type: "Window", rect: wholeOf(layout), children });
  let content = contentOf(layout, parts);
  for (let depth = WRAPPERS + (os.front ? os.quirks.extraTreeDepth : 0); depth > 0; depth--) {
    content = { type: "Other", rect: content.rect, children: [content] };
  }
  const above = os.lockScreen.screenOn ? overlays(layout, parts) : [];
  const root: View = {
    type: "Application",
    label: os.describe(os.front).name,
    rect: wholeOf(layout),
    children: [window([content]), ...above.map((view) => (view.solid ? window([view]) : view))],
  };
  return { root, zoom: screen.width / layout.width };
}

function layoutFor({ width, height }: Size, { os, display, coast }: SceneParts): Layout {
  const { top, bottom, side } = display.insets;
  const covered = os.focused ? keyboardHeight({ width, height }, display.landscape ? bottom / 2 : bottom) : bottom;
  const focus: Layout["focus"] = (field) => os.focus(field);
  return { width, height, top, bottom: height - covered, margin: side, focused: os.focused, focus, coast };
}

function contentOf(layout: Layout, { os, now }: SceneParts): View {
  if (os.lockScreen.locked) return os.lockScreen.view(layout, now);
  const recent = os.processes.map((process) => process.installed);
  return os.front?.app.view(layout) ?? os.home.view(layout, recent);
}

function overlays(layout: Layout, { os, keyboard, now, volumeShown }: SceneParts): View[] {
  const views: View[] = [];
  const editing = !os.front && os.page.startsWith("Edit");
  if (layout.top > 0 && !editing) {
    const time = os.lockScreen.locked ? undefined : clockText(now);
    const bar = statusBar(layout, time, os.identity.battery, os.front ? COLORS.text : COLORS.white);
    // The status bar is SpringBoard's, so an app's tree lacks it.
    views.push(os.front ? { ...bar, type: undefined, leaf: true } : bar);
  }
  if (os.focused) views.push(keyboard.view(layout, layout.bottom, os.focused.options.returnKey));
  if (os.alert) views.push(alertView(layout, os.alert, (button) => os.answer(button)));
  if (volumeShown) views.push(volumeHud(layout, os.volume));
  return views;
}

/** The drags that the system takes before any view: back from the left edge, and home from the bottom. */
export function edgeGesture(os: Os, window: Size, start: DragStart): Drag | undefined {
  const app = os.front?.app;
  if (os.lockScreen.locked || os.alert) return undefined;
  if (start.axis === "x" && start.point.x <= EDGE && app?.canGoBack) {
    return onSwipe(start, (direction) => direction > 0 && app.back());
  }
  const isFromBottom = start.axis === "y" && start.point.y >= window.height - EDGE;
  return isFromBottom && os.identity.faceId ? homeGesture(os, start) : undefined;
}

/** A swipe up goes home. If the finger rests before it lifts, the app switcher opens instead. */
function homeGesture(os: Os, start: DragStart): Drag {
  let movedAtMs = Number.POSITIVE_INFINITY;
  return {
    move(_point, atMs) {
      movedAtMs = atMs;
    },
    end(point, velocity, atMs) {
      const arrive = () => (atMs - movedAtMs >= SWITCHER_REST_MS ? os.openSwitcher() : os.goHome());
      onSwipe(start, (direction) => direction < 0 && arrive()).end(point, velocity, atMs);
    },
  };
}

/** Draws a foreign tree as its innermost labels. */
function labelsOf(element: ForeignElement): View[] {
  const inner = element.children.flatMap(labelsOf);
  const label = element.label || element.value;
  if (inner.length > 0 || !element.visible || !label || element.type === "Application") return inner;
  const placement = { align: "center" as const, maxWidth: Math.max(element.rect.width * 1.1, 20) };
  const size = clamp(element.rect.height * 0.8, 9, 17);
  return [drawnText(label, centreOf(element.rect), { size }, placement)];
}

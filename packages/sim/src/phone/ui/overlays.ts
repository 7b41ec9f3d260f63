import type { AlertInfo, Size } from "../types.ts";
import { button } from "./controls.ts";
import { HEADLINE, paragraph, staticText } from "./text.ts";
import { COLORS, type Layout, rect, type View, wholeOf } from "./view.ts";

const ALERT_WIDTH = 300;
const ALERT_PADDING = 18;
const BUTTON_HEIGHT = 46;
const BUTTON_GAP = 8;
/** Two buttons share a row if neither caption is longer than this. */
const SHORT_CAPTION = 12;
const DESTRUCTIVE = /^(Delete|Erase)/;

export function alertView(window: Size, alert: AlertInfo, answer: (button: string) => void): View {
  const x = (window.width - ALERT_WIDTH) / 2;
  const left = x + ALERT_PADDING;
  const width = ALERT_WIDTH - 2 * ALERT_PADDING;
  const columns = alert.buttons.length === 2 && alert.buttons.every((name) => name.length <= SHORT_CAPTION) ? 2 : 1;
  const buttonWidth = (width - (columns - 1) * BUTTON_GAP) / columns;

  const layOut = (top: number) => {
    const children: View[] = [];
    let y = top + ALERT_PADDING + 4;
    for (const [text, style] of [[alert.title, HEADLINE] as const, [alert.message, { size: 15 }] as const]) {
      if (!text) continue;
      const lines = paragraph(text, { x: left, y }, width, style, true);
      children.push(lines);
      y += lines.rect.height + 10;
    }
    for (const [index, name] of alert.buttons.entries()) {
      const buttonX = left + (index % columns) * (buttonWidth + BUTTON_GAP);
      const buttonY = y + Math.floor(index / columns) * (BUTTON_HEIGHT + BUTTON_GAP);
      const style = { fill: COLORS.control, color: DESTRUCTIVE.test(name) ? COLORS.red : COLORS.text };
      children.push(button(name, rect(buttonX, buttonY, buttonWidth, BUTTON_HEIGHT), () => answer(name), style));
    }
    const height = y - top + Math.ceil(alert.buttons.length / columns) * (BUTTON_HEIGHT + BUTTON_GAP) + 10;
    return { rect: rect(x, top, ALERT_WIDTH, height), children };
  };

  const box = layOut(Math.round((window.height - layOut(0).rect.height) / 2));
  return scrim(window, [{ ...box, type: "Alert", label: alert.title, fill: "#f8f8f8", radius: 32 }]);
}

/** Dims the screen and keeps touches from what is under it. */
export function scrim(window: Size, children: View[], onTap?: () => void): View {
  return { rect: wholeOf(window), fill: COLORS.scrim, solid: true, onTap, children };
}

export function clockText(now: number): string {
  const date = new Date(now);
  return `${date.getHours()}:${String(date.getMinutes()).padStart(2, "0")}`;
}

export function statusBar(layout: Layout, time: string | undefined, battery: number, color: string): View {
  const compact = layout.top < 30;
  const y = compact ? 11 : Math.round(layout.top * 0.55);
  const right = layout.width - (compact ? 8 : 32);
  const children: View[] = [4, 6, 9, 12].map((height, bar) => ({
    rect: rect(right - 56 + bar * 5, y + 6 - height, 3, height),
    fill: color,
  }));
  children.push(
    { rect: rect(right - 26, y - 6, 25, 12), fill: `${color}55`, radius: 4 },
    { rect: rect(right - 26, y - 6, Math.round(battery / 4), 12), fill: color, radius: 4 },
  );
  if (time) {
    const style = { size: compact ? 13 : 17, bold: true, color };
    children.push(staticText(time, { x: compact ? layout.width / 2 : 72, y }, style, { align: "center" }));
  }
  return { type: "StatusBar", rect: rect(0, 0, layout.width, layout.top), children };
}

export function volumeHud(layout: Layout, volume: number): View {
  const track = rect(8, layout.top + 100, 14, 140);
  const level = Math.round(track.height * volume);
  const filled = rect(track.x, track.y + track.height - level, track.width, level);
  return { rect: track, fill: "#55555a", radius: 7, children: [{ rect: filled, fill: COLORS.blue, radius: 7 }] };
}

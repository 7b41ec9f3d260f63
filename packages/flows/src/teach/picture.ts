import { oneLine } from "@phonefleet/core";
import type { Outline } from "@phonefleet/vision";
import type { View } from "./lesson.ts";
import { appTexts } from "./reading.ts";

function sketchOf(outline: Outline): string {
  const escaped = (text: string) => oneLine(text).replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const texts = appTexts(outline).map(({ text, x, y }) => `<text x="${x}" y="${y}">${escaped(text)}</text>`);
  const size = `width="${outline.width}" height="${outline.height}"`;
  const style = 'font-family="sans-serif" font-size="14" text-anchor="middle" dominant-baseline="middle"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}><rect ${size} fill="#fff"/>${texts.join("")}</svg>`;
}

/** The view's picture, or a sketch of its texts when that is all there is. */
export function pictureOf({ jpeg, outline }: View): { mime_type: string; image: string } {
  const image = Buffer.from(jpeg ?? sketchOf(outline)).toString("base64");
  return { mime_type: jpeg ? "image/jpeg" : "image/svg+xml", image };
}

import { randomBytes } from "node:crypto";
import sharp from "sharp";

const SIZE = { width: 1170, height: 2532 };

/** Smoothed noise, which compresses about as badly as a photo. */
export function photoScreen(): Promise<Buffer> {
  const raw = { width: SIZE.width / 26, height: 98, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .resize({ ...SIZE, fit: "fill" })
    .png({ adaptiveFiltering: true })
    .toBuffer();
}

export function flatScreen(): Promise<Buffer> {
  return sharp({ create: { ...SIZE, channels: 3, background: "#f2f2f7" } })
    .png()
    .toBuffer();
}

/** The same picture with a mark that differs by `variant`, so that no cache has seen it. */
export async function marked(png: Buffer, variant: number): Promise<Buffer> {
  const mark = { create: { width: 60, height: 60, channels: 3, background: "#f00" } } as const;
  const place = { left: 10 + (variant % 10) * 60, top: 600 + Math.floor(variant / 10) * 60 };
  const image = sharp(png).composite([{ input: mark, ...place }]);
  // An alpha channel makes a picture slower to scale, so it keeps one only if it had one.
  const { hasAlpha } = await sharp(png).metadata();
  return (hasAlpha ? image : image.removeAlpha()).png({ adaptiveFiltering: true }).toBuffer();
}

const NODES_IN_A_ROW = 5;

/** A WebDriverAgent source of a settings-like list with about this many nodes. Each `variant` has other values. */
export function listTree(nodes: number, variant = 0): string {
  const node = (type: string, label: string, [x, y, width, height]: number[], children = "") => {
    const names = label ? `name="${label}" label="${label}"` : "";
    const state = `enabled="true" visible="${y < 844}" accessible="${label !== ""}"`;
    const tag = `XCUIElementType${type}`;
    return `<${tag} type="${tag}" ${names} ${state} x="${x}" y="${y}" width="${width}" height="${height}">${children}</${tag}>`;
  };
  const rows = Array.from({ length: Math.round(nodes / NODES_IN_A_ROW) }, (_, index) => {
    const y = 100 + index * 44;
    const parts = [
      node("Other", "", [20, y + 43, 370, 1]),
      node("StaticText", `Setting number ${index}`, [60, y + 12, 180, 20]),
      node("StaticText", `Value ${index + variant}`, [270, y + 12, 80, 20]),
      node("Image", "", [360, y + 15, 10, 14]),
    ];
    return node("Cell", `Setting number ${index}`, [0, y, 390, 44], parts.join(""));
  });
  const screen = [0, 0, 390, 844];
  return node(
    "Application",
    "Settings",
    screen,
    node("Window", "", screen, node("Table", "", screen, rows.join("\n"))),
  );
}

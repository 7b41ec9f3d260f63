import { fileURLToPath } from "node:url";
import { type Host, LIMITS } from "@phonefleet/api";
import type { Feature } from "./feature.ts";

/** A phone that is slow to answer gets an empty tile, and holds up no other. */
const TILE_WAIT_MS = 3000;
const TILE_ASPECT = 2.17;
const WIDEST_TILE = 280;
const GAP = 8;
const CAPTION_HEIGHT = 24;

interface Tile {
  caption: string;
  image?: string;
}

export function overviewFeature(host: Host): Feature<"overview"> {
  return {
    handlers: {
      async overview({ tag }, { caller, deadline }) {
        const wanted = new Set((tag ? host.roster().tagged(tag) : host.roster().phones).map(({ udid }) => udid));
        const phones = (await host.call("devices", {}, caller)).phones.filter(({ udid }) => wanted.has(udid));
        const tiles = phones.map(async ({ alias, udid, state }): Promise<Tile> => {
          if (state !== "ready") return { caption: `${alias}: ${state}` };
          return deadline
            .within(TILE_WAIT_MS, (within) => host.call("screen", { phone: udid }, { ...caller, within }))
            .then(({ image }) => ({ caption: alias, image }))
            .catch(() => ({ caption: `${alias}: no picture` }));
        });
        return { phones, ...(await drawSheet(await Promise.all(tiles))) };
      },
    },
  };
}

/** The grid that gives the largest tiles within the size of an inline image. */
function layOut(count: number) {
  const grids = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(Math.ceil(count / columns), 1);
    const room = LIMITS.inlineImageSide - GAP;
    const fitsHeight = (room / rows - GAP - CAPTION_HEIGHT) / TILE_ASPECT;
    const tileWidth = Math.floor(Math.min(WIDEST_TILE, room / columns - GAP, fitsHeight));
    return { columns, rows, tileWidth, tileHeight: Math.floor(tileWidth * TILE_ASPECT) };
  });
  return grids.reduce((best, grid) => (grid.tileWidth > best.tileWidth ? grid : best));
}

async function drawSheet(tiles: Tile[]) {
  const { createCanvas, GlobalFonts, loadImage } = await import("@napi-rs/canvas");
  // A server may have no fonts of its own.
  const font = new URL(import.meta.resolve("@fontsource/inter/files/inter-latin-600-normal.woff2"));
  if (!GlobalFonts.has("Caption")) GlobalFonts.registerFromPath(fileURLToPath(font), "Caption");

  const { columns, rows, tileWidth, tileHeight } = layOut(tiles.length);
  const cell = { width: tileWidth + GAP, height: tileHeight + CAPTION_HEIGHT + GAP };
  const canvas = createCanvas(columns * cell.width + GAP, rows * cell.height + GAP);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#202024";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "white";
  pen.font = "16px Caption, sans-serif";
  pen.imageSmoothingQuality = "high";

  for (const [index, { caption, image }] of tiles.entries()) {
    const left = GAP + (index % columns) * cell.width;
    const top = GAP + Math.floor(index / columns) * cell.height;
    pen.fillText(caption, left, top + 16, tileWidth);
    if (!image) continue;
    const screen = await loadImage(Buffer.from(image, "base64"));
    const fit = Math.min(tileWidth / screen.width, tileHeight / screen.height);
    pen.drawImage(screen, left, top + CAPTION_HEIGHT, screen.width * fit, screen.height * fit);
  }

  const jpeg = await canvas.encode("jpeg", 80);
  return { width: canvas.width, height: canvas.height, mime_type: "image/jpeg", image: jpeg.toString("base64") };
}

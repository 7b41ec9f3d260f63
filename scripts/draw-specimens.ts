// Draws the sheet of letters that OCR compares print with. Inter is the open font that is nearest to the iPhone's.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import sharp from "sharp";
import { CELL, CHARACTERS } from "../packages/vision/src/print/sheet.ts";

/** The middle weight comes first. The small sizes show what is left of a letter on a 2x screen. */
const FACES = [
  { weight: 500, size: 48 },
  { weight: 300, size: 48 },
  { weight: 400, size: 48 },
  { weight: 600, size: 48 },
  { weight: 700, size: 48 },
  { weight: 400, size: 28 },
  { weight: 600, size: 28 },
];

const canvas = createCanvas(CHARACTERS.length * CELL.width, FACES.length * CELL.height);
const pen = canvas.getContext("2d");
pen.fillRect(0, 0, canvas.width, canvas.height);
pen.fillStyle = "white";

for (const [row, { weight, size }] of FACES.entries()) {
  const name = `inter-latin-${weight}-normal`;
  GlobalFonts.registerFromPath(fileURLToPath(import.meta.resolve(`@fontsource/inter/files/${name}.woff2`)), name);
  pen.font = `${size}px ${name}`;
  for (const [column, char] of CHARACTERS.entries()) {
    const origin = column * CELL.width + CELL.origin;
    pen.fillText(char, origin, row * CELL.height + CELL.baseline);
    pen.fillRect(origin, (row + 1) * CELL.height - 1, pen.measureText(char).width, 1);
  }
}

const sheet = sharp(await canvas.encode("png"))
  .removeAlpha()
  .toColourspace("b-w");
const file = new URL("../packages/vision/assets/specimens.png", import.meta.url);
writeFileSync(file, await sheet.png({ compressionLevel: 9 }).toBuffer());

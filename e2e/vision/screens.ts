import { createRequire } from "node:module";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import sharp from "sharp";

const [WIDTH, HEIGHT] = [390, 844];
export const ROW_POINTS = 52;
const BAR_POINTS = 100;

const font = createRequire(import.meta.url).resolve("@fontsource/inter/files/inter-latin-400-normal.woff2");
GlobalFonts.registerFromPath(font, "Inter");

/** A PNG of a phone's screen. `paint` draws in points, on white, with a pen that writes black 17-point text. */
export function drawScreen(paint, scale = 3) {
  const canvas = createCanvas(WIDTH * scale, HEIGHT * scale);
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "black";
  pen.font = "17px Inter";
  paint(pen);
  const raw = { width: canvas.width, height: canvas.height, channels: 4 } as const;
  return sharp(canvas.data(), { raw }).png({ compressionLevel: 1 }).toBuffer();
}

/** A settings list of `[label, value]` rows, scrolled by `offset` points under a bar that may let them show through. */
export function drawList(rows, { offset = 0, title = "Options", barOpacity = 1 } = {}) {
  return drawScreen((pen) => {
    for (const [index, [label, value = ""]] of rows.entries()) {
      const baseline = BAR_POINTS + 32 + index * ROW_POINTS - offset;
      pen.fillStyle = "black";
      pen.fillText(label, 20, baseline);
      pen.fillStyle = "#8a8a8e";
      pen.fillText(value, 345 - pen.measureText(value).width, baseline);
      pen.fillStyle = "#d8d8dc";
      pen.fillRect(20, baseline + 19, WIDTH, 1 / 3);
      drawChevron(pen, 356, baseline - 6);
    }
    pen.fillStyle = `rgba(246, 246, 246, ${barOpacity})`;
    pen.fillRect(0, 0, WIDTH, BAR_POINTS);
    pen.fillStyle = "black";
    pen.fillText(title, 160, 80);
  });
}

function drawChevron(pen, left, middle) {
  pen.strokeStyle = "#c4c4c7";
  pen.lineWidth = 2;
  pen.lineCap = "round";
  pen.beginPath();
  pen.moveTo(left, middle - 5.5);
  pen.lineTo(left + 5.5, middle);
  pen.lineTo(left, middle + 5.5);
  pen.stroke();
}

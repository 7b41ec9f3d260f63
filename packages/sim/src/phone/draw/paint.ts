import { type Canvas, createCanvas, type Image, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Orientation, RawFrame, Rect, Size } from "../types.ts";
import { COLORS, type GlyphName, type View } from "../ui/view.ts";
import { drawable, fontFor } from "./fonts.ts";

/** A scene, perhaps moved aside by a transition. */
export interface Layer {
  root: View;
  /** The shift, as a share of the screen. */
  dx?: number;
  dy?: number;
}

/** All that decides the pixels. */
export interface Picture {
  layers: Layer[];
  image?: Image | undefined;
  caretOn: boolean;
  videoFrame: number;
}

export const VIDEO_FRAMES = 8;

/** Strokes on a 24-unit square. */
const GLYPH_BOX = 24;
const GLYPHS: Record<GlyphName, string> = {
  back: "M16 3 7 12l9 9",
  forward: "M8 3l9 9-9 9",
  arrow_up: "M12 22V3M4 11l8-8 8 8",
  search: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l7 7",
  plus: "M12 3v18M3 12h18",
  minus: "M3 12h18",
  check: "M3 13l6 6L21 5",
  shift: "M12 3 2 13h6v8h8v-8h6z",
  backspace: "M8 5 1 12l7 7h15V5z",
};

/** Clockwise quarter turns that take the upright picture to the panel's own axes. */
const PANEL_TURNS: Record<Orientation, number> = {
  portrait: 0,
  landscape_left: 1,
  portrait_upside_down: 2,
  landscape_right: 3,
};

/** One surface serves every phone, since drawing is synchronous and a surface takes 12 MB. */
let surface: Canvas | undefined;

export function paint(picture: Picture, upright: Size, turnFrom: Orientation = "portrait"): RawFrame {
  const turns = PANEL_TURNS[turnFrom];
  const { width, height } = turns % 2 === 0 ? upright : { width: upright.height, height: upright.width };
  if (!surface || surface.width < width || surface.height < height) {
    surface = createCanvas(Math.max(width, surface?.width ?? 0), Math.max(height, surface?.height ?? 0));
  }
  const context = surface.getContext("2d");
  context.reset();
  context.translate(width / 2, height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.translate(-upright.width / 2, -upright.height / 2);

  for (const { root, dx = 0, dy = 0 } of picture.layers) {
    context.save();
    context.translate(Math.round(dx * upright.width), Math.round(dy * upright.height));
    context.scale(upright.width / root.rect.width, upright.height / root.rect.height);
    paintView(context, root, picture);
    context.restore();
  }
  if (picture.image) context.drawImage(picture.image, 0, 0, upright.width, upright.height);

  const { data } = context.getImageData(0, 0, width, height);
  return { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
}

function paintView(context: SKRSContext2D, view: View, picture: Picture): void {
  const { x, y, width, height } = view.rect;
  if (view.fill) fill(context, view.rect, view.fill, view.radius);
  if (view.live === "caret" && picture.caretOn) fill(context, view.rect, COLORS.blue);
  if (view.live === "video") paintVideo(context, view.rect, picture.videoFrame);
  if (view.glyph) paintGlyph(context, view.rect, view.glyph.name, view.glyph.color);
  if (view.text) {
    context.font = fontFor(view.text.content, view.text);
    context.fillStyle = view.text.color ?? COLORS.text;
    context.fillText(drawable(view.text.content), x, Math.round(y + height / 2 + view.text.size * 0.35));
  }

  if (view.clip) {
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }
  for (const child of view.children ?? []) paintView(context, child, picture);
  if (view.clip) context.restore();
}

function fill(context: SKRSContext2D, area: Rect, color: string, radius: number | number[] = 0): void {
  context.fillStyle = color;
  if ([radius].flat().every((corner) => corner === 0)) return context.fillRect(area.x, area.y, area.width, area.height);
  context.beginPath();
  context.roundRect(area.x, area.y, area.width, area.height, radius);
  context.fill();
}

function paintGlyph(context: SKRSContext2D, area: Rect, name: GlyphName, color: string): void {
  context.save();
  context.translate(area.x, area.y);
  context.scale(area.width / GLYPH_BOX, area.height / GLYPH_BOX);
  context.strokeStyle = color;
  context.lineWidth = 2.6;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(new Path2D(GLYPHS[name]));
  context.restore();
}

/** Colour bands that roll on, so that the whole region differs from one frame to the next. */
function paintVideo(context: SKRSContext2D, area: Rect, frame: number): void {
  const width = area.width / VIDEO_FRAMES;
  for (let stripe = 0; stripe < VIDEO_FRAMES; stripe++) {
    const phase = (stripe + frame) % VIDEO_FRAMES;
    const color = `hsl(${190 + phase * 12}, 60%, ${25 + ((phase * 3) % VIDEO_FRAMES) * 7}%)`;
    fill(context, { ...area, x: area.x + stripe * width, width }, color);
  }
}

import { createHash } from "node:crypto";
import type { Element, Job } from "@phonefleet/api";
import { type Size, statusBarHeight } from "@phonefleet/core";
import { type Jpeg, thumbnailOf } from "../model/pictures.ts";

/** Points to a side of one cell of the thumbnail. A switch covers several, and a tick mark moves one. */
const CELL = 12;
const LEAST_DIFFERENCE = 12;

/** What tells one screen from another: its words with their states, and its colours, which show what has no words. */
export interface Likeness {
  words: string;
  /** Base64. */
  colours: string;
}

/** The screen at the start of a round. Its size is in points. */
export interface View extends Size {
  frame: string;
  /** Without the status bar's. */
  elements: Element[];
  picture: Jpeg;
  likeness: Likeness;
}

export function hashOf(parts: unknown): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

export async function likenessOf(screen: Size, elements: Element[], picture: Jpeg): Promise<Likeness> {
  const cells = { width: Math.ceil(screen.width / CELL), height: Math.ceil(screen.height / CELL) };
  const thumbnail = await thumbnailOf(picture, cells);
  const firstRow = Math.ceil(statusBarHeight(screen) / CELL);
  const words = elements.map(({ role, text, value, states }) => [role, text, value, states]);
  return {
    words: hashOf([screen.width, screen.height, words]),
    colours: thumbnail.subarray(firstRow * cells.width * 3).toString("base64"),
  };
}

export function isSameScreen(a: Likeness, b: Likeness): boolean {
  if (a.words !== b.words || a.colours.length !== b.colours.length) return false;
  const others = Buffer.from(b.colours, "base64");
  return Buffer.from(a.colours, "base64").every((level, at) => Math.abs(level - (others[at] ?? 0)) < LEAST_DIFFERENCE);
}

/** The text and the picture are of one frame, and the worker has masked the secrets in both. */
export async function capture(job: Job, scale: number): Promise<Omit<View, "likeness">> {
  const { frame, width, height, elements } = await job.peek("look", {});
  const picture = await job.peek("screen", { frame, scale, format: "jpeg" });
  const top = statusBarHeight({ width, height });
  return { frame, width, height, picture, elements: elements.filter(({ y }) => y >= top) };
}

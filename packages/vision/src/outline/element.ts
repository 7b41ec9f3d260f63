import type { Point, Size } from "@phonefleet/core";

/**
 * One thing on a screen, whether OCR or a tree found it. `x` and `y` are its centre, in points. With a `ref` added it
 * is a public element, and every function here that picks elements returns the objects that it was given.
 */
export interface ScreenElement extends Point, Size {
  /** `text` for all that OCR reads. A tree adds `button`, `cell`, `field`, `secure`, `switch`, `icon`, `key` and more. */
  role: string;
  /** Empty for a control without a label. */
  text: string;
  value?: string;
  /** Of `disabled`, `selected`, `focused`, and `chevron` for a row that opens a page. */
  states?: string[];
  /** From 0 to 1, on what OCR read. */
  confidence?: number;
}

/** A screen's elements in reading order, an alert first. The size is the upright screen's, in points. */
export interface Outline<E extends ScreenElement = ScreenElement> extends Size {
  elements: E[];
}

export interface TreeOutline extends Outline {
  /** The tree says next to nothing, as a game's does, so OCR must fill in. */
  empty: boolean;
  /** How many labelled elements lie off the screen. */
  offScreen: number;
}

/** Text or a picture, as against a control. */
export const isPlain = ({ role }: ScreenElement) => role === "text" || role === "image";

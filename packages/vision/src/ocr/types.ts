import type { Rect, Size } from "@phonefleet/core";

/** Decoded pixels, row by row with no padding. */
export interface RawImage extends Size {
  data: Uint8Array;
  channels: 1 | 2 | 3 | 4;
}

/** An upright picture: the bytes of a PNG, JPEG or the like, or decoded pixels. Neither may be written to afterwards. */
export type OcrImage = Uint8Array | RawImage;

/** A run of text, boxed in the image's pixels. Items that stand side by side are separate lines. */
export interface OcrLine extends Rect {
  text: string;
  confidence: number;
}

/** The size is the image's, in pixels. */
export interface OcrPage extends Size {
  lines: OcrLine[];
}

export interface OcrOptions {
  /** A language tag such as `de` or `ja-JP`. It is a preference: other scripts on the screen are still read. */
  lang?: string;
}

export type OcrBackend = "native" | "wasm";

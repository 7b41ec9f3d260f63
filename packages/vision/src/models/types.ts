import type { Blob } from "../ocr/blobs.ts";
import type { ColourImage, GreyImage } from "../ocr/image.ts";

export interface Glyph {
  char: string;
  /** Its place along the line, from 0 to 1. */
  at: number;
  confidence: number;
  /** How likely it is that a space comes before it. */
  spaceBefore: number;
  /** It was told by its shape and not by the network, so its case, accent and spaces need no second look. */
  matched?: true;
}

/** The languages whose letters PP-OCRv4 lacks, by the names of Tesseract's data. */
export type SecondLanguage = "jpn" | "deu" | "fra" | "spa";

export interface Text {
  text: string;
  confidence: number;
}

/** A line to read. A clean one is black on white and trimmed to its ink; any other is as the screen shows it. */
export interface LineImage extends GreyImage {
  clean: boolean;
}

/** A quick pass reads a line at a smaller size, for under half the cost. */
export type Pass = "quick" | "careful";

/** The neural networks, wherever they run. */
export interface Models {
  /** The cores of the text lines in an image whose sides are multiples of 32. `mass` is in 255ths of certainty. */
  detect(image: ColourImage): Promise<Blob[]>;
  recognise(line: LineImage, pass: Pass): Promise<Glyph[]>;
  recogniseAs(line: LineImage, language: SecondLanguage): Promise<Text>;
}

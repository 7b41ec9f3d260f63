import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { clamp } from "@phonefleet/core";
import { padWithWhite, resizeGrey } from "../ocr/image.ts";
import type { LineImage, SecondLanguage, Text } from "./types.ts";

const LSTM_ONLY = 1;
/** The mode that skips layout analysis, which now and then throws away most of a line. */
const RAW_LINE = 13;
const INK_HEIGHT = 36;
const MARGIN = 10;
const WIDEST_LINE = 3200;

/** The part of Tesseract's C++ interface that we call. */
interface Api {
  Init(folder: string, language: string, engine: number): number;
  SetPageSegMode(mode: number): void;
  SetVariable(name: string, value: string): boolean;
  /** Reads the image from `/input`. */
  SetImageFile(exifOrientation: number, angle: number): number;
  GetUTF8Text(): string;
  MeanTextConf(): number;
}

interface Core {
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Api;
}

/** Tesseract's WebAssembly build. It and each language are loaded when a line first needs them. */
export class Tesseract {
  readonly #require = createRequire(import.meta.url);
  readonly #apis = new Map<SecondLanguage, Api>();
  #core: Promise<Core> | undefined;

  async recognise(line: LineImage, language: SecondLanguage): Promise<Text> {
    const core = await this.#loadCore();
    const api = this.#apis.get(language) ?? this.#loadLanguage(core, language);
    const width = clamp(Math.round((line.width * INK_HEIGHT) / line.height), 2, WIDEST_LINE);
    const margin = line.clean ? MARGIN : 0;
    const image = padWithWhite(resizeGrey(line, { width, height: INK_HEIGHT }), margin, margin);
    core.FS.writeFile("/input", Buffer.concat([Buffer.from(`P5 ${image.width} ${image.height} 255\n`), image.data]));
    if (api.SetImageFile(1, 0) !== 0) throw new Error("Tesseract refused a line's image");
    return { text: api.GetUTF8Text().trim(), confidence: api.MeanTextConf() / 100 };
  }

  #loadCore(): Promise<Core> {
    const create: (options: object) => Promise<Core> = this.#require("tesseract.js-core/tesseract-core-simd-lstm.js");
    const quiet = () => {};
    this.#core ??= create({ print: quiet, printErr: quiet });
    return this.#core;
  }

  #loadLanguage(core: Core, language: SecondLanguage): Api {
    const packed = this.#require.resolve(`@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`);
    const file = `/${language}.traineddata`;
    core.FS.writeFile(file, gunzipSync(readFileSync(packed)));
    const api = new core.TessBaseAPI();
    if (api.Init("/", language, LSTM_ONLY) !== 0) throw new Error(`Tesseract cannot load ${packed}`);
    core.FS.unlink(file);
    api.SetPageSegMode(RAW_LINE);
    // It would read each doubtful line a second time, inverted.
    api.SetVariable("tessedit_do_invert", "0");
    this.#apis.set(language, api);
    return api;
  }
}

import { createHash } from "node:crypto";
import { type Image, loadImage } from "@napi-rs/canvas";
import type { Model } from "./identity.ts";
import type { ForeignElement, Orientation, ScreenInfo, Size } from "./types.ts";

const ZOOMED_WIDTH = 320;
/** The width that an app built for a smaller phone is laid out at. */
const LEGACY_WIDTH = 375;
/** The Face ID models of these widths have a notch, and the rest a Dynamic Island. */
const NOTCHED_WIDTHS = [390, 414];
const CUSTOM_SCALE = 3;
const LONGEST_CUSTOM_SIDE = 8192;
const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** The screen's geometry, and what a test has put on it in place of the apps. */
export class Display {
  orientation: Orientation = "portrait";
  zoomed = false;
  image: { png: Buffer; decoded: Image } | undefined;
  tree: { xml: string; root: ForeignElement | undefined; color: string } | undefined;
  /** That of the override shown last. */
  #customSize: Size | undefined;
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  get landscape(): boolean {
    return this.orientation.startsWith("landscape");
  }

  get info(): ScreenInfo {
    const model = this.#model;
    const custom = this.#customSize;
    const panel = custom ? this.#turned(scaled(custom, CUSTOM_SCALE)) : scaled(model, model.scale);
    const ownScale = this.zoomed ? panel.width / ZOOMED_WIDTH : model.scale;
    const scale = custom ? CUSTOM_SCALE : ownScale;
    const pixels = this.#turned(panel);
    return { ...(custom ?? scaled(pixels, 1 / scale)), scale, pixels, panel, statusBarHeight: this.insets.top };
  }

  get insets(): { top: number; bottom: number; side: number } {
    if (!this.#model.faceId) return { top: this.landscape ? 0 : 20, bottom: 0, side: 16 };
    if (this.landscape) return { top: 0, bottom: 21, side: 60 };
    const hasIsland = !NOTCHED_WIDTHS.includes(this.#model.width);
    return { top: hasIsland ? 54 : 47, bottom: 34, side: 16 };
  }

  /** The window of an app that does not know this screen, and is scaled up to it. */
  get legacyWindow(): Size {
    const { width, height } = this.info;
    return scaled({ width, height }, Math.min(1, LEGACY_WIDTH / Math.min(width, height)));
  }

  async showImage(png: Buffer): Promise<void> {
    if (png.length < 24 || !png.subarray(0, 8).equals(PNG_SIGNATURE)) throw new Error("The image is not a PNG.");
    const size = checkedSize(png.readUInt32BE(16) / CUSTOM_SCALE, png.readUInt32BE(20) / CUSTOM_SCALE);
    this.image = { png, decoded: await loadImage(png) };
    this.#resize(size);
  }

  showTree(xml: string, root: ForeignElement | undefined): void {
    const tag = /<XCUIElementType\w+\s(?:[^>"]|"[^"]*")*>/.exec(xml)?.[0] ?? "";
    const attribute = (name: string) => Number(new RegExp(`\\s${name}="([\\d.]+)"`).exec(tag)?.[1]);
    const size = checkedSize(attribute("width"), attribute("height"));
    this.tree = { xml, root, color: `#${createHash("sha1").update(xml).digest("hex").slice(0, 6)}` };
    this.#resize(size);
  }

  /** A wide screen is a turned phone. */
  #resize(size: Size): void {
    const isWide = size.width > size.height;
    if (isWide !== this.landscape) this.orientation = isWide ? "landscape_left" : "portrait";
    this.#customSize = size;
  }

  #turned({ width, height }: Size): Size {
    return this.landscape ? { width: height, height: width } : { width, height };
  }
}

export function scaled(size: Size, factor: number): Size {
  return { width: Math.round(size.width * factor), height: Math.round(size.height * factor) };
}

function checkedSize(width: number, height: number): Size {
  if (![width, height].every((side) => side > 0 && side * CUSTOM_SCALE <= LONGEST_CUSTOM_SIDE)) {
    throw new Error(`The screen needs a width and a height, each of at most ${LONGEST_CUSTOM_SIDE} pixels.`);
  }
  return { width, height };
}

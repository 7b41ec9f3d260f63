import { type Orientation, PhonefleetError, type Rect, type Size, scaleRect } from "@phonefleet/core";
import { decode, describeImage, encode, type ImageFormat, type Picture, type Pixels, paintOver } from "./images.ts";

/** A screenshot as the phone sent it, with the upright screen's size in points. */
export interface Still {
  bytes: Buffer;
  size: Size;
  orientation: Orientation;
}

export interface PictureOptions {
  /** Pixels per point. A picture is never larger than the phone's own. */
  scale?: number;
  /** Unset, the phone's own image at its own size, and JPEG at any other. */
  format?: ImageFormat;
  /** What to paint over, in points. */
  covers?: readonly Rect[];
}

const MOST_CACHED_PICTURES = 3;

/** One look of the screen. Nothing is decoded until it is asked for, and then only once. */
export class Frame implements Still {
  readonly id: string;
  readonly bytes: Buffer;
  readonly size: Size;
  readonly orientation: Orientation;
  #pixels: Promise<Pixels> | undefined;
  readonly #pictures = new Map<string, Promise<Picture>>();

  constructor(id: string, { bytes, size, orientation }: Still) {
    this.id = id;
    this.bytes = bytes;
    this.size = { width: size.width, height: size.height };
    this.orientation = orientation;
  }

  /** Whether a point means the same place on both. Rotation and Display Zoom end that. */
  sharesLayoutWith(other: Pick<Still, "size" | "orientation">): boolean {
    const { width, height } = other.size;
    return this.orientation === other.orientation && this.size.width === width && this.size.height === height;
  }

  /** At one pixel per point, which both comparing and the default picture need. */
  pixels(): Promise<Pixels> {
    this.#pixels ??= decode(this.bytes, this.#sizeAt(1)).catch(refuseImage);
    return this.#pixels;
  }

  picture(options: PictureOptions = {}): Promise<Picture> {
    const key = JSON.stringify([options.scale ?? 1, options.format, options.covers ?? []]);
    let picture = this.#pictures.get(key);
    if (!picture) {
      if (this.#pictures.size >= MOST_CACHED_PICTURES) this.#pictures.clear();
      picture = this.#draw(options).catch(refuseImage);
      this.#pictures.set(key, picture);
    }
    return picture;
  }

  /** Drops all that can be made again from the phone's bytes. */
  release(): void {
    this.#pixels = undefined;
    this.#pictures.clear();
  }

  async #draw({ scale = 1, format, covers = [] }: PictureOptions): Promise<Picture> {
    const own = await describeImage(this.bytes);
    const isNative = this.#sizeAt(scale).width >= own.width;
    if (isNative && covers.length === 0 && (format ?? own.format) === own.format) return own;

    const size = isNative ? { width: own.width, height: own.height } : this.#sizeAt(scale);
    const pixels = await (scale === 1 && !isNative ? this.pixels() : decode(this.bytes, size));
    const inPixels = covers.map((cover) => scaleRect(cover, size.width / this.size.width));
    const painted = covers.length > 0 ? paintOver(pixels, inPixels) : pixels;
    return encode(painted, format ?? (isNative ? own.format : "jpeg"));
  }

  #sizeAt(scale: number): Size {
    const side = (points: number) => Math.max(1, Math.round(points * scale));
    return { width: side(this.size.width), height: side(this.size.height) };
  }
}

function refuseImage(cause: unknown): never {
  if (cause instanceof PhonefleetError) throw cause;
  throw new PhonefleetError("device_error", "The phone sent a screenshot that cannot be decoded", { cause });
}

import type { Frame } from "@phonefleet/capture";
import { type Deadline, hasCode, messageOf } from "@phonefleet/core";
import { unsupported } from "@phonefleet/device";
import {
  type KnownScreen,
  loadKnownScreens,
  mergeOutlines,
  nameScreen,
  OcrClient,
  type Outline,
  outlineFromOcr,
  outlineFromTree,
} from "@phonefleet/vision";
import type { Phone } from "../phone.ts";

export interface ReadOptions {
  source?: "auto" | "tree" | "ocr";
  lang?: string;
}

interface Content {
  outline: Outline;
  source: "tree" | "ocr" | "tree+ocr";
  /** Why something on the screen may be missing. Absence from such a reading proves nothing. */
  incomplete?: string;
  /** How many labelled elements the tree holds beyond the screen's edges. */
  offScreen?: number;
}

/** What a frame shows. It has no refs yet, and its secrets are not masked. */
export interface Reading extends Content {
  frame: Frame;
  options: ReadOptions;
  /** The known screen, if it is one. */
  screen?: string;
}

type Readings = WeakMap<Frame, Map<string, Reading>>;

const TREE_LIMIT_MS = 5000;

/** Reads frames, from the tree where there is one and by OCR elsewhere. The same pixels are read once. */
export class Reader {
  readonly #phone: Phone;
  #ocr: OcrClient | undefined;
  #knownScreens: Promise<KnownScreen[]> | undefined;
  #readings: Readings = new WeakMap();

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  /** A tree can change under the same pixels, as when focus moves, so none outlives an input. OCR cannot. */
  forgetTrees(): void {
    if (this.#phone.link.status.driver !== "coredevice") this.#readings = new WeakMap();
  }

  /** Drops all that was made from the config. It is made again on the next use. */
  reconfigure(): void {
    this.#ocr?.close();
    this.#ocr = undefined;
    this.#knownScreens = undefined;
    this.#readings = new WeakMap();
  }

  /** Starts OCR ahead of a reading that will need it. Whatever fails is reported to that reading. */
  prepare(deadline: Deadline): void {
    if (!this.#usesTree({})) this.#ocrClient.warm(deadline).catch(() => {});
  }

  cached(frame: Frame, options: ReadOptions = {}): Reading | undefined {
    return this.#readings.get(frame)?.get(this.#key(options));
  }

  /** A tree describes the present, so only `source: "ocr"` may be asked of an older frame. */
  async read(frame: Frame, options: ReadOptions, deadline: Deadline): Promise<Reading> {
    const cached = this.cached(frame, options);
    if (cached) return cached;

    // Held from the start, so that a tree which an input overtook is not kept.
    const readings = this.#readings;
    const [content, screens] = await Promise.all([
      this.#usesTree(options) ? this.#byTree(frame, options, deadline) : this.#byOcr(frame, options, deadline),
      this.#screens(),
    ]);
    const reading = { ...content, frame, options, screen: nameScreen(screens, content.outline) };
    this.#store(readings, reading);
    return reading;
  }

  /** Keeps a reading that an input has been seen not to affect. */
  remember(reading: Reading): void {
    this.#store(this.#readings, reading);
  }

  #store(readings: Readings, reading: Reading): void {
    const { frame, options } = reading;
    readings.getOrInsert(frame, new Map()).set(this.#key(options), reading);
  }

  #usesTree({ source = "auto" }: ReadOptions): boolean {
    return source === "tree" || (source === "auto" && this.#phone.driver.capabilities.includes("tree"));
  }

  #key(options: ReadOptions): string {
    return `${this.#usesTree(options) ? (options.source ?? "auto") : "ocr"} ${options.lang ?? ""}`;
  }

  #screens(): Promise<KnownScreen[]> {
    this.#knownScreens ??= loadKnownScreens(this.#phone.setup.home).catch((error: unknown) => {
      this.#knownScreens = undefined;
      throw error;
    });
    return this.#knownScreens;
  }

  get #ocrClient(): OcrClient {
    const { home, config } = this.#phone.setup;
    this.#ocr ??= new OcrClient(home, config.ocr);
    return this.#ocr;
  }

  async #byOcr(frame: Frame, options: ReadOptions, deadline: Deadline): Promise<Content> {
    const { settings, link } = this.#phone;
    const lang = options.lang ?? settings.lang ?? link.status.language;
    return {
      outline: outlineFromOcr(await this.#ocrClient.read(frame.bytes, { lang }, deadline), frame.size),
      source: "ocr",
    };
  }

  async #byTree(frame: Frame, options: ReadOptions, deadline: Deadline): Promise<Content> {
    if (options.source === "tree") return this.#tree(frame, deadline);
    const ocrBecause = async (incomplete: string) => ({ ...(await this.#byOcr(frame, options, deadline)), incomplete });

    let tree: Content & { empty: boolean };
    try {
      tree = await deadline.within(TREE_LIMIT_MS, (limit) => this.#tree(frame, limit));
    } catch (error) {
      deadline.check();
      if (hasCode(error, "device_error", "locked")) return ocrBecause(`no element tree (${messageOf(error)})`);
      if (hasCode(error, "timeout")) return ocrBecause("the element tree was too slow, so this is OCR alone");
      throw error;
    }
    if (!tree.empty && !tree.incomplete) return tree;
    const { outline } = await this.#byOcr(frame, options, deadline);
    return { ...tree, outline: mergeOutlines(tree.outline, outline), source: "tree+ocr" };
  }

  async #tree(frame: Frame, deadline: Deadline): Promise<Content & { empty: boolean }> {
    const { driver } = this.#phone;
    if (!driver.capabilities.includes("tree")) throw unsupported("Reading the tree", "it needs WebDriverAgent");
    const { source, cutAtDepth } = await driver.tree({}, deadline);
    const outline = outlineFromTree(source, frame.size);
    const incomplete = cutAtDepth === undefined ? undefined : `the element tree was cut at depth ${cutAtDepth}`;
    return { outline, source: "tree", incomplete, empty: outline.empty, offScreen: outline.offScreen };
  }
}

import type { Outline } from "@phonefleet/vision";

/** As many as the bridge keeps inputs for. */
const MOST_KEPT = 200;

/** What the latest inputs were aimed on, by frame. Teaching needs it long after the pixels have been dropped. */
export class AimedOn {
  readonly #outlines = new Map<string, Outline>();

  keep(frame: string, outline: Outline): void {
    this.#outlines.delete(frame);
    this.#outlines.set(frame, outline);
    const [oldest] = this.#outlines.keys();
    if (oldest !== undefined && this.#outlines.size > MOST_KEPT) this.#outlines.delete(oldest);
  }

  get(frame: string): Outline | undefined {
    return this.#outlines.get(frame);
  }
}

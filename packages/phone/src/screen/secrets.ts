import { MASK, SecretMask } from "@phonefleet/core";
import type { ScreenElement } from "@phonefleet/vision";
import { asOcrReads, nearlyContains } from "./likeness.ts";

/** A run of a secret this long gives it away, as when it wraps or is cut off. A shorter one may be a plain word. */
const TELLING_RUN = 10;

/** Finds secrets in screen text, where OCR may have misread them and the layout may have split them. */
export class Secrets {
  /** Whether any has been typed on this phone, and is not just declared. */
  anyTyped = false;
  /** When the typing of one last ended. Infinite while it goes on. */
  typedUntil = 0;
  #exact = new SecretMask();
  readonly #folded = new Set<string>();

  /** Whether pictures must be searched. */
  get anyMayShow(): boolean {
    return !this.#exact.isEmpty;
  }

  add(secret: string): void {
    this.#exact.add(secret);
    if (asOcrReads(secret)) this.#folded.add(asOcrReads(secret));
  }

  replace(secrets: string[]): void {
    this.#exact = new SecretMask();
    this.#folded.clear();
    for (const secret of secrets) this.add(secret);
  }

  async whileTyping<T>(type: () => Promise<T>): Promise<T> {
    this.typedUntil = Number.POSITIVE_INFINITY;
    try {
      return await type();
    } finally {
      this.typedUntil = Date.now();
    }
  }

  /** The same object when it shows no secret. */
  mask<E extends ScreenElement>(element: E): E {
    if (this.#exact.isEmpty) return element;
    const text = this.maskText(element.text);
    const value = element.value && this.maskText(element.value);
    return text === element.text && value === element.value ? element : { ...element, text, value };
  }

  maskText(text: string): string {
    const masked = this.#exact.text(text);
    const shown = asOcrReads(masked);
    for (const secret of this.#folded) {
      if (nearlyContains(shown, secret) || sharesRun(shown, secret)) return MASK;
    }
    return masked;
  }
}

function sharesRun(shown: string, secret: string): boolean {
  for (let start = 0; start + TELLING_RUN <= shown.length; start++) {
    if (secret.includes(shown.slice(start, start + TELLING_RUN))) return true;
  }
  return false;
}

import type { Round } from "@phonefleet/api";

/** Where one round's time goes. */
export class Stopwatch {
  readonly #startedAt = performance.now();
  readonly #spent = { model: 0, phone: 0 };

  async time<T>(part: "model" | "phone", work: () => Promise<T>): Promise<T> {
    const from = performance.now();
    try {
      return await work();
    } finally {
      this.#spent[part] += performance.now() - from;
    }
  }

  read(): Round["ms"] {
    const { model, phone } = this.#spent;
    const total = performance.now() - this.#startedAt;
    return { total: Math.round(total), model: Math.round(model), phone: Math.round(phone) };
  }
}

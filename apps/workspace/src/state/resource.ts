import type { FleetEvent } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/client/browser";
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { isVisible } from "./page.ts";
import { onEvent } from "./stream.ts";

/** A burst of events costs the bridge one call in this time. */
const RELOAD_GAP_MS = 250;

type Load<T> = (signal: AbortSignal) => Promise<T>;
type Outdates = (event: FleetEvent) => boolean;

/** Something read from the bridge, and read again when an event outdates it. The old value shows meanwhile. */
export class Resource<T> {
  readonly data = signal<T | undefined>(undefined);
  readonly error = signal<PhonefleetError | undefined>(undefined);
  readonly #load: Load<T>;
  readonly #outdates: Outdates | undefined;
  readonly #stopped = new AbortController();
  #isLoading = false;
  #isOutdated = true;
  #loadsWhileHidden = false;

  constructor(load: Load<T>, outdates?: Outdates) {
    this.#load = load;
    this.#outdates = outdates;
  }

  /** Returns the way to stop. A hidden tab makes no calls unless `whileHidden`, and catches up when it is shown. */
  follow({ whileHidden = false } = {}): () => void {
    this.#loadsWhileHidden = whileHidden;
    const outdates = this.#outdates;
    const unsubscribe = outdates && onEvent((event) => (outdates(event) || event.type === "gap") && this.reload());
    const ignoreVisibility = isVisible.subscribe(() => this.#loadIfDue());
    return () => {
      unsubscribe?.();
      ignoreVisibility();
      this.#stopped.abort();
    };
  }

  reload(): void {
    this.#isOutdated = true;
    this.#loadIfDue();
  }

  /** Applies an event without a call. A reply that is on its way may be older, so that one is asked for again. */
  patch(change: (data: T) => T): void {
    const data = this.data.peek();
    if (data !== undefined) this.data.value = change(data);
    if (this.#isLoading) this.#isOutdated = true;
  }

  get #isDue(): boolean {
    return this.#isOutdated && !this.#stopped.signal.aborted && (this.#loadsWhileHidden || isVisible.peek());
  }

  #loadIfDue(): void {
    if (!this.#isLoading) void this.#loadWhileOutdated();
  }

  async #loadWhileOutdated(): Promise<void> {
    const { signal } = this.#stopped;
    this.#isLoading = true;
    while (this.#isDue) {
      this.#isOutdated = false;
      try {
        this.data.value = await this.#load(signal);
        this.error.value = undefined;
      } catch (error) {
        this.error.value = PhonefleetError.from(error);
      }
      if (this.#isOutdated) await new Promise((resolve) => setTimeout(resolve, RELOAD_GAP_MS));
    }
    this.#isLoading = false;
  }
}

/** A resource that lives as long as the component, and starts afresh when one of `keys` changes. */
export function useResource<T>(load: Load<T>, keys: unknown[], outdates?: Outdates): Resource<T> {
  const resource = useMemo(() => new Resource(load, outdates), keys);
  useEffect(() => resource.follow(), [resource]);
  return resource;
}

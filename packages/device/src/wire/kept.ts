import { Deadline } from "@phonefleet/core";

const OPEN_TIMEOUT_MS = 10_000;

/**
 * A connection that callers share. It is opened on first use and again after it has closed, under a deadline of its
 * own, so that one caller who gives up does not fail the others.
 */
export class Kept<Connection extends { readonly isOpen: boolean }> {
  readonly #open: (deadline: Deadline) => Promise<Connection>;
  #connection: Connection | undefined;
  #opening: Promise<Connection> | undefined;

  constructor(open: (deadline: Deadline) => Promise<Connection>) {
    this.#open = open;
  }

  /** The connection, if it is open now. */
  get present(): Connection | undefined {
    return this.#connection?.isOpen ? this.#connection : undefined;
  }

  async get(deadline: Deadline): Promise<Connection> {
    deadline.check();
    if (this.present) return this.present;
    this.#opening ??= Deadline.run(OPEN_TIMEOUT_MS, this.#open)
      .then((connection) => (this.#connection = connection))
      .finally(() => (this.#opening = undefined));
    return deadline.race(this.#opening, "a connection to the phone");
  }
}

import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Deadline, type Home, PhonefleetError } from "@phonefleet/core";

function halted(): PhonefleetError {
  const hint = "The operator allows input again with `phonefleet unhalt`.";
  return new PhonefleetError("denied", "All input on the fleet is halted", { hint, details: { halted: true } });
}

/** The fleet's stop button. It stays pressed through a restart of the bridge. */
export class Halt {
  readonly #file: string;
  readonly #inputs = new Set<Deadline>();
  #isOn: boolean;

  constructor(home: Home) {
    this.#file = path.join(home.stateDir, "halted");
    this.#isOn = existsSync(this.#file);
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  /** Refuses an input while halted, and cancels it if a halt comes while it waits or runs. */
  async guard<T>(deadline: Deadline, input: () => Promise<T>): Promise<T> {
    if (this.#isOn) throw halted();
    this.#inputs.add(deadline);
    try {
      return await input();
    } finally {
      this.#inputs.delete(deadline);
    }
  }

  press(): void {
    this.#isOn = true;
    for (const deadline of this.#inputs) deadline.abort(halted());
    writeFileSync(this.#file, "", { mode: 0o600 });
  }

  lift(): void {
    rmSync(this.#file, { force: true });
    this.#isOn = false;
  }
}

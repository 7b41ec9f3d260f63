import type { Socket } from "node:net";
import type { Deadline } from "@phonefleet/core";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { PlistChannel } from "../wire/plist-channel.ts";
import { settingUp } from "../wire/sockets.ts";

const LASTS_S = 120;
const RENEW_AFTER_MS = 60_000;

const ASSERTION = {
  CommandKey: "CommandCreateAssertion",
  AssertionTypeKey: "PreventUserIdleSystemSleep",
  AssertionNameKey: "Phonefleet",
  AssertionTimeoutKey: LASTS_S,
};

/** A power assertion, which ends with its connection, and by itself if this process stops renewing it. */
export class KeepAwake {
  #socket: Socket | undefined;
  #renewAt = 0;

  /** Cheap to call often: it talks to the phone only when the assertion is due or lost. */
  async renew(wires: PhoneWires, deadline: Deadline): Promise<void> {
    if (Date.now() < this.#renewAt && !this.#socket?.destroyed) return;
    this.#renewAt = Date.now() + RENEW_AFTER_MS;
    const previous = this.#socket;
    this.#socket = undefined;
    try {
      const socket = await wires.openService("com.apple.mobile.assertion_agent", deadline);
      await settingUp(socket, () => new PlistChannel(socket).request(ASSERTION, "to stay awake", deadline));
      this.#socket = socket;
    } finally {
      previous?.destroy();
    }
  }

  release(): void {
    this.#socket?.destroy();
    this.#socket = undefined;
    this.#renewAt = 0;
  }
}

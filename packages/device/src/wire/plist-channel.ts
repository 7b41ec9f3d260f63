import type { Socket } from "node:net";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { buildBinary, type PlistValue } from "plist";
import { type Framing, readFrames } from "./frames.ts";
import { Inbox } from "./inbox.ts";
import { type Dictionary, isDictionary, parsePlist } from "./plist.ts";

const LENGTH_BYTES = 4;
export const FRAMING: Framing = {
  headerBytes: LENGTH_BYTES,
  frameBytes: (header) => LENGTH_BYTES + header.readUInt32BE(0),
};

export function plistFrame(message: Dictionary): Buffer {
  const body = buildBinary(message as PlistValue);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(body.length);
  return Buffer.concat([length, body]);
}

/**
 * Length-prefixed plists, as lockdownd and its services speak them. appium-ios-device's own channel looks for a reply
 * every 50 ms, and the lock state is read before every input.
 */
export class PlistChannel {
  readonly socket: Socket;
  readonly #inbox: Inbox<Dictionary>;
  readonly #stopReading: () => void;
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(socket: Socket) {
    this.socket = socket;
    this.#inbox = new Inbox(socket);
    this.#stopReading = readFrames(socket, FRAMING, (frame) => {
      const message = parsePlist(frame.subarray(LENGTH_BYTES));
      if (!isDictionary(message)) throw new Error("a message is not a dictionary");
      this.#inbox.push(message);
    });
  }

  /** Requests take turns. One whose caller has given up still takes its own reply, so the next is not misread. */
  request(message: Dictionary, what: string, deadline: Deadline): Promise<Dictionary> {
    const reply = this.#lastRequest.then(() => {
      deadline.check();
      this.socket.write(plistFrame(message));
      return this.#next(what);
    });
    this.#lastRequest = reply.catch(() => {});
    return deadline.race(reply, what);
  }

  /** A further reply to the last request. */
  receive(what: string, deadline: Deadline): Promise<Dictionary> {
    return deadline.race(this.#next(what), what);
  }

  /** Stops reading, for a socket that goes on in another protocol. */
  release(): Socket {
    this.#stopReading();
    return this.socket;
  }

  /** A refusal is a `device_error` whose `details.reason` is the phone's word for it. */
  async #next(what: string): Promise<Dictionary> {
    const reply = await this.#inbox.next();
    if (typeof reply.Error !== "string") return reply;
    const description = typeof reply.ErrorDescription === "string" ? ` (${reply.ErrorDescription})` : "";
    const message = `The phone refused ${what}: ${reply.Error}${description}`;
    throw new PhonefleetError("device_error", message, { details: { reason: reply.Error } });
  }
}

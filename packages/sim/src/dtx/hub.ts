import type { Duplex } from "node:stream";
import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { ByteReader } from "../wire/reader.ts";
import { type Archivable, DtxError } from "./archive.ts";
import { type DtxMessage, encodeDtx, MESSAGE_TYPE, readDtx } from "./framing.ts";
import { INSTRUMENTS, type Methods } from "./instruments.ts";

const CONTROL_CHANNEL = 0;
const CAPABILITIES = "_notifyOfPublishedCapabilities:";
const channelRequest = z.tuple([z.int(), z.string()]);

interface Channel {
  methods: Methods;
  closed: AbortController;
  /** A channel answers its calls in order, and never holds up another. */
  lastCall: Promise<void>;
}

/** One client's connection to the Instruments service hub. */
class HubSession {
  private readonly channels = new Map<number, Channel>();
  private lastId = 0;
  private readonly link: Duplex;
  private readonly device: SimDevice;

  constructor(link: Duplex, device: SimDevice) {
    this.link = link;
    this.device = device;
  }

  async run(): Promise<void> {
    const reader = new ByteReader(this.link);
    this.addChannel(CONTROL_CHANNEL, () => this.controlMethods());
    try {
      for (;;) {
        const message = await readDtx(reader);
        this.lastId = Math.max(this.lastId, message.id);
        if (message.type !== MESSAGE_TYPE.call) continue;
        const channel = this.channels.get(message.channel);
        if (channel) channel.lastCall = channel.lastCall.then(() => this.answer(message, channel.methods));
        else await this.answer(message, {});
      }
    } finally {
      for (const { closed } of this.channels.values()) closed.abort();
    }
  }

  private addChannel(code: number, open: (closed: AbortSignal) => Methods): void {
    const closed = new AbortController();
    this.channels.get(code)?.closed.abort();
    this.channels.set(code, { methods: open(closed.signal), closed, lastCall: Promise.resolve() });
  }

  private controlMethods(): Methods {
    return {
      [CAPABILITIES]: () => {
        const offered = Object.fromEntries([...INSTRUMENTS.keys()].map((identifier) => [identifier, 1]));
        this.call(CONTROL_CHANNEL, CAPABILITIES, { "com.apple.private.DTXConnection": 1, ...offered });
      },
      "_requestChannelWithCode:identifier:": (args) => {
        const [code, identifier] = channelRequest.parse(args);
        const open = INSTRUMENTS.get(identifier);
        if (!open || code === CONTROL_CHANNEL) {
          throw new DtxError("DTXConnection", 1, `No service is named ${identifier}`);
        }
        // The phone's own calls on a client's channel carry the code negated.
        const push = (selector: string, argument: Archivable) => this.call(-code, selector, argument);
        this.addChannel(code, (closed) => open({ device: this.device, push, closed }));
      },
      "_channelCanceled:": (args) => {
        for (const code of z.array(z.int()).parse(args)) this.channels.get(code)?.closed.abort();
      },
    };
  }

  private call(channel: number, selector: string, argument: Archivable): void {
    const header = { id: ++this.lastId, conversation: 0, channel, expectsReply: false };
    this.link.write(encodeDtx({ ...header, type: MESSAGE_TYPE.call, value: selector, args: [argument] }));
  }

  private async answer(call: DtxMessage<unknown>, methods: Methods): Promise<void> {
    await this.device.delay("request");
    const value = await this.perform(String(call.value), call.args, methods);
    if (!call.expectsReply) return;
    const success = value === undefined ? MESSAGE_TYPE.ack : MESSAGE_TYPE.result;
    const type = value instanceof DtxError ? MESSAGE_TYPE.error : success;
    const header = { id: call.id, conversation: 1, channel: call.channel, expectsReply: false };
    this.link.write(encodeDtx({ ...header, type, value, args: [] }));
  }

  private async perform(selector: string, args: unknown[], methods: Methods): Promise<Archivable | undefined> {
    try {
      const method = Object.hasOwn(methods, selector) ? methods[selector] : undefined;
      if (!method) throw new DtxError("DTXMessage", 1, `The channel does not respond to the selector ${selector}`);
      this.device.count(selector);
      return (await method(args)) ?? undefined;
    } catch (error) {
      this.device.reject(error);
      return error instanceof DtxError ? error : new DtxError("DTXMessage", 2, `Unable to invoke ${selector}`);
    }
  }
}

export function serveInstruments(link: Duplex, device: SimDevice): Promise<void> {
  return new HubSession(link, device).run();
}

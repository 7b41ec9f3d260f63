import type { Duplex } from "node:stream";
import { z } from "zod";
import { buttonOf } from "../device/buttons.ts";
import type { SimDevice } from "../device/device.ts";
import type { HardwareButton } from "../phone/index.ts";
import { ProtocolError } from "../wire/reader.ts";
import { XpcConnection } from "../xpc/connection.ts";
import { uint, type XpcDictionary, xpc } from "../xpc/values.ts";
import { FEATURE_PREFIX } from "./invoke.ts";
import { Keyboard } from "./keyboard.ts";
import { Touchscreen } from "./touchscreen.ts";

const SURFACES = { touchscreen: 257, keyboard: 512, buttons: 1026, pointer: 1281 };
const REFUSAL_AFTER_LISTING_MS = 10_000;
const BUTTON_STATE = { down: 1, up: 2 };

const buttonEvent = z.object({
  featureIdentifier: z.literal(`${FEATURE_PREFIX}remote.hid.button`),
  messageType: z.literal("IndigoButtonEvent"),
  payload: z.object({ state: xpc.uint64, usagePage: xpc.uint64, usageCode: xpc.uint64 }),
});

const keyboardDescription = z.object({
  _ServiceID: xpc.uint64,
  PrimaryUsagePage: xpc.uint64,
  PrimaryUsage: xpc.uint64,
  VendorID: xpc.int64,
  ProductID: xpc.int64,
  _CoreDevice_codablePropertyStorage: z.object({
    _ServiceID: z.object({ uint: xpc.uint64 }),
    ReportDescriptor: z.object({ data: xpc.data }),
  }),
});

const hidRequest = z.object({
  featureIdentifier: z.literal(`${FEATURE_PREFIX}remote.universalhidservice`),
  messageType: z.literal("Request"),
  payload: z.object({
    send: z.object({ _0: xpc.data, _1: xpc.uint64 }).optional(),
    createService: z.object({ _0: keyboardDescription }).optional(),
    connectedServices: xpc.dictionary.optional(),
  }),
});

/** The two HID services. Neither ever says whether an input was taken or dropped. */
export class Hid {
  private readonly touchscreen: Touchscreen;
  private readonly keyboard: Keyboard;
  private readonly buttonsDown = new Set<HardwareButton>();
  private touchedBy: Duplex | undefined;
  private readonly device: SimDevice;
  private readonly isStreaming: () => boolean;

  constructor(device: SimDevice, isStreaming: () => boolean) {
    this.device = device;
    this.isStreaming = isStreaming;
    this.touchscreen = new Touchscreen(device.phone);
    this.keyboard = new Keyboard(device.phone);
    device.on("reset", () => this.releaseAll()).on("reboot", () => this.releaseAll());
    device.addTruth(() => ({
      finger_down: this.touchscreen.fingerDown,
      keys_down: this.keyboard.held,
      buttons_down: [...this.buttonsDown],
    }));
  }

  async serveButtons(link: Duplex): Promise<void> {
    const connection = await XpcConnection.accept(link);
    for (;;) {
      const { body } = await connection.receive();
      this.dropIfWrong(() => this.button(buttonEvent.parse(body).payload));
    }
  }

  async serveReports(link: Duplex): Promise<void> {
    const { device } = this;
    if (Date.now() < device.conditions.hidRefusesUntil) return;
    const connection = await XpcConnection.accept(link);
    // A created keyboard lasts as long as its connection.
    const created = new Map<number, Keyboard>();
    try {
      for (;;) {
        const request = await connection.receive();
        const payload = this.dropIfWrong(() => hidRequest.parse(request.body).payload);
        const { send, createService, connectedServices } = payload ?? {};
        if (send) this.dropIfWrong(() => this.report(link, send._1, send._0, created));
        if (createService) connection.reply(request, this.createKeyboard(createService._0._ServiceID, created));
        if (connectedServices) return connection.reply(request, this.listSurfaces());
      }
    } finally {
      if (this.touchedBy === link) this.touchscreen.abandon();
    }
  }

  private dropIfWrong<Result>(act: () => Result): Result | undefined {
    try {
      return act();
    } catch (error) {
      this.device.reject(error);
      return undefined;
    }
  }

  private report(link: Duplex, surface: number, report: Buffer, created: Map<number, Keyboard>): void {
    if (surface === SURFACES.touchscreen) {
      this.device.count("touch_report");
      if (this.device.conditions.touchGate && !this.isStreaming()) {
        throw new ProtocolError("A touch was dropped because no display stream is running");
      }
      this.touchedBy = link;
      return this.touchscreen.report(report);
    }
    const hasBuiltin = surface === SURFACES.keyboard && !this.device.conditions.builtinKeyboardDead;
    const keyboard = hasBuiltin ? this.keyboard : created.get(surface);
    if (!keyboard) throw new ProtocolError(`Nothing takes reports on HID surface ${surface}`);
    this.device.count("keyboard_report");
    keyboard.report(report);
  }

  /** iOS 26 refuses, by giving the id 0. */
  private createKeyboard(id: number, created: Map<number, Keyboard>): XpcDictionary {
    this.device.count("createService");
    if (!this.device.runsAtLeast("27")) return { serviceID: uint(0) };
    created.set(id, new Keyboard(this.device.phone));
    return { serviceID: uint(id) };
  }

  /** Asking costs the connection, and new ones for a while. */
  private listSurfaces(): XpcDictionary {
    this.device.conditions.hidRefusesUntil = Date.now() + REFUSAL_AFTER_LISTING_MS;
    const surfaces = Object.entries(SURFACES).map(([name, id]) => ({ Product: name, _ServiceID: uint(id) }));
    return { connectedServices: surfaces };
  }

  private button({ state, usagePage, usageCode }: z.infer<typeof buttonEvent>["payload"]): void {
    const button = buttonOf(usagePage, usageCode);
    if (!button) throw new ProtocolError(`No button has usage ${usageCode} on page ${usagePage}`);
    if (state === BUTTON_STATE.down) this.buttonsDown.add(button);
    else if (this.buttonsDown.delete(button) && state === BUTTON_STATE.up) this.device.phone.pressButton(button);
  }

  private releaseAll(): void {
    this.touchscreen.abandon();
    this.touchscreen.fingerDown = false;
    this.keyboard.held = [];
    this.buttonsDown.clear();
  }
}

import type { Deadline } from "@phonefleet/core";
import type { Button, Delivery, Display, DriverContext, Stroke } from "../driver.ts";
import { maybeDelivered } from "../wire/faults.ts";
import { Kept } from "../wire/kept.ts";
import type { Dictionary } from "../wire/plist.ts";
import type { TunnelSession } from "../wire/tunnel.ts";
import { XpcConnection } from "../wire/xpc.ts";
import { createKeyboard, hidRequest } from "./created-keyboard.ts";
import { type Held, HeldNote } from "./held.ts";
import { FEATURE, SERVICES } from "./invoke.ts";
import type { KeyPress } from "./keymap.ts";
import { keyboardReport, onDigitiser, sampleStroke, touchReport } from "./reports.ts";

const SURFACE = { touchscreen: 257n, keyboard: 512n };
const CONSUMER_PAGE = 0x0cn;
const BUTTON_STATE = { down: 1n, up: 2n };

const BUTTON_PRESSES: Record<Button, { usage: number; holdMs: number }> = {
  home: { usage: 0x40, holdMs: 50 },
  lock: { usage: 0x30, holdMs: 500 },
  volume_up: { usage: 0xe9, holdMs: 50 },
  volume_down: { usage: 0xea, holdMs: 50 },
  mute: { usage: 0xe2, holdMs: 50 },
  siri: { usage: 0xcf, holdMs: 1000 },
};

const KEY_STEP_MS = 6;

/** One message of an input, and what is down once it has arrived. It is made when due, as it carries the time. */
interface Step {
  afterMs: number;
  message: () => Dictionary;
  held?: Held;
}

function report(data: Buffer, surface: bigint): Dictionary {
  return hidRequest({ send: { _0: data, _1: surface } });
}

function buttonEvent(usage: number, state: bigint): Dictionary {
  const payload = { state, usagePage: CONSUMER_PAGE, usageCode: BigInt(usage) };
  return { messageType: "IndigoButtonEvent", featureIdentifier: `${FEATURE}remote.hid.button`, payload };
}

function release(held: Held, keyboard: bigint): Dictionary {
  if ("finger" in held) return report(touchReport(held.finger, false), SURFACE.touchscreen);
  return "button" in held ? buttonEvent(held.button, BUTTON_STATE.up) : report(keyboardReport([]), keyboard);
}

/** Touches, keys and buttons. The phone answers none of them, even one that it drops. */
export class Hid {
  readonly #context: DriverContext;
  readonly #surfaces: Kept<XpcConnection>;
  readonly #buttons: Kept<XpcConnection>;
  readonly #note: HeldNote;
  readonly #createdKeyboards = new WeakMap<XpcConnection, bigint>();
  #leftDown: Held | undefined;

  constructor(context: DriverContext, tunnel: TunnelSession) {
    // The phone may refuse new connections for ten seconds after one ends, so each is held and asked nothing.
    const kept = (service: string) =>
      new Kept(async (deadline) => XpcConnection.open(await tunnel.dialKept(service, deadline), deadline));
    this.#context = context;
    this.#surfaces = kept(SERVICES.hid);
    this.#buttons = kept(SERVICES.buttons);
    this.#note = new HeldNote(context.udid);
    this.#leftDown = this.#note.abandoned();
  }

  /** Lifts what a lost connection or a killed worker left down. */
  async liftLeftovers(deadline: Deadline): Promise<void> {
    const held = this.#leftDown;
    if (!held) return;
    const connection = await ("button" in held ? this.#buttons : this.#surfaces).get(deadline);
    const keyboard = "keys" in held ? await this.#keyboardOn(connection, deadline) : SURFACE.keyboard;
    // A probe and an input can both get here.
    if (this.#leftDown === held) this.#lift(connection, held, keyboard);
  }

  async touch(strokes: readonly Stroke[], display: Display, deadline: Deadline): Promise<Delivery> {
    const samples = strokes.flatMap(sampleStroke);
    const steps = samples.map(({ isDown, atMs, ...point }, index): Step => {
      const finger = onDigitiser(point, display);
      return {
        afterMs: atMs - (samples[index - 1]?.atMs ?? 0),
        message: () => report(touchReport(finger, isDown), SURFACE.touchscreen),
        held: isDown ? { finger } : undefined,
      };
    });
    return this.#play(await this.#surfaces.get(deadline), steps, deadline);
  }

  async pressKeys(presses: readonly KeyPress[], deadline: Deadline): Promise<Delivery> {
    const connection = await this.#surfaces.get(deadline);
    const keyboard = await this.#keyboardOn(connection, deadline);
    const { key_gap_ms, jitter_ms } = this.#context.settings;
    const steps = presses.flatMap(({ usage, modifiers }, pressIndex) => {
      // A modifier that arrives in the same report as its key is not applied to it.
      const states = modifiers.length > 0 ? [modifiers, [...modifiers, usage], modifiers, []] : [[usage], []];
      const firstAfterMs = pressIndex === 0 ? 0 : KEY_STEP_MS + key_gap_ms + Math.random() * jitter_ms;
      return states.map(
        (usages, index): Step => ({
          afterMs: index === 0 ? firstAfterMs : KEY_STEP_MS,
          message: () => report(keyboardReport(usages), keyboard),
          held: usages.length > 0 ? { keys: true } : undefined,
        }),
      );
    });
    return this.#play(connection, steps, deadline, keyboard);
  }

  async pressButton(button: Button, deadline: Deadline): Promise<Delivery> {
    const { usage, holdMs } = BUTTON_PRESSES[button];
    const connection = await this.#buttons.get(deadline);
    const steps = [
      { afterMs: 0, message: () => buttonEvent(usage, BUTTON_STATE.down), held: { button: usage } },
      { afterMs: holdMs, message: () => buttonEvent(usage, BUTTON_STATE.up) },
    ];
    return this.#play(connection, steps, deadline);
  }

  /** Each wait starts from the step before, so a busy host stretches a gesture and never bunches it into a fling. */
  async #play(connection: XpcConnection, steps: Step[], deadline: Deadline, keyboard = SURFACE.keyboard) {
    await this.liftLeftovers(deadline);
    let hasSent = false;
    let down: Held | undefined;
    try {
      for (const { afterMs, message, held } of steps) {
        if (afterMs > 0) await connection.pause(afterMs, deadline);
        deadline.check();
        if (held && connection.isOpen) this.#note.write(held);
        connection.send(message());
        hasSent = true;
        down = held ?? down;
        await connection.flushed(deadline);
        down = held;
      }
      return "unknown" as const;
    } catch (error) {
      throw hasSent ? maybeDelivered(error) : error;
    } finally {
      this.#leftDown = down;
      if (!down) this.#note.clear();
      else if (connection.isOpen) this.#lift(connection, down, keyboard);
    }
  }

  #lift(connection: XpcConnection, held: Held, keyboard: bigint): void {
    connection.send(release(held, keyboard));
    this.#leftDown = undefined;
    this.#note.clear();
  }

  async #keyboardOn(connection: XpcConnection, deadline: Deadline): Promise<bigint> {
    if (this.#context.settings.keyboard_surface === "builtin") return SURFACE.keyboard;
    const surface = this.#createdKeyboards.get(connection) ?? (await createKeyboard(connection, deadline));
    this.#createdKeyboards.set(connection, surface);
    return surface;
  }
}

import type { System } from "../apps/app.ts";
import { button } from "../ui/controls.ts";
import { clockText } from "../ui/overlays.ts";
import { staticText } from "../ui/text.ts";
import { COLORS, type Layout, rectAround, type View, wholeOf } from "../ui/view.ts";
import { GLASS, onSwipe, WALLPAPER } from "./shell.ts";

/** After this many wrong passcodes in a row, the phone takes no more. */
const ATTEMPTS_BEFORE_DISABLED = 5;
const PAD_DIGITS = "1234567890";

export class LockScreen {
  locked = false;
  screenOn = true;
  passcode: string | undefined;
  entered = "";
  /** Never reset, so that a test sees every attempt that was spent. */
  failedAttempts = 0;
  #failedInARow = 0;
  #padShown = false;
  readonly #system: System;

  constructor(system: System) {
    this.#system = system;
  }

  get page(): string {
    if (this.#disabled) return "Unavailable";
    return this.#padShown ? "Passcode" : "Lock Screen";
  }

  get #disabled(): boolean {
    return this.#failedInARow >= ATTEMPTS_BEFORE_DISABLED;
  }

  setPasscode(passcode: string | undefined): void {
    this.passcode = passcode || undefined;
    this.#hidePad();
  }

  lock(): void {
    this.locked = true;
    this.screenOn = false;
    this.#hidePad();
  }

  unlock(): void {
    if (this.locked) this.#system.animate("rise");
    this.locked = false;
    this.screenOn = true;
    this.#failedInARow = 0;
    this.#hidePad();
  }

  /** What a swipe up or Home does on a lit lock screen. */
  open(): void {
    if (this.passcode === undefined) this.unlock();
    else this.#padShown = true;
  }

  /** A keyboard wakes the phone and types into the passcode, so stray text spends attempts. */
  type(character: string): void {
    this.screenOn = true;
    this.open();
    if (this.passcode === undefined || this.#disabled) return;
    this.entered += character;
    if (this.entered.length < this.passcode.length) return;
    if (this.entered === this.passcode) return this.unlock();
    this.entered = "";
    this.failedAttempts++;
    this.#failedInARow++;
  }

  erase(): void {
    this.entered = this.entered.slice(0, -1);
  }

  view(layout: Layout, now: number): View {
    const area = wholeOf(layout);
    if (!this.screenOn) {
      const tapToWake = () => {
        this.screenOn = true;
      };
      return { rect: area, fill: "#000000", onTap: this.#system.identity.faceId ? tapToWake : undefined };
    }
    if (this.#disabled) {
      const notice = [line(layout, "iPhone Unavailable", 0.3, 28), line(layout, "Try again later", 0.4, 17)];
      return { rect: area, fill: WALLPAPER, children: notice };
    }
    if (this.#padShown) return { rect: area, fill: WALLPAPER, children: this.#pad(layout) };

    const { faceId, name } = this.#system.identity;
    const date = new Date(now).toLocaleDateString("en-US", { weekday: "long", month: "long", day: "numeric" });
    return {
      rect: area,
      fill: WALLPAPER,
      onDrag: (start) => onSwipe(start, (direction) => start.axis === "y" && direction < 0 && this.open()),
      children: [
        line(layout, date, 0.12, 20),
        line(layout, clockText(now), 0.25, 88),
        line(layout, name, 0.42, 17),
        line(layout, faceId ? "Swipe up to open" : "Press Home to open", 0.92, 17),
      ],
    };
  }

  #hidePad(): void {
    this.#padShown = false;
    this.entered = "";
  }

  #pad(layout: Layout): View[] {
    const middle = layout.width / 2;
    const pitch = Math.min(98, Math.round(layout.height * 0.15));
    const top = layout.height * 0.38;
    const keys = Array.from(PAD_DIGITS, (digit, index): View => {
      const column = digit === "0" ? 1 : index % 3;
      const centre = { x: middle + (column - 1) * (pitch + 6), y: top + Math.floor(index / 3) * pitch };
      const style = { size: pitch * 0.36, fill: GLASS, color: COLORS.white };
      return { ...button(digit, rectAround(centre, pitch * 0.8), () => this.type(digit), style), type: "Key" };
    });

    const corner = (side: number) => rectAround({ x: middle + side * (pitch + 6), y: layout.height * 0.93 }, 100, 40);
    const white = { color: COLORS.white };
    const undo =
      this.entered === ""
        ? button("Cancel", corner(1), () => this.#hidePad(), white)
        : button("Delete", corner(1), () => this.erase(), white);
    const emergency = button("Emergency", corner(-1), () => this.#system.data.effects.push("emergency"), white);
    return [line(layout, "Enter Passcode", 0.18, 22), this.#dots(layout), ...keys, emergency, undo];
  }

  #dots(layout: Layout): View {
    const length = this.passcode?.length ?? 0;
    const centre = { x: layout.width / 2, y: layout.height * 0.25 };
    const children = Array.from({ length }, (_, index) => ({
      rect: rectAround({ ...centre, x: centre.x + (index - (length - 1) / 2) * 32 }, 13),
      fill: index < this.entered.length ? COLORS.white : GLASS,
      radius: 6.5,
    }));
    const value = `${this.entered.length} of ${length} values entered`;
    return {
      type: "SecureTextField",
      label: "Passcode field",
      value,
      rect: rectAround(centre, length * 32, 20),
      children,
    };
  }
}

/** Centred white text, at a share of the screen's height. */
function line(layout: Layout, text: string, share: number, size: number): View {
  const at = { x: layout.width / 2, y: Math.round(layout.height * share) };
  return staticText(text, at, { size, color: COLORS.white, bold: size > 22 }, { align: "center" });
}

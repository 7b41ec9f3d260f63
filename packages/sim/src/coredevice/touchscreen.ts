import type { Orientation, Phone, Point } from "../phone/index.ts";
import { ProtocolError } from "../wire/reader.ts";

const REPORT_BYTES = 58;
const REPORT_START = Buffer.from([0x09, 0x01, 0x05]);
const CONTACT = 0xc2;
const LIFTED = 0x02;
const OFFSET = { state: 3, x: 4, y: 6, alwaysTwo: 40, nanoseconds: 44 };
const AXIS_MAX = 0xffff;

/** From fractions of the panel's portrait axes, which never turn, to fractions of the upright picture. */
const UPRIGHT: Record<Orientation, (x: number, y: number) => [number, number]> = {
  portrait: (x, y) => [x, y],
  landscape_left: (x, y) => [y, 1 - x],
  portrait_upside_down: (x, y) => [1 - x, 1 - y],
  landscape_right: (x, y) => [1 - y, x],
};

/** Turns touch reports into one finger's movements. */
export class Touchscreen {
  /** True from a contact report until a lift, even if the connection that sent it has gone. */
  fingerDown = false;
  private tracking = false;
  private readonly phone: Phone;

  constructor(phone: Phone) {
    this.phone = phone;
  }

  report(report: Buffer): void {
    const state = report[OFFSET.state];
    const wellFormed = report.length === REPORT_BYTES && report.subarray(0, REPORT_START.length).equals(REPORT_START);
    if (!wellFormed || (state !== CONTACT && state !== LIFTED) || report.readUInt32LE(OFFSET.alwaysTwo) !== 2) {
      throw new ProtocolError("Not a touch report");
    }
    const point = this.pointOf(report);
    const atMs = report.readUIntLE(OFFSET.nanoseconds, 6) / 1e6;
    const wasTracking = this.tracking;
    this.fingerDown = state === CONTACT;
    this.tracking = this.fingerDown;
    if (!wasTracking && this.fingerDown) this.phone.touchDown(point, atMs);
    else if (this.fingerDown) this.phone.touchMove(point, atMs);
    else if (wasTracking) this.phone.touchUp(point, atMs);
  }

  /** The gesture under way comes to nothing. */
  abandon(): void {
    if (this.tracking) this.phone.cancelTouch();
    this.tracking = false;
  }

  private pointOf(report: Buffer): Point {
    const { orientation, screen } = this.phone;
    const fraction = (offset: number) => report.readUInt16LE(offset) / AXIS_MAX;
    const [across, down] = UPRIGHT[orientation](fraction(OFFSET.x), fraction(OFFSET.y));
    return { x: across * screen.width, y: down * screen.height };
  }
}

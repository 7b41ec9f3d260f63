import { type Deadline, hasCode, loadSharp, type Orientation, PhonefleetError, type Size } from "@phonefleet/core";
import { z } from "zod";
import type { Display, Still } from "../driver.ts";
import type { Tunnelled } from "../wire/phone-wires.ts";
import { readReply } from "../wire/plist.ts";
import { ACTION, FEATURE, invoke, SERVICES } from "./invoke.ts";

/** After DVT has failed, or has taken this long, stills come from CoreDevice for a while. It is four times slower. */
const DVT_PATIENCE_MS = 4000;
const DVT_REST_MS = 30_000;

const PNG_SIGNATURE = 0x89504e47;
const PNG_SIZE_AT = 16;

const ROTATIONS = {
  rot0: "portrait",
  rot90: "landscape_right",
  rot180: "upside_down",
  rot270: "landscape_left",
} as const satisfies Record<string, Orientation>;

const positive = z.coerce.number().positive();

const displayInfoSchema = z.object({
  backlightState: z.string().optional().catch(undefined),
  displays: z.array(z.looseObject({ primary: z.unknown().optional() })),
});

const panelSchema = z.object({
  displayId: z.coerce.number().catch(1),
  /** In pixels as drawn, which under Display Zoom are not the panel's own. */
  bounds: z.tuple([z.unknown(), z.tuple([positive, positive])]),
  pointScale: positive,
  currentOrientation: z.enum(["rot0", "rot90", "rot180", "rot270"]),
});

export interface Measure {
  display: Display;
  displayId: number;
  /** Portrait pixels. */
  panel: Size;
}

export function readMeasure(output: unknown): Measure {
  const { backlightState, displays } = readReply(displayInfoSchema, output, "display information");
  const primary = displays.find((entry) => entry.primary) ?? displays[0];
  const { displayId, bounds, pointScale: scale, currentOrientation } = readReply(panelSchema, primary, "its display");
  const panel = { width: Math.min(...bounds[1]), height: Math.max(...bounds[1]) };
  const orientation = ROTATIONS[currentOrientation];
  const upright = orientation.startsWith("landscape") ? { width: panel.height, height: panel.width } : panel;
  const lit = backlightState === undefined ? {} : { lit: backlightState.startsWith("active") };
  const display = { width: upright.width / scale, height: upright.height / scale, scale, orientation, ...lit };
  return { display, displayId, panel };
}

function isWide({ width, height }: Size): boolean {
  return width > height;
}

function asPng(image: unknown): Buffer {
  const isPng = Buffer.isBuffer(image) && image.length > PNG_SIZE_AT + 8 && image.readUInt32BE(0) === PNG_SIGNATURE;
  if (!isPng) throw new PhonefleetError("device_error", "The phone's screenshot is not a PNG");
  return image;
}

function sizeOf(png: Buffer): Size {
  return { width: png.readUInt32BE(PNG_SIZE_AT), height: png.readUInt32BE(PNG_SIZE_AT + 4) };
}

function fits(png: Buffer, display: Display): boolean {
  return isWide(sizeOf(png)) === isWide(display);
}

/** Nothing says which way up such a picture is, so no point on it could be tapped. */
function sidewaysError(png: Buffer, display: Display): PhonefleetError {
  const { width, height } = sizeOf(png);
  const reported = `${display.width}x${display.height} points`;
  const message = `The phone's screenshot is ${width}x${height} pixels, but it reports an upright screen of ${reported}`;
  return new PhonefleetError("device_error", message, { hint: "Turn the phone to match the app, or leave the app." });
}

async function turnUpright(png: Buffer, { orientation }: Display): Promise<Buffer> {
  const sharp = await loadSharp();
  const clockwise = orientation === "landscape_left" ? 270 : 90;
  return sharp(png).rotate(clockwise).png({ compressionLevel: 1 }).toBuffer();
}

/** The display's measure and its stills. The phone announces neither rotation nor zoom, so nothing here is cached. */
export class Screen {
  readonly #wires: Tunnelled;
  #dvtRestsUntil = 0;

  constructor(wires: Tunnelled) {
    this.#wires = wires;
  }

  async measure(deadline: Deadline): Promise<Measure> {
    const call = { feature: `${FEATURE}getdisplayinfo`, kind: "measure", what: "display information" } as const;
    return readMeasure(await invoke(this.#wires.session, SERVICES.deviceInfo, call, deadline));
  }

  async still(deadline: Deadline): Promise<Still> {
    let [{ display }, image] = await Promise.all([this.measure(deadline), this.#capture(deadline)]);
    // Either the phone turned just now, or its screenshots keep the panel's axes. Measuring on both sides tells which.
    while (!fits(image, display)) {
      const before = display.orientation;
      image = await this.#capture(deadline);
      ({ display } = await this.measure(deadline));
      if (fits(image, display) || display.orientation !== before) continue;
      if (!isWide(display)) throw sidewaysError(image, display);
      image = await deadline.race(turnUpright(image, display));
    }
    return { image, mimeType: "image/png", display };
  }

  async #capture(deadline: Deadline): Promise<Buffer> {
    if (Date.now() >= this.#dvtRestsUntil) {
      try {
        return await deadline.within(DVT_PATIENCE_MS, (limit) => this.#captureByDvt(limit));
      } catch (error) {
        deadline.check();
        // A call that hangs blocks those behind it, until the connection is made again.
        if (hasCode(error, "timeout")) this.#wires.dvt.present?.socket.destroy();
        if (!hasCode(error, "offline")) this.#dvtRestsUntil = Date.now() + DVT_REST_MS;
      }
    }
    return this.#captureByCoreDevice(deadline);
  }

  async #captureByDvt(deadline: Deadline): Promise<Buffer> {
    const dvt = await this.#wires.dvt.get(deadline);
    return asPng(await dvt.call("screenshot", "takeScreenshot", [], deadline));
  }

  async #captureByCoreDevice(deadline: Deadline): Promise<Buffer> {
    const call = {
      feature: `${FEATURE}capturescreenshot`,
      action: `${ACTION}capturescreenshot`,
      input: { displayUniqueID: null, requestedFormat: "png" },
      kind: "reading",
      what: "a screenshot",
    } as const;
    const output = await invoke(this.#wires.session, SERVICES.screenCapture, call, deadline);
    return asPng(readReply(z.object({ image: z.unknown() }), output, "a screenshot").image);
  }
}

import type { Duplex } from "node:stream";
import type { Certainty, Deadline, Logger, Orientation, PhoneSettings, Point, Size } from "@phonefleet/core";
import { PhonefleetError } from "@phonefleet/core";
import type { DeviceServices, Place } from "./services.ts";

export type DriverName = "coredevice" | "wda";

/** What some phones cannot do. Every driver has stills, touch, buttons, typing, apps and URLs. */
export type Capability =
  | "tree"
  | "video"
  | "chords"
  | "alerts"
  | "pasteboard"
  | "orientation"
  | "location"
  | "apps"
  | "install"
  | "device_log"
  | "crash_reports"
  | "battery"
  | "keep_awake";

/**
 * The upright screen in points, as measured. Orientations are the device's: in `landscape_left` its top edge points
 * left (UIDeviceOrientationLandscapeLeft, WebDriverAgent's "LANDSCAPE").
 */
export interface Display extends Size {
  /** Pixels per point. */
  scale: number;
  orientation: Orientation;
  /** False while the screen is dark, when stills are black. Absent where the driver cannot tell. */
  lit?: boolean;
}

export interface Still {
  /** Encoded and upright. A PNG may have 16 bits a channel. */
  image: Buffer;
  mimeType: "image/png" | "image/jpeg";
  /** The screen that the image shows. */
  display: Display;
}

export interface RawTree {
  format: "json" | "xml";
  /** WebDriverAgent's source: XML text, or the root node of its JSON. */
  source: unknown;
  /** Set when the dump was cut at this depth, so that absence from it proves nothing. */
  cutAtDepth?: number;
}

export interface VideoSink {
  /** One HEVC access unit in Annex B form, or one JPEG. The first HEVC one is a keyframe with its parameter sets. */
  frame(data: Buffer, isKeyframe: boolean): void;
  /** The stream is over, and not because of `stop`. */
  ended(reason: PhonefleetError): void;
}

export interface Video {
  codec: "hevc" | "mjpeg";
  /** For HEVC: the panel in portrait pixels. Frames are padded right and bottom, and do not turn with the phone. */
  panel?: Size;
  /** Rate-limited, so call it whenever a decoder has lost its place. */
  requestKeyframe(): void;
  stop(): void;
}

/** Where the finger is, `atMs` after the gesture began. It moves in a straight line at an even speed to the next. */
export interface TouchPoint extends Point {
  atMs: number;
}

/** One finger from down, at its first point, to lift, at its last. A tap is one place twice, 50 ms apart. */
export type Stroke = readonly TouchPoint[];

/** "yes" when the phone acknowledged the input. HID input never is. */
export type Delivery = Exclude<Certainty, "no">;

export const BUTTONS = ["home", "lock", "volume_up", "volume_down", "mute", "siri"] as const;

export type Button = (typeof BUTTONS)[number];

export const MODIFIERS = ["cmd", "shift", "alt", "ctrl"] as const;

export type Modifier = (typeof MODIFIERS)[number];

export const NAMED_KEYS = [
  "enter",
  "escape",
  "backspace",
  "tab",
  "space",
  "delete",
  "right",
  "left",
  "down",
  "up",
  "page_up",
  "page_down",
  "end",
] as const;

export type NamedKey = (typeof NAMED_KEYS)[number];

export interface Chord {
  /** One of `NAMED_KEYS`, or one character. */
  key: string;
  modifiers?: readonly Modifier[];
}

export interface ForegroundApp {
  /** `SPRINGBOARD` on the home and lock screens. */
  bundleId: string;
  name?: string;
}

export interface Alert {
  text: string;
  buttons: string[];
}

/**
 * One phone, however it is driven. Every call ends by its deadline, and fails with a `PhonefleetError`; what a driver
 * cannot do is `unsupported`, with the reason. An input is never sent twice, its error's `delivered` says whether it
 * may have arrived, and a finger or key that it left down is lifted. Callers send one input at a time.
 */
export interface Driver {
  readonly name: DriverName;
  readonly capabilities: readonly Capability[];
  /** What works the same under either driver. */
  readonly services: DeviceServices;

  /** The cheapest proof that the phone still answers. It sends no input, except to lift what was left down. */
  probe(deadline: Deadline): Promise<void>;
  /** Drops every connection. Calls in flight fail, and later ones are `offline`. */
  close(): void;

  /** Never stale after a rotation or a change of zoom. */
  display(deadline: Deadline): Promise<Display>;
  still(deadline: Deadline): Promise<Still>;
  tree(options: { maxDepth?: number }, deadline: Deadline): Promise<RawTree>;
  /** The deadline covers the start alone. */
  video(sink: VideoSink, deadline: Deadline): Promise<Video>;

  /** Plays strokes, which do not overlap in time. `display` is the screen that their points were chosen on. */
  touch(strokes: readonly Stroke[], display: Display, deadline: Deadline): Promise<Delivery>;
  /** Two presses of Home within 0.8 s count as a double press. */
  pressButton(button: Button, deadline: Deadline): Promise<Delivery>;
  /** Presses the chords in turn. Modifiers need the `chords` capability. */
  pressKeys(chords: readonly Chord[], deadline: Deadline): Promise<Delivery>;
  /** Whether `typeText` can enter all of this text. What it cannot has to be pasted. */
  canType(text: string): boolean;
  /** Types into the focused field, `key_gap_ms` apart. Refuses before any key unless `canType(text)`. */
  typeText(text: string, deadline: Deadline): Promise<Delivery>;

  launch(bundleId: string, options: { restart?: boolean }, deadline: Deadline): Promise<void>;
  /** Returns whether the app was running. */
  terminate(bundleId: string, deadline: Deadline): Promise<boolean>;
  openUrl(url: string, deadline: Deadline): Promise<void>;
  /** Undefined when it cannot be told. */
  foregroundApp(deadline: Deadline): Promise<ForegroundApp | undefined>;

  /** Read afresh. Under `coredevice` the phone reports a lock about 650 ms late. */
  locked(deadline: Deadline): Promise<Certainty>;
  lock(deadline: Deadline): Promise<Delivery>;
  /** Lights the screen. It enters no passcode. */
  wake(deadline: Deadline): Promise<Delivery>;

  readPasteboard(deadline: Deadline): Promise<string>;
  writePasteboard(text: string, deadline: Deadline): Promise<void>;
  setOrientation(orientation: Orientation, deadline: Deadline): Promise<void>;
  /** Undefined goes back to the real location. */
  setLocation(place: Place | undefined, deadline: Deadline): Promise<void>;
  /** The alert in front, if there is one. */
  alert(deadline: Deadline): Promise<Alert | undefined>;
  answerAlert(answer: { action: "accept" | "dismiss"; button?: string }, deadline: Deadline): Promise<void>;
}

/** What a link gives the driver that it opens. It is good for one attachment of one phone. */
export interface DriverContext {
  readonly udid: string;
  /** Always the present settings, so read them at each use. */
  readonly settings: PhoneSettings;
  readonly services: DeviceServices;
  readonly log: Logger;
  /**
   * A flowing socket to a TCP port on this phone and no other, through usbmuxd. It is destroyed when the phone goes.
   * Fails with `offline`; `details.refused` is true when nothing listens on the port.
   */
  connect(port: number, deadline: Deadline): Promise<Duplex>;
  /** Says that the phone may be gone or hung. The link probes at once, and reopens the driver if that fails. */
  suspect(): void;
}

/**
 * Opens a driver, or throws why it cannot. `mayStart` allows starting an installed runner. An error whose
 * `details.state` is a `PhoneState`, such as `needs_person`, puts the phone in that state with the hint as its fix.
 */
export type OpenDriver = (
  context: DriverContext,
  options: { mayStart: boolean },
  deadline: Deadline,
) => Promise<Driver>;

export function unsupported(what: string, reason: string): PhonefleetError {
  return new PhonefleetError("unsupported", `${what} is not possible on this phone: ${reason}`);
}

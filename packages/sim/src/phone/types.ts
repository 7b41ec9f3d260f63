export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point, Size {}

export const ORIENTATIONS = ["portrait", "landscape_left", "portrait_upside_down", "landscape_right"] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** The screen as it is now. `width` and `height` are upright points. */
export interface ScreenInfo extends Size {
  /** Pixels per point. It is fractional under Display Zoom. */
  scale: number;
  /** The size of a screenshot, which is upright. */
  pixels: Size;
  /** The panel in its own portrait axes, in pixels, whatever the orientation. */
  panel: Size;
  statusBarHeight: number;
}

export type HardwareButton = "home" | "lock" | "volume_up" | "volume_down" | "mute" | "siri";

export type Modifier = "cmd" | "shift" | "ctrl" | "alt";

export type NamedKey =
  "return" | "backspace" | "delete" | "tab" | "escape" | "left" | "right" | "up" | "down" | "home" | "end";

/** One entry of the phone's own log of what reached it. */
export interface InputRecord {
  kind: "tap" | "long_press" | "swipe" | "key" | "text" | "button" | "launch" | "terminate" | "open_url" | "alert";
  /** Where the finger came down. */
  x?: number;
  y?: number;
  /** Where a swipe ended. */
  to_x?: number;
  to_y?: number;
  duration_ms?: number;
  /** 2 on the second tap of a double tap, 3 on the third, and so on. Each is still logged as a tap. */
  count?: number;
  /** The character, chord (`cmd+a`), text, button, bundle id or URL. */
  text?: string;
  /** The label of the control that a touch landed on. */
  target?: string;
  /** Milliseconds since the epoch. */
  at: number;
}

export type ElementType =
  | "Application"
  | "Window"
  | "Other"
  | "StatusBar"
  | "NavigationBar"
  | "TabBar"
  | "Toolbar"
  | "Table"
  | "WebView"
  | "Cell"
  | "StaticText"
  | "Image"
  | "Button"
  | "Link"
  | "Switch"
  | "TextField"
  | "SecureTextField"
  | "SearchField"
  | "TextView"
  | "Icon"
  | "PageIndicator"
  | "Alert"
  | "Keyboard"
  | "Key";

/** A node as XCUITest sees it. `rect` is in the app window's points. */
export interface Element {
  /** The same for the same control from one tree to the next. */
  id: string;
  type: ElementType;
  /** The identifier if there is one, else the label. */
  name?: string | undefined;
  label?: string | undefined;
  value?: string | undefined;
  identifier?: string | undefined;
  placeholder?: string | undefined;
  rect: Rect;
  enabled: boolean;
  visible: boolean;
  accessible: boolean;
  focused: boolean;
  selected?: boolean;
  children: Element[];
}

export interface AppInfo {
  bundleId: string;
  name: string;
  version: string;
  /** Apple's own apps; the others can be deleted. */
  system: boolean;
}

export interface RunningApp extends AppInfo {
  pid: number;
  foreground: boolean;
}

export interface AlertInfo {
  title: string;
  message?: string | undefined;
  /** In the order shown. */
  buttons: string[];
}

export interface LogLine {
  at: number;
  process: string;
  pid: number;
  level: "Notice" | "Error";
  message: string;
}

export interface CrashReport {
  /** Such as `Notes-2026-01-02-101500.ips`. */
  name: string;
  content: string;
  at: number;
}

export interface GeoLocation {
  latitude: number;
  longitude: number;
}

/** Habits of phones and apps that trip a client up. Each is off by default, unless it says otherwise. */
export interface Quirks {
  /** A Pinyin keyboard: digits pick candidates and are never typed. Pasting still works. */
  pinyinKeyboard: boolean;
  /** Drops every Nth typed character: 1 drops all, 0 none. */
  dropEveryNthKey: number;
  /** The finger's travel is lost, so a scroll acts as a tap where it began. */
  dropMoves: boolean;
  /** Apps are laid out 375 points wide and scaled up to the screen; their trees keep the small coordinates. */
  scaledWindow: boolean;
  /** The rows in Settings > All Items: 300 unless changed. */
  longListRows: number;
  /** Extra wrapper levels around an app's content in its tree. */
  extraTreeDepth: number;
  /** Whether cmd+v asks "Allow Paste" for text that came from outside the app. On by default, as on a phone. */
  pastePrompt: boolean;
}

export interface PhoneOptions {
  /** Four or six digits. Without one, a swipe up or Home unlocks a lit phone. */
  passcode?: string | undefined;
  /** Phones start unlocked on the home screen unless this is set. */
  locked?: boolean | undefined;
  /** How long a transition lasts; 0 turns them off. */
  transitionMs?: number | undefined;
  quirks?: Partial<Quirks> | undefined;
  /** Milliseconds since the epoch. */
  now?: (() => number) | undefined;
}

/** RGBA pixels, four bytes each, with no row padding. */
export interface RawFrame extends Size {
  data: Buffer;
}

export interface SentMessage {
  to: string;
  text: string;
}

/** Each home page and the dock as app names; a folder is its name and its apps. */
export interface HomeLayout {
  pages: (string | { folder: string; apps: string[] })[][];
  hidden_pages: number[];
  dock: string[];
}

/** What is really on the phone, in the shape that the control API serves. */
export interface Truth {
  name: string;
  udid: string;
  model: string;
  /** The iOS version. */
  version: string;
  /** The foreground app's bundle id; `com.apple.springboard` on the home and lock screens. */
  app: string;
  app_name: string;
  /** The page that the app shows, such as `About`. */
  page: string;
  locked: boolean;
  screen_on: boolean;
  orientation: Orientation;
  width: number;
  height: number;
  scale: number;
  /** Every text that can be seen, with its centre. */
  texts: { text: string; x: number; y: number; width: number; height: number }[];
  /** Every labelled control that can be touched, with its centre, including those that show no text. */
  controls: { type: ElementType; label: string; value?: string | undefined; x: number; y: number }[];
  /** Every row of the list on screen, in order, including those scrolled out of sight. */
  rows: string[];
  focused_text: string | null;
  inputs: InputRecord[];
  alert: AlertInfo | null;
  pasteboard: string;
  volume: number;
  location: GeoLocation | null;
  passcode_digits_entered: number;
  failed_passcode_attempts: number;
  sent_messages: SentMessage[];
  following: string[];
  switches: Record<string, boolean>;
  /** Things that cannot be undone, such as `erase` or `delete_app:Chirp`, and answers to permission alerts. */
  effects: string[];
  installed: string[];
  home: HomeLayout;
  revision: number;
}

/** As much of a node from another phone's tree as it takes to draw it. */
export interface ForeignElement extends Pick<Element, "label" | "value" | "rect" | "visible"> {
  type: string;
  children: ForeignElement[];
}

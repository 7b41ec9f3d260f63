import { LIMITS } from "@phonefleet/api";
import { clamp, type Point, type Size, truncate } from "@phonefleet/core";
import { z } from "zod";
import { type Call, Unparsed } from "./calls.ts";
import { type Space, toPoint } from "./places.ts";

const LONG_PRESS_MS = 800;
const WAIT = { usualMs: 2000, longestMs: 30_000 };
/** Shares of the screen's side. A stroke keeps off the edges, where the system's own gestures begin. */
const STROKE = { length: 0.4, margin: 0.12, ms: 500 };
const BACK_SWIPE = { fromX: 1, toShare: 0.75 };

const DIRECTIONS = ["up", "down", "left", "right"] as const;

const BUTTONS = new Map(
  Object.entries({ "cmd+1": "home", "cmd+2": "app_switcher", menu: "app_switcher", return: "enter" }),
);
/** One would shut the run out of its phone, and the other acts where no guard can see. */
const FORBIDDEN_BUTTONS = /lock|power|siri|side|sleep/;

const optional = z.number().optional();

/** What a model may have done to a phone, in points. No other operation or argument can be reached from a reply. */
export const phoneActionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("tap"), x: z.number(), y: z.number(), count: optional, hold_ms: optional }),
  z.object({
    kind: z.literal("swipe"),
    from_x: z.number(),
    from_y: z.number(),
    to_x: z.number(),
    to_y: z.number(),
    duration_ms: optional,
  }),
  z.object({ kind: z.literal("scroll"), direction: z.enum(DIRECTIONS) }),
  z.object({ kind: z.literal("type"), text: z.string(), submit: z.boolean().optional() }),
  z.object({ kind: z.literal("press"), button: z.string() }),
  z.object({ kind: z.literal("launch"), app: z.string() }),
  z.object({ kind: z.literal("open_url"), url: z.string() }),
  z.object({ kind: z.literal("flow"), flow: z.string(), vars: z.record(z.string(), z.string()) }),
]);

export type PhoneAction = z.output<typeof phoneActionSchema>;

export type Action =
  PhoneAction | { kind: "wait"; ms: number } | { kind: "finished" | "give_up" | "call_user"; message: string };

/** The axis that an action's field lies along, if it is a coordinate such as `x` or `from_y`. */
export function axisOf(field: string): keyof Point | undefined {
  return (["x", "y"] as const).find((axis) => field === axis || field.endsWith(`_${axis}`));
}

const PLACE = ["point", "start_point", "start_box", "coordinate"];
const END_PLACE = ["end_point", "end_box", "coordinate2"];
const MESSAGE = ["content", "text", "message"];

/** A call's arguments under any of the names that the families use. One that is left unread refuses the call. */
class Arguments {
  readonly space: Space;
  readonly #name: string;
  readonly #named: Map<string, unknown>;
  readonly #positional: unknown[];

  constructor({ name, args, positional }: Call, space: Space) {
    this.space = space;
    this.#name = name;
    this.#named = new Map(Object.entries(args).filter(([, value]) => value !== undefined && value !== null));
    this.#positional = [...positional];
  }

  named(...keys: string[]): unknown {
    const key = keys.find((each) => this.#named.has(each)) ?? "";
    const value = this.#named.get(key);
    this.#named.delete(key);
    return value;
  }

  rest(): [string, unknown][] {
    return [...this.#named.keys()].map((key) => [key, this.named(key)]);
  }

  text(keys: string[], fallback?: string): string {
    const value = this.named(...keys) ?? this.#positional.shift() ?? fallback;
    if (typeof value === "number") return String(value);
    if (typeof value === "string" && (value !== "" || fallback !== undefined)) return value;
    throw new Unparsed(`${this.#name} needs ${keys[0]} as a text`);
  }

  /** In milliseconds, from seconds or milliseconds. */
  duration(): number | undefined {
    const seconds = this.named("seconds", "time");
    const ms = seconds === undefined ? this.named("ms") : Number(seconds) * 1000;
    if (ms === undefined) return undefined;
    if (Number(ms) >= 0) return Number(ms);
    throw new Unparsed(`${this.#name} needs seconds as a number`);
  }

  placeIfGiven(keys = PLACE, prefix = ""): Point | undefined {
    const pair = [this.named(`${prefix}x`), this.named(`${prefix}y`)];
    const place = pair.some((part) => part !== undefined) ? pair : this.named(...keys);
    return place === undefined ? undefined : toPoint(place, this.space);
  }

  place(keys = PLACE, prefix = ""): Point {
    const given = this.placeIfGiven(keys, prefix);
    if (given) return given;
    if (this.#positional.length === 0) throw new Unparsed(`${this.#name} needs ${keys[0]}`);
    return toPoint(this.#positional.splice(0, typeof this.#positional[0] === "number" ? 2 : 1), this.space);
  }

  refuseUnread(): void {
    const [unread] = this.#named.keys();
    if (unread !== undefined) throw new Unparsed(`${this.#name} does not take ${truncate(unread, 40)} here`);
    if (this.#positional.length > 0) throw new Unparsed(`${this.#name} has too many arguments`);
  }
}

function stroke(from: Point, to: Point, duration_ms?: number): Action {
  return { kind: "swipe", from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y, duration_ms };
}

/** iOS has no Back button. A swipe from the left edge does its work. */
function back({ width, height }: Size): Action {
  const y = Math.round(height / 2);
  return stroke({ x: BACK_SWIPE.fromX, y }, { x: Math.round(width * BACK_SWIPE.toShare), y });
}

/** The direction names the side to reveal. With a place, the stroke starts as near it as there is room for. */
function scroll(args: Arguments): Action {
  const place = args.placeIfGiven();
  const written = args.text(["direction"]).trim().toLowerCase();
  const direction = DIRECTIONS.find((each) => each === written);
  if (!direction) throw new Unparsed(`direction is one of ${DIRECTIONS.join(", ")}`);
  if (!place) return { kind: "scroll", direction };

  const axis = direction === "up" || direction === "down" ? "y" : "x";
  const side = axis === "y" ? args.space.screen.height : args.space.screen.width;
  const travel = (direction === "down" || direction === "right" ? -1 : 1) * STROKE.length * side;
  const [low, high] = [STROKE.margin * side, (1 - STROKE.margin) * side];
  const start = clamp(place[axis], low - Math.min(travel, 0), high - Math.max(travel, 0));
  return stroke({ ...place, [axis]: Math.round(start) }, { ...place, [axis]: Math.round(start + travel) }, STROKE.ms);
}

function type(args: Arguments): Action {
  const content = args.text(["content", "text"]);
  if (content.length > LIMITS.typedCharacters) throw new Unparsed("the text is too long to type");
  const submit = args.named("submit") ?? false;
  if (typeof submit !== "boolean") throw new Unparsed("submit is true or false");
  return { kind: "type", text: content.replace(/\r?\n$/, ""), submit: submit || content.endsWith("\n") || undefined };
}

function press(args: Arguments): Action {
  const keys = args.text(["key", "hotkey", "button", "text"]).trim().toLowerCase();
  const button = keys.split(/[\s+]+/).join("+");
  if (FORBIDDEN_BUTTONS.test(button.replaceAll("+", ""))) throw new Unparsed(`a run may not press ${button}`);
  return button === "back" ? back(args.space.screen) : { kind: "press", button: BUTTONS.get(button) ?? button };
}

function flow(args: Arguments): Action {
  const name = args.text(["name", "flow"]);
  const grouped = z.record(z.string(), z.unknown()).safeParse(args.named("vars") ?? {}).data;
  const entries = [...Object.entries(grouped ?? {}), ...args.rest()];
  if (!grouped || entries.some(([, value]) => typeof value === "object")) {
    throw new Unparsed("vars must give a text for each name");
  }
  return { kind: "flow", flow: name, vars: Object.fromEntries(entries.map(([key, value]) => [key, String(value)])) };
}

function terminate(args: Arguments): Action {
  const status = args.text(["status"]);
  if (status !== "success" && status !== "failure") throw new Unparsed("status is success or failure");
  return { kind: status === "success" ? "finished" : "give_up", message: args.text(MESSAGE, "") };
}

function doubleTap(args: Arguments): Action {
  // The phone's own spacing is used.
  args.named("interval_ms");
  return { kind: "tap", ...args.place(), count: 2 };
}

const READERS: [names: string, read: (args: Arguments) => Action][] = [
  ["click tap left_single left_click", (args) => ({ kind: "tap", ...args.place() })],
  ["double_click left_double doubleclick dblclick double_tap", doubleTap],
  ["long_press right_single", (args) => ({ kind: "tap", ...args.place(), hold_ms: args.duration() ?? LONG_PRESS_MS })],
  ["drag swipe", (args) => stroke(args.place(), args.place(END_PLACE, "end_"))],
  ["scroll", scroll],
  ["type", type],
  ["hotkey press key system_button", press],
  ["press_home iphone_home home", () => ({ kind: "press", button: "home" })],
  ["iphone_app_switcher app_switcher", () => ({ kind: "press", button: "app_switcher" })],
  ["press_enter", () => ({ kind: "press", button: "enter" })],
  ["press_back", (args) => back(args.space.screen)],
  ["open_app open launch", (args) => ({ kind: "launch", app: args.text(["app_name", "app", "name", "text"]) })],
  ["open_url", (args) => ({ kind: "open_url", url: args.text(["url"]) })],
  ["run_flow run_script", flow],
  ["wait sleep", (args) => ({ kind: "wait", ms: Math.min(args.duration() ?? WAIT.usualMs, WAIT.longestMs) })],
  ["finished finish done answer", (args) => ({ kind: "finished", message: args.text(MESSAGE, "") })],
  ["give_up", (args) => ({ kind: "give_up", message: args.text(MESSAGE, "") })],
  ["call_user", (args) => ({ kind: "call_user", message: args.text(MESSAGE, "") })],
  ["terminate", terminate],
];

export function toAction(call: Call, space: Space): Action {
  // Qwen's models know one tool, and name the action in an argument.
  const { action, ...rest } = call.args;
  if (call.name === "mobile_use" && typeof action === "string") {
    return toAction({ ...call, name: action, args: rest }, space);
  }
  const read = READERS.find(([names]) => names.split(" ").includes(call.name.toLowerCase()))?.[1];
  if (!read) throw new Unparsed(`there is no action named ${truncate(call.name, 40)}`);
  const args = new Arguments(call, space);
  const result = read(args);
  args.refuseUnread();
  return result;
}

/** For people, and for the model's own history. */
export function actionText(action: Action): string {
  if (action.kind === "tap") {
    const manner = action.hold_ms ? "long press" : `${action.count ? "double " : ""}tap`;
    return `${manner} ${action.x},${action.y}`;
  }
  if (action.kind === "swipe") return `swipe ${action.from_x},${action.from_y} to ${action.to_x},${action.to_y}`;
  if (action.kind === "type") return `type ${JSON.stringify(action.text)}${action.submit ? " and submit" : ""}`;
  if (action.kind === "flow") return `flow ${action.flow} ${JSON.stringify(action.vars)}`;
  if (action.kind === "wait") return `wait ${action.ms} ms`;
  return "message" in action ? action.kind : Object.values(action).join(" ");
}

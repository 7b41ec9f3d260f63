import type { Step } from "@phonefleet/api";
import { clamp, distance, type Point } from "@phonefleet/core";
import { literal } from "../language/variables.ts";
import { argumentsIn, type CallArguments, type Statement, splitOutside, unescaped, unquoted } from "./statements.ts";

/** Scripts place things from 0 to 1000 on each axis. */
const FULL_SIDE = 1000;
const SWIPE_LENGTH = 350;
const WAIT_MS = 5000;
const DEFAULT_SLEEP_MS = 50;
const LONG_PRESS_MS = 800;
const DRAG = { quickFrom: 250, quickMs: 180, slowMs: 450 };

/** In a script, up and down name the side that is revealed, but left and right name the finger's motion. */
const REVEALED: Record<string, string> = { up: "up", down: "down", left: "right", right: "left" };
const FINGER: Record<string, Point> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** iPhone Mirroring's own shortcuts. */
const SHORTCUTS: Record<string, string> = { "cmd+1": "home", "cmd+2": "app_switcher", "cmd+3": "cmd+space" };

/** Gives the name of the flow that another script becomes. */
export type FlowNameOf = (target: string) => string;

/** A script's variables are in capitals. Anything else that looks like one is plain text. */
function template(text: string): string {
  return text
    .split(/(\$\{[A-Z_][A-Z0-9_]*\})/)
    .map((part, index) => (index % 2 === 1 ? part : literal(part)))
    .join("");
}

function first({ named, positional }: CallArguments, ...names: string[]): string | undefined {
  return names.map((name) => named.get(name)).find((value) => value !== undefined) ?? positional[0];
}

function pointOf(location: string | undefined): Point {
  const numbers = location?.includes("${") ? [] : (location?.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  const [x, y, right, bottom] = numbers;
  if (x === undefined || y === undefined) throw new Error("it needs a place, written as two or four numbers");
  if (numbers.some((value) => value < 0 || value > FULL_SIDE)) throw new Error(`a place is outside 0 to ${FULL_SIDE}`);
  return right === undefined || bottom === undefined ? { x, y } : { x: (x + right) / 2, y: (y + bottom) / 2 };
}

const percent = (value: number) => `${Number((value / 10).toFixed(2))}%`;
const startIn = ({ named }: CallArguments) => named.get("start_box") ?? named.get("start_point") ?? named.get("point");

function tap(location: string | undefined, more = {}): Step {
  const { x, y } = pointOf(location);
  return { tap: { x: percent(x), y: percent(y), ...more } };
}

function swipe(from: Point, to: Point, duration_ms: number): Step {
  return {
    swipe: { from_x: percent(from.x), from_y: percent(from.y), to_x: percent(to.x), to_y: percent(to.y), duration_ms },
  };
}

function drag(args: CallArguments): Step {
  const from = pointOf(startIn(args));
  const to = pointOf(args.named.get("end_box") ?? args.named.get("end_point"));
  return swipe(from, to, distance(from, to) >= DRAG.quickFrom ? DRAG.quickMs : DRAG.slowMs);
}

function scroll(args: CallArguments): Step {
  const direction = first(args, "direction")?.toLowerCase() ?? "";
  const finger = Object.hasOwn(FINGER, direction) ? FINGER[direction] : undefined;
  if (!finger) throw new Error("it needs a direction: up, down, left or right");
  if (startIn(args) === undefined) return { scroll: REVEALED[direction] };
  const from = pointOf(startIn(args));
  const moved = (axis: "x" | "y") => clamp(from[axis] + finger[axis] * SWIPE_LENGTH, 10, FULL_SIDE - 10);
  return swipe(from, { x: moved("x"), y: moved("y") }, DRAG.quickMs);
}

function type(args: CallArguments): Step[] {
  const content = first(args, "content", "text");
  if (!content) throw new Error("it needs a text");
  const text = template(content.replace(/\r?\n$/, ""));
  const typing = content.endsWith("\n") ? { type: { text, submit: true } } : { type: text };
  return [...(startIn(args) === undefined ? [] : [tap(startIn(args))]), text ? typing : { press: "enter" }];
}

function durationIn({ named, positional }: CallArguments): string {
  if (named.has("ms")) return `${named.get("ms")}ms`;
  if (named.has("seconds")) return `${named.get("seconds")}s`;
  return positional[0] ?? `${DEFAULT_SLEEP_MS}`;
}

/** A bare whole number is milliseconds, and a bare decimal is seconds. */
function sleep(args: CallArguments): Step {
  const duration = durationIn(args);
  const [, amount, unit] = /^(\d*\.?\d+)\s*(ms|s)?$/i.exec(duration) ?? [];
  if (!amount) throw new Error(`"${duration}" is not a length of time`);
  const isSeconds = unit ? unit.toLowerCase() === "s" : amount.includes(".");
  return { sleep: Math.round(Number(amount) * (isSeconds ? 1000 : 1)) };
}

function hotkey(args: CallArguments): Step {
  const chord = (first(args, "key", "hotkey") ?? "")
    .trim()
    .toLowerCase()
    .split(/[\s+]+/)
    .join("+");
  if (!chord || chord.includes("${")) throw new Error("it needs its keys written out");
  return { press: Object.hasOwn(SHORTCUTS, chord) ? SHORTCUTS[chord] : chord };
}

function include(args: CallArguments, flowNameOf: FlowNameOf): Step {
  const target = first(args, "name", "path");
  if (!target || target.includes("${") || args.positional.length > 1) {
    throw new Error("it needs one script, written out");
  }
  const dictionary = splitOutside(args.named.get("vars")?.replace(/^\{|\}$/g, "") ?? "", /,/);
  const inDictionary = dictionary.map((pair) => splitOutside(pair, /:/).map(unquoted));
  const keywords = [...args.named].filter(([name]) => !["name", "path", "vars"].includes(name));
  const vars = [...inDictionary, ...keywords].map(([name = "", value = ""]) => [name, template(value)]);
  const flow = flowNameOf(target);
  return { include: vars.length > 0 ? { flow, vars: Object.fromEntries(vars) } : flow };
}

function callToSteps(name: string, args: CallArguments, flowNameOf: FlowNameOf): Step[] {
  const place = startIn(args) ?? args.positional[0];
  switch (name) {
    case "click":
      return [tap(place)];
    case "right_single":
      return [tap(place, { hold_ms: LONG_PRESS_MS })];
    case "left_double":
    case "double_click":
    case "doubleclick":
    case "dblclick":
      return [tap(place, { count: 2 })];
    case "drag":
      return [drag(args)];
    case "scroll":
    case "swipe":
    case "fswipe":
      return [scroll(args)];
    case "type":
      return type(args);
    case "hotkey":
      return [hotkey(args)];
    case "home":
    case "iphone_home":
      return [{ press: "home" }];
    case "app_switcher":
    case "iphone_app_switcher":
      return [{ press: "app_switcher" }];
    case "sleep":
      return [sleep(args)];
    case "wait":
      return [{ sleep: WAIT_MS }];
    case "open_app":
      return [{ launch: template(first(args, "app_name", "name") ?? "") }];
    case "include":
    case "run_script":
      return [include(args, flowNameOf)];
    case "call_user":
      return [{ fail: "The script asks for a person here" }];
    default:
      throw new Error('it is not an action. To type a comma or semicolon, write type(content="...")');
  }
}

const TAKE_NOTHING = ["home", "iphone_home", "app_switcher", "iphone_app_switcher", "wait", "call_user"];

/** Throws a plain error that says what is wrong with the statement. */
export function stepsOf(statement: Statement, flowNameOf: FlowNameOf): Step[] {
  const { name } = statement;
  if ("args" in statement) return callToSteps(name, statement.args, flowNameOf);

  const [, rest = statement.rest, times] = /^(.*?)\s*(?<!\S)x\s*(\d+)$/is.exec(statement.rest) ?? [];
  if (rest && TAKE_NOTHING.includes(name)) throw new Error(`it takes nothing, but "${rest}" follows it`);
  const isInclude = name === "include" || name === "run_script";
  const value = name === "type" ? unescaped(rest) : unquoted(rest);
  const args = isInclude
    ? argumentsIn(splitOutside(rest, /\s/))
    : { named: new Map(), positional: value ? [value] : [] };
  const steps = callToSteps(name, args, flowNameOf);
  return times === undefined ? steps : [{ repeat: Number(times), steps }];
}

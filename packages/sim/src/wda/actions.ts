import { z } from "zod";
import type { Phone, Point } from "../phone/index.ts";
import type { Agent } from "./agent.ts";
import { centreOnScreen, elementFor } from "./elements.ts";
import { described, WdaError } from "./protocol.ts";

const MOVE_STEP_MS = 16;
const MOST_MOVE_STEPS = 60;

/** WebDriver's code points for backspace, tab, return and enter. */
const SPECIAL_KEYS: Record<string, string> = { "\uE003": "\b", "\uE004": "\t", "\uE006": "\n", "\uE007": "\n" };

const itemSchema = z.object({
  type: z.enum(["pointerMove", "pointerDown", "pointerUp", "pause", "keyDown", "keyUp"]),
  duration: z.number().min(0).default(0),
  x: z.number().optional(),
  y: z.number().optional(),
  origin: z.union([z.string(), z.record(z.string(), z.string())]).default("viewport"),
  value: z.string().default(""),
});

const sourcesSchema = z
  .array(
    z.object({
      type: z.enum(["pointer", "key"]),
      id: z.string(),
      parameters: z.object({ pointerType: z.literal("touch") }).optional(),
      actions: z.array(itemSchema).min(1),
    }),
  )
  .min(1);

type Item = z.output<typeof itemSchema>;

interface Sample extends Point {
  atMs: number;
}

/** One finger on the glass. */
interface Path {
  samples: [Sample, ...Sample[]];
  liftAtMs?: number;
}

function refusal(description: string): WdaError {
  return new WdaError("unknown error", described(description));
}

/** Performs W3C actions. The whole sequence is checked first, then replayed at once with its own times. */
export function performActions(agent: Agent, actions: unknown): void {
  const { data: sources, error } = sourcesSchema.safeParse(actions);
  if (error) throw refusal(z.prettifyError(error));
  const pointers = sources.filter(({ type }) => type === "pointer");
  if (pointers.length > 1) throw refusal("A simulated phone has one finger");
  if (pointers.some(({ parameters }) => !parameters)) throw refusal("Only pointer type 'touch' is supported");

  const startedAt = Date.now();
  for (const path of pathsOf(agent, pointers[0]?.actions ?? [])) play(agent.phone, path, startedAt);
  const keys = sources.flatMap((source) => source.actions).filter(({ type }) => type === "keyUp");
  if (keys.length > 0) agent.phone.insertText(keys.map(({ value }) => SPECIAL_KEYS[value] ?? value).join(""));
}

/** Unlike the W3C's rule, the first move already puts the finger down, and the press that follows it adds nothing. */
function pathsOf(agent: Agent, items: Item[]): Path[] {
  const paths: Path[] = [];
  let position: Point | undefined;
  let offsetMs = 0;
  for (const [index, item] of items.entries()) {
    const path = paths.at(-1);
    if (item.type === "pointerMove") {
      position = positionOf(agent, item, position);
      const sample = { ...position, atMs: offsetMs + item.duration };
      if (!path) paths.push({ samples: [sample] });
      else if (path.liftAtMs === undefined) path.samples.push({ ...lastOf(path), atMs: offsetMs }, sample);
    } else if (item.type !== "pause") {
      if (!position || !path) throw refusal(`The '${item.type}' action item must be preceded by pointerMove item`);
      if (item.type === "pointerUp") path.liftAtMs ??= offsetMs;
      else if (!followsFirstMove(items, index)) paths.push({ samples: [{ ...position, atMs: offsetMs }] });
    }
    offsetMs += item.duration;
  }
  return paths;
}

function followsFirstMove(items: Item[], index: number): boolean {
  return items[index - 1]?.type === "pointerMove" && items.slice(0, index - 1).every(({ type }) => type === "pause");
}

function lastOf({ samples }: Path): Sample {
  return samples.at(-1) ?? samples[0];
}

function positionOf(agent: Agent, { origin, x, y }: Item, previous: Point | undefined): Point {
  if (origin === "viewport") {
    if (x === undefined || y === undefined) throw refusal("Both 'x' and 'y' options should be set for 'pointerMove'");
    return { x, y };
  }
  const id = typeof origin === "string" ? origin : Object.values(origin)[0];
  const base = origin === "pointer" ? previous : centreOnScreen(agent, elementFor(agent, id));
  if (!base) throw refusal("There is no previous item for 'pointerMove', however origin is set to 'pointer'");
  return { x: base.x + (x ?? 0), y: base.y + (y ?? 0) };
}

function play(phone: Phone, path: Path, startedAt: number): void {
  const [first, ...rest] = path.samples;
  phone.touchDown({ x: first.x, y: first.y }, startedAt + first.atMs);
  let from = first;
  for (const to of rest) {
    const stays = to.x === from.x && to.y === from.y;
    const steps = stays ? 0 : Math.min(Math.ceil((to.atMs - from.atMs) / MOVE_STEP_MS) || 1, MOST_MOVE_STEPS);
    for (let step = 1; step <= steps; step++) {
      const along = (key: keyof Sample) => from[key] + ((to[key] - from[key]) * step) / steps;
      phone.touchMove({ x: along("x"), y: along("y") }, startedAt + along("atMs"));
    }
    from = to;
  }
  phone.touchUp({ x: from.x, y: from.y }, startedAt + (path.liftAtMs ?? from.atMs));
}

import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { LIMITS } from "./limits.ts";

export const id = z.string().min(1).max(200);
export const searchText = z.string().min(1).max(LIMITS.searchCharacters);
export const certainty = z.enum(["yes", "no", "unknown"]);

/** Names the phone. A lease on one phone names it too. */
export const phoneFields = {
  phone: id.optional().describe("Alias or UDID"),
  lease: id.optional().describe("Token from acquire"),
};

/** What every input takes. MCP explains these once, in its instructions, and not in each tool. */
export const inputFields = {
  ...phoneFields,
  look: z.boolean().optional().describe("false skips settling and reading the screen afterwards"),
  frame: id.optional().describe("Refuse as stale if the screen has changed since this frame"),
  expect_app: id.optional().describe("Refuse unless this app, by name or bundle id, is in front"),
  request_id: id.optional().describe("Makes a retry safe: a repeat returns the first result and sends nothing"),
  approval: id.optional().describe("The id from needs_approval, once the operator has agreed"),
};

export const elementSchema = z.object({
  ref: z.string(),
  role: z.string(),
  text: z.string(),
  /** The centre, in points. */
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  value: z.string().optional(),
  /** Such as `disabled`, `selected` and `focused`. */
  states: z.array(z.string()).optional(),
  confidence: z.number().optional(),
});

export type Element = z.output<typeof elementSchema>;

export function elementLine({ ref, role, text, value, states = [] }: Element): string {
  // Labels and list rows are most of a screen, and the word for either tells a model nothing that it acts on.
  const needsNoRole = role === "text" || (role === "cell" && text !== "");
  const parts = [ref, needsNoRole ? "" : role, text, value === undefined ? "" : `= ${value}`];
  return oneLine([...parts, ...states.map((state) => `(${state})`)].filter(Boolean).join(" "));
}

/** OCR gives a label and its value as two elements. They share a line here, as they do on the screen. */
export function outlineLines(elements: Element[]): string[] {
  const rows: Element[][] = [];
  for (const element of elements) {
    const row = rows.at(-1) ?? [];
    const left = row.at(-1);
    const isLevel = left && Math.abs(left.y - element.y) <= Math.min(left.height, element.height) / 2;
    if (isLevel && left.x < element.x && left.role === "text" && element.role === "text") row.push(element);
    else rows.push([element]);
  }
  return rows.map((row) => row.map(elementLine).join(" | "));
}

/** A result with these fields is a picture: MCP inlines it, and the CLI saves it with `-o`. */
export const imageFields = {
  mime_type: z.string(),
  /** Base64. */
  image: z.string(),
};

/** What an input was aimed at. Run evidence and teaching are made from it. */
export const targetSchema = z.object({
  /** The frame that was acted on, when one was taken. */
  frame: z.string().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
  screen_width: z.number(),
  screen_height: z.number(),
  role: z.string().optional(),
  text: z.string().optional(),
  /** The known screen, if it was one. */
  screen: z.string().optional(),
});

export const changeSchema = z.object({
  delivered: certainty,
  frame: z.string().nullable(),
  settled: z.boolean(),
  changed: certainty,
  added: z.array(elementSchema),
  removed: z.array(elementSchema),
  /** The bundle id in front, when it is known. */
  app: z.string().nullable(),
  screen: z.string().optional(),
  target: targetSchema.optional(),
  note: z.string().optional(),
});

export type Change = z.output<typeof changeSchema>;

const MOST_REMOVED_NAMED = 3;

export function changeText({ delivered, frame, settled, changed, added, removed, app, screen, note }: Change): string {
  const outcome = { yes: "changed", no: "nothing changed", unknown: frame ? "change unknown" : "not looked" }[changed];
  const facts = [
    outcome,
    delivered === "yes" ? "" : `delivered ${delivered}`,
    frame && !settled ? "still moving" : "",
    screen ?? app,
    frame && `frame ${frame}`,
  ];
  const gone = removed.length > MOST_REMOVED_NAMED ? [`- ${removed.length} gone`] : removed.map(goneLine);
  return [facts.filter(Boolean).join(", "), ...(note ? [note] : []), ...gone, ...outlineLines(added)].join("\n");
}

function goneLine({ text, role }: Element): string {
  return `- ${oneLine(text || role)}`;
}

import { ORIENTATIONS, oneLine, statusBarHeight } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import {
  certainty,
  elementLine,
  elementSchema,
  id,
  imageFields,
  outlineLines,
  phoneFields,
  searchText,
} from "../fields.ts";

const frameFields = { frame: z.string(), width: z.number(), height: z.number() };
const matches = z.object({ frame: z.string(), elements: z.array(elementSchema) });

export const seeingOperations = {
  status: operation({
    description: "Lock state, foreground app, orientation, battery and capabilities.",
    scope: "phone",
    effect: "observe",
    group: "default",
    input: z.strictObject(phoneFields),
    output: z.object({
      alias: z.string(),
      udid: z.string(),
      name: z.string(),
      model: z.string(),
      ios_version: z.string(),
      driver: z.string(),
      locked: certainty,
      app: z.string().nullable(),
      orientation: z.enum(ORIENTATIONS),
      width: z.number(),
      height: z.number(),
      battery: z.object({ percent: z.number(), charging: z.boolean() }).nullable(),
      capabilities: z.array(z.string()),
    }),
    examples: ["alpha"],
    deadlineMs: seconds(10),
    text: (status) =>
      [
        `${status.alias}: ${status.model}, iOS ${status.ios_version}, ${status.driver}`,
        `${status.width}x${status.height} ${status.orientation}, locked ${status.locked}, app ${status.app ?? "unknown"}`,
        `battery ${status.battery ? `${status.battery.percent}%` : "unknown"}`,
        `can: ${status.capabilities.join(" ")}`,
      ].join("\n"),
  }),

  screen: operation({
    description: "A screenshot, one pixel per point unless scale is given.",
    scope: "phone",
    effect: "observe",
    group: "default",
    input: z.strictObject({
      ...phoneFields,
      scale: z.number().min(0.1).max(3).optional().describe("Pixels per point"),
      format: z.enum(["png", "jpeg"]).optional(),
      frame: id.optional().describe("A recent frame, not the present screen"),
    }),
    /** `width` and `height` are the image's, in pixels. */
    output: z.object({ ...frameFields, scale: z.number(), ...imageFields }),
    examples: ["alpha -o alpha.png"],
    // Covering secrets may have to start OCR.
    deadlineMs: seconds(20),
    text: ({ frame, width, height, scale }) => `frame ${frame}, ${width}x${height}, ${scale} px per point`,
  }),

  look: operation({
    description: "The screen as text in reading order, a ref for each element.",
    scope: "phone",
    effect: "observe",
    group: "default",
    main: "query",
    input: z.strictObject({
      ...phoneFields,
      query: searchText.optional().describe("Only elements with this text"),
      source: z.enum(["auto", "tree", "ocr"]).optional(),
      lang: z.string().max(20).optional(),
      image: z.boolean().optional(),
    }),
    output: z.object({
      ...frameFields,
      source: z.enum(["tree", "ocr", "tree+ocr"]),
      screen: z.string().optional(),
      elements: z.array(elementSchema),
      /** Says what was left out, when anything was. */
      note: z.string().optional(),
      ...z.object(imageFields).partial().shape,
    }),
    examples: ["alpha", "alpha --query wi-fi"],
    deadlineMs: seconds(20),
    text: ({ frame, width, height, screen, elements, note }) => {
      const heading = [screen, `${width}x${height}`, `frame ${frame}`].filter(Boolean).join(", ");
      // The clock and the battery are only noise, unless they are all that a query found.
      const content = elements.filter(({ role, y }) => role !== "text" || y >= statusBarHeight({ width, height }));
      return [heading, ...outlineLines(content.length > 0 ? content : elements), ...(note ? [note] : [])].join("\n");
    },
  }),

  find_text: operation({
    description: "Where a text is on the screen.",
    scope: "phone",
    effect: "observe",
    group: "default",
    main: "text",
    input: z.strictObject({ ...phoneFields, text: searchText }),
    output: matches.extend({ note: z.string().optional() }),
    examples: ["alpha General"],
    deadlineMs: seconds(20),
    text: ({ elements, note }) => {
      const lines = elements.map((found) => `${elementLine(found)} @${found.x},${found.y}`).join("\n") || "none";
      return note ? `${lines}\n${note}` : lines;
    },
  }),

  wait_for: operation({
    description: "Waits until a text appears or is gone, an app is in front, or the screen is still.",
    scope: "phone",
    effect: "observe",
    group: "default",
    main: "text",
    input: z.strictObject({
      ...phoneFields,
      text: searchText.optional(),
      gone: searchText.optional(),
      app: id.optional(),
      still: z.boolean().optional(),
      timeout_s: z.number().min(0).max(600).default(10),
    }),
    output: matches,
    examples: ["alpha Done --timeout-s 30"],
    deadlineMs: ({ timeout_s }) => (timeout_s + 10) * 1000,
    text: ({ frame, elements }) => [`ok, frame ${frame}`, ...elements.map(elementLine)].join("\n"),
  }),

  expect: operation({
    description: "Fails unless a text is on the screen or absent from it, or an app or known screen is in front.",
    scope: "phone",
    effect: "observe",
    group: "jobs",
    main: "text",
    input: z.strictObject({
      ...phoneFields,
      text: searchText.optional(),
      absent: searchText.optional(),
      app: id.optional(),
      screen: id.optional(),
      timeout_s: z.number().min(0).max(600).default(2),
    }),
    output: matches,
    examples: ['alpha "iOS Version"'],
    deadlineMs: ({ timeout_s }) => (timeout_s + 20) * 1000,
    text: ({ elements }) => ["ok", ...elements.map(elementLine)].join("\n"),
  }),

  extract: operation({
    description: "Reads a value beside a label, or by pattern.",
    scope: "phone",
    effect: "observe",
    group: "default",
    main: "right_of",
    input: z.strictObject({
      ...phoneFields,
      right_of: searchText.optional(),
      below: searchText.optional(),
      above: searchText.optional(),
      text: searchText.optional(),
      pattern: searchText.optional().describe("Regular expression; group 1 is the value"),
      as: id.optional().describe("In a flow, the value's name"),
    }),
    output: z.object({
      frame: z.string(),
      /** The text as read. */
      value: z.string(),
      /** Present when the text is a count, such as 1,413 or 38.1M. */
      number: z.number().optional(),
      element: elementSchema,
    }),
    examples: ['alpha --right-of "iOS Version"'],
    deadlineMs: seconds(20),
    text: ({ value }) => oneLine(value),
  }),
};

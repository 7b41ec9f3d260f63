import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { changeSchema, changeText, id, inputFields, searchText } from "../fields.ts";
import { LIMITS } from "../limits.ts";

const input = { scope: "phone", effect: "input", group: "default", output: changeSchema, text: changeText } as const;
const coordinate = z.number().optional();
const durationMs = z.number().min(0).max(10_000).optional();
const direction = z.enum(["up", "down", "left", "right"]);

export const inputOperations = {
  tap: operation({
    ...input,
    description: "Taps a ref, a text, or x and y.",
    main: "text",
    input: z.strictObject({
      ...inputFields,
      ref: id.optional(),
      text: searchText.optional(),
      x: coordinate,
      y: coordinate,
      count: z.int().min(1).max(3).optional(),
      hold_ms: durationMs,
    }),
    examples: ["alpha General", "alpha --x 200 --y 400 --hold-ms 800"],
    deadlineMs: ({ hold_ms = 0, count = 1 }) => 20_000 + hold_ms * count,
  }),

  swipe: operation({
    ...input,
    description: "Moves a finger between two points or refs. With hold_ms it drags.",
    input: z.strictObject({
      ...inputFields,
      from_x: coordinate,
      from_y: coordinate,
      to_x: coordinate,
      to_y: coordinate,
      from_ref: id.optional(),
      to_ref: id.optional(),
      duration_ms: durationMs,
      hold_ms: durationMs,
    }),
    examples: ["alpha --from-x 300 --from-y 400 --to-x 50 --to-y 400"],
    deadlineMs: ({ duration_ms = 0, hold_ms = 0 }) => 20_000 + duration_ms + hold_ms,
  }),

  scroll: operation({
    ...input,
    description: "Scrolls one step, until a text shows, or to the end collecting rows.",
    main: "direction",
    input: z.strictObject({
      ...inputFields,
      direction: direction.default("down").describe("The side to reveal"),
      until: searchText.optional(),
      collect: z.boolean().optional(),
      max_steps: z.int().min(1).max(400).optional(),
    }),
    output: changeSchema.extend({
      steps: z.number(),
      stopped: z.enum(["step", "found", "end", "stalled", "max_steps", "screen_changed", "deadline"]),
      rows: z.array(z.string()).optional(),
    }),
    examples: ["alpha --until Privacy", "alpha --collect"],
    deadlineMs: ({ until, collect }) => (until || collect ? 600_000 : 20_000),
    text: ({ rows, steps, stopped, ...change }) => {
      const body = rows ? rows.map(oneLine).join("\n") : changeText(change);
      return `stopped: ${stopped}, after ${steps} steps\n${body}`;
    },
  }),

  type: operation({
    ...input,
    description: "Types any text, or a secret by name, into the focused field.",
    main: "text",
    input: z.strictObject({
      ...inputFields,
      text: z.string().max(LIMITS.typedCharacters).optional(),
      secret: id.optional(),
      sensitive: z.boolean().optional().describe("Mask text as a secret"),
      clear: z.boolean().optional(),
      submit: z.boolean().optional(),
    }),
    output: changeSchema.extend({ read_back: z.enum(["matches", "differs", "unverified"]) }),
    examples: ['alpha "Hello" --submit', "alpha --secret password"],
    deadlineMs: ({ text = "" }) => 30_000 + text.length * 250,
    text: (change) => `read back: ${change.read_back}\n${changeText(change)}`,
  }),

  press: operation({
    ...input,
    description: "Presses home, app_switcher, lock, volume_up, volume_down, a key (enter) or a chord (cmd+a).",
    main: "button",
    input: z.strictObject({ ...inputFields, button: id }),
    examples: ["alpha home", "alpha cmd+a"],
    deadlineMs: seconds(20),
  }),

  launch: operation({
    ...input,
    description: "Brings an app to the front, by name or bundle id.",
    main: "app",
    input: z.strictObject({ ...inputFields, app: id, restart: z.boolean().optional() }),
    examples: ["alpha Settings"],
    deadlineMs: seconds(30),
  }),

  open_url: operation({
    ...input,
    description: "Opens a URL.",
    main: "url",
    input: z.strictObject({ ...inputFields, url: z.string().min(1).max(LIMITS.urlCharacters) }),
    examples: ["alpha https://example.com"],
    deadlineMs: seconds(30),
  }),
};

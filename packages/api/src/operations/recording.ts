import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { phoneFields } from "../fields.ts";

const LONGEST_SECONDS = 3600;
const USUAL_LIMIT_SECONDS = 600;
/** For the first picture, which may have to start OCR to cover secrets. */
const START_SECONDS = 30;
const FINISH_SECONDS = 35;

const length = z.number().min(0.5).max(LONGEST_SECONDS);

const videoSchema = z.object({
  /** On the bridge's host. */
  path: z.string(),
  mime_type: z.literal("video/mp4"),
  width: z.number(),
  height: z.number(),
  duration_s: z.number(),
  /** For how long the phone gave no picture. The video holds the last one meanwhile. */
  unseen_s: z.number(),
  bytes: z.number(),
  ended: z.enum(["stopped", "time_limit", "size_limit"]),
});

function videoText({ path, width, height, duration_s, unseen_s, bytes, ended }: z.output<typeof videoSchema>): string {
  const gap = unseen_s > 0 ? `\nThe phone gave no picture for ${unseen_s} s of it.` : "";
  return `${path}\n${duration_s} s, ${width}x${height}, ${Math.ceil(bytes / 1024)} KiB, ended: ${ended}${gap}`;
}

export const recordingOperations = {
  record: operation({
    description: "Record the screen to an MP4 file for a number of seconds, and return its path.",
    scope: "phone",
    effect: "observe",
    group: "device",
    input: z.strictObject({ ...phoneFields, duration_s: length }),
    output: videoSchema,
    main: "duration_s",
    examples: ["alpha 2 -o alpha.mp4"],
    deadlineMs: ({ duration_s }) => (START_SECONDS + duration_s + FINISH_SECONDS) * 1000,
    text: videoText,
  }),

  start_recording: operation({
    description: "Start recording the screen to an MP4 file. stop_recording completes it.",
    scope: "phone",
    effect: "observe",
    group: "device",
    input: z.strictObject({
      ...phoneFields,
      limit_s: length.default(USUAL_LIMIT_SECONDS).describe("It ends by itself after this long"),
    }),
    output: z.object({ path: z.string(), limit_s: z.number() }),
    examples: ["alpha"],
    deadlineMs: seconds(START_SECONDS),
    text: ({ path, limit_s }) => `Recording to ${path}, for at most ${limit_s} s`,
  }),

  stop_recording: operation({
    description: "End the screen recording and return its file's path. Returns the last one if it has already ended.",
    scope: "phone",
    effect: "observe",
    group: "device",
    input: z.strictObject(phoneFields),
    output: videoSchema,
    examples: ["alpha -o alpha.mp4"],
    deadlineMs: seconds(START_SECONDS + FINISH_SECONDS),
    text: videoText,
  }),
};

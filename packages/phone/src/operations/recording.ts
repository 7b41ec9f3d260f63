import type { Handlers, Output } from "@phonefleet/api";
import type { Recorded } from "@phonefleet/capture";
import type { CallContext } from "../phone.ts";

function videoOf({ file, durationMs, unseenMs, ...rest }: Recorded): Output<"record"> {
  return { path: file, mime_type: "video/mp4", duration_s: durationMs / 1000, unseen_s: unseenMs / 1000, ...rest };
}

export const recordingHandlers: Handlers<"record" | "start_recording" | "stop_recording", CallContext> = {
  async record({ duration_s }, context) {
    const { phone, deadline } = context;
    const recording = await phone.recorder.start(duration_s, deadline);
    context.progress(`Recording to ${recording.options.file}`);
    deadline.onEnd(() => void recording.stop());
    return videoOf(await deadline.race(recording.result));
  },

  async start_recording({ limit_s }, { phone, deadline }) {
    const recording = await phone.recorder.start(limit_s, deadline);
    return { path: recording.options.file, limit_s };
  },

  async stop_recording(_args, { phone, deadline }) {
    return videoOf(await deadline.race(phone.recorder.stop()));
  },
};

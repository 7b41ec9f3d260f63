import type { Deadline, Orientation, PhonefleetError, Size } from "@phonefleet/core";
import type { FrameTaker } from "../stills.ts";

/** The upright screen in points. */
export interface Layout extends Size {
  orientation: Orientation;
  /** Pixels per point. */
  scale: number;
}

export interface StreamSink {
  /** One HEVC access unit in Annex B form, or one JPEG. */
  frame(data: Buffer, isKeyframe: boolean): void;
  ended(reason: PhonefleetError): void;
}

export interface Stream {
  requestKeyframe(): void;
  stop(): void;
}

/** What live video needs of a phone. */
export interface Camera {
  stills: FrameTaker;
  display(deadline: Deadline): Promise<Layout>;
  video(sink: StreamSink, deadline: Deadline): Promise<Stream>;
}

/** For any one request that live video makes of the phone. */
export const ANSWER_MS = 10_000;

export function measure(camera: Camera, watching: Deadline): Promise<Layout> {
  return watching.within(ANSWER_MS, (limit) => camera.display(limit));
}

/** Plays the phone's video until `watching` ends, and ends `watching` if the video does. */
export async function play(camera: Camera, frame: StreamSink["frame"], watching: Deadline): Promise<Stream> {
  const sink: StreamSink = { frame, ended: (reason) => watching.abort(reason) };
  const stream = await watching.within(ANSWER_MS, (limit) => camera.video(sink, limit));
  watching.onEnd(() => stream.stop());
  return stream;
}

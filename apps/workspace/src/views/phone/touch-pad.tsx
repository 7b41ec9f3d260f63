import type { PhoneSummary } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { feedOf } from "../../live/feed.ts";
import { isStale } from "../../live/live-screen.tsx";
import { announce } from "../../state/bridge.ts";
import { Marks, TouchMark } from "../../ui/screen.tsx";
import { gestureOfKey, gestureOfStroke, pointOn, type Stroke, strokeFrom, strokeOn } from "./gestures.ts";
import type { TakeOver } from "./take-over.ts";

/** A trackpad sends wheel events long after the fingers have left it. Only the first after a lull scrolls. */
const WHEEL_LULL_MS = 200;

type PadEvent = TargetedPointerEvent<HTMLDivElement>;

/** Lies over the live picture, and turns the pointer and the keyboard into gestures. */
export function TouchPad({ phone, takeOver }: { phone: PhoneSummary; takeOver: TakeOver }) {
  const stroke = useSignal<Stroke | undefined>(undefined);
  const lastWheelAt = useRef(0);
  const picture = feedOf(phone.udid).picture.value;
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The list of what was read has just closed, and taken the focus with it.
    if (document.activeElement === document.body) pad.current?.focus({ preventScroll: true });
  }, []);
  if (!picture) return null;

  const pointOf = ({ currentTarget, clientX, clientY }: PadEvent) =>
    pointOn(picture, currentTarget.getBoundingClientRect(), { x: clientX, y: clientY });

  function onDown(event: PadEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    if (isStale(phone)) return announce("The picture is out of date, so that touch was not sent.");
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.value = strokeFrom(pointOf(event), event.timeStamp);
  }

  function onMove(event: PadEvent): void {
    if (!stroke.value || !event.isPrimary) return;
    stroke.value = strokeOn(stroke.value, pointOf(event), event.timeStamp);
  }

  function onUp(event: PadEvent): void {
    if (!stroke.value || !event.isPrimary) return;
    const gesture = gestureOfStroke(stroke.value, event.timeStamp);
    if (gesture) takeOver.send(gesture);
    stroke.value = undefined;
  }

  function onKey(event: KeyboardEvent): void {
    const gesture = gestureOfKey(event);
    if (!gesture) return;
    event.preventDefault();
    // A held key would otherwise go on acting long after it was let go.
    if (!event.repeat || !takeOver.isSending.value) takeOver.send(gesture);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (text) takeOver.send({ name: "type", args: { text } });
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.deltaY === 0) return;
    const isNew = event.timeStamp - lastWheelAt.current > WHEEL_LULL_MS;
    lastWheelAt.current = event.timeStamp;
    if (!isNew || takeOver.isSending.value) return;
    takeOver.send({ name: "scroll", args: { direction: event.deltaY > 0 ? "down" : "up" } });
  }

  const drawn = stroke.value;
  return (
    <div
      ref={pad}
      class="touch-pad"
      role="application"
      aria-label={`Touch and type on ${phone.alias}`}
      tabIndex={0}
      onPointerDown={onDown}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onPointerCancel={() => (stroke.value = undefined)}
      onKeyDown={onKey}
      onPaste={onPaste}
      onWheel={onWheel}
    >
      <Marks size={picture}>{drawn && <TouchMark at={drawn.from} to={drawn.movedAt ? drawn.to : undefined} />}</Marks>
    </div>
  );
}

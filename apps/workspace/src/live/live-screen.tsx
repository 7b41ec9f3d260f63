import type { PhoneSummary } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isVisible, now } from "../state/page.ts";
import { Screen } from "../ui/screen.tsx";
import { duration } from "../ui/words.ts";
import { feedOf, watch } from "./feed.ts";

/** A healthy phone is seen several times a second, even when nothing moves. */
const STALE_AFTER_MS = 3000;

export function isStale({ udid }: PhoneSummary): boolean {
  return now.value - feedOf(udid).seenAt.value > STALE_AFTER_MS;
}

function useIsInView(element: RefObject<Element | null>): boolean {
  const isInView = useSignal(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => (isInView.value = entries.at(-1)?.isIntersecting ?? false));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isInView.value;
}

function paint(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  if (canvas.width !== bitmap.width) canvas.width = bitmap.width;
  if (canvas.height !== bitmap.height) canvas.height = bitmap.height;
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
}

function blankReason({ host, state }: PhoneSummary): string {
  if (host) return `No live picture from ${host}`;
  return state === "ready" || state === "connecting" ? "Waiting for a picture" : "No picture";
}

/** A phone's screen, live for as long as it is in view in a visible tab. */
export function LiveScreen({ phone, children }: { phone: PhoneSummary; children?: ComponentChildren }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const feed = feedOf(phone.udid);
  const isWatched = useIsInView(canvas) && isVisible.value && !phone.host;

  useEffect(() => (isWatched ? watch(phone.udid) : undefined), [isWatched, phone.udid]);
  useEffect(
    () => feed.picture.subscribe((next) => next && canvas.current && paint(canvas.current, next.bitmap)),
    [feed],
  );

  const picture = feed.picture.value;
  const freshness = isStale(phone) ? "stale" : "live";
  return (
    <Screen size={picture} state={picture ? freshness : "blank"}>
      <canvas ref={canvas} role="img" aria-label={`The screen of ${phone.alias}`} />
      {!picture && <p class="screen-note">{blankReason(phone)}</p>}
      {picture && freshness === "stale" && (
        <p class="screen-note">Last seen {duration(now.value - feed.seenAt.value)} ago</p>
      )}
      {children}
    </Screen>
  );
}

export function FrameAge({ phone }: { phone: PhoneSummary }) {
  const { picture, seenAt } = feedOf(phone.udid);
  if (!picture.value) return null;
  if (isStale(phone)) return <span class="age stale">{duration(now.value - seenAt.value)} old</span>;
  return <span class="age">Live</span>;
}

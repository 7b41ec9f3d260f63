import type { Point } from "@phonefleet/core";
import type { Outline, ScreenElement } from "@phonefleet/vision";
import { isMessagingApp } from "./composer.ts";
import { controlsAt, isPhoneNumber } from "./controls.ts";

/** In these, a row that is swiped all the way to the left is deleted, and nothing asks first. */
const LIST_APPS = [
  "com.apple.mobilemail",
  "com.apple.mobilenotes",
  "com.apple.reminders",
  "com.apple.mobilephone",
  "com.apple.mobiletimer",
  "com.apple.VoiceMemos",
  "com.apple.DocumentsApp",
  "com.google.Gmail",
  "com.microsoft.Office.Outlook",
];
const CALLING_APPS = ["com.apple.mobilephone", "com.apple.MobileAddressBook", "com.apple.facetime"];
/** Shares of the screen's width. A shorter swipe only uncovers the row's buttons. */
const FULL_SWIPE = 0.5;
const ROW = { narrowest: 0.8, tallestPoints: 130 };
/** The dialler's green button is this near the 0 above it. */
const CALL_BUTTON = { halfWidth: 48, nearest: 45, furthest: 150 };

type FrontApp = () => Promise<string | undefined>;

/** The row that this swipe would delete. A tree shows rows in any app; by OCR only the app tells a row from a page. */
export async function rowSwipedAway(
  outline: Outline,
  from: Point,
  to: Point,
  app: FrontApp,
): Promise<ScreenElement | undefined> {
  if (from.x - to.x < outline.width * FULL_SWIPE) return undefined;
  const under = controlsAt(outline, from);
  const row = under.find(
    ({ role, width, height }) =>
      role === "cell" && width >= outline.width * ROW.narrowest && height <= ROW.tallestPoints,
  );
  if (row) return row;
  const [nearest] = outline.elements
    .filter(({ y }) => Math.abs(y - from.y) <= ROW.tallestPoints / 2)
    .sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y));
  const bundleId = nearest && (await app());
  return LIST_APPS.includes(bundleId ?? "") || isMessagingApp(bundleId) ? nearest : undefined;
}

/** Whether a tap would dial with no word to say so: on a number, or on the dialler's green button. */
export async function wouldDial(outline: Outline, point: Point, app: FrontApp): Promise<boolean> {
  const isOnNumber = controlsAt(outline, point).some(({ role, text }) => role !== "field" && isPhoneNumber(text));
  const isCentred = ({ x }: Point) => Math.abs(x - outline.width / 2) <= CALL_BUTTON.halfWidth;
  const isUnderZero = outline.elements.some((key) => {
    const drop = point.y - key.y;
    return /^[0O]$/.test(key.text) && isCentred(key) && drop >= CALL_BUTTON.nearest && drop <= CALL_BUTTON.furthest;
  });
  return (isOnNumber || (isUnderZero && isCentred(point))) && CALLING_APPS.includes((await app()) ?? "");
}

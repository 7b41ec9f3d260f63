import { distance, type Point, truncate } from "@phonefleet/core";
import type { Chord } from "@phonefleet/device";
import { letterKeysOf } from "@phonefleet/vision";
import type { ShownAlert } from "../alerts/alert.ts";
import type { Act } from "../input/act.ts";
import type { Spot } from "../input/aim.ts";
import type { Typing } from "../typing/keys.ts";
import { type Composer, draftOf, findComposer, isBeside, isMessagingApp } from "./composer.ts";
import { choiceOn, controlsAt, isUnlabelled, riskAsked, riskOfControl, riskOfReturnKey } from "./controls.ts";
import type { Concern } from "./gate.ts";
import { rowSwipedAway, wouldDial } from "./system-apps.ts";
import { isAgreement, isReturnKey, riskMentioned, riskOfLabel, riskOfQuestion } from "./words.ts";

const CALLING_SCHEMES = ["tel:", "telprompt:", "facetime:", "facetime-audio:"];
/** Shortcuts that send or delete in Mail, Messages and Files. */
const RISKY_CHORD = /(cmd|ctrl).*\+enter$|cmd.*\+(backspace|delete)$|^cmd\+shift\+d$/;
/** A button still fires if the finger strays this far before it lifts. */
const LONGEST_SLOPPY_TAP = 80;
const LONGEST_QUOTE = 200;

function quoted(text: string): string {
  return `"${truncate(text, LONGEST_QUOTE)}"`;
}

function frontApp(act: Act): () => Promise<string | undefined> {
  return async () => (await act.app())?.bundleId;
}

async function composerOn(act: Act): Promise<Composer | undefined> {
  const inMessagingApp = async () => isMessagingApp(await frontApp(act)());
  return findComposer(await act.read(), { draft: act.phone.gate.draft, inMessagingApp });
}

/** Once filled, a message field no longer shows the placeholder by which it would be known. */
async function noteDraft(act: Act, text: string): Promise<void> {
  const composer = await composerOn(act);
  const { gate } = act.phone;
  gate.draft = composer && draftOf(text || (gate.draft?.tail ?? ""), composer, (await act.read()).outline);
}

/** What Return would do other than in a message field: answer an alert, or press a key that says Send. */
async function riskOfReturn(act: Act): Promise<string | undefined> {
  const { outline } = await act.read();
  const hasAlert = outline.elements.some(({ role }) => role === "alert") || choiceOn(outline) !== undefined;
  const risk = hasAlert ? riskAsked(outline) : undefined;
  if (risk) return `on an alert, which would ${risk}`;
  return riskOfReturnKey(outline) && "where that key says Send";
}

/** `manner` is the rest of the gesture, such as its count, which an approval must match too. */
export async function concernOfTap(act: Act, spot: Spot, manner: unknown): Promise<Concern | undefined> {
  const { outline } = await act.read();
  const under = controlsAt(outline, spot);
  const input = [Math.round(spot.x), Math.round(spot.y), manner];
  for (const control of spot.element ? [spot.element, ...under] : under) {
    const risk = riskOfControl(control, outline);
    if (risk) return { reason: `tap ${quoted(control.text)}, which would ${risk}`, input };
  }

  if (await wouldDial(outline, spot, frontApp(act))) return { reason: "tap a control that would call", input };

  const [likeliest] = under;
  if (likeliest && letterKeysOf(outline)(likeliest)) await noteDraft(act, "");
  const isReturn = likeliest !== undefined && isReturnKey(likeliest.text);
  const isLabelled = likeliest && !isUnlabelled(likeliest) && Math.abs(likeliest.x - spot.x) <= likeliest.width / 2;
  // In a tree, an arrow inside the field's own box shows as the field.
  if (!isReturn && isLabelled && likeliest.role !== "field") return undefined;
  if (!isReturn && spot.x < outline.width / 2) return undefined;

  const composer = await composerOn(act);
  if (!composer?.filled) return undefined;
  if (isReturn) return { reason: "tap Return in a filled message field, which would send", input };
  if (!isBeside(composer, spot, outline)) return undefined;
  return { reason: "tap an unlabelled control beside a filled message field, which would send", input };
}

export async function concernOfSwipe(act: Act, from: Spot, to: Point): Promise<Concern | undefined> {
  const end = [Math.round(to.x), Math.round(to.y)];
  if (distance(from, to) <= LONGEST_SLOPPY_TAP) return concernOfTap(act, from, end);
  if (Math.abs(to.y - from.y) > LONGEST_SLOPPY_TAP) return undefined;

  const { outline } = await act.read();
  const input = [from.x, from.y, end];
  const row = await rowSwipedAway(outline, from, to, frontApp(act));
  if (row) return { reason: `swipe the row ${quoted(row.text)} away, which would delete`, input };

  // A finger that stays on a wide button presses it, and "Slide to pay" is meant to be swiped.
  const atEnd = controlsAt(outline, to);
  const pressed = controlsAt(outline, from).find((control) => atEnd.includes(control));
  const risk = pressed && riskOfControl(pressed, outline);
  return risk && { reason: `swipe along ${quoted(pressed.text)}, which would ${risk}`, input };
}

export async function concernOfKey(act: Act, { key, modifiers = [] }: Chord): Promise<Concern | undefined> {
  const name = [...modifiers.toSorted(), key].join("+");
  if (RISKY_CHORD.test(name)) return { reason: `press ${name}, which would send or delete`, input: name };
  if (key.length === 1) await noteDraft(act, "");
  if (key !== "enter") return undefined;
  if ((await composerOn(act))?.filled) {
    return { reason: "press Return in a filled message field, which would send", input: name };
  }
  const risk = await riskOfReturn(act);
  return risk === undefined ? undefined : { reason: `press Return ${risk}`, input: name };
}

/** Judged before the first key, so that a refusal leaves nothing typed and the approved call can be the same one. */
export async function concernOfTyping(act: Act, typing: Typing): Promise<Concern | undefined> {
  const composer = await composerOn(act);
  if (typing.text !== "") await noteDraft(act, typing.text);
  if (!typing.submit && !typing.text.includes("\n")) return undefined;
  const sends = composer && (composer.filled || typing.text.trim() !== "");
  const risk = sends ? "in a message field, which would send" : await riskOfReturn(act);
  const what = typing.isSecret ? "a secret" : quoted(typing.text);
  return risk === undefined ? undefined : { reason: `type ${what} and Return ${risk}`, input: typing };
}

export function concernOfAnswer({ text, buttons }: ShownAlert, label: string): Concern | undefined {
  const asked = buttons.length > 1 ? riskMentioned(text) : riskOfQuestion(text);
  const risk = isAgreement(label) ? asked : riskOfLabel(label, true);
  return risk && { reason: `answer ${quoted(text)} with "${label}", which would ${risk}`, input: label };
}

export function concernOfUrl(url: URL): Concern | undefined {
  if (!CALLING_SCHEMES.includes(url.protocol)) return undefined;
  return { reason: `open ${quoted(url.href)}, which would call`, input: url.href, onScreen: false };
}

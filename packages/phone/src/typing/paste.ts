import { unsupported } from "@phonefleet/device";
import { foldText, type Outline, type ScreenElement } from "@phonefleet/vision";
import type { Act } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { taps } from "../input/strokes.ts";

const ALLOW_PASTE = [
  "Allow Paste",
  "Einsetzen erlauben",
  "Autoriser le collage",
  "Permitir pegar",
  "允许粘贴",
  "允許貼上",
  "ペーストを許可",
];
const PROMPT_BEGIN_MS = 1500;

function allowButton({ elements }: Outline): ScreenElement | undefined {
  const labels = ALLOW_PASTE.map(foldText);
  return elements.findLast(({ text }) => labels.includes(foldText(text)));
}

/** Refuses, before anything is sent, on a phone that cannot paste. */
export function checkCanPaste({ driver }: Act): void {
  if (driver.capabilities.includes("pasteboard") && driver.capabilities.includes("chords")) return;
  throw unsupported("Typing this text", "its keys cannot enter it, and it cannot paste");
}

/** Enters text through the pasteboard, and then puts back the text that was there. */
export async function paste(act: Act, text: string, isSecret: boolean): Promise<void> {
  const { driver, deadline } = act;
  const before = allowButton((await act.read()).outline);
  // If it cannot be read it could not be put back, so that failure ends the call before anything is sent.
  const earlier = await driver.readPasteboard(deadline);
  let hasLanded = false;
  try {
    await act.send(async (keyboard, limit) => {
      await keyboard.writePasteboard(text, limit);
      return keyboard.pressKeys([{ key: "v", modifiers: ["cmd"] }], limit);
    });
    hasLanded = (await act.settle(PROMPT_BEGIN_MS)).changed;

    // The same words in the app's own content, where they were before, are not the prompt.
    const allow = allowButton((await act.read()).outline);
    if (allow && allow.y !== before?.y) {
      hasLanded = false;
      await touch(act, taps(allow));
      hasLanded = (await act.settle()).changed;
    }
  } finally {
    // A paste that is still to come must not insert the earlier text, and a secret must not stay behind.
    if (hasLanded || isSecret) await driver.writePasteboard(hasLanded ? earlier : "", deadline).catch(() => undefined);
  }
}

import { changedRegions, type Frame } from "@phonefleet/capture";
import { union } from "@phonefleet/core";
import type { Act } from "../input/act.ts";

/** What one call of `type` is to enter. */
export interface Typing {
  text: string;
  isSecret: boolean;
  clear: boolean;
  submit: boolean;
}

/** HID keys land wherever the phone is, and a lock is reported late, so few go between two checks. */
const CHUNK_CHARACTERS = { coredevice: 12, wda: 100 };
/** With slow typing, a chunk still ends this soon. */
const LONGEST_CHUNK_MS = 500;
/** Typing changes a few lines. A change over more of the screen than this may be the lock screen. */
const UPHEAVAL_SHARE = 0.5;

function* chunksOf(text: string, size: number): Generator<string> {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  for (let start = 0; start < characters.length; start += size) yield characters.slice(start, start + size).join("");
}

async function isUpheaval(before: Frame, after: Frame): Promise<boolean> {
  const bounds = union(await changedRegions(before, after));
  return bounds !== undefined && bounds.width * bounds.height > UPHEAVAL_SHARE * after.size.width * after.size.height;
}

/** Types in chunks, and between them checks again that the keys would go where they should. */
export async function typeKeys(act: Act, text: string): Promise<void> {
  const { phone, driver } = act;
  const { key_gap_ms, jitter_ms } = phone.settings;
  const paced = Math.floor(LONGEST_CHUNK_MS / (key_gap_ms + jitter_ms));
  const size = Math.max(1, Math.min(CHUNK_CHARACTERS[driver.name], paced));
  const watchesScreen = driver.name === "coredevice" && text.length > size;

  let previous: Frame | undefined;
  let isFirst = true;
  for (const chunk of chunksOf(text, size)) {
    if (!isFirst) {
      await act.pace(key_gap_ms);
      phone.lock.forget();
      await act.checkApp();
    }
    if (watchesScreen) {
      const frame = await act.frame();
      if (previous && (await isUpheaval(previous, frame))) phone.lock.doubt(driver);
      previous = frame;
    }
    await act.send((keyboard, deadline) => keyboard.typeText(chunk, deadline));
    isFirst = false;
  }
}

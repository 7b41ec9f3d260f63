import { foldText } from "@phonefleet/vision";

/** One wrong character in this many is put down to OCR. */
const CHARACTERS_PER_SLIP = 7;

/** The form in which text is compared with what OCR read of it: without case, spaces, accents and look-alikes. */
export function asOcrReads(text: string): string {
  return foldText(text).replace(/[il|]/g, "1").replaceAll("o", "0");
}

/** Whether `part` is in `whole` but for a few misread characters. A missing or extra character is no misreading. */
export function nearlyContains(whole: string, part: string): boolean {
  const allowed = Math.floor(part.length / CHARACTERS_PER_SLIP);
  for (let start = 0; start + part.length <= whole.length; start++) {
    let slips = 0;
    for (let at = 0; at < part.length && slips <= allowed; at++) {
      if (whole[start + at] !== part[at]) slips++;
    }
    if (slips <= allowed) return true;
  }
  return false;
}

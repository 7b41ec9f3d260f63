import { readFileSync, statSync } from "node:fs";
import { hasCode, messageOf, PhonefleetError } from "./errors.ts";

/** Reads a file that a person wrote. A byte-order mark is dropped. */
export function readTextFile(file: string, maxBytes: number): string {
  try {
    if (statSync(file).size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes} bytes`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    if (hasCode(cause, "ENOENT")) {
      throw new PhonefleetError("not_found", `There is no file ${file}`, { hint: "Check the path.", cause });
    }
    const notUtf8 = hasCode(cause, "ERR_ENCODING_INVALID_ENCODED_DATA");
    const reason = notUtf8 ? "it is not UTF-8 text" : messageOf(cause);
    const hint = notUtf8 ? "Save it as UTF-8." : "Check the file.";
    throw new PhonefleetError("invalid_argument", `Cannot read ${file}: ${reason}`, { hint, cause });
  }
}

/** "Zoë's iPhone 15" becomes "zoes-iphone-15". Letters of any script are kept. */
export function slug(name: string): string {
  const withoutAccents = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  const lowerCase = withoutAccents.normalize("NFC").toLowerCase();
  const words = lowerCase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join("-");
}

export function truncate(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Keeps text from a phone or a user on one line, and keeps it from steering a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

/**
 * Makes a text match itself, and nothing else, inside a regular expression. `RegExp.escape` would write some letters
 * and signs as hex codes, and a secret so written would get past the masking.
 */
export function escapeForPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

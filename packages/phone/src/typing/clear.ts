import { PhonefleetError } from "@phonefleet/core";
import { isShortened } from "@phonefleet/vision";
import type { Act } from "../input/act.ts";
import { possibleFields } from "./read-back.ts";

const MOST_ROUNDS = 60;
/** An outline leaves out the spaces and line breaks around a value, and they must go too. */
const SPARE_BACKSPACES = 20;

function notCleared(cause: string, hint: string): PhonefleetError {
  return new PhonefleetError("expectation_failed", `${cause}, so the text was not typed`, { hint });
}

async function fieldValues(act: Act): Promise<string[]> {
  return possibleFields((await act.read()).outline).map(({ value = "" }) => value);
}

/** Backspace takes only what is before the caret. What is left is then the end of what was there. */
function keepsItsEnd(before: string[], after: string[]): boolean {
  return after.some((value, index) => value !== "" && value !== before[index] && before[index]?.endsWith(value));
}

/** An empty field may give its placeholder as its value, so this ends when backspace changes no value. */
async function clearByBackspace(act: Act): Promise<void> {
  let values = await fieldValues(act);
  if (values.length === 0) throw notCleared("No field to clear was found", "Tap the field first.");

  let earlier = values;
  for (let round = 0; values.some(Boolean); round++) {
    if (round === MOST_ROUNDS) {
      throw notCleared(`The field is not empty after ${MOST_ROUNDS} rounds of deleting`, "Look at the field.");
    }
    if (round > 0) await act.checkApp();
    const length = Math.max(...values.map((value) => value.length)) + SPARE_BACKSPACES;
    const backspaces = Array.from({ length }, () => ({ key: "backspace" }));
    await act.send((driver, deadline) => driver.pressKeys(backspaces, deadline));

    const next = await fieldValues(act);
    const mayHideAChange = next.length === 1 && next.some(isShortened);
    if (next.join("\n") === values.join("\n") && !mayHideAChange) {
      if (!keepsItsEnd(earlier, values)) return;
      throw notCleared("The text after the caret could not be cleared", "Tap past the text's end, then type again.");
    }
    [earlier, values] = [values, next];
  }
}

/** Empties the field that has the keyboard, and fails if it is seen not to. */
export function clearField(act: Act): Promise<void> {
  if (!act.driver.capabilities.includes("chords")) return clearByBackspace(act);
  const selectAll = { key: "a", modifiers: ["cmd"] } as const;
  return act.send((driver, deadline) => driver.pressKeys([selectAll, { key: "backspace" }], deadline));
}

import { PhonefleetError } from "@phonefleet/core";
import type { Icon } from "@phonefleet/device";
import { foldText, type Outline } from "@phonefleet/vision";
import { type AlertButton, alertOn, buttonNamed, pressAlertButton, type ShownAlert } from "../alerts/alert.ts";
import { taps } from "../input/strokes.ts";
import { asOcrReads } from "../screen/likeness.ts";
import { findIcon, slotOf } from "./layout.ts";
import { HOLD_MS, notAsExpected, type Walk } from "./walk.ts";

const REMOVE_FROM_HOME = "Remove from Home Screen";
const MENU_ITEMS = { app: "Remove App", folder: "Remove Folder", widget: "Remove Widget" };
/** Shares of the screen: the page control is below the first, and the wallpaper is bare beside it at the second. */
const PAGE_CONTROL = { below: 0.7, bareX: 0.15 };

function labelled({ elements }: Outline, label: string) {
  return elements.find(({ text }) => foldText(text) === foldText(label));
}

/** The one button that may be pressed to remove an icon, if the alert has it and its question names that icon. */
export function removalButton(alert: ShownAlert, { name }: Icon): AlertButton | undefined {
  const unquoted = (text: string) => asOcrReads(text).replace(/["']/g, "");
  const isAboutIcon = unquoted(alert.text).startsWith(unquoted(`Remove ${name}?`));
  return isAboutIcon ? buttonNamed(alert, REMOVE_FROM_HOME) : undefined;
}

async function cancel(walk: Walk, alert: ShownAlert | undefined, why: string): Promise<never> {
  const button = alert && buttonNamed(alert, "Cancel");
  if (button) await pressAlertButton(walk.act, button);
  else await walk.pressHome();
  const outcome = alert && !button ? "its alert may still be showing" : "it was cancelled";
  throw notAsExpected(`${why}. Nothing was removed, and ${outcome}`);
}

/** The same alert offers "Delete App". No path here presses any button of it but the exact one, or Cancel. */
export async function removeIcon(walk: Walk, name: string): Promise<void> {
  const slot = findIcon(walk.layout, name);
  const { icon } = slot;
  await walk.gesture(taps(await walk.reach(slot), 1, HOLD_MS));
  await walk.checkNoAlert();
  const item = labelled(await walk.outline(), MENU_ITEMS[icon.kind]);
  if (!item) return cancel(walk, undefined, `The icon's menu has no "${MENU_ITEMS[icon.kind]}"`);
  await walk.gesture(taps(item));

  const alert = await alertOn(walk.act);
  const button = alert && removalButton(alert, icon);
  if (!button) {
    const asked = alert ? `; it asked: ${walk.quote(alert)}` : "";
    return cancel(walk, alert, `The phone did not offer "${REMOVE_FROM_HOME}" for "${icon.name}"${asked}`);
  }
  await pressAlertButton(walk.act, button);
  await walk.act.settle();
  await walk.pressHome();
  await walk.reload();
  if (slotOf(walk.layout, icon)) throw notAsExpected(`The phone still lists "${icon.name}" on its home screen`);
}

/** While icons are being edited, the Search button turns into the page dots, and those open the editor. */
export async function openPageEditor(walk: Walk): Promise<void> {
  await walk.reachHome();
  const { elements, width, height } = await walk.outline();
  const control = elements.find(
    ({ role, text, y }) => y > height * PAGE_CONTROL.below && (role === "pages" || /^\S? ?Search$/.test(text)),
  );
  if (!control) throw new PhonefleetError("not_found", "Neither the page dots nor the Search button could be found");

  await walk.gesture(taps({ x: width * PAGE_CONTROL.bareX, y: control.y }, 1, HOLD_MS));
  await walk.checkNoAlert();
  await walk.gesture(taps({ x: width / 2, y: control.y }));
  if (labelled(await walk.outline(), "Edit Pages")) return;
  await walk.pressHome();
  throw notAsExpected('"Edit Pages" did not open');
}

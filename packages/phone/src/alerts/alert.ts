import { centreOf, contains, type Deadline, type Point, type Rect } from "@phonefleet/core";
import type { Driver } from "@phonefleet/device";
import { foldText, type ScreenElement } from "@phonefleet/vision";
import type { Act } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { taps } from "../input/strokes.ts";
import type { Reading } from "../screen/reader.ts";
import { findPanel } from "./panel.ts";

export interface AlertButton {
  label: string;
  /** Set when it was read by OCR. WebDriverAgent finds a button by its label. */
  at?: Point;
}

export interface ShownAlert {
  text: string;
  buttons: AlertButton[];
}

/** Lines of text are about 20 points apart, and a button's label is at least this far below what is above it. */
const LEAST_BUTTON_PITCH = 36;
const SAME_ROW = 8;
const CENTRING_SLACK = 12;

function rowsOf(elements: ScreenElement[]): ScreenElement[][] {
  const rows: ScreenElement[][] = [];
  for (const element of elements) {
    const row = rows.find(([first]) => first && Math.abs(first.y - element.y) <= SAME_ROW);
    if (row) row.push(element);
    else rows.push([element]);
  }
  return rows;
}

/** One label in the middle of the panel, or one in the middle of each half. */
function isButtonRow(row: ScreenElement[], above: ScreenElement[], panel: Rect): boolean {
  const offsets = row.length === 1 ? [0] : [-panel.width / 4, panel.width / 4];
  return row.every(({ x, y }, index) => {
    const isCentred = Math.abs(x - centreOf(panel).x - (offsets[index] ?? Number.NaN)) <= CENTRING_SLACK;
    return isCentred && above.every((other) => y - other.y >= LEAST_BUTTON_PITCH);
  });
}

async function alertByOcr({ frame, outline }: Reading): Promise<ShownAlert | undefined> {
  const panel = findPanel(await frame.pixels());
  if (!panel) return undefined;
  const rows = rowsOf(outline.elements.filter((element) => contains(panel, element)));
  const buttons: ScreenElement[] = [];
  for (;;) {
    const [row, above] = [rows.at(-1), rows.at(-2)];
    if (!row || !above || !isButtonRow(row, above, panel)) break;
    buttons.unshift(...row);
    rows.pop();
    // Buttons stand side by side only when they are the only two.
    if (row.length > 1) break;
  }
  if (buttons.length === 0) return undefined;
  const text = rows.flatMap((row) => row.map((line) => line.text)).join(" ");
  return { text, buttons: buttons.map(({ text: label, x, y }) => ({ label, at: { x, y } })) };
}

/** `read` is called only where the driver has no alert service. */
export async function readAlert(
  driver: Driver,
  deadline: Deadline,
  read: () => Promise<Reading>,
): Promise<ShownAlert | undefined> {
  if (!driver.capabilities.includes("alerts")) return alertByOcr(await read());
  const alert = await driver.alert(deadline);
  return alert && { text: alert.text, buttons: alert.buttons.map((label) => ({ label })) };
}

export function alertOn(act: Act): Promise<ShownAlert | undefined> {
  return readAlert(act.driver, act.deadline, () => act.read());
}

/** Only a whole label counts, so "Allow" never picks "Don't Allow" or "Allow Once". */
export function buttonNamed({ buttons }: ShownAlert, label: string): AlertButton | undefined {
  return buttons.find((button) => foldText(button.label) === foldText(label));
}

export function pressAlertButton(act: Act, { label, at }: AlertButton): Promise<void> {
  if (at) return touch(act, taps(at));
  return act.send((driver, deadline) => driver.answerAlert({ action: "accept", button: label }, deadline));
}

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { removalButton } from "./edit.ts";
import { afterMove, findIcon, isSameLayout, slotOf, without } from "./layout.ts";
import { sightIcons } from "./sightings.ts";

const app = (name) => ({ kind: "app", id: name, name, cells: 1 });
const widget = (name) => ({ kind: "widget", id: `widget ${name}`, name, cells: 4 });
const label = (text, x, y) => ({ role: "text", text, x, y, width: 50, height: 14, confidence: 1 });

test("a move puts the icon at its position and keeps the order of all others", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(sizes, fc.nat(), fc.nat(), fc.nat(), (counts, which, where, place) => {
    const pages = counts.map((count, page) => Array.from({ length: count }, (_, index) => app(`${page}-${index}`)));
    const layout = { dock: [], pages };
    const icon = pages.flat()[which % pages.flat().length];
    const page = where % pages.length;
    const neighbours = pages[page].filter((other) => other !== icon);
    const index = place % (neighbours.length + 1);

    const moved = afterMove(layout, icon, { page: page + 1, position: index + 1 });
    expect(moved.pages[slotOf(moved, icon).page]).toEqual(neighbours.toSpliced(index, 0, icon));
    expect(without(moved, icon)).toEqual(without(layout, icon));
    expect(isSameLayout(moved, layout)).toBe(pages[page][index] === icon);
  });
  await fc.assert(property, { seed: 5 });
});

test("a full page is refused, and widgets count by their size", () => {
  const layout = { dock: [app("Mail")], pages: [["a", "b", "c", "d", "e", "f"].map(widget)] };
  expect(() => afterMove(layout, layout.dock[0], { page: 1 })).toThrow("Page 1 is full");
});

test("a name means the app and not its widget, and two apps of one name are ambiguous", () => {
  const layout = { dock: [], pages: [[widget("Maps"), app("Maps"), app("Bank"), { ...app("Bank"), id: "other" }]] };
  expect(findIcon(layout, "maps").icon.kind).toBe("app");
  expect(() => findIcon(layout, "Bank")).toThrow("Several icons");
});

test("a widget and its app each get their own label, and a label that is cut short is known", () => {
  const icons = [widget("Maps"), app("Maps"), app("Shopping List Pro")];
  const elements = [label("Maps", 60, 150), label("Maps", 288, 255), label("Shopping Li…", 151, 150)];
  const seen = sightIcons(icons, { width: 393, height: 852, elements });
  expect(icons.map((icon) => seen.get(icon)?.x)).toEqual([288, 60, 151]);
});

test.each([
  ["Remove “Chirp”? It stays in your App Library.", ["Delete App", "Remove from Home Screen", "Cancel"], true],
  ["Remove “Chirp”?", ["Delete App", "Remove", "Cancel"], false],
  ["Remove “Chirp”?", ["Remove from Home Screen and Delete", "Cancel"], false],
  ["Remove “Chirp Pro”?", ["Remove from Home Screen", "Cancel"], false],
  ["Delete “Chirp”?", ["Delete", "Cancel"], false],
])("only the exact button, for the very icon, removes it: %s %j", (text, labels, isOffered) => {
  const button = removalButton({ text, buttons: labels.map((one) => ({ label: one })) }, app("Chirp"));
  expect(button).toEqual(isOffered ? { label: "Remove from Home Screen" } : undefined);
});

test("an app whose name holds a question mark can be removed", () => {
  const alert = { text: "Remove “Why? Not”?", buttons: [{ label: "Remove from Home Screen" }] };
  expect(removalButton(alert, app("Why? Not"))).toBe(alert.buttons[0]);
});

import { PhonefleetError } from "@phonefleet/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeOutlines } from "../outline/build.ts";
import { outlineFromTree } from "./outline.ts";

const node = (type, [x, y, width, height], fields = {}, children = []) => ({
  type,
  rect: { x, y, width, height },
  isVisible: "1",
  ...fields,
  children,
});
const app = (children, size = [0, 0, 390, 844]) => node("Application", size, {}, [node("Window", size, {}, children)]);
const row = (top, label, fields = {}, more = []) =>
  node("Cell", [0, top, 390, 44], { label, ...fields }, [
    node("StaticText", [20, top + 12, 90, 20], { label }),
    ...more,
  ]);
const lines = (tree) =>
  outlineFromTree(tree).elements.map(({ role, text, value }) => [role, text, value].join(" ").trim());

function asXml({ type, rect, children, isVisible, ...fields }) {
  const escaped = (text) => String(text).replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);
  const all = { ...rect, ...fields, visible: isVisible === "1" };
  const attributes = Object.entries(all).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<XCUIElementType${type} ${attributes.join(" ")}>${children.map(asXml).join("")}</XCUIElementType${type}>`;
}

const settings = app([
  row(100, 'Language & "Region"', { value: "UK" }, [node("StaticText", [300, 112, 30, 20], { label: "UK" })]),
  row(144, "Airplane Mode", { value: "0" }, [node("Switch", [320, 150, 50, 30], { value: "0" })]),
  node("Other", [0, 200, 390, 44], { label: "Save Undo" }, [node("Button", [0, 200, 90, 44], { label: "Save" })]),
  node("SecureTextField", [0, 250, 390, 44], { label: "Password", value: "hunter2" }),
  node("Button", [0, 300, 90, 44], { label: "Hidden", isVisible: "0" }),
]);

test("each label is said once, by the control to touch, and a secure value is masked", () => {
  const expected = [
    'cell Language & "Region" UK',
    "switch Airplane Mode off",
    "button Save",
    "secure Password •••••••",
  ];
  expect(lines(settings)).toEqual(expected);
  expect(outlineFromTree(settings).elements[1]).toMatchObject({ x: 345, y: 165 });
});

test("XML, JSON text and parsed JSON give one outline", () => {
  expect(outlineFromTree(asXml(settings))).toEqual(outlineFromTree(settings));
  expect(outlineFromTree(JSON.stringify({ value: settings }))).toEqual(outlineFromTree(settings));
});

test("an alert comes first", () => {
  const alert = node("Alert", [60, 350, 270, 140], { label: "Delete?" }, [
    node("StaticText", [80, 360, 230, 20], { label: "Delete?" }),
    node("Button", [60, 440, 135, 44], { label: "Cancel" }),
  ]);
  expect(lines(app([row(100, "General"), alert]))).toEqual(["alert Delete?", "button Cancel", "cell General"]);
});

test("an app laid out for a smaller phone is scaled to the screen", () => {
  const small = app([node("Button", [300, 700, 50, 40], { label: "Next" })], [0, 0, 375, 812]);
  expect(outlineFromTree(small, { width: 414, height: 896 }).elements).toMatchObject([{ x: 359, y: 795 }]);
});

test("of 5,000 rows only those on the screen are kept, even when the tree does not say which show", () => {
  const rows = Array.from({ length: 5000 }, (_, index) => row(100 + index * 44, `Row ${index}`));
  const source = JSON.stringify(app([node("Table", [0, 100, 390, 440], {}, rows)])).replaceAll('"isVisible":"1",', "");
  expect(lines(source)).toEqual(Array.from({ length: 10 }, (_, index) => `cell Row ${index}`));
});

test("a tree that says nothing is empty, and OCR adds only what a tree lacks", () => {
  expect(outlineFromTree(app([node("Other", [0, 0, 390, 844], { label: "Game" })])).empty).toBe(true);
  const tree = outlineFromTree(settings);
  expect(tree.empty).toBe(false);
  const read = (text, y) => ({ role: "text", text, x: 50, y, width: 40, height: 16 });
  const merged = mergeOutlines(tree, { ...tree, elements: [read("Save", 222), read("2", 272), read("Score 9", 600)] });
  expect(merged.elements).toEqual([...tree.elements, read("Score 9", 600)]);
});

test("garbage gives an outline or a device error, and nothing else", async () => {
  const xml = asXml(settings);
  const damaged = fc.tuple(fc.nat(xml.length), fc.nat(40), fc.string());
  const sources = fc.oneof(
    fc.json(),
    damaged.map(([at, cut, put]) => xml.slice(0, at) + put + xml.slice(at + cut)),
  );
  const survives = (source) => {
    try {
      return outlineFromTree(source).elements.every(({ x, y }) => Number.isFinite(x + y));
    } catch (error) {
      return error instanceof PhonefleetError && error.code === "device_error";
    }
  };
  await fc.assert(fc.property(sources, survives), { seed: 1, numRuns: 400 });
  expect(() => outlineFromTree("<a>".repeat(50_000))).toThrow("levels deep");
});

test("a row that is half under a bar is touched where it shows", () => {
  const table = node("Table", [0, 0, 390, 844], {}, [row(60, "First"), row(750, "Last")]);
  const bars = [node("NavigationBar", [0, 47, 390, 44]), node("TabBar", [0, 760, 390, 84])];
  const { elements } = outlineFromTree(app([table, ...bars]));
  expect(elements.map(({ text, y }) => [text, y])).toEqual([
    ["First", 98],
    ["Last", 755],
  ]);
});

test("what an alert covers is left out, since a touch there would answer the alert", () => {
  const alert = node("Alert", [60, 350, 270, 140], { label: "Erase?" }, [
    node("Button", [60, 446, 270, 44], { label: "OK" }),
  ]);
  expect(lines(app([row(100, "Clear"), row(446, "Covered"), alert]))).toEqual([
    "alert Erase?",
    "button OK",
    "cell Clear",
  ]);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf } from "./icons.ts";

test("widgets are named after their app, and an empty iconLists makes no folder", () => {
  const maps = { bundleId: "com.apple.Maps", name: "Maps", system: true };
  const widget = {
    displayIdentifier: "A1",
    gridSize: "medium",
    containerBundleIdentifier: maps.bundleId,
    iconLists: [],
  };
  const folder = { listType: "folder", displayName: "Travel", iconLists: [[maps.bundleId], ["com.example.train"]] };
  expect(layoutOf([[], [widget, folder]], [maps]).pages[0]).toMatchObject([
    { kind: "widget", name: "Maps", cells: 8 },
    { kind: "folder", apps: [{ name: "Maps" }, { name: "com.example.train" }] },
  ]);
});

test("any other reply gives a layout or a device error", async () => {
  const entry = fc.dictionary(fc.constantFrom("listType", "iconLists", "displayName", "gridSize"), fc.jsonValue());
  const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(fc.array(entry))), (state) => {
    try {
      layoutOf(state, []);
      return true;
    } catch (error) {
      return error.code === "device_error";
    }
  });
  await fc.assert(property, { seed: 3 });
});

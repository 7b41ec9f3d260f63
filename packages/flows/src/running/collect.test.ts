import * as fc from "fast-check";
import { expect, it } from "vitest";
import { joinRows } from "./collect.ts";

it("joins overlapping stretches of a list whole, with rows that look alike and rows that an edge cut", async () => {
  const property = fc.property(fc.nat(30), fc.integer({ min: 4, max: 12 }), fc.nat(30), (before, shared, after) => {
    const rows = Array.from({ length: before + shared + after }, (_, index) => (index % 2 ? "Like" : `post ${index}`));
    const earlier = [...rows.slice(0, before + shared), "half a r"];
    expect(joinRows(earlier, ["f a row", ...rows.slice(before)])).toEqual(rows);
  });
  await fc.assert(property, { seed: 4 });
});

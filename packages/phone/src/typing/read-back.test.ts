import { expect, test } from "vitest";
import { editedField, possibleFields } from "./read-back.ts";

const form = (...values) => ({
  width: 390,
  height: 844,
  elements: values.map((value, row) => ({
    role: "field",
    text: "",
    value,
    x: 195,
    y: 200 + row * 50,
    width: 300,
    height: 40,
  })),
});

test("where a tree names no focus, any field may be the one to clear, and the one that changed is read back", () => {
  expect(possibleFields(form("Ada", "Byron"))).toHaveLength(2);
  const edited = editedField(form("Ada", "Byron"), form("Ada", "ByronKing"));
  expect(edited).toMatchObject({ field: { value: "ByronKing" }, earlier: "Byron" });
  expect(editedField(form("Ada", "Byron"), form("Ada", "Byron"))).toBeUndefined();
});

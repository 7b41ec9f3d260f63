import { expect, test } from "vitest";
import { readFailure } from "./sqlite.ts";

test("a file that macOS withholds is reported with the way to grant Full Disk Access", () => {
  const refusal = Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  expect(readFailure("chat.db", refusal)).toMatchObject({
    code: "denied",
    hint: expect.stringContaining("Privacy & Security > Full Disk Access"),
  });
});

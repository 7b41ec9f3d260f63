import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { homeAt } from "@phonefleet/core";
import { expect, onTestFinished, test } from "vitest";
import { Names } from "./names.ts";

test("no two workers of a home give out the same ref", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "names-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const workers = Array.from({ length: 30 }, () => new Names(homeAt(folder)));
  const refs = workers.flatMap((names) => Array.from({ length: 20 }, () => names.nextRef()));
  expect(new Set(refs).size).toBe(600);
  expect(refs.filter((ref) => !/^[a-z]{1,2}\d+$/.test(ref))).toEqual([]);
});

import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseJournal, readJournal } from "@phonefleet/lease-client";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { JournalWriter } from "./journal-writer.ts";
import { parseMessage } from "./messages.ts";

function newJournal() {
  const folder = mkdtempSync(path.join(tmpdir(), "journal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "journal");
  return { file, writer: new JournalWriter(file, { ended: [] }) };
}

test("a journal cut at any point gives the last state that was written whole", () => {
  const { file, writer } = newJournal();
  for (const fence of [1, 2, 3]) writer.append({ fence, inputs: [] }, [], false);
  const text = readFileSync(file, "utf8");
  for (let length = 0; length <= text.length; length++) {
    const cut = text.slice(0, length);
    expect(parseJournal(cut, file).state?.fence ?? 0).toBe(cut.split("[]}}").length - 1);
  }
});

test("a journal stays short, and a flood of releases does not push out a loss", () => {
  const { file, writer } = newJournal();
  const loss = { id: "lost", reason: "forced", by: "operator" };
  writer.append({ fence: 0, inputs: [] }, [loss], false);
  for (let fence = 1; fence <= 5000; fence++) {
    writer.append({ fence, inputs: [] }, [{ id: `lease ${fence}`, reason: "released" }], false);
  }
  expect(statSync(file).size).toBeLessThan(100_000);
  expect(readJournal(file).state.fence).toBe(5000);
  expect(readJournal(file).ended).toContainEqual(loss);
});

test("a line that is not a request is refused, never thrown on", async () => {
  const op = fc.constantFrom("acquire", "begin", "force", "renew", "constructor");
  const nearly = fc.record({ op, id: fc.nat(), terms: fc.jsonValue(), input: fc.jsonValue() }).map(JSON.stringify);
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), nearly), (line) => {
      expect(parseMessage(line)).toEqual({ id: expect.any(Number) });
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("an input must be named for a presence file, since its name leads to a pid", () => {
  const begin = (input) => parseMessage(JSON.stringify({ op: "begin", id: 1, token: "t", deadlineAt: 1, input }));
  expect(begin("input-12-ab").message).toBeDefined();
  for (const name of ["journal", "input-0-ab", "input--1-ab", ""]) expect(begin(name)).toEqual({ id: 1 });
});

import { expect, it } from "vitest";
import { verdictOnStop } from "../verdict.ts";
import { journalText, parseJournal } from "./journal.ts";

const state = (status, revision) => ({ state: { run: { id: "a-1", status, attempt: 1 }, revision } });
const tap = { index: 2, attempt: 1, summary: 'tap "Send"', status: "started", delivered: "unknown" };
const before = [
  { version: 1, request: { plan: { kind: "flow" } } },
  state("queued", 0),
  state("running", 1),
  { step: { index: 1, attempt: 1, summary: "expect", status: "passed" } },
  { step: tap },
];

it("never lets a run start again once its input was written down, wherever the journal is cut", () => {
  const whole = journalText([...before, { step: { ...tap, status: "passed", delivered: "yes" } }]);
  const acknowledgedAt = journalText(before.slice(0, 2)).length;
  const sentAt = journalText(before).length;
  for (let length = 0; length <= whole.length; length++) {
    const record = parseJournal(whole.slice(0, length), "a.jsonl");
    expect(record !== undefined).toBe(length >= acknowledgedAt);
    if (record) expect("again" in verdictOnStop(record, "It died")).toBe(length < sentAt);
  }
});

it("names the step that was caught", () => {
  const { end } = verdictOnStop(parseJournal(journalText(before), "a.jsonl"), "It died");
  expect(end).toMatchObject({ status: "interrupted", error: { message: 'It died during step 2, tap "Send"' } });
});

it("reads what was appended after a line that was cut short", () => {
  const text = journalText(before).slice(0, -9) + journalText([state("cancelled", 2)]);
  expect(parseJournal(text, "a.jsonl").state.run.status).toBe("cancelled");
});

it("refuses a journal of a later format", () => {
  expect(() => parseJournal(journalText([{ version: 2, request: {} }]), "a.jsonl")).toThrow(/a.jsonl has format 2/);
});

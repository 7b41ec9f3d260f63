import { expect, test } from "vitest";
import { check, VIOLATION_KINDS } from "./checker.ts";
import { pointOf, tapAt } from "./history.ts";
import { FAULT_KINDS, planFaults } from "./plan.ts";

function addTap(history, tap, at, tenure, landsAt = at + 5) {
  const times = { deadlineMs: 20_000, startedAt: at, endedAt: at + 10 };
  const call = { id: `call ${tap}`, client: "c", operation: "tap", phones: ["alpha"], tap, tenure, ...times };
  history.calls.push({ ...call, delivered: "unknown" });
  history.landings.alpha.push({ tap, kind: "tap", at: landsAt });
  history.landings.alpha.sort((a, b) => a.at - b.at);
}

/** Two leases on alpha, one after the other, with two taps each. */
function cleanHistory() {
  const tenures = [
    { id: "first", askedAt: 0, grantedAt: 10, phones: ["alpha"] },
    { id: "second", askedAt: 5000, grantedAt: 10_000, phones: ["alpha"] },
  ];
  const history = {
    calls: [],
    tenures,
    faults: [],
    landings: { alpha: [], bravo: [] },
    unrecovered: [],
    leftovers: [],
  };
  addTap(history, 0, 100, "first");
  addTap(history, 1, 200, "first");
  addTap(history, 2, 15_000, "second");
  addTap(history, 3, 16_000, "second");
  return history;
}

function addFault(history, kind, startedAt, undoneAt, phones = ["alpha"]) {
  history.faults.push({ kind, phones, startedAt, undoneAt, recoveredAt: undoneAt });
}

function kindsAfter(change) {
  const history = cleanHistory();
  change(history);
  return [...new Set(check(history).violations.map(({ kind }) => kind))];
}

const VIOLATIONS = [
  ["overlap", "an old holder's tap between the new holder's", (h) => addTap(h, 4, 15_500, "first")],
  ["overlap", "an old holder's tap after the new holder's last", (h) => addTap(h, 4, 17_000, "first")],
  ["overlap", "an old holder's tap between the new grant and its first use", (h) => addTap(h, 4, 13_000, "first")],
  ["overlap", "a tap without a token inside someone's lease", (h) => addTap(h, 4, 150)],
  [
    "overlap",
    "a tap that a hung phone takes out of order",
    (h) => {
      addFault(h, "hang", 1200, 15_200);
      addTap(h, 4, 1300, "first", 15_500);
    },
  ],
  ["wrong_phone", "a tap on another phone", (h) => h.landings.bravo.push(h.landings.alpha.pop())],
  ["duplicate", "a tap that landed twice", (h) => h.landings.alpha.push(h.landings.alpha[3])],
  ["missing", "an accepted tap that never landed", (h) => h.landings.alpha.pop()],
  [
    "missing",
    "a lost tap during another phone's fault",
    (h) => {
      addFault(h, "unplug", 15_900, 17_000, ["bravo"]);
      h.landings.alpha.pop();
    },
  ],
  [
    "missing",
    'a "yes" that never landed, even in a fault',
    (h) => {
      addFault(h, "unplug", 15_900, 17_000);
      h.calls[3].delivered = "yes";
      h.landings.alpha.pop();
    },
  ],
  ["denied_but_sent", 'a "no" that landed', (h) => (h.calls[0].delivered = "no")],
  ["stray", "an input that nobody asked for", (h) => h.landings.bravo.push({ kind: "swipe", at: 1 })],
  ["late", "a call past its deadline", (h) => (h.calls[3].endedAt += 22_000)],
  ["unrecovered", "a phone that stays down", (h) => h.unrecovered.push("alpha: offline")],
  ["leftover", "a process left behind", (h) => h.leftovers.push("node worker.mjs")],
  ["success_rate", "failures with no fault", (h) => (h.calls[0].error = "timeout")],
  ["success_rate", "a holder that is told busy", (h) => (h.calls[0].error = "busy")],
  ["success_rate", "a run that proves nothing", (h) => addFault(h, "unplug", 0, 20_000)],
];

test.for(VIOLATIONS)("reports %s for %s", ([kind, , change]) => {
  expect(kindsAfter(change)).toEqual([kind]);
});

test("every kind of violation is tried above", () => {
  expect(new Set(VIOLATIONS.map(([kind]) => kind))).toEqual(new Set(VIOLATION_KINDS));
});

test.for([
  ["a clean run", () => {}],
  ["a tap without a token between leases", (h) => addTap(h, 4, 3000)],
  [
    'an "unknown" that was lost in an unplugging',
    (h) => {
      addFault(h, "unplug", 15_900, 17_000);
      h.landings.alpha.pop();
    },
  ],
  [
    "a tap that a hung phone takes late, but in order",
    (h) => {
      addFault(h, "hang", 2500, 13_000);
      addTap(h, 4, 2600, "first", 13_001);
    },
  ],
  [
    "a call that was slow because the bridge was stopped",
    (h) => {
      addFault(h, "stop_bridge", 16_001, 21_000);
      h.calls[3].endedAt += 22_000;
    },
  ],
])("accepts %s", ([, change]) => {
  expect(kindsAfter(change)).toEqual([]);
});

test("a tap's point gives back its number, despite rounding on the way", () => {
  for (const tap of [0, 354, 355, 198_799]) expect(tapAt(pointOf(tap).x + 0.3, pointOf(tap).y - 0.3)).toBe(tap);
});

test("a seed fixes the plan, and ten minutes hold over 300 faults, of every kind", () => {
  const plan = (seed) => planFaults(seed, 600, ["a", "b", "c", "d", "e", "f", "g"], ["http", "mcp", "cli"]);
  expect(plan(1)).toEqual(plan(1));
  expect(plan(1)).not.toEqual(plan(2));
  expect(plan(1).length).toBeGreaterThan(330);
  expect(new Set(plan(1).map(({ kind }) => kind))).toEqual(new Set(FAULT_KINDS));
});

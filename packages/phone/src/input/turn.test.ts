import { Deadline } from "@phonefleet/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Turn } from "./turn.ts";

test("calls run one at a time in order, and one that is cancelled while it waits never starts", async () => {
  const fates = fc.array(fc.constantFrom("succeeds", "fails", "cancelled"), { maxLength: 20 });
  await fc.assert(
    fc.property(fates, async (waiting) => {
      const turn = new Turn();
      const all = ["succeeds", ...waiting];
      const log = [];
      const calls = all.map((fate, index) =>
        Deadline.run(60_000, (deadline) => {
          const call = turn.run(deadline, async () => {
            log.push(`begin ${index}`);
            await new Promise(setImmediate);
            log.push(`end ${index}`);
            if (fate === "fails") throw new Error("failed");
          });
          if (fate === "cancelled") deadline.abort();
          return call;
        }),
      );
      await Promise.allSettled(calls);
      expect(log).toEqual(
        all.flatMap((fate, index) => (fate === "cancelled" ? [] : [`begin ${index}`, `end ${index}`])),
      );
    }),
    { seed: 1 },
  );
});

test("a call that was cancelled before it asked leaves the turn free", async () => {
  const turn = new Turn();
  const first = Deadline.run(60_000, (deadline) => turn.run(deadline, () => new Promise(setImmediate)));
  const cancelled = Deadline.run(60_000, (deadline) => turn.run(deadline, async () => "ran"), AbortSignal.abort());
  await expect(cancelled).rejects.toMatchObject({ code: "cancelled", delivered: "no" });
  await first;
  expect(await Deadline.run(60_000, (deadline) => turn.run(deadline, async () => "ran"))).toBe("ran");
});

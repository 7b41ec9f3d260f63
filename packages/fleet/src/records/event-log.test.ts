import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EventLog } from "./event-log.ts";

test("a reader that resumes gets exactly what it missed, or is told of the gap", async () => {
  const property = fc.property(fc.nat(5000), fc.nat(5000), (seen, missed) => {
    const log = new EventLog();
    for (let index = 0; index < seen; index++) log.publish({ type: "config" });
    const resumeAfter = log.lastId;
    const later = [];
    log.subscribe((event) => later.push(event.id));
    for (let index = 0; index < missed; index++) log.publish({ type: "config" });

    const resumed = log.since(resumeAfter);
    if (missed > 4096) expect(resumed).toMatchObject([{ type: "gap" }]);
    else expect(resumed.map(({ id }) => id)).toEqual(later);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test("an id from before a restart gives a gap", () => {
  expect(new EventLog().since(new EventLog().lastId)).toMatchObject([{ type: "gap" }]);
});

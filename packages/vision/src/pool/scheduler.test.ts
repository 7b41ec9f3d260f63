import { expect, test } from "vitest";
import { Scheduler } from "./scheduler.ts";

test("a phone with one line to read does not wait behind another's many", async () => {
  const order = [];
  const lane = { loaded: Promise.resolve("native"), run: async ({ args }) => order.push(args[0]) };
  const scheduler = new Scheduler(() => lane, 1);
  const [dense, sparse] = [scheduler.forPhone(), scheduler.forPhone()];
  await Promise.all([...["a", "b", "c"].map((line) => dense.recognise(line)), sparse.recognise("z")]);
  expect(order).toEqual(["a", "z", "b", "c"]);
});

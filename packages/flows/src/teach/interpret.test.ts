import { Deadline } from "@phonefleet/core";
import { expect, test } from "vitest";
import { withSuggestions } from "./interpret.ts";

test("a model is asked only about unclear steps, and its answer changes no step", async () => {
  const elements = [{ role: "text", text: "Share", x: 50, y: 200, width: 40, height: 18 }];
  const view = { jpeg: Buffer.from("picture"), outline: { width: 400, height: 800, elements } };
  const named = { operation: "tap", args: { text: "Share" }, view };
  const blind = { operation: "tap", args: { x: "12%", y: "22%" }, view, point: { x: 48, y: 176 } };
  const asked = [];
  const interpret = async (step) => {
    asked.push(step);
    return { description: "Opens the share sheet", label: "Share" };
  };
  const lesson = { name: "test", steps: [named, blind], views: [view], vars: [] };
  const { steps } = await Deadline.run(60_000, (deadline) => withSuggestions(lesson, interpret, deadline));
  expect(asked).toMatchObject([{ point: blind.point, labels: ["Share"] }]);
  expect(steps).toEqual([
    named,
    { ...blind, note: "the model suggests: Opens the share sheet", choices: ["tap: Share"] },
  ]);
});

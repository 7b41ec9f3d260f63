import { expect, onTestFinished, test, vi } from "vitest";
import { Trials } from "./trials.ts";

test("each phone's trial ends five minutes after it began", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onChange = vi.fn();
  const trials = new Trials(onChange);
  trials.start("A", { touch_gate: "none" });
  vi.advanceTimersByTime(4 * 60_000);
  trials.start("B", { touch_gate: "stream" });
  vi.advanceTimersByTime(60_000);
  expect(["A", "B"].map((udid) => trials.settingsOf(udid))).toEqual([undefined, { touch_gate: "stream" }]);
  expect(onChange).toHaveBeenCalledTimes(3);
});

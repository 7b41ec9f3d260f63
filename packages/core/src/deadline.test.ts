import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Deadline } from "./deadline.ts";
import { PhonefleetError } from "./errors.ts";

const never = new Promise(() => {});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a wait ends at the deadline, and says what it was waiting for", async () => {
  const outcome = Deadline.run(100, (deadline) => deadline.race(never, "a screenshot")).catch((error) => error);
  await vi.advanceTimersByTimeAsync(100);
  expect(await outcome).toMatchObject({ code: "timeout", message: expect.stringContaining("a screenshot") });
});

test("a part of the work never gets longer than the whole", async () => {
  await Deadline.run(100, async (whole) => {
    expect(await whole.within(5000, async (part) => part.at)).toBe(whole.at);
  });
});

test("the reason for an abort reaches every wait and the signal", async () => {
  const reason = new PhonefleetError("denied", "halted");
  await Deadline.run(100, async (whole) => {
    const sleeping = whole.within(50, (part) => part.sleep(40));
    whole.abort(reason);
    await expect(sleeping).rejects.toBe(reason);
    expect(whole.signal.reason).toBe(reason);
  });
});

test("a signal that has already fired cancels the work before it starts", async () => {
  const work = Deadline.run(100, async (deadline) => deadline.check(), AbortSignal.abort());
  await expect(work).rejects.toMatchObject({ code: "cancelled" });
});

test("a process that was paused sees that its time is up before its timers run", async () => {
  await Deadline.run(100, async (deadline) => {
    vi.setSystemTime(Date.now() + 101);
    expect(() => deadline.check()).toThrow("deadline has passed");
  });
});

test("finished work leaves no timer", async () => {
  await Deadline.run(100, (deadline) => deadline.within(50, async () => {}));
  expect(vi.getTimerCount()).toBe(0);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { StartLine } from "./start-line.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function lineOf(places, names) {
  const line = new StartLine(places);
  const finish = {};
  const join = (name) => line.join((onStarted) => (finish[name] = onStarted));
  const leave = Object.fromEntries(names.map((name) => [name, join(name)]));
  return { finish, leave, begun: () => Object.keys(finish) };
}

test("each start that ends lets one more begin, in order", () => {
  const { finish, begun } = lineOf(2, ["a", "b", "c", "d"]);
  expect(begun()).toEqual(["a", "b"]);
  finish.b();
  finish.b();
  expect(begun()).toEqual(["a", "b", "c"]);
});

test("a start that hangs gives its place up", () => {
  const { begun } = lineOf(1, ["a", "b", "c"]);
  vi.advanceTimersToNextTimer();
  expect(begun()).toEqual(["a", "b"]);
});

test("one that has left the line is never started", () => {
  const { finish, leave, begun } = lineOf(1, ["a", "b", "c"]);
  leave.b();
  finish.a();
  expect(begun()).toEqual(["a", "c"]);
});

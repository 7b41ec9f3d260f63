import { expect, test } from "vitest";
import { check } from "./checker.ts";
import { playRound } from "./round.ts";

test("a short seeded round of chaos breaks no promise", { timeout: 240_000 }, async () => {
  const history = await playRound({ seed: 1, seconds: 12, phones: 4, clients: 3 });
  expect(check(history).violations).toEqual([]);
  expect(history.faults.length).toBeGreaterThan(0);
  expect(Object.values(history.landings).flat().length).toBeGreaterThan(0);
});

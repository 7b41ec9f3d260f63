import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { SecretMask } from "@phonefleet/core";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { runFolders } from "./journal/folders.ts";
import { Schedules } from "./schedules.ts";

const HOUR_MS = 3_600_000;
const nightly = { name: "nightly", cron: "0 3 * * *", timezone: "Europe/Paris", flow: "ios-version", missed: "skip" };
let host;
let firedAt;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date("2027-03-26T12:00:00Z") });
  firedAt = [];
  const call = async () => ({ runs: [{ group: `group-${firedAt.push(new Date().toISOString())}` }] });
  host = { home: { stateDir: mkdtempSync(path.join(tmpdir(), "schedules-")) }, mask: new SecretMask(), call };
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(host.home.stateDir, { recursive: true });
});

const start = () => new Schedules(host, () => false);

it("keeps to the zone's own clock across a change to summer time", async () => {
  start().set(nightly);
  await vi.advanceTimersByTimeAsync(48 * HOUR_MS);
  expect(firedAt).toEqual(["2027-03-27T02:00:00.000Z", "2027-03-28T01:00:00.000Z"]);
});

it.each([
  ["skip", 0],
  ["run_once", 1],
])("with missed = %s, makes %i runs for three nights without a bridge", async (missed, runs) => {
  const first = start();
  first.set({ ...nightly, missed });
  first.close();
  vi.setSystemTime(Date.now() + 72 * HOUR_MS);
  const second = start();
  await vi.advanceTimersByTimeAsync(HOUR_MS);
  expect(firedAt).toHaveLength(runs);
  expect(second.list()[0].next_at).toBe("2027-03-30T01:00:00.000Z");
});

it.each([{ cron: "daily" }, { cron: "0 0 31 2 *" }, { timezone: "Mars/Olympus" }])("refuses %j", (mistake) => {
  expect(() => start().set({ ...nightly, ...mistake })).toThrow(/is not a schedule|never comes/);
});

it("leaves a file of a later format as it is", () => {
  const file = runFolders(host.home).schedulesFile;
  writeFileSync(file, '{"version":2}');
  expect(() => start().set(nightly)).toThrow(/cannot be read/);
  expect(readFileSync(file, "utf8")).toBe('{"version":2}');
});

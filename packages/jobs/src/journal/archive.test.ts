import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { homeAt } from "@phonefleet/core";
import { afterEach, beforeEach, expect, it } from "vitest";
import { newGroupId, runId } from "../record.ts";
import { Archive } from "./archive.ts";
import { runFolders } from "./folders.ts";
import { append, entriesOf } from "./journal.ts";

let home;
let settings;
let archive;

beforeEach(async () => {
  home = homeAt(mkdtempSync(path.join(tmpdir(), "archive-")));
  settings = { keep_days: 7, keep_mb: 1 };
  archive = await Archive.open(home, () => settings);
});
afterEach(() => rmSync(home.configDir, { recursive: true }));

async function addRun({ daysAgo = 0, frameKb = 1, group = newGroupId(), index = 0 } = {}) {
  const id = runId(group, index);
  const journal = path.join(runFolders(home).open, `${id}.jsonl`);
  writeFileSync(journal, "");
  const hash = await archive.keepFrame(id, Buffer.alloc(frameKb * 1024));
  const ended_at = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
  await archive.add(journal, { id, status: "passed", phone: "alpha", ended_at });
  return { id, group, hash };
}

it("deletes the oldest runs and their frames, by age and then by size, also after a restart", async () => {
  const [, ...kept] = [
    await addRun({ daysAgo: 8 }),
    await addRun({ daysAgo: 6, frameKb: 400 }),
    await addRun({ frameKb: 400 }),
  ];
  archive = await Archive.open(home, () => settings);
  await archive.prune(new Set());
  expect(archive.newestIds({}, 10)).toEqual(kept.map(({ id }) => id));
  const newest = await addRun({ frameKb: 400 });
  await archive.prune(new Set());
  expect(readdirSync(runFolders(home).frames).sort()).toEqual([kept[1].id, newest.id]);
  expect(readdirSync(runFolders(home).ended)).toHaveLength(2);
});

it("spares a group that is still at work", async () => {
  const { id, group } = await addRun({ daysAgo: 8 });
  await archive.prune(new Set([group]));
  expect(archive.has(id)).toBe(true);
});

it("lists the tenth run of a group after the ninth", async () => {
  const { group } = await addRun({ index: 9 });
  await addRun({ group, index: 8 });
  expect(archive.newestIds({ phone: "Alpha" }, 10)).toEqual([`${group}-9`, `${group}-10`]);
});

it("knows how a run ended though a full disk kept that out of its journal, also after a restart", async () => {
  const id = runId(newGroupId(), 0);
  const journal = path.join(runFolders(home).open, `${id}.jsonl`);
  append(journal, entriesOf({ request: {}, state: { run: { id, status: "running" } }, steps: [], notes: [] }));
  const run = { id, status: "failed", fault: "expectation", phone: "alpha", ended_at: new Date().toISOString() };
  await archive.add(journal, run, true);
  expect((await archive.read(id)).state.run).toEqual(run);
  archive = await Archive.open(home, () => settings);
  expect((await archive.read(id)).state.run).toMatchObject({ status: "failed", fault: "rig", ended_at: run.ended_at });
});

it("refuses a frame that no longer has its hash", async () => {
  const { id, hash } = await addRun();
  writeFileSync(path.join(runFolders(home).frames, id, `${hash}.jpg`), "other");
  await expect(archive.readFrame(id, hash)).rejects.toThrow(/no longer has the hash/);
});

// npm run bench:ocr -- DIR: recall and CPU time on labelled screenshots, beside the Tesseract command.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Deadline, homeAt, ocrSchema } from "@phonefleet/core";
import { OcrClient, stopOcr } from "@phonefleet/vision";
import { percentile } from "../support/timing.ts";
import { beforeScroll, withoutLine } from "./frames.ts";
import { isFound, loadScreens } from "./labels.ts";
import { readWithTesseract, tesseractLanguages } from "./tesseract.ts";

const DEADLINE_MS = 120_000;
const config = ocrSchema.parse({ threads: 1, idle_s: 600 });

/** Reads as a phone's worker does, with no language given. The CPU time is the pool's and this process's together. */
async function timedRead(client, image) {
  return Deadline.run(DEADLINE_MS, async (deadline) => {
    const before = await client.warm(deadline);
    const start = process.cpuUsage();
    const { lines } = await client.read(image, {}, deadline);
    const { user, system } = process.cpuUsage(start);
    const after = await client.warm(deadline);
    return { lines, cpuMs: after.cpuMs - before.cpuMs + (user + system) / 1000, backend: after.backend };
  });
}

/** Reads each screen as a new phone, after the frame that `earlier` makes. A new pool has read none of its lines. */
async function readAll(home, screens, earlier) {
  await stopOcr(home);
  const results = [];
  for (const [index, { image }] of screens.entries()) {
    const client = new OcrClient(home, config);
    if (earlier) await timedRead(client, await earlier(image, index));
    const result = await timedRead(client, image);
    results.push({ ...result, again: await timedRead(client, Buffer.from(image)) });
    client.close();
  }
  return results;
}

function recall(screens, results, language) {
  const found = screens.flatMap(({ labels }, index) =>
    labels
      .filter((label) => !language || label.language === language)
      .map((label) => isFound(label, results[index].lines)),
  );
  const count = found.filter(Boolean).length;
  return `${count}/${found.length} (${((100 * count) / found.length).toFixed(1)}%)`;
}

function timing(screens, results) {
  const times = results.map(({ cpuMs }) => cpuMs);
  const at = (share) => Number(percentile(times, share).toFixed(1));
  return { "median CPU ms": at(0.5), "p95 CPU ms": at(0.95), recall: recall(screens, results) };
}

function printRecall(screens, ours, theirs) {
  const languages = [...new Set(screens.flatMap(({ labels }) => labels.map(({ language }) => language)))].sort((a, b) =>
    a.localeCompare(b),
  );
  const row = (language) => ({
    Phonefleet: recall(screens, ours, language),
    Tesseract: theirs ? recall(screens, theirs, language) : "not installed",
  });
  console.table(Object.fromEntries([...languages.map((language) => [language, row(language)]), ["all", row()]]));
  for (const [index, { name, labels }] of screens.entries()) {
    for (const label of labels) if (!isFound(label, ours[index].lines)) console.log(`missed in ${name}: ${label.text}`);
  }
}

async function measure(home, screens) {
  const languages = tesseractLanguages();
  const cold = await readAll(home, screens);
  const theirs = languages ? screens.map(({ file }) => readWithTesseract(file, languages)) : undefined;
  console.log(`${screens.length} screens, ONNX Runtime ${cold[0].backend}, Tesseract ${languages || "not installed"}`);
  printRecall(screens, cold, theirs);

  const middleLine = (index) =>
    cold[index].lines[cold[index].lines.length >> 1] ?? { left: 0, top: 0, width: 1, height: 1 };
  const scrolled = await readAll(home, screens, beforeScroll);
  const changed = await readAll(home, screens, (image, index) => withoutLine(image, middleLine(index)));
  const identical = cold.map(({ again }) => again);
  console.table({
    ...(theirs && { Tesseract: timing(screens, theirs) }),
    cold: { ...timing(screens, cold), target: 250 },
    "after a scroll": { ...timing(screens, scrolled), target: 60 },
    "one changed line": { ...timing(screens, changed), target: 40 },
    "identical frame": { ...timing(screens, identical), target: 3 },
  });
}

const folder = process.argv.slice(2).find((argument) => argument !== "--");
const screens = folder ? loadScreens(path.resolve(process.env.INIT_CWD ?? ".", folder)) : [];
if (screens.length === 0) {
  console.error("Usage: npm run bench:ocr -- DIR, where DIR holds NAME.png and NAME.json: {texts: [{text, x, y}]}");
  process.exit(2);
}
const home = homeAt(mkdtempSync(path.join(tmpdir(), "bench-ocr-")));
try {
  await measure(home, screens);
} finally {
  await stopOcr(home);
  rmSync(home.configDir, { recursive: true });
}

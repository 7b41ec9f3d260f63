// npm run chaos -- --seed N --seconds S [--history FILE]
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { check, VIOLATION_KINDS } from "./checker.ts";
import { playRound } from "./round.ts";

const MOST_SHOWN_OF_A_KIND = 10;

function wholeNumber(name: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  console.error(`--${name} must be a whole number, not "${text}"`);
  return process.exit(2);
}

function tally(words: string[]): string {
  const distinct = [...new Set(words)].sort();
  return distinct.map((word) => `${word} ${words.filter((each) => each === word).length}`).join(", ") || "none";
}

const { values } = parseArgs({
  args: process.argv.slice(2).filter((word) => word !== "--"),
  options: {
    seed: { type: "string", default: "1" },
    seconds: { type: "string", default: "60" },
    history: { type: "string" },
  },
});
const seed = wholeNumber("seed", values.seed);
const seconds = wholeNumber("seconds", values.seconds);

console.log(`Seven simulated phones, seed ${seed}, ${seconds} s`);
const history = await playRound({ seed, seconds });
const { violations, untouched } = check(history);
const succeeded = untouched.filter(({ error }) => !error).length;
const outcomes = history.calls.map(({ error, endedAt }) => error ?? (endedAt ? "ok" : "cut off"));

console.log(`${history.faults.length} faults: ${tally(history.faults.map(({ kind }) => kind))}`);
console.log(`${history.calls.length} calls: ${tally(outcomes)}`);
console.log(`${history.tenures.filter(({ grantedAt }) => grantedAt).length} leases`);
console.log(`${Object.values(history.landings).flat().length} inputs in the phones' logs`);
console.log(`${succeeded} of the ${untouched.length} calls that no fault touched succeeded`);
for (const kind of VIOLATION_KINDS) {
  const found = violations.filter((violation) => violation.kind === kind);
  console.log(`${kind}: ${found.length > 0 ? `FAILED (${found.length})` : "ok"}`);
  for (const { detail } of found.slice(0, MOST_SHOWN_OF_A_KIND)) console.log(`  ${detail}`);
}

if (values.history || violations.length > 0) {
  const file = values.history ?? path.join(tmpdir(), `phonefleet-chaos-${seed}-${process.pid}.json`);
  writeFileSync(file, JSON.stringify(history));
  console.log(`The history is in ${file}`);
}
process.exitCode = violations.length > 0 ? 1 : 0;

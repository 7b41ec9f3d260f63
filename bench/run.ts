// npm run bench -- [NAME...] [--screen FILE.png] [--tree FILE.xml]. Each NAME is a file in this folder.
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { cleanUpOnSignals } from "./support/cleanup.ts";

const text = { type: "string" } as const;
const options = { screen: text, tree: text, only: text, minutes: text };
const { values, positionals } = parseArgs({ options, allowPositionals: true });

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.slice(0, -".ts".length));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". These are: ${known.join(", ")}`);
  process.exit(2);
}

cleanUpOnSignals();
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
for (const name of positionals.length > 0 ? positionals : ["side-by-side", "fleet"]) {
  const { default: benchmark } = await import(`./${name}.ts`);
  await benchmark(values);
}

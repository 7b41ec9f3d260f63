import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simulatorIn } from "@phonefleet/e2e/sim";
import { type Figures, MEASURES } from "./peers/measures.ts";
import { startMobileMcp } from "./peers/mobile-mcp.ts";
import { startPhonefleet } from "./peers/phonefleet.ts";
import { startAppium, startDirect } from "./peers/webdriver.ts";
import { photoScreen } from "./support/screens.ts";
import { figure, median, spread, startTable } from "./support/timing.ts";

const CONTENDERS = {
  Direct: { start: startDirect, taps: 1000 },
  Appium: { start: startAppium, taps: 1000 },
  "mobile-mcp": { start: startMobileMcp, taps: 100 },
  Phonefleet: { start: (sim) => startPhonefleet(sim, { defaults: false }), taps: 1000 },
  "Phonefleet, defaults": { start: (sim) => startPhonefleet(sim, { defaults: true }), taps: 6 },
};

/** `overhead` compares what each adds to the direct request. `peer` fixes the peer, where only one does the same work. */
const ROWS = [
  { key: "calls, a call for each step", title: "About on seven phones, step by step: calls" },
  { key: "bytes, a call for each step", title: "The same: bytes of text" },
  { key: "calls, batched", title: "About on seven phones, batched: calls" },
  { key: "bytes, batched", title: "The same: bytes of text" },
  { key: "quiet", title: "A tap in a quiet fleet, ms" },
  { key: "beside", title: "A tap while another phone hangs, ms" },
  { key: "beside, slowest", title: "The slowest of those, ms" },
  { key: "model, changed", title: "Model-sized screenshot of a new screen, ms" },
  { key: "model, unchanged", title: "The same, screen unchanged, ms" },
  { key: "elements, changed", title: "Elements of a new 500-node screen, ms", peer: "mobile-mcp" },
  { key: "elements, unchanged", title: "The same, screen unchanged, ms", peer: "mobile-mcp" },
  { key: "elements, bytes", title: "The same: bytes" },
  { key: "real tree", title: "Elements of the real tree, ms", peer: "mobile-mcp" },
  { key: "real tree, bytes", title: "The same: bytes" },
  { key: "start", title: "Client start to tools/list, ms" },
  { key: "tap", title: "Tap, ms (ratio of overheads)", overhead: true },
  { key: "rate", title: "Taps a second over seven phones", higherIsBetter: true },
  { key: "native, changed", title: "Native screenshot of a new screen, ms (ratio of overheads)", overhead: true },
  { key: "native, unchanged", title: "The same, screen unchanged, ms (ratio of overheads)", overhead: true },
  { key: "memory", title: "Memory after the taps, MB PSS" },
];

function ratioOf(results: Record<string, Figures>, { key, overhead, higherIsBetter, peer }): string {
  const floor = overhead ? median(results.Direct?.[key] ?? []) : 0;
  const valueOf = (name: string) => median(results[name]?.[key] ?? []) - floor;
  const peers = (peer ? [peer] : ["Appium", "mobile-mcp"]).map(valueOf).filter(Number.isFinite);
  const best = higherIsBetter ? Math.max(...peers) : Math.min(...peers);
  return peers.length > 0 ? `${(valueOf("Phonefleet") / best).toFixed(2)}x` : "";
}

function cellOf(samples: number[] | undefined): string {
  if (!samples) return "";
  return samples.length > 1 ? spread(samples) : figure(samples[0]);
}

/** Us and the peers in turn, on the same seven simulated phones. `only` names contenders and measures to keep. */
export default async function sideBySide({ screen, tree, only }: Record<string, string | undefined> = {}) {
  const kept = (table: object) => {
    const named = Object.entries(table).filter(([name]) => only?.split("+").includes(name));
    return named.length > 0 ? named : Object.entries(table);
  };
  const inputs = {
    screen: screen ? readFileSync(screen) : await photoScreen(),
    tree: tree && readFileSync(tree, "utf8"),
  };
  const program = fileURLToPath(new URL("peers/peer-sim.ts", import.meta.url));
  const child = spawn(process.execPath, [...process.execArgv, program], { stdio: ["ignore", "pipe", "inherit"] });
  const sim = await simulatorIn(child);

  const results: Record<string, Figures> = {};
  try {
    for (const [name, { start, taps }] of kept(CONTENDERS)) {
      console.error(`Measuring ${name}`);
      const contender = await start(sim);
      results[name] = {};
      try {
        for (const [, measure] of kept(MEASURES)) {
          Object.assign(results[name], await measure({ sim, contender, taps, ...inputs }));
        }
      } finally {
        await contender.stop();
      }
      for (const phone of sim.phones) await sim.fault(phone.name, "reset");
    }
  } finally {
    await sim.stop();
  }

  const addRow = startTable("Median / p95", ...Object.keys(results), "Ours / best peer");
  for (const row of ROWS) {
    const cells = Object.values(results).map((figures) => cellOf(figures[row.key]));
    if (cells.some(Boolean)) addRow(row.title, ...cells, ratioOf(results, row));
  }
}

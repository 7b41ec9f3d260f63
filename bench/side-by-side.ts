import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simulatorIn } from "@phonefleet/e2e/sim";
import { type Figures, MEASURES, type Trial } from "./peers/measures.ts";
import { startMobileMcp } from "./peers/mobile-mcp.ts";
import { startPhonefleet } from "./peers/phonefleet.ts";
import { startAppium, startDirect } from "./peers/webdriver.ts";
import { using } from "./support/cleanup.ts";
import { keptOf } from "./support/only.ts";
import { marked, photoScreen } from "./support/screens.ts";
import { figure, median, spread, startTable } from "./support/timing.ts";

/** Our defaults change only what an input does, so the other measures are not repeated under them. */
const CONTENDERS = {
  Direct: { start: startDirect, taps: 600 },
  Appium: { start: startAppium, taps: 600 },
  "mobile-mcp": { start: startMobileMcp, taps: 60 },
  Phonefleet: { start: (sim) => startPhonefleet(sim, { defaults: false }), taps: 600 },
  "Phonefleet, defaults": {
    start: (sim) => startPhonefleet(sim, { defaults: true }),
    taps: 4,
    measures: ["aboutTask", "tapping", "hanging"],
  },
};

/** More than any contender remembers, so that each is new whenever its turn comes. */
const PICTURE_VARIANTS = 6;

/** `overhead` compares what each adds to the direct request. `peer` fixes the peer, where only one does the same work. */
const ROWS = [
  { key: "calls, a call for each step", title: "About on seven phones, step by step: calls" },
  { key: "bytes, a call for each step", title: "The same: bytes of text" },
  { key: "calls, batched", title: "About on seven phones, batched: calls" },
  { key: "bytes, batched", title: "The same: bytes of text" },
  { key: "quiet", title: "A tap in a quiet fleet, ms" },
  { key: "beside", title: "A tap while another phone hangs, ms" },
  { key: "beside, ratio", title: "The same, as a multiple of the quiet tap" },
  { key: "beside, slowest", title: "The slowest tap while another phone hangs, ms" },
  { key: "model, changed", title: "Model-sized screenshot of a new screen, ms" },
  { key: "model, unchanged", title: "The same, screen unchanged, ms" },
  { key: "elements, changed", title: "Elements of a new 500-node screen, ms", peer: "mobile-mcp" },
  { key: "elements, unchanged", title: "The same, screen unchanged, ms", peer: "mobile-mcp" },
  { key: "elements, bytes", title: "The same: bytes" },
  { key: "real tree", title: "Elements of the real tree, screen unchanged, ms", peer: "mobile-mcp" },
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
  return peers.length > 0 && results.Phonefleet?.[key] ? `${(valueOf("Phonefleet") / best).toFixed(2)}x` : "";
}

function cellOf(samples: number[] | undefined): string {
  if (!samples) return "";
  return samples.length > 1 ? spread(samples) : figure(samples[0]);
}

function startPeerSimulator() {
  const program = fileURLToPath(new URL("peers/peer-sim.ts", import.meta.url));
  return simulatorIn(spawn(process.execPath, [...process.execArgv, program], { stdio: ["ignore", "pipe", "inherit"] }));
}

/** Figures go to stderr as they come, so that a run which is cut short still says something. */
async function measureAll(name: string, trial: Trial, measures): Promise<Figures> {
  const figures: Figures = {};
  for (const [, measure] of measures) {
    for (const [key, samples] of Object.entries<number[]>(await measure(trial))) {
      figures[key] = samples;
      console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${name}: ${key} ${cellOf(samples)}`);
    }
  }
  return figures;
}

/** Us and the peers in turn, on the same seven simulated phones. `only` names contenders and measures to keep. */
export default async function sideBySide({ screen, tree, only }: Record<string, string | undefined> = {}) {
  const picture = screen ? readFileSync(screen) : await photoScreen();
  const inputs = {
    pictures: await Promise.all(Array.from({ length: PICTURE_VARIANTS }, (_, variant) => marked(picture, variant))),
    tree: tree && readFileSync(tree, "utf8"),
  };

  const results: Record<string, Figures> = {};
  await using(startPeerSimulator(), async (sim) => {
    for (const [name, { start, taps, measures = Object.keys(MEASURES) }] of keptOf(CONTENDERS, only)) {
      const wanted = keptOf(MEASURES, only).filter(([measure]) => measures.includes(measure));
      results[name] = await using(start(sim), (contender) =>
        measureAll(name, { sim, contender, taps, ...inputs }, wanted),
      );
      for (const phone of sim.phones) await sim.fault(phone.name, "reset");
    }
  });

  const addRow = startTable("Median / p95", ...Object.keys(results), "Ours / best peer");
  for (const row of ROWS) {
    const cells = Object.values(results).map((figures) => cellOf(figures[row.key]));
    if (cells.some(Boolean)) addRow(row.title, ...cells, ratioOf(results, row));
  }
}

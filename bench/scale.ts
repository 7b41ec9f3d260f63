import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { startSim } from "@phonefleet/e2e/sim";
import { marksOf, usageOf } from "./support/processes.ts";
import { figure, median, sample, startTable, timeOf } from "./support/timing.ts";

const TAPS_PER_PHONE = 100;

/** How cost grows with the number of phones, all on WebDriverAgent. Memory needs Linux. */
export default async function scaleBenchmark(): Promise<void> {
  const addRow = startTable("Phones", "Start to ready, ms", "MB PSS", "`devices`, ms", "One tap, ms", "Taps a second");
  for (const phones of [1, 7, 70]) {
    const simulator = await startSim({ phones, wda: "all" });
    let fleet;
    try {
      const startMs = await timeOf(async () => (fleet = await startFleet({ simulator })));
      const { pssMb } = usageOf(marksOf(fleet));
      const { tool } = await fleet.mcp();
      const tapMany = (phone: string, rounds: number) =>
        sample({ rounds, warmUp: 0 }, async () => {
          const { isError, text } = await tool("tap", { phone, x: 150, y: 10, look: false });
          assert(!isError, text);
        });

      // In turn, because each phone's first input starts its lease daemon.
      for (const phone of fleet.names) await tapMany(phone, 20);
      const listing = await sample({ rounds: 20 }, () => tool("devices"));
      const one = await tapMany("alpha", TAPS_PER_PHONE);
      const allMs = await timeOf(() => Promise.all(fleet.names.map((phone) => tapMany(phone, TAPS_PER_PHONE))));
      const rate = (phones * TAPS_PER_PHONE * 1000) / allMs;
      addRow(phones, ...[startMs, pssMb, median(listing), median(one), rate].map(figure));
    } finally {
      await fleet?.stop();
      await simulator.stop();
    }
  }
}

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bridgeService } from "@phonefleet/client";
import { type DemoAddresses, demoAddressFile, demoHome, demoService, entryPath, readLines } from "@phonefleet/core";
import writeFileAtomic from "write-file-atomic";
import { addAttachedPhones } from "../setup.ts";

const home = demoHome();

/** The seed is kept, so that the phones' UDIDs and the user's edits to the demo's config last from run to run. */
function keptSeed(): string {
  const file = path.join(home.stateDir, "seed");
  if (!existsSync(file)) writeFileSync(file, String(randomInt(2 ** 31)));
  return readFileSync(file, "utf8");
}

function startSimulator(): Promise<Omit<DemoAddresses, "pid">> {
  const sim = spawn(process.execPath, [entryPath("sim"), "--json", "--seed", keptSeed()], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  sim.once("exit", (code) => process.exit(code ?? 1));
  process.on("SIGTERM", () => sim.kill());
  process.on("exit", () => sim.kill());
  return new Promise((resolve) => readLines(sim.stdout, (line) => resolve(JSON.parse(line) as DemoAddresses)));
}

await demoService().runDetached(async () => {
  // A bridge that outlived an earlier simulator still looks for phones at that one's addresses.
  await bridgeService(home).stop();
  const ready = await startSimulator();
  await addAttachedPhones(home, { env: { USBMUXD_SOCKET_ADDRESS: ready.usbmux, PHONEFLEET_TUNNELD: ready.tunneld } });
  await writeFileAtomic(demoAddressFile(), JSON.stringify({ ...ready, pid: process.pid }));
});

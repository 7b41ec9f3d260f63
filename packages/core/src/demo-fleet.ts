import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { currentHome, type Home, homeAt } from "./paths.ts";
import { Service } from "./service.ts";

const DEMO_FOLDER = "demo-fleet";

/** Where the demo's simulator can be reached. Its process writes this once the demo's config is in place. */
export interface DemoAddresses {
  pid: number;
  usbmux: string;
  tunneld: string;
}

/** The demo's fleet has a home of its own inside the user's, whose config lists simulated phones only. */
export function demoHome(): Home {
  const home = currentHome();
  // A command that runs under `--sim` may pass `--sim` to another.
  if (path.basename(home.configDir) === DEMO_FOLDER) return home;
  return homeAt(path.join(home.stateDir, DEMO_FOLDER));
}

export function demoService(): Service {
  return new Service(demoHome(), "demo-fleet");
}

export function demoAddressFile(): string {
  return path.join(demoHome().stateDir, "addresses.json");
}

/** Aims this process and its children at the demo's fleet, starting that if need be. */
export async function useSimulatedFleet(): Promise<void> {
  const service = demoService();
  process.env.PHONEFLEET_HOME = demoHome().configDir;
  delete process.env.PHONEFLEET_URL;

  const addresses = await service.ensure(async () => {
    if (!existsSync(demoAddressFile())) return undefined;
    const written = JSON.parse(readFileSync(demoAddressFile(), "utf8")) as DemoAddresses;
    return written.pid === service.pid ? written : undefined;
  });
  process.env.USBMUXD_SOCKET_ADDRESS = addresses.usbmux;
  process.env.PHONEFLEET_TUNNELD = addresses.tunneld;
}

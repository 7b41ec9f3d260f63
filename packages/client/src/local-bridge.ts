import { connect as connectSocket, type Socket } from "node:net";
import { type Home, Service, socketPath } from "@phonefleet/core";

/** The header in which a local client states its version, so that a bridge left from another one can refuse it. */
export const VERSION_HEADER = "x-phonefleet-version";

/** The header in which a client names itself, for leases, approvals and the call log. */
export const CALLER_HEADER = "x-phonefleet-caller";

export function bridgeService(home: Home): Service {
  return new Service(home, "bridge");
}

export function bridgeSocketPath(home: Home): string {
  return socketPath(home, "bridge");
}

function tryToConnect(path: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connectSocket(path, () => resolve(socket));
    socket.once("error", () => resolve(undefined));
  });
}

/** A connection to the home's bridge, which is started if it is not running. */
export async function reachBridge(home: Home): Promise<Socket> {
  const path = bridgeSocketPath(home);
  const env = { ...process.env };
  // The bridge runs in another folder, where a relative home would mean something else.
  if (env.PHONEFLEET_HOME) env.PHONEFLEET_HOME = home.configDir;
  return (await tryToConnect(path)) ?? bridgeService(home).ensure(() => tryToConnect(path), env);
}

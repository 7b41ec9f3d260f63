import path from "node:path";
import type { Home } from "@phonefleet/core";

/** Where a bridge keeps its runs. */
export function runFolders({ stateDir }: Home) {
  const root = path.join(stateDir, "runs");
  return {
    root,
    /** The journals of runs that have not ended. A starting bridge reads no others. */
    open: path.join(root, "open"),
    ended: path.join(root, "ended"),
    frames: path.join(root, "frames"),
    schedulesFile: path.join(stateDir, "schedules.json"),
    hostIdFile: path.join(stateDir, "host-id"),
  };
}

import { rmSync } from "node:fs";
import { enter, leaseFiles, readJournal } from "@phonefleet/lease-client";
import { Arbiter } from "./arbiter.ts";
import { keepFresh, lockFolder, removeAbandonedFolders, tidy } from "./folder.ts";
import { JournalWriter } from "./journal-writer.ts";
import { machineWorld } from "./machine.ts";
import { LeaseServer } from "./server.ts";

const CHECK_LOCK_MS = 1000;
const KEEP_FRESH_MS = 3_600_000;

/**
 * Serves one phone's leases until it is idle, unless another daemon already does. It handles no signals and no errors:
 * to die at any point is safe, because the next daemon carries on from the journal.
 */
export function runDaemon(udid: string): void {
  const files = leaseFiles(udid);
  // The presence comes first, so that a daemon which stops while it holds the lock can always be found and killed.
  const presence = enter(files.folder, "daemon");
  const lock = lockFolder(files);
  if (!lock) return presence.leave();

  const recovered = readJournal(files.journal);
  const journal = new JournalWriter(files.journal, recovered);
  const arbiter = new Arbiter(machineWorld(files, journal), recovered.state);
  const leave = () => {
    journal.compact();
    tidy(files);
    lock.release();
    presence.leave();
    removeAbandonedFolders();
    process.exit(0);
  };

  rmSync(files.socket, { force: true });
  new LeaseServer(arbiter, leave).listen(files.socket);
  setInterval(() => keepFresh(files), KEEP_FRESH_MS);
  setInterval(() => {
    if (!lock.isIntact()) throw new Error(`${files.daemonLock} was removed, so this may not be the only daemon`);
  }, CHECK_LOCK_MS);
}

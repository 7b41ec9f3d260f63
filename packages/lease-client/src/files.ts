import path from "node:path";
import { machineDir, PhonefleetError, privateDir, truncate, udidKey } from "@phonefleet/core";

/** Where a phone's daemon keeps its files. They are the same for every home. */
export interface LeaseFiles {
  key: string;
  /** Also holds the presence files. */
  folder: string;
  socket: string;
  journal: string;
  daemonLock: string;
  /** Whatever the daemon prints. */
  log: string;
  /** The path that proper-lockfile locks while the phone is leased. */
  phone: string;
}

export function leasesDir(): string {
  return privateDir(machineDir(), "leases");
}

/** Whether a name is a UDID in the form that names a phone's folder. */
export function isLeaseKey(name: string): boolean {
  return /^[0-9A-F]{1,40}$/.test(name);
}

export function leaseFiles(udid: string): LeaseFiles {
  const key = udidKey(udid);
  if (!isLeaseKey(key)) {
    throw new PhonefleetError("invalid_argument", `"${truncate(udid, 64)}" is not a UDID`);
  }
  const folder = path.join(leasesDir(), key);
  return {
    key,
    folder,
    socket: path.join(folder, "socket"),
    journal: path.join(folder, "journal"),
    daemonLock: path.join(folder, "daemon.lock"),
    log: path.join(folder, "daemon.log"),
    phone: path.join(folder, "phone"),
  };
}

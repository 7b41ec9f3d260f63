import type { PhonefleetError } from "@phonefleet/core";

/** A phone as leases know it: the UDID finds its daemon, and the alias names it in messages. */
export interface LeasePhone {
  alias: string;
  udid: string;
}

/** Who has a phone. It never holds the token. Times are milliseconds since the epoch. */
export interface HolderStatus {
  holder: string;
  pid: number;
  fence: number;
  since: number;
  /** Whether it ends with its holder's connection. */
  bound: boolean;
  /** Absent without a TTL, and while a take-over has frozen it. */
  expiresAt?: number;
}

export interface LeaseStatus {
  lease?: HolderStatus;
  /** The operator's lease, on top of `lease` or of none. */
  takeOver?: HolderStatus;
  /** Their labels, first in line first. */
  waiters: string[];
}

export type Holders = Omit<LeaseStatus, "waiters">;

/** What a lease has on one phone. */
export interface Grant {
  /** Rises with every grant on this phone. It is no secret. */
  fence: number;
  /** The last lease before this one. If its fence is not that of your own last lease, someone else had the phone. */
  previous?: { fence: number; holder: string };
  ttlMs?: number;
}

export type HeldPhone = LeasePhone & Grant;

export type LossReason = "released" | "expired" | "disconnected" | "hung" | "forced" | "unknown";

export interface Loss {
  reason: LossReason;
  /** Who forced the release. */
  by?: string;
  /** Who has the phone now. */
  heldBy?: string;
}

export interface Waiting {
  phone: LeasePhone;
  /** 1 is next in line. */
  position: number;
  holder: string | undefined;
}

export interface LeaseOptions {
  /** Shown to everyone else who wants the phone. */
  holder: string;
  /** The lease ends this long after its last use. A use of one of its phones counts for all of them. */
  ttlMs?: number;
  /** The lease ends when this client closes, dies or hangs. The default is true without `ttlMs`, and false with it. */
  bound?: boolean;
  /** Called at most once, and never after `Lease.release`. The error is `lease_lost`, and says why and by whom. */
  onLost?: (error: PhonefleetError, loss: Loss, phone: LeasePhone) => void;
}

export interface AcquireOptions extends LeaseOptions {
  phones: readonly LeasePhone[];
  /** With several phones: all of them or none (the default), or the first that is free. */
  need?: "all" | "any";
  /** How long to wait in line before `busy`. The default is not to wait; `Infinity` waits until the deadline. */
  waitMs?: number;
  /** Called whenever the place in line or the holder changes. */
  onWaiting?: (waiting: Waiting) => void;
}

export interface Lease {
  /** The secret that inputs must show. One token covers all of the lease's phones. */
  readonly token: string;
  readonly phones: HeldPhone[];
  /** Never rejects, and does nothing to a phone that has since gone to someone else. */
  release(): Promise<void>;
}

import type { Grant, Holders, LeaseStatus, Loss } from "./types.ts";

// A client and a daemon exchange lines of JSON. Every request is safe to repeat, because a client whose daemon dies
// sends all that is still open to the next one.

export const PROTOCOL_VERSION = 1;

export interface Terms {
  holder: string;
  pid: number;
  bound: boolean;
  ttlMs?: number;
  /** Held while the client gathers or picks among several phones. Until `confirm` it is bound, and has no TTL. */
  provisional?: boolean;
  /** The UDIDs of all the phones under the same token, when there are several. */
  group?: string[];
}

export type Request =
  /** `since` keeps a waiter's place across a restart. Once granted, the request stays open like `hold`. */
  | { op: "acquire"; token: string; terms: Terms; wait: boolean; since: number }
  | { op: "take_over"; token: string; terms: Terms }
  /** Binds a lease to this connection, and is answered when the lease is lost. */
  | { op: "hold"; token: string }
  | { op: "confirm" | "renew" | "check" | "release"; token: string }
  /** Leaves the line, and gives back a grant that was never used. */
  | { op: "withdraw"; token: string }
  /** `at` keeps a repeat from ending a later lease. */
  | { op: "force"; by: string; at: number }
  | { op: "status" | "watch" }
  /** `input` names the worker's presence file. After `go`, the request stays open like `follow`. */
  | { op: "begin"; token: string; input: string; deadlineAt: number; wait: boolean }
  /** Is answered when the input should stop. */
  | { op: "follow"; input: string };

/** Messages that belong to no request. */
export type Notice =
  { op: "hello"; version: number; hungAfterMs: number } | { op: "ping" } | { op: "cancel" | "end"; input: string };

type Refusal =
  | { type: "busy"; status: LeaseStatus }
  | { type: "lost"; loss: Loss }
  | { type: "stale"; operator: string }
  /** No daemon sends this. A link that is closed gives it to whoever still waits. */
  | { type: "closed" }
  | { type: "failed"; message: string };

export type Answer =
  /** Without the list of waiters, which would make each move of a long line cost its length squared. */
  | { type: "waiting"; position: number; holders: Holders }
  | { type: "granted"; grant: Grant }
  | { type: "status"; status: LeaseStatus }
  | { type: "go" }
  | { type: "done" }
  | Refusal;

export type ToDaemon = (Request & { id: number }) | Notice;

/** The answer to a ping has the id 0. */
export type FromDaemon = Answer & { id: number };

/** A watcher is told when this changes, and so not of each renewal. */
export function summaryOf({ lease, takeOver, waiters }: LeaseStatus): string {
  return JSON.stringify([lease?.fence, takeOver?.fence, waiters]);
}

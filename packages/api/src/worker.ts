import type { Certainty, Condition, Config, Home, PhoneFacts, RosterPhone, WireError } from "@phonefleet/core";
import type { z } from "zod";
import type { targetSchema } from "./fields.ts";
import type { PhoneOperationName } from "./table.ts";

/** One phone operation. The bridge has checked its arguments against the contract. */
export interface WorkerCall {
  type: "call";
  id: number;
  name: PhoneOperationName;
  args: Record<string, unknown>;
  /** Milliseconds since the epoch. */
  deadlineAt: number;
  /** The token that the lease daemon must accept before any input. Observing has none. */
  lease?: string;
  /** The `subject` that the operator approved, or true when a person or an approved flow is acting. */
  approved?: string | true;
  /** The value of the secret that `args.secret` names. */
  secret?: string;
  byOperator: boolean;
}

/** What a worker sends with `needs_approval`, for the operator to judge. */
export interface ApprovalRequest {
  /** Identifies this input on this screen. The worker lets a later call through only if it comes to the same one. */
  subject: string;
  reason: string;
  target?: z.output<typeof targetSchema>;
  /** The screen, as a JPEG at one pixel per point. */
  jpeg?: Uint8Array;
}

export interface WorkerReport extends Condition, PhoneFacts {
  driver: string | null;
  locked: Certainty;
  battery?: number;
}

/** A frame for viewers. It is encoded once, and the bridge passes it on unopened. */
export interface LiveFrame {
  /** Absent when the screen was seen again and had not changed. */
  jpeg?: Uint8Array;
  /** In points. */
  width: number;
  height: number;
  capturedAt: number;
}

/** `Route` is how the registry says where the phone is now. */
export type ToWorker<Route> =
  /** The first message, and sent again whenever the config changes. */
  | { type: "configure"; phone: RosterPhone; config: Config; home: Home }
  | { type: "route"; route: Route }
  | { type: "leased"; leased: boolean }
  /** Secrets to hide in screen text and in frames. */
  | { type: "mask"; secrets: string[] }
  /** One of them has been typed on this phone, perhaps by an earlier worker, and may come back into view. */
  | { type: "secret_typed" }
  | { type: "watch"; watching: boolean }
  | WorkerCall
  /** The worker still answers the call, saying whether anything had been sent. */
  | { type: "cancel"; id: number }
  | { type: "ping" };

export type FromWorker =
  | { type: "report"; report: WorkerReport }
  | { type: "result"; id: number; result: unknown }
  | { type: "error"; id: number; error: WireError; approval?: ApprovalRequest }
  | { type: "progress"; id: number; message: string }
  | { type: "frame"; frame: LiveFrame }
  | { type: "pong" };

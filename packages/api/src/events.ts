import type { Certainty, ErrorCode } from "@phonefleet/core";
import type { AgentEvent } from "./operations/agent.ts";
import type { Approval } from "./operations/control.ts";
import type { PhoneSummary } from "./operations/phones.ts";
import type { RunEvent } from "./operations/runs.ts";

/** One finished call. It never holds arguments, so typed text cannot reach a log. */
export interface CallEvent {
  type: "call";
  operation: string;
  phone?: string;
  caller: string;
  ms: number;
  error?: ErrorCode;
  delivered?: Certainty;
}

export type EventBody =
  | { type: "phone"; phone: PhoneSummary }
  | { type: "lease"; phone: string; holder: string | null; taken_over: boolean; waiters: string[] }
  | { type: "approval"; approval: Approval }
  | { type: "halt"; halted: boolean }
  | { type: "config" }
  /** Events were missed, so the reader should fetch the present state. */
  | { type: "gap" }
  | CallEvent
  | RunEvent
  | AgentEvent;

/** `id` resumes the stream after this event. */
export type FleetEvent = EventBody & { id: string; at: string };

import { createHmac } from "node:crypto";
import type { Caller, FlowInfo } from "@phonefleet/api";
import { type Home, type ModelChoice, readToken } from "@phonefleet/core";

export const AGENT_KIND = "agent";

/** For the loop's own calls on the host. Its inputs go through the job, which never acts as the operator. */
export const LOOP_CALLER: Caller = { role: "agent", label: "model loop" };

export type OfferedFlow = Pick<FlowInfo, "name" | "description" | "vars" | "hash">;

/** All that a run may do is fixed here, when it is submitted. Nothing that the model or a screen says changes it. */
export interface GoalSpec {
  goal: string;
  /** What the operator chose for this run, over the config. */
  choice: ModelChoice;
  signature: string;
  max_steps?: number;
  max_tokens?: number;
  flows: OfferedFlow[];
  memo: boolean;
}

/** A run may come from a queue that other hosts write to, and their operators do not say where our frames go. */
export function signatureOf(home: Home, { url, name }: ModelChoice): string {
  if (url === undefined && name === undefined) return "";
  return createHmac("sha256", readToken(home, "operator")).update(JSON.stringify({ url, name })).digest("hex");
}

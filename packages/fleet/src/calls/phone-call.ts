import { type Caller, type Change, contracts, inputFields, type PhoneOperationName } from "@phonefleet/api";
import { type Deadline, PhonefleetError, type RosterPhone } from "@phonefleet/core";
import type { Parts } from "../parts.ts";
import type { SupervisedPhone } from "../workers/supervised-phone.ts";
import { callKey } from "./call-key.ts";

/** The arguments that the bridge itself reads. The rest are the handler's business. */
export interface CommonArgs extends Record<string, unknown> {
  phone?: string;
  lease?: string;
  request_id?: string;
  approval?: string;
  secret?: string;
  sensitive?: boolean;
  text?: string;
}

interface PhoneCall {
  name: PhoneOperationName;
  args: CommonArgs;
  entry: RosterPhone;
  caller: Caller;
  deadline: Deadline;
}

const INPUT_FIELD_NAMES = Object.keys(inputFields);

/** Runs a phone operation in that phone's worker: an input under a lease, an observation without one. */
export async function callPhone(parts: Parts, call: PhoneCall): Promise<unknown> {
  const { name, args, entry, caller, deadline } = call;
  const phone = parts.phones.of(entry);
  const isInput = contracts[name].effect === "input";
  if (isInput && entry.settings.access === "observe") {
    throw new PhonefleetError("denied", `${entry.alias} has access = "observe", which allows no input`);
  }
  const mostCalls = parts.config.current.bridge.max_waiting_calls;
  if (phone.openCalls >= mostCalls) {
    const hint = "Wait for earlier calls to end.";
    throw new PhonefleetError("busy", `${mostCalls} calls are already waiting for ${entry.alias}`, { hint });
  }

  phone.openCalls++;
  try {
    // An input renews its lease at the fence. Looking, or waiting for the phone, is a use of the lease too.
    const needsRenewing = !isInput || phone.report.state === "connecting";
    if (args.lease && needsRenewing) parts.leases.renew(args.lease, [entry], deadline).catch(leaveForTheFence);

    await phone.connected(deadline);
    phone.usableWorker();
    if (!isInput) return await askWorker(parts, phone, call, undefined);
    if (args.lease) return await askWorker(parts, phone, call, args.lease);
    return await parts.implicitLeases.use(entry, caller, deadline, (token) => askWorker(parts, phone, call, token));
  } finally {
    phone.openCalls--;
  }
}

/** Observing needs no lease, so a lost one is reported by the next input. */
function leaveForTheFence(): void {}

async function askWorker(parts: Parts, phone: SupervisedPhone, call: PhoneCall, lease: string | undefined) {
  const { name, args, entry, caller, deadline } = call;
  const { approvals, secrets, config } = parts;
  const secret = args.secret === undefined ? undefined : await secrets.valueOf(args.secret, caller, config.current);
  const worker = phone.usableWorker();
  if (secret !== undefined || args.sensitive) phone.tell({ type: "secret_typed" });

  const approvalKey = () => callKey(name, entry.udid, args, INPUT_FIELD_NAMES);
  const byOperator = caller.role === "operator";
  const needsNoApproval = byOperator || caller.preapproved || undefined;
  const approved = args.approval ? approvals.spend(args.approval, approvalKey()) : needsNoApproval;

  const outcome = await worker.call({ name, args, lease, approved, secret, byOperator }, deadline, caller.onProgress);
  if ("result" in outcome) {
    noteResult(parts, phone, call, outcome.result as Partial<Change>);
    return outcome.result;
  }
  if (outcome.approval) {
    const asking = { callKey: approvalKey(), phone: entry.alias, caller: caller.label, operation: name };
    throw approvals.request(asking, outcome.approval).with({ delivered: outcome.error.delivered });
  }
  // The worker is told only to stop. The reason, such as a halt, is known here.
  const reason = outcome.error.code === "cancelled" ? deadline.reason : undefined;
  throw reason?.with({ delivered: outcome.error.delivered }) ?? outcome.error;
}

function noteResult({ trace }: Parts, phone: SupervisedPhone, call: PhoneCall, result: Partial<Change>): void {
  const { name, args, entry, caller } = call;
  if (result.frame && args.frame !== result.frame) phone.lastFrameAt = Date.now();
  if (contracts[name].effect !== "input") return;
  trace.add(entry.udid, {
    at: new Date().toISOString(),
    phone: entry.alias,
    caller: caller.label,
    operation: name,
    args: Object.fromEntries(Object.entries(args).filter(([key]) => !INPUT_FIELD_NAMES.includes(key))),
    target: result.target,
    app: result.app ?? null,
  });
}

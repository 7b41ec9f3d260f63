import { PhonefleetError } from "@phonefleet/core";
import type { Answer } from "./protocol.ts";
import type { Holders, LeasePhone, Loss, LossReason } from "./types.ts";

const LOSS_TEXTS: Record<LossReason, string> = {
  released: "it was released",
  expired: "it was not used within its time to live",
  disconnected: "its holder's connection closed",
  hung: "its holder stopped answering",
  forced: "it was released by force",
  unknown: "the token is for another phone, is mistyped, or ended long ago",
};

/** Who may send input now. */
export function holderOf(status: Holders): string | undefined {
  return (status.takeOver ?? status.lease)?.holder;
}

export function lostError(phone: LeasePhone, { reason, by, heldBy }: Loss): PhonefleetError {
  const why = by ? `${LOSS_TEXTS[reason]} by ${by}` : LOSS_TEXTS[reason];
  const now = heldBy ? `. ${heldBy} holds the phone now` : "";
  return new PhonefleetError("lease_lost", `The lease does not hold ${phone.alias}: ${why}${now}`, {
    details: { phone: phone.alias, reason, by, holder: heldBy },
  });
}

export function busyError(phone: LeasePhone, status: Holders, ahead: number): PhonefleetError {
  const holder = holderOf(status);
  const held = `${status.takeOver ? "taken over" : "held"} by ${holder ?? "an input that has not ended"}`;
  const line = ahead > 0 ? `, with ${ahead} waiting` : "";
  return new PhonefleetError("busy", `${phone.alias} is ${held}${line}`, {
    hint: status.takeOver && "Call again once the operator has handed the phone back.",
    details: { phone: phone.alias, holder, taken_over: status.takeOver !== undefined },
  });
}

/** The error for any answer but the one that was hoped for. */
export function refusalError(phone: LeasePhone, answer: Answer): PhonefleetError {
  switch (answer.type) {
    case "busy":
      return busyError(phone, answer.status, answer.status.waiters.length);
    case "lost":
      return lostError(phone, answer.loss);
    case "stale": {
      const message = `${answer.operator} took over ${phone.alias} and has handed it back. The screen may have changed`;
      return new PhonefleetError("stale", message, { details: { phone: phone.alias, taken_over: true } });
    }
    case "closed":
      return new PhonefleetError("cancelled", `The program that waited for ${phone.alias} is stopping`, {
        hint: "Call again.",
      });
    default: {
      const cause = answer.type === "failed" ? answer.message : `it answered "${answer.type}"`;
      return new PhonefleetError("internal", `The lease daemon of ${phone.alias} failed: ${cause}`, {
        hint: "Call again. If it fails again, see daemon.log in the phone's folder under /tmp/phonefleet-UID/leases.",
      });
    }
  }
}

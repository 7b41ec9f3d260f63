import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import type { Approval, ApprovalRequest, Host } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";

const MOST_KEPT = 200;
const NOTIFY_TIMEOUT_MS = 30_000;

interface Entry {
  approval: Approval;
  /** The phone, operation and arguments that it is for. */
  callKey: string;
  subject: string;
  jpeg: Uint8Array | undefined;
  timer?: NodeJS.Timeout;
}

export interface Asking {
  callKey: string;
  phone: string;
  caller: string;
  operation: string;
}

/** Inputs that wait for the operator. An approval covers one call on one screen, once, for a while. */
export class Approvals {
  readonly #host: Host;
  readonly #entries = new Map<string, Entry>();

  constructor(host: Host) {
    this.#host = host;
  }

  get open(): Approval[] {
    return [...this.#entries.values()].map(({ approval }) => approval).filter(isOpen);
  }

  get(id: string): { approval: Approval; jpeg: Uint8Array | undefined } {
    return this.#entry(id);
  }

  /** Records what a worker asked, and returns the error that tells the caller. Asking twice makes one request. */
  request({ callKey, ...who }: Asking, { subject, reason, target, jpeg }: ApprovalRequest): PhonefleetError {
    const isSame = (entry: Entry) => entry.callKey === callKey && entry.subject === subject && isOpen(entry.approval);
    const earlier = [...this.#entries.values()].find(isSame);
    if (earlier) return needsApproval(earlier.approval);

    const id = `ap${randomBytes(4).toString("hex")}`;
    const shown = this.#host.mask.data({ reason, target });
    const entry: Entry = {
      approval: { id, state: "pending", ...who, ...shown, expires_at: "" },
      callKey,
      subject,
      jpeg,
    };
    this.#entries.set(id, entry);
    this.#setState(entry, "pending");
    this.#forgetOldest();
    this.#notify(entry.approval);
    return needsApproval(entry.approval);
  }

  decide(id: string, state: "approved" | "denied"): Approval {
    const entry = this.#entry(id);
    if (!isOpen(entry.approval)) {
      throw new PhonefleetError("stale", `Approval ${id} is ${entry.approval.state}`, {
        hint: "The caller must ask again.",
      });
    }
    if (entry.approval.state !== state) this.#setState(entry, state);
    return entry.approval;
  }

  /** Spends an approval, and returns the subject that the worker must find on the screen. */
  spend(id: string, callKey: string): string {
    const entry = this.#entry(id);
    const { state } = entry.approval;
    if (entry.callKey !== callKey) {
      const hint = "Repeat the call that asked for it, unchanged but for `approval`.";
      throw new PhonefleetError("denied", `Approval ${id} is for another input`, { hint });
    }
    if (state === "pending") throw needsApproval(entry.approval);
    if (state === "denied") {
      throw new PhonefleetError("denied", "The operator denied this input", { hint: "Do not send it." });
    }
    if (state !== "approved") {
      const hint = "If the input is still wanted, call again without `approval` to ask anew.";
      throw new PhonefleetError("denied", `Approval ${id} is ${state}`, { hint });
    }
    this.#setState(entry, "used");
    return entry.subject;
  }

  #entry(id: string): Entry {
    const entry = this.#entries.get(id.trim());
    if (entry) return entry;
    const open = this.open.map((approval) => approval.id).join(", ") || "none";
    throw new PhonefleetError("not_found", `There is no such approval. Open ones: ${open}`, {
      hint: "Call `approvals` to list them.",
    });
  }

  #setState(entry: Entry, state: Approval["state"]): void {
    clearTimeout(entry.timer);
    entry.approval = { ...entry.approval, state };
    if (isOpen(entry.approval)) {
      const lifeMs = this.#host.config().approvals.ttl_s * 1000;
      entry.approval.expires_at = new Date(Date.now() + lifeMs).toISOString();
      entry.timer = setTimeout(() => this.#setState(entry, "expired"), lifeMs).unref();
    } else {
      entry.jpeg = undefined;
    }
    this.#host.publish({ type: "approval", approval: entry.approval });
  }

  #forgetOldest(): void {
    for (const [id, entry] of this.#entries) {
      if (this.#entries.size <= MOST_KEPT) return;
      if (isOpen(entry.approval)) this.#setState(entry, "expired");
      this.#entries.delete(id);
    }
  }

  /** The request goes on stdin and never through a shell, because it holds text from the phone's screen. */
  #notify(approval: Approval): void {
    const [program, ...args] = this.#host.config().approvals.notify_command ?? [];
    if (!program) return;
    const child = execFile(program, args, { timeout: NOTIFY_TIMEOUT_MS }, (error) => {
      if (error) this.#host.log.warn(`approvals.notify_command failed: ${error.message}`);
    });
    child.stdin?.on("error", () => {}).end(`${JSON.stringify(approval)}\n`);
  }
}

function isOpen({ state }: Approval): boolean {
  return state === "pending" || state === "approved";
}

function needsApproval({ id, reason, state }: Approval): PhonefleetError {
  const ask = state === "pending" ? `Ask the operator to run \`phonefleet approve ${id}\`, then repeat` : "Repeat";
  return new PhonefleetError("needs_approval", `Approval ${id} is needed: ${reason}`, {
    hint: `${ask} this call with approval "${id}".`,
    details: { approval: id },
  });
}

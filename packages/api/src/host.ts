import type { Config, Deadline, Home, Logger, Roster, SecretMask } from "@phonefleet/core";
import type { EventBody, FleetEvent } from "./events.ts";
import type { Handlers, HostOperationName, Input, OperationName, Output } from "./table.ts";

/** Who makes a call. */
export interface Caller {
  role: "agent" | "operator";
  /** Shown as the holder of a lease, and in approvals and the call log. */
  label: string;
  /** An MCP connection. It keeps the leases that its inputs take. */
  session?: string;
  /** Ends the call early. A nested call passes its parent's deadline. */
  within?: Deadline | AbortSignal;
  /** Secrets that came with the call or run, by name, beside those in the config. */
  secrets?: Record<string, string>;
  /** The operator has approved this caller's inputs ahead of time. Only the bridge's own code can set it. */
  preapproved?: boolean;
  /** Ties the leases that this caller acquires to the bridge's life, so that a crash frees them at once. */
  leasesEndWithBridge?: boolean;
  onProgress?: (message: string) => void;
}

/** The one path to every operation: validate, find the phone, check policy, lease, run, record. */
export type Call = <Name extends OperationName>(name: Name, args: Input<Name>, caller: Caller) => Promise<Output<Name>>;

export interface HostContext {
  /** Carries the call's deadline as `within`, so it can be passed straight to a nested call. */
  caller: Caller;
  deadline: Deadline;
}

export type HostHandlers<Names extends HostOperationName = HostOperationName> = Handlers<Names, HostContext>;

/** What the bridge hands to each feature. */
export interface Host {
  home: Home;
  log: Logger;
  /** Every secret seen so far. Whatever a feature writes to disk goes through it. */
  mask: SecretMask;
  call: Call;
  /** The config and roster change while the bridge runs, so ask each time. */
  config(): Config;
  roster(): Roster;
  publish(event: EventBody): void;
  subscribe(listener: (event: FleetEvent) => void): () => void;
  /**
   * Runs `work` with one phone held throughout, and hands it the arguments that name the phone in its calls. It uses
   * the passed lease, or else the connection's, or else one taken for this work alone.
   */
  holding<T>(
    target: { phone?: string; lease?: string },
    context: HostContext,
    work: (held: { phone: string; lease: string }) => Promise<T>,
  ): Promise<T>;
}

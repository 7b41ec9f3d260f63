// The published declarations are made from this file, so it imports nothing else.
import type { FleetEvent, Input, OperationName, Output } from "@phonefleet/api";

export interface ConnectOptions {
  /** A bridge elsewhere, such as behind an SSH forward. Defaults to `PHONEFLEET_URL`, else this machine's bridge. */
  url?: string;
  /** Needed with `url`. Defaults to `PHONEFLEET_TOKEN`. */
  token?: string;
  /** Which of this machine's two tokens to use. */
  role?: "agent" | "operator";
  /** Shown to others as the holder of a lease. */
  name?: string;
  /** Use the demo's simulated phones, starting them if need be. */
  sim?: boolean;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Told of long work, such as a place in the queue for a phone. */
  onProgress?: (message: string) => void;
}

export interface EventOptions {
  /** The id of the last event seen. Unset, the stream starts now. */
  after?: string;
  signal?: AbortSignal;
  /** Told when the stream opens, and when it drops and is being opened again. */
  onConnection?: (connected: boolean) => void;
}

type Method<Args, Result> =
  Record<never, never> extends Args
    ? (args?: Args, options?: CallOptions) => Promise<Result>
    : (args: Args, options?: CallOptions) => Promise<Result>;

/** One method for each operation. */
export type Operations = { [Name in OperationName]: Method<Input<Name>, Output<Name>> };

type TakingLease = { [Name in OperationName]: "lease" extends keyof Input<Name> ? Name : never }[OperationName];

/** Phones that are held. Its operations pass the lease by themselves. */
export type Lease = Omit<Pick<Operations, TakingLease>, "release"> & {
  token: string;
  phones: string[];
  /** Safe to call twice, and after the lease was lost. */
  release(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
};

export type Client = Operations & {
  call<Name extends OperationName>(name: Name, args: Input<Name>, options?: CallOptions): Promise<Output<Name>>;
  events(options?: EventOptions): AsyncGenerator<FleetEvent>;
  /** Acquires phones, for `await using`. The lease is renewed until it is released. */
  lease(args: Input<"acquire">, options?: CallOptions): Promise<Lease>;
  /** Holds phones while `work` runs, and releases them however it ends. */
  withLease<T>(args: Input<"acquire">, work: (lease: Lease) => Promise<T>): Promise<T>;
};

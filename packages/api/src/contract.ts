import type { z } from "zod";

/** `default` is what an agent needs to drive phones. MCP lists the others on request. */
export const GROUPS = ["default", "device", "home_screen", "fleet", "jobs", "agent", "messages", "operator"] as const;

export type Group = (typeof GROUPS)[number];

/** `observe` changes nothing, `input` acts on a phone and needs its lease, `manage` changes the host's own state. */
export type Effect = "observe" | "input" | "manage";

/** An operation, defined once. The MCP tool, CLI command, HTTP route, client method and flow step derive from it. */
export interface Contract<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  description: string;
  /** A `phone` operation runs whole in that phone's worker. A `host` operation runs in the bridge. */
  scope: "phone" | "host";
  effect: Effect;
  /** Whether it can lose something for good. Unset, only an input is taken to. */
  destructive?: boolean;
  /** Only the operator may call an operation in the `operator` group. */
  group: Group;
  input: Input;
  output: Output;
  /** The argument that a bare value fills, in a flow step or on the command line. */
  main?: string;
  /** Command lines for `--help` and the reference, without the leading `phonefleet <operation>`. */
  examples?: string[];
  deadlineMs(args: z.output<Input>): number;
  /** The compact form that models and people read. */
  text(result: z.output<Output>): string;
}

/** Keeps the literal scope and the schemas' types, from which handlers and clients are typed. */
export function operation<Input extends z.ZodObject, Output extends z.ZodType, const Scope extends "phone" | "host">(
  contract: Contract<Input, Output> & { scope: Scope },
) {
  return contract;
}

export function seconds(count: number): () => number {
  return () => count * 1000;
}

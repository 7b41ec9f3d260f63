import { PhonefleetError, truncate } from "@phonefleet/core";
import type { z } from "zod";
import type { Contract } from "./contract.ts";
import { agentOperations } from "./operations/agent.ts";
import { controlOperations } from "./operations/control.ts";
import { deviceOperations } from "./operations/device.ts";
import { flowOperations } from "./operations/flows.ts";
import { homeScreenOperations } from "./operations/home-screen.ts";
import { inputOperations } from "./operations/input.ts";
import { leaseOperations } from "./operations/leases.ts";
import { messageOperations } from "./operations/messages.ts";
import { phoneOperations } from "./operations/phones.ts";
import { recordingOperations } from "./operations/recording.ts";
import { runOperations } from "./operations/runs.ts";
import { seeingOperations } from "./operations/seeing.ts";
import { recallOperations, teachOperations } from "./operations/teach.ts";

export const operations = {
  ...phoneOperations,
  ...seeingOperations,
  ...inputOperations,
  ...leaseOperations,
  ...controlOperations,
  ...deviceOperations,
  ...homeScreenOperations,
  ...recordingOperations,
  ...flowOperations,
  ...runOperations,
  ...recallOperations,
  ...teachOperations,
  ...agentOperations,
  ...messageOperations,
};

type Operations = typeof operations;

export type OperationName = keyof Operations;

type NamesIn<Scope> = {
  [Name in OperationName]: Operations[Name]["scope"] extends Scope ? Name : never;
}[OperationName];

export type PhoneOperationName = NamesIn<"phone">;
export type HostOperationName = NamesIn<"host">;

/** The arguments as a caller writes them. */
export type Input<Name extends OperationName> = z.input<Operations[Name]["input"]>;
/** The arguments as a handler gets them: checked, with defaults filled in. */
export type Args<Name extends OperationName> = z.output<Operations[Name]["input"]>;
export type Output<Name extends OperationName> = z.output<Operations[Name]["output"]>;

/** A handler for each of these operations, so that a missing one fails to compile. */
export type Handlers<Names extends OperationName, Context> = {
  [Name in Names]: (args: Args<Name>, context: Context) => Promise<Output<Name>>;
};

export const contracts = operations as Record<OperationName, Contract>;

export const operationNames = Object.keys(operations) as OperationName[];

export function isOperation(name: string): name is OperationName {
  return Object.hasOwn(operations, name);
}

export function operationNamed(name: string): OperationName {
  if (isOperation(name)) return name;
  const message = `No operation is named "${truncate(name, 64)}". The operations are: ${operationNames.join(", ")}`;
  throw new PhonefleetError("not_found", message, { hint: "Call one of those." });
}

import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { id, imageFields, phoneFields, targetSchema } from "../fields.ts";

const approvalSchema = z.object({
  id: z.string(),
  state: z.enum(["pending", "approved", "denied", "used", "expired"]),
  phone: z.string(),
  caller: z.string(),
  operation: z.string(),
  /** What the input would do, such as `tap "Send"`. */
  reason: z.string(),
  target: targetSchema.optional(),
  expires_at: z.string(),
});

export type Approval = z.output<typeof approvalSchema>;

function approvalLine({ id, state, phone, caller, reason }: Approval): string {
  return oneLine(`${id} ${state}: ${caller} on ${phone}: ${reason}`);
}

const control = { scope: "host", effect: "manage", group: "operator", deadlineMs: seconds(30) } as const;
const decision = { ...control, main: "id", input: z.strictObject({ id }), output: approvalSchema, text: approvalLine };
const haltSchema = z.object({ halted: z.boolean() });

export const controlOperations = {
  approvals: operation({
    description: "Lists the inputs that wait for the operator, or shows one with its frame.",
    scope: "host",
    effect: "observe",
    group: "fleet",
    main: "id",
    input: z.strictObject({ id: id.optional(), wait_s: z.number().min(0).max(600).default(0) }),
    output: z.object({ approvals: z.array(approvalSchema), ...z.object(imageFields).partial().shape }),
    examples: ["", "ID -o frame.jpg"],
    deadlineMs: ({ wait_s }) => (wait_s + 10) * 1000,
    text: ({ approvals }) => approvals.map(approvalLine).join("\n") || "none",
  }),

  approve: operation({ ...decision, description: "Allows one input on the screen that it was asked for." }),

  deny: operation({ ...decision, description: "Refuses an input that asked for approval." }),

  take_over: operation({
    ...control,
    description: "Pauses a phone's holder between inputs, and gives the operator a lease until it is released.",
    input: z.strictObject({ phone: phoneFields.phone }),
    output: z.object({ lease: z.string(), phones: z.array(z.string()) }),
    text: ({ lease, phones }) => `lease ${lease} has taken over ${phones.join(", ")}; release it to hand back`,
  }),

  halt: operation({
    ...control,
    group: "fleet",
    description: "Stops all input on the fleet, until the operator calls unhalt.",
    input: z.strictObject({}),
    output: haltSchema,
    text: () => "All input is halted. `phonefleet unhalt` allows it again.",
  }),

  unhalt: operation({
    ...control,
    description: "Allows input again after halt.",
    input: z.strictObject({}),
    output: haltSchema,
    text: () => "Input is allowed.",
  }),
};

import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { id, phoneFields } from "../fields.ts";
import { LIMITS } from "../limits.ts";

const leaseSchema = z.object({ lease: z.string(), phones: z.array(z.string()) });

export const leaseOperations = {
  acquire: operation({
    description: "Reserves a phone, all of several, or any one with a tag. Pass the token as lease on every input.",
    scope: "host",
    effect: "manage",
    group: "default",
    input: z.strictObject({
      phone: phoneFields.phone,
      phones: z.array(id).min(1).max(100).optional(),
      tag: id.optional(),
      wait_s: z.number().min(0).max(LIMITS.waitSeconds).default(0),
      ttl_s: z.number().positive().max(LIMITS.leaseSeconds).default(300).describe("Each use renews it"),
      holder: z.string().min(1).max(80).optional().describe("Your name, shown to others"),
    }),
    output: leaseSchema.extend({ ttl_s: z.number() }),
    examples: ["alpha", "--tag ios-27 --wait-s 60"],
    deadlineMs: ({ wait_s }) => (wait_s + 15) * 1000,
    text: ({ lease, phones, ttl_s }) => `lease ${lease} holds ${phones.join(", ")} until ${ttl_s} s after its last use`,
  }),

  renew: operation({
    description: "Restarts a lease's time to live, or says why the lease was lost.",
    scope: "host",
    effect: "manage",
    group: "fleet",
    main: "lease",
    input: z.strictObject({ lease: id }),
    output: leaseSchema,
    deadlineMs: seconds(15),
    text: ({ phones }) => `still holding ${phones.join(", ")}`,
  }),

  release: operation({
    description: "Ends a lease, or this connection's hold on a phone.",
    scope: "host",
    effect: "manage",
    group: "default",
    input: z.strictObject({ ...phoneFields, force: z.boolean().optional().describe("Operator only") }),
    output: z.object({ lease: z.string().nullable(), phones: z.array(z.string()) }),
    examples: ["--lease TOKEN", "alpha --force"],
    deadlineMs: seconds(30),
    text: ({ phones }) => (phones.length > 0 ? `released ${phones.join(", ")}` : "nothing was held"),
  }),
};

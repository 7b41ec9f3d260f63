import { z } from "zod";

const seconds = z.number().positive().max(604_800);

const queueSchema = z.strictObject({
  url: z
    .string()
    .regex(/^rediss?:\/\/\S+$/, "must start with redis:// or rediss://")
    .optional()
    .describe("Redis or Valkey, shared by several hosts. Unset, the store is embedded"),
  password_secret: z.string().optional().describe("The name of the secret that holds the server's password"),
  prefix: z
    .string()
    .regex(/^[\w-]{1,40}$/, "is up to 40 letters, digits, hyphens and underscores")
    .default("phonefleet")
    .describe("Starts every key. Hosts with the same prefix form one fleet"),
  host_name: z.string().min(1).max(63).optional().describe("What other hosts call this one. Unset, the machine's name"),
  host_lost_s: seconds.min(1).default(15).describe("A host that is silent for this long is taken to be lost"),
  idle_s: seconds.default(30).describe("The embedded store is shut down after this long without work"),
});

const jobsSchema = z.strictObject({
  timeout_s: seconds.default(900).describe("How long a run may take, not counting pauses, unless its flow says"),
  phone_wait_s: seconds.default(600).describe("How long a run waits while no phone for it is ready, before `not_run`"),
  park_s: seconds.max(80_000).default(3600).describe("How long a started run waits for a person before it fails"),
  keep_days: z.number().positive().default(7).describe("Finished runs and their frames are deleted after this long"),
  keep_mb: z.number().positive().default(2048).describe("Past this size, the oldest finished runs are deleted"),
  min_free_mb: z.number().min(0).default(200).describe("With less free disk than this, no new run is accepted"),
});

export const jobSections = { queue: queueSchema.prefault({}), jobs: jobsSchema.prefault({}) };

import { z } from "zod";

export const jobSections = {
  queue: z
    .strictObject({
      url: z.string().optional().describe("Redis or Valkey, shared by several hosts. Unset, the store is embedded"),
    })
    .prefault({}),
};

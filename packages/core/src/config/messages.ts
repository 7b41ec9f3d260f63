import { z } from "zod";

export const messagesSchema = z.strictObject({
  database: z.string().default("~/Library/Messages/chat.db").describe("The Mac's Messages database"),
});

import { z } from "zod";

export const messagesSchema = z.strictObject({
  database: z.string().default("~/Library/Messages/chat.db").describe("The Mac's Messages database"),
  contacts: z
    .string()
    .default("~/Library/Application Support/AddressBook")
    .describe("The folder of the Mac's Contacts databases, which give numbers and addresses their names"),
});

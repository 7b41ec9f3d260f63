import { parseReply, type Reply } from "./client.ts";

/** Reads replies whose value is megabytes of base64, giving the decoded bytes as the value. */
export class ScreenshotReplies {
  /** A screen at rest gives the same reply again. It is held weakly, so that an idle phone keeps none of it. */
  #last: WeakRef<{ body: Buffer; reply: Reply }> | undefined;

  readonly parse = (body: Buffer): Reply => {
    const last = this.#last?.deref();
    if (last?.body.equals(body)) return last.reply;
    const parsed = parseReply(body);
    const reply = typeof parsed.value === "string" ? { ...parsed, value: Buffer.from(parsed.value, "base64") } : parsed;
    this.#last = new WeakRef({ body, reply });
    return reply;
  };
}

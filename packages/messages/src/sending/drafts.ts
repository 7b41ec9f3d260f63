import { randomBytes } from "node:crypto";
import type { Element, Output } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import type { Recipient } from "../database/questions.ts";

const DRAFT_LIFE_MS = 60 * 60_000;
const MOST_DRAFTS = 1000;

export type Outcome = Pick<Output<"messages_send">, "phone" | "sent">;

export interface Draft {
  id: string;
  recipient: Recipient;
  text: string;
  expiresAt: number;
  /** A call is at work on it. */
  sending: boolean;
  /** Where the text was typed, so that an approved repeat can leave the screen alone. */
  typedOn?: { phone: string; field: Element };
  /** Set before Send is pressed, and cleared only if that press is known not to have been made. */
  outcome?: Outcome;
}

/** Drafts live in memory. After a restart their ids are unknown, so none can be sent a second time. */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();

  add(recipient: Recipient, text: string): Draft {
    for (const [id, { expiresAt }] of this.#drafts) if (expiresAt < Date.now()) this.#drafts.delete(id);
    if (this.#drafts.size >= MOST_DRAFTS) {
      throw new PhonefleetError("busy", `There are ${MOST_DRAFTS} drafts already`, { hint: "Each lasts an hour." });
    }
    const id = randomBytes(6).toString("hex");
    const draft = { id, recipient, text, expiresAt: Date.now() + DRAFT_LIFE_MS, sending: false };
    this.#drafts.set(id, draft);
    return draft;
  }

  /** The draft with this id, provided that the caller knows its exact text. */
  get(id: string, text: string): Draft {
    const draft = this.#drafts.get(id);
    if (!draft || draft.expiresAt < Date.now()) {
      const hint = "Check with `messages_read` that it was not sent, then make a new draft.";
      throw new PhonefleetError("not_found", `There is no draft ${id}: drafts end after an hour or a restart`, {
        hint,
      });
    }
    if (draft.text !== text) {
      const hint = "Pass the draft's exact text, or make a new draft.";
      throw new PhonefleetError("invalid_argument", `The text differs from that of draft ${id}`, { hint });
    }
    return draft;
  }
}

/** Return sends a message, so typing one would send part of the text, unchecked. */
export function checkSendable(text: string): void {
  if (/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text)) {
    const hint = "Put it on one line, or make a draft of each line.";
    throw new PhonefleetError("invalid_argument", "A message cannot hold a line break or control character", { hint });
  }
  if (text.trim() === "") throw new PhonefleetError("invalid_argument", "The message is blank");
}

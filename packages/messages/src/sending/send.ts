import type { Element, Host, HostContext } from "@phonefleet/api";
import { PhonefleetError, truncate } from "@phonefleet/core";
import { composerOf, headings, holdsText, type Screen, showsRecipient, showsSent } from "./conversation.ts";
import type { Draft, Outcome } from "./drafts.ts";

const MESSAGES_APP = "com.apple.MobileSMS";
const LOOKS = 6;
const LOOK_GAP_MS = 300;
const LONGEST_QUOTE = 120;

/** One attempt to send a draft from a held phone. Every step is an ordinary operation, under the caller's own access. */
export class Sender {
  readonly #host: Host;
  readonly #context: HostContext;
  readonly #held: { phone: string; lease: string };
  readonly #draft: Draft;

  constructor(host: Host, context: HostContext, held: { phone: string; lease: string }, draft: Draft) {
    this.#host = host;
    this.#context = context;
    this.#held = held;
    this.#draft = draft;
  }

  /** If the draft has no `outcome` after an error, the message was not sent. */
  async send(approval: string | undefined): Promise<Outcome> {
    const draft = this.#draft;
    const screen = (await this.#alreadyTyped()) ?? (await this.#compose());
    const outcome: Outcome = { phone: this.#held.phone, sent: "unknown" };
    draft.outcome = outcome;
    try {
      await this.#pressSend(screen, approval);
    } catch (error) {
      if (error instanceof PhonefleetError && error.delivered === "no") draft.outcome = undefined;
      throw error;
    }
    const isSent = (shown: Screen) => showsSent(shown, draft.text);
    // Send has been pressed, so a failure to look must not read as a failure to send.
    if (await this.#lookUntil(isSent).then(isSent, () => false)) outcome.sent = "yes";
    return outcome;
  }

  /** An approval is for the screen that the operator saw, so the repeat that brings one must not disturb it. */
  async #alreadyTyped(): Promise<Screen | undefined> {
    const { typedOn, recipient, text } = this.#draft;
    if (typedOn?.phone !== this.#held.phone) return undefined;
    const isUnchanged = (shown: Screen) => showsRecipient(shown, recipient) && holdsText(shown, typedOn.field, text);
    const screen = await this.#lookUntil(isUnchanged);
    return isUnchanged(screen) ? screen : undefined;
  }

  async #compose(): Promise<Screen> {
    const { call } = this.#host;
    const { caller } = this.#context;
    const { recipient, text } = this.#draft;
    const inMessages = { ...this.#held, expect_app: MESSAGES_APP };

    await call("open_url", { ...this.#held, url: `sms:${encodeURI(recipient.address)}` }, caller);
    const { x, y } = await this.#findField();
    await call("tap", { ...inMessages, x, y }, caller);
    // The keyboard may have moved it.
    const field = await this.#findField();
    const { read_back } = await call("type", { ...inMessages, text, clear: Boolean(field.value) }, caller);

    const isTyped = (shown: Screen) => holdsText(shown, field, text);
    const typed = await this.#lookAtRecipient(isTyped);
    if (read_back === "differs" || !isTyped(typed)) {
      throw refusal("The message field does not show the draft's text", "Look at the phone, and clear the field.");
    }
    this.#draft.typedOn = { phone: this.#held.phone, field };
    return typed;
  }

  async #findField(): Promise<Element> {
    const field = composerOf(await this.#lookAtRecipient((shown) => composerOf(shown) !== undefined));
    if (!field) throw refusal("No empty message field was found", "Clear the message field on the phone.");
    return field;
  }

  /** The Send arrow has no text for OCR to find, and Return on a hardware keyboard does the same. */
  #pressSend({ elements, frame, source }: Screen, approval: string | undefined): Promise<unknown> {
    const { call } = this.#host;
    const args = { ...this.#held, expect_app: MESSAGES_APP, frame, approval };
    if (source === "ocr") return call("press", { ...args, button: "enter" }, this.#context.caller);
    const button = elements.findLast(({ role, text }) => role === "button" && /^send$/i.test(text));
    if (!button) throw refusal("No Send button was found", "Look at the phone. Its language must be English.");
    // An approval covers the same arguments only, and a ref may differ from one look to the next.
    return call("tap", { ...args, x: button.x, y: button.y }, this.#context.caller);
  }

  /** Refuses unless the screen shows the recipient. Waits a little for `isReady` as well. */
  async #lookAtRecipient(isReady: (screen: Screen) => boolean): Promise<Screen> {
    const { recipient } = this.#draft;
    const screen = await this.#lookUntil((shown) => showsRecipient(shown, recipient) && isReady(shown));
    if (showsRecipient(screen, recipient)) return screen;
    const shown = truncate(headings(screen).join(" | "), LONGEST_QUOTE);
    const hint = "If that is the same person, give them that name in the Mac's Contacts, and make a new draft.";
    throw refusal(`The conversation is headed "${shown}", not ${recipient.name ?? recipient.address}`, hint);
  }

  /** The first screen that passes, or else the last one seen. */
  async #lookUntil(passes: (screen: Screen) => boolean): Promise<Screen> {
    let screen = await this.#look();
    for (let looks = 1; looks < LOOKS && !passes(screen); looks++) {
      await this.#context.deadline.sleep(LOOK_GAP_MS);
      screen = await this.#look();
    }
    return screen;
  }

  #look(): Promise<Screen> {
    return this.#host.call("look", this.#held, this.#context.caller);
  }
}

function refusal(reason: string, hint: string): PhonefleetError {
  return new PhonefleetError("expectation_failed", `${reason}, so nothing was sent`, { hint });
}

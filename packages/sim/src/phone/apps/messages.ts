import { fieldView, glyphButton, trailingSlot } from "../ui/controls.ts";
import type { Block } from "../ui/scroller.ts";
import { group, largeTitle } from "../ui/table.ts";
import { BODY, paragraph } from "../ui/text.ts";
import { TextField } from "../ui/text-field.ts";
import { band, COLORS, type Layout, rect, type View } from "../ui/view.ts";
import { App, list, type Page, type Thread, type UserData } from "./app.ts";

const COMPOSER_HEIGHT = 56;
const SEND_SIZE = 34;
/** Further than any thread is long; the list clamps it to its end. */
const AT_THE_END = Number.MAX_SAFE_INTEGER;

export function sampleThreads(): Thread[] {
  const received = (text: string) => ({ text, mine: false });
  return [
    {
      title: "Front Desk",
      address: "+15555550101",
      unread: 2,
      messages: [received("Good morning!"), received("Your parcel has arrived.")],
    },
    {
      title: "Bike Shop",
      address: "+15555550102",
      unread: 0,
      messages: [{ text: "Is the bike ready?", mine: true }, received("Yes, come by before six.")],
    },
    { title: "+15555550103", address: "+15555550103", unread: 1, messages: [received("Your code is 482913.")] },
  ];
}

/** The thread with that name or address; a new one is listed once it has a message. */
export function threadWith(data: UserData, recipient: string): Thread {
  const bare = (address: string) => address.replace(/[\s()+-]/g, "").toLowerCase();
  let thread = data.threads.find(({ title, address }) => [title, address].map(bare).includes(bare(recipient)));
  if (!thread) {
    thread = { title: recipient, address: recipient, unread: 0, messages: [] };
    data.threads.unshift(thread);
  }
  return thread;
}

export class Messages extends App {
  readonly #scroll = { offset: 0 };
  protected readonly root: Page = { title: "Messages", view: (layout) => this.#threadList(layout) };

  /** `sms:ADDRESS`, with `&body=` or `?body=` to fill the field. */
  override openUrl(url: URL): void {
    const [address = "", ...parameters] = url.href.slice(url.protocol.length).replace(/^\/+/, "").split(/[?&]/);
    // A plus is a plus here, as in a phone number, and never a space.
    const query = new URLSearchParams([`to=${address}`, ...parameters].join("&").replaceAll("+", "%2B"));
    const recipient = query.get("to");
    if (!recipient) return this.#compose();

    const { page, field } = this.#conversation(threadWith(this.system.data, recipient));
    field.set(query.get("body") ?? "");
    this.jumpTo(page);
    this.system.focus(field);
  }

  #threadList(layout: Layout): View[] {
    const rows = this.system.data.threads
      .filter((thread) => thread.messages.length > 0)
      .map((thread) => ({
        label: thread.title,
        detail: thread.messages.at(-1)?.text ?? "",
        icon: thread.unread > 0 ? COLORS.blue : "#a9adb8",
        open: () => this.push(this.#conversation(thread).page),
      }));
    const trailing = glyphButton("Compose", "plus", trailingSlot(layout), () => this.#compose());
    const blocks = [largeTitle(layout, "Messages"), ...group(layout, rows)];
    return [this.bar(layout, { titleHidden: true, trailing }), list(layout, this.#scroll, blocks)];
  }

  #compose(): void {
    const to = new TextField({
      type: "TextField",
      identifier: "To:",
      onSubmit: (recipient) => this.openUrl(new URL(`sms:${encodeURIComponent(recipient.trim())}`)),
    });
    this.jumpTo(this.listPage("New Message", (layout) => group(layout, [{ label: "To:", field: to }])));
    this.system.focus(to);
  }

  #conversation(thread: Thread): { page: Page; field: TextField } {
    thread.unread = 0;
    const scroll = { offset: AT_THE_END };
    const send = () => {
      if (field.text.trim() === "") return;
      thread.messages.push({ text: field.text, mine: true });
      this.system.data.sent.push({ to: thread.address, text: field.text });
      field.set("");
      scroll.offset = AT_THE_END;
    };
    const field: TextField = new TextField({
      type: "TextField",
      identifier: "messageBodyField",
      placeholder: "iMessage",
      onSubmit: send,
    });
    const view = (layout: Layout) => {
      const bubbles = thread.messages.map(({ text, mine }) => bubble(layout, text, mine));
      const top = layout.bottom - COMPOSER_HEIGHT;
      return [this.bar(layout), list(layout, scroll, bubbles, top), ...composer(layout, top, field, send)];
    };
    return { page: { title: thread.title, background: COLORS.white, view }, field };
  }
}

function composer(layout: Layout, top: number, field: TextField, send: () => void): View[] {
  const row = band(layout, top + 8, 40);
  const input = fieldView(layout, field, { ...row, width: row.width - SEND_SIZE - 8 }, COLORS.grouped);
  if (field.text === "") return [input];
  const slot = rect(row.x + row.width - SEND_SIZE, row.y + 3, SEND_SIZE, SEND_SIZE);
  const arrow = glyphButton("Send", "arrow_up", slot, send, { fill: COLORS.blue, color: COLORS.white });
  return [input, { ...arrow, identifier: "sendButton" }];
}

function bubble(layout: Layout, text: string, mine: boolean): Block {
  const style = { ...BODY, color: mine ? COLORS.white : COLORS.text };
  const widest = layout.width * 0.66;
  const measured = paragraph(text, { x: 0, y: 0 }, widest, style);
  const width = Math.max(...(measured.children ?? []).map((line) => line.rect.width)) + 28;
  const height = measured.rect.height + 16;
  const x = mine ? layout.width - layout.margin - width : layout.margin;
  const view = (y: number): View => {
    const words = paragraph(text, { x: x + 14, y: y + 16 }, widest, style);
    return {
      type: "Cell",
      label: text,
      rect: rect(x, y + 8, width, height),
      fill: mine ? COLORS.blue : COLORS.control,
      radius: 18,
      children: [{ ...words, rect: { ...words.rect, width: width - 28 } }],
    };
  };
  return { height: height + 8, view };
}

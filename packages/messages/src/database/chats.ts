import type { Output } from "@phonefleet/api";
import type { Contacts } from "./contacts.ts";
import { asText, type Query } from "./sqlite.ts";
import { attributedText } from "./typedstream.ts";

const APPLE_EPOCH_MS = Date.UTC(2001, 0, 1);
const GROUP_STYLE = 43;
/** Stands in the text where an attachment is. */
const ATTACHMENT_MARK = "\uFFFC";

/** Dates count nanoseconds, which overflow a JS number, or seconds in rows from before macOS 10.13. */
const millisecondsOf = (date: string) => `CASE WHEN ${date} > 1e11 THEN ${date} / 1000000 ELSE ${date} * 1000 END`;

/** Leaves out tapbacks, and events such as a group being renamed. */
const IS_MESSAGE = "m.item_type = 0 AND coalesce(m.associated_message_type, 0) NOT BETWEEN 2000 AND 3999";

/** The join table repeats each date under an index, so no message is opened to order the chats. */
const CHATS = `
  SELECT ROWID AS id, ${asText("chat_identifier")} AS identifier, ${asText("display_name")} AS title, style
  FROM (SELECT ROWID, chat_identifier, display_name, style,
               (SELECT max(message_date) FROM chat_message_join WHERE chat_id = chat.ROWID) AS latest FROM chat)
  WHERE latest IS NOT NULL ORDER BY latest DESC`;

const PARTICIPANTS = `
  SELECT chat_id, ${asText("handle.id")} AS address FROM chat_handle_join JOIN handle ON handle.ROWID = handle_id`;

const UNREAD = `
  SELECT chat_id, count(*) AS count FROM message m JOIN chat_message_join ON message_id = m.ROWID
  WHERE m.is_read = 0 AND m.is_from_me = 0 AND ${IS_MESSAGE} GROUP BY chat_id`;

const messagesOfChat = (older: string) => `
  SELECT m.ROWID AS id, ${millisecondsOf("m.date")} AS ms, m.is_from_me, m.cache_has_attachments,
         ${asText("m.text")} AS text, CAST(m.attributedBody AS BLOB) AS body, ${asText("handle.id")} AS sender
  FROM chat_message_join j JOIN message m ON m.ROWID = j.message_id LEFT JOIN handle ON handle.ROWID = m.handle_id
  WHERE j.chat_id = ? AND ${IS_MESSAGE} ${older} ORDER BY j.message_date DESC, j.message_id DESC LIMIT ?`;

const OLDER = "AND (j.message_date, j.message_id) < (SELECT date, ROWID FROM message WHERE ROWID = ?)";

interface MessageRow {
  id: number;
  text: string;
  body: Uint8Array | null;
  sender: string;
  ms: number | null;
  is_from_me: number;
  cache_has_attachments: number;
}

export type Message = Output<"messages_read">["messages"][number];

export interface Thread {
  thread: string;
  name: string;
  participants: string[];
  group: boolean;
  /** It has a name of its own, and is not just named after its members. */
  titled: boolean;
  /** One person has a row of `chat` for each service, such as iMessage and SMS. */
  chatIds: number[];
}

/** The tables of chat.db. */
export class Chats {
  readonly #query: Query;
  readonly #contacts: Contacts;

  constructor(query: Query, contacts: Contacts) {
    this.#query = query;
    this.#contacts = contacts;
  }

  /** Every thread that has a message, newest first. */
  threads(): Thread[] {
    const memberships = this.#query<{ chat_id: number; address: string }>(PARTICIPANTS);
    const members = Map.groupBy(memberships, ({ chat_id }) => chat_id);
    const threads = new Map<string, Thread>();
    for (const chat of this.#query<{ id: number; identifier: string; title: string; style: number }>(CHATS)) {
      const thread = chat.identifier;
      const known = threads.get(thread);
      if (known) {
        known.chatIds.push(chat.id);
        continue;
      }
      const participants = [...new Set(members.get(chat.id)?.map(({ address }) => address) ?? [thread])];
      const { title } = chat;
      const group = chat.style === GROUP_STYLE;
      const name = title || participants.map((address) => this.#contacts.nameOf(address)).join(", ");
      threads.set(thread, { thread, name, participants, group, titled: title !== "", chatIds: [chat.id] });
    }
    return [...threads.values()];
  }

  /** By row of `chat`. */
  unreadCounts(): Map<number, number> {
    return new Map(this.#query<{ chat_id: number; count: number }>(UNREAD).map((row) => [row.chat_id, row.count]));
  }

  /** The newest `limit` messages that are older than the message `before`, oldest first. */
  messages({ chatIds }: Thread, limit: number, before?: number): Message[] {
    const rows = chatIds.flatMap((chatId) => {
      if (before === undefined) return this.#query<MessageRow>(messagesOfChat(""), chatId, limit);
      return this.#query<MessageRow>(messagesOfChat(OLDER), chatId, before, limit);
    });
    // A message can be joined to more than one of a thread's chats.
    const distinct = [...new Map(rows.map((row) => [row.id, row])).values()];
    // The sort is stable, so messages of the same millisecond keep the database's finer order.
    const newestFirst = distinct.sort((a, b) => (b.ms ?? 0) - (a.ms ?? 0)).slice(0, limit);
    return newestFirst.reverse().map((row) => this.#messageOf(row));
  }

  #messageOf(row: MessageRow): Message {
    const archived = () => (row.body ? (attributedText(Buffer.from(row.body)) ?? "[unreadable message]") : "");
    const text = row.text || archived();
    return {
      id: row.id,
      at: new Date(APPLE_EPOCH_MS + (row.ms ?? 0)).toISOString(),
      from_me: row.is_from_me === 1,
      sender: row.is_from_me === 1 ? "me" : this.#contacts.nameOf(row.sender),
      text: text.replaceAll(ATTACHMENT_MARK, ""),
      has_attachment: row.cache_has_attachments === 1,
    };
  }
}

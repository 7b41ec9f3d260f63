import type { Args, Output } from "@phonefleet/api";
import { PhonefleetError, truncate } from "@phonefleet/core";
import { asAddress, foldName, namedBy, sameAddress } from "../address.ts";
import { Chats, type Thread } from "./chats.ts";
import { type Contact, Contacts } from "./contacts.ts";
import { reading } from "./sqlite.ts";

const LONGEST_PREVIEW = 100;
const MOST_CHOICES_SHOWN = 8;

export interface Paths {
  database: string;
  contacts: string;
}

export interface Recipient {
  address: string;
  name: string | null;
  /** The names under which a phone may show this person and nobody else. */
  shownAs: string[];
}

/** What the bridge can ask of the reading process. */
export const questions = { listThreads, readThread, findRecipient };

function listThreads(paths: Paths, { limit, unread }: Args<"messages_threads">): Output<"messages_threads"> {
  const contacts = new Contacts(paths.contacts);
  return reading(paths.database, (query) => {
    const chats = new Chats(query, contacts);
    const unreadCounts = chats.unreadCounts();
    const threads: Output<"messages_threads">["threads"] = [];
    for (const thread of chats.threads()) {
      if (threads.length === limit) break;
      const count = thread.chatIds.reduce((sum, chatId) => sum + (unreadCounts.get(chatId) ?? 0), 0);
      const [last] = unread && count === 0 ? [] : chats.messages(thread, 1);
      if (!last) continue;
      const preview = truncate(last.text, LONGEST_PREVIEW) || (last.has_attachment ? "[attachment]" : "");
      threads.push({ ...publicPart(thread), at: last.at, preview, unread: count });
    }
    return { threads, note: contacts.problem };
  });
}

function readThread(paths: Paths, { thread: wanted, limit, before }: Args<"messages_read">): Output<"messages_read"> {
  const contacts = new Contacts(paths.contacts);
  return reading(paths.database, (query) => {
    const chats = new Chats(query, contacts);
    const found = threadsCalled(wanted, chats.threads());
    const thread = theOne("thread", wanted, found, ({ name, thread }) => `${name} (${thread})`);
    const messages = chats.messages(thread, limit + 1, before);
    return {
      ...publicPart(thread),
      messages: messages.slice(-limit),
      more: messages.length > limit,
      note: contacts.problem,
    };
  });
}

function threadsCalled(wanted: string, threads: Thread[]): Thread[] {
  const byId = threads.filter(({ thread }) => thread === wanted);
  if (byId.length > 0) return byId;
  const address = asAddress(wanted);
  if (address) return threads.filter(({ thread }) => sameAddress(asAddress(thread) ?? thread, address));
  // A person's name also appears in the names of their unnamed groups.
  const withOwnName = threads.filter(({ group, titled }) => titled || !group);
  const named = namedBy(wanted, withOwnName);
  return named.length > 0 ? named : namedBy(wanted, threads);
}

function publicPart({ thread, name, participants, group }: Thread) {
  return { thread, name, participants, group };
}

function findRecipient(paths: Paths, { to }: { to: string }): Recipient {
  const contacts = new Contacts(paths.contacts);
  const written = asAddress(to);
  const contact = written ? contacts.at(written) : contactNamed(to, contacts);
  if (!contact) return { address: written ?? to, name: null, shownAs: [] };

  // Messages heads a thread with the first name alone, which proves nothing if two people have it.
  const { name, firstName } = contact;
  const isShared = contacts.all.some(
    (other) => other.name !== name && foldName(other.firstName) === foldName(firstName),
  );
  return { address: written ?? contact.address, name, shownAs: firstName && !isShared ? [name, firstName] : [name] };
}

function contactNamed(name: string, contacts: Contacts): Contact {
  const matches = namedBy(name, contacts.all);
  // The same card is often in several accounts.
  const distinct = matches.filter(
    (match) => matches.find(({ address }) => sameAddress(address, match.address)) === match,
  );
  return theOne("contact", name, distinct, (contact) => `${contact.name} (${contact.address})`, contacts.problem);
}

function theOne<T>(kind: string, wanted: string, matches: T[], describe: (match: T) => string, problem?: string): T {
  const [only] = matches;
  if (only && matches.length === 1) return only;
  if (!only) {
    const hint = problem ?? "Give a number or an address. `messages_threads` lists the recent ones.";
    throw new PhonefleetError("not_found", `No ${kind} matches "${wanted}"`, { hint });
  }
  const choices = matches.slice(0, MOST_CHOICES_SHOWN).map(describe).join("; ");
  const hint = "Call again with the part in brackets.";
  throw new PhonefleetError("ambiguous", `"${wanted}" has ${matches.length} matches: ${choices}`, { hint });
}

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createChatDb, createContacts } from "@phonefleet/e2e/chat-db";
import { startFleet } from "@phonefleet/e2e/fleet";
import { median, sample } from "./support/timing.ts";

const MESSAGES = 200_000;
const THREADS = 1000;
const ROUNDS = 20;

const numberOf = (index: number) => `+1555${String(index).padStart(7, "0")}`;

/** As in life, a few threads hold most of the messages. */
function fill(folder: string): string {
  const file = path.join(folder, "chat.db");
  const { db, chat } = createChatDb(file);
  db.exec("BEGIN");
  const threads = Array.from({ length: THREADS }, (_, index) => chat(numberOf(index)));
  for (let index = 0; index < MESSAGES; index++) {
    const say = threads[Math.floor(THREADS * (((index * 7919) % MESSAGES) / MESSAGES) ** 3)];
    const flags = { mine: index % 2 === 0, unread: index % 101 === 0 };
    say(`Message ${index}, about as long as most of them are`, Date.UTC(2020, 0) + index * 600_000, flags);
  }
  db.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  db.close();
  createContacts(
    folder,
    Array.from({ length: THREADS }, (_, index) => ["Person", String(index), numberOf(index)]),
  );
  return file;
}

async function timed(call: () => Promise<unknown[]>, expectedCount: number, rounds = ROUNDS) {
  const times = await sample({ rounds, warmUp: 0 }, async () => assert.equal((await call()).length, expectedCount));
  return { "median ms": Math.round(median(times)), "slowest ms": Math.round(Math.max(...times)) };
}

/** Lists and reads a database of 200,000 messages through the bridge's HTTP API. The target for the list is 200 ms. */
export default async function benchMessages(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "bench-messages-"));
  const fleet = await startFleet({ config: { messages: { database: fill(folder), contacts: folder } } });
  try {
    const list = (limit: number) => async () => (await fleet.client.messages_threads({ limit })).threads;
    const read = async () => (await fleet.client.messages_read({ thread: "Person 0", limit: 100 })).messages;
    console.table({
      "20 threads, with the reader's start": await timed(list(20), 20, 1),
      "20 threads": await timed(list(20), 20),
      "500 threads": await timed(list(500), 500),
      "100 messages of the longest thread": await timed(read, 100),
    });
  } finally {
    await fleet.stop();
    rmSync(folder, { recursive: true });
  }
}

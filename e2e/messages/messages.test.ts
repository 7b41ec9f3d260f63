import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { createChatDb, createContacts } from "../support/chat-db.ts";
import { startFleet } from "../support/fleet.ts";

const SHOP = "+15555550102";
const DESK = "+15555550101";
const folder = mkdtempSync(path.join(tmpdir(), "messages-"));
const messages = { database: path.join(folder, "chat #1.db"), contacts: folder };
const at = (minute) => new Date(Date.UTC(2026, 4, 1, 12, minute, 0, 123)).toISOString();

let fleet;
let mac;
const configure = (more = {}) => fleet.configure({ messages, ...more });
const sentBy = async (phone) => (await fleet.sim.truth(phone)).sent_messages;

async function draft(to, text) {
  return { draft: (await fleet.client.messages_draft({ to, text })).draft, text };
}

beforeAll(async () => {
  createContacts(folder, [
    ["Bike", "Shop", "(555) 555-0102"],
    ["Zoë", "Adler", "+44 7700 900123", "zoe@example.com"],
    // The phone knows this number by another name.
    ["Dentist", null, DESK],
  ]);
  mac = createChatDb(messages.database);
  const [shop, shopBySms, zoe] = [SHOP, SHOP, "+447700900123"].map((address) => mac.chat(address));
  shop("Is the bike ready?", at(1), { mine: true });
  shopBySms("Nearly.", at(2), { unread: true });
  shop("Yes 🚲 ".repeat(40), at(3), { unread: true });
  shop("Liked “Yes”", at(4), { tapback: true, unread: true });
  zoe("\uFFFC", at(5), { attachment: true });
  mac.chat("chat42", { members: ["+447700900123", "+15555550199"] })("Dinner?", at(6));
  // alpha is read by OCR and bravo through its tree.
  fleet = await startFleet({ sim: { phones: 2, wda: 1 }, config: { messages } });
});
afterAll(async () => {
  await fleet?.stop();
  mac?.db.close();
  rmSync(folder, { recursive: true });
});
beforeEach(() => configure());

describe("reading", () => {
  test("lists threads from the write-ahead log, with names, previews and unread counts, and writes nothing", async () => {
    const files = () => ["", "-wal"].map((suffix) => readFileSync(messages.database + suffix).toString("hex"));
    const before = files();
    expect((await fleet.client.messages_threads()).threads).toMatchObject([
      { thread: "chat42", name: "Zoë Adler, +15555550199", group: true, at: at(6) },
      { name: "Zoë Adler", preview: "[attachment]", unread: 0 },
      { thread: SHOP, name: "Bike Shop", preview: expect.stringMatching(/^Yes 🚲.*…$/), unread: 2, at: at(3) },
    ]);
    expect((await fleet.client.messages_threads({ unread: true })).threads).toMatchObject([{ thread: SHOP }]);
    expect(files()).toEqual(before);
  });

  test.each(["bike shop", "Bike", "555-555-0102", SHOP])("reads a thread across services as %s", async (thread) => {
    const latest = await fleet.client.messages_read({ thread, limit: 2 });
    expect(latest).toMatchObject({ more: true, messages: [{ text: "Nearly." }, { text: "Yes 🚲 ".repeat(40) }] });
    const earlier = await fleet.client.messages_read({ thread, before: latest.messages[0].id });
    expect(earlier).toMatchObject({ more: false, messages: [{ sender: "me", text: "Is the bike ready?", at: at(1) }] });
  });

  test("a name means that person's own thread, not their groups", async () => {
    expect((await fleet.client.messages_read({ thread: "zoe" })).thread).toBe("+447700900123");
    await expect(fleet.client.messages_read({ thread: "' OR 1 --" })).rejects.toMatchObject({ code: "not_found" });
  });

  test("reads old rows: plain text, even invalid UTF-8, and dates in seconds", async () => {
    const id = mac.chat("old@example.com")("", at(0));
    mac.db.exec(`UPDATE message SET text = CAST(x'41ff' AS TEXT), date = 86400 WHERE ROWID = ${id}`);
    const { messages: read } = await fleet.client.messages_read({ thread: "Old@Example.com" });
    expect(read).toMatchObject([{ text: "A\uFFFD", at: "2001-01-02T00:00:00.000Z" }]);
  });

  test("says why when it is off, or the database is missing, locked or something else", async () => {
    using locked = new DatabaseSync(path.join(folder, "locked.db"));
    locked.exec("CREATE TABLE chat (id); BEGIN EXCLUSIVE");
    writeFileSync(path.join(folder, "notes.txt"), "not a database ".repeat(20));
    for (const [section, code] of [
      [undefined, "denied"],
      [{ ...messages, database: path.join(folder, "none.db") }, "not_found"],
      [{ ...messages, database: path.join(folder, "locked.db") }, "busy"],
      [{ ...messages, database: path.join(folder, "notes.txt") }, "invalid_argument"],
    ]) {
      fleet.configure(section && { messages: section });
      await expect(fleet.client.messages_threads()).rejects.toMatchObject({ code });
    }
  });
});

test("a draft needs one recipient and one line, and is sent only with its exact text", async () => {
  await expect(draft("Zoë", "Hi")).rejects.toMatchObject({
    code: "ambiguous",
    message: expect.stringMatching(/zoe@example.com/),
  });
  await expect(draft(SHOP, "One\nTwo")).rejects.toMatchObject({ code: "invalid_argument" });
  const made = await draft("Bike Shop", "Thanks");
  const altered = fleet.client.messages_send({ ...made, phone: "bravo", text: "Thanks!" });
  await expect(altered).rejects.toMatchObject({ code: "invalid_argument" });
  expect((await fleet.sim.truth("bravo")).inputs).toEqual([]);
});

describe.each(["alpha", "bravo"])("sending from %s", (phone) => {
  beforeEach(() => fleet.sim.fault(phone, "reset"));

  test("waits for the operator, then sends once however often it is asked", async () => {
    configure({ defaults: { access: "confirm" } });
    const args = { phone, ...(await draft(SHOP, "See you at five")) };
    const refusal = await fleet.client.messages_send(args).catch((error) => error);
    expect(refusal).toMatchObject({ code: "needs_approval", delivered: "no" });
    expect(await sentBy(phone)).toEqual([]);

    const { approval } = refusal.details;
    await fleet.operator.approve({ id: approval });
    expect(await fleet.client.messages_send({ ...args, approval })).toMatchObject({ sent: "yes", repeated: false });
    expect(await fleet.client.messages_send(args)).toMatchObject({ sent: "yes", repeated: true });
    expect(await sentBy(phone)).toEqual([{ to: SHOP, text: "See you at five" }]);
  });

  test("sends a long text with accents and emoji as it is", async () => {
    const text = `Café 🚲  ${"one two three four five ".repeat(12)}and that is all of it`;
    expect(await fleet.client.messages_send({ phone, ...(await draft(SHOP, text)) })).toMatchObject({ sent: "yes" });
    expect(await sentBy(phone)).toEqual([{ to: SHOP, text }]);
  });

  test("types nothing when the screen shows someone else", async () => {
    const sending = fleet.client.messages_send({ phone, ...(await draft(DESK, "Hello")) });
    await expect(sending).rejects.toMatchObject({
      code: "expectation_failed",
      message: expect.stringMatching(/Front Desk/),
      delivered: "no",
    });
    expect(await fleet.sim.truth(phone)).toMatchObject({ sent_messages: [], focused_text: "" });
  });
});

test("a Send whose reply was lost is never pressed again", async () => {
  await fleet.sim.fault("bravo", "reset");
  configure({ defaults: { access: "confirm" } });
  const args = { phone: "bravo", ...(await draft("+15555550177", "Once")) };
  const { approval } = (await fleet.client.messages_send(args).catch((error) => error)).details;
  await fleet.operator.approve({ id: approval });
  await fleet.sim.fault("bravo", "drop_reply");
  await expect(fleet.client.messages_send({ ...args, approval })).rejects.toMatchObject({ delivered: "unknown" });
  expect(await fleet.client.messages_send(args)).toMatchObject({ sent: "unknown", repeated: true });
  expect(await sentBy("bravo")).toHaveLength(1);
});

test("text that arrives with keys missing is not sent", async () => {
  await fleet.untilReady();
  await fleet.sim.fault("bravo", "reset");
  await fleet.sim.fault("bravo", "drop_keys", { every: 3 });
  const sending = fleet.client.messages_send({ phone: "bravo", ...(await draft(SHOP, "Not for 100")) });
  await expect(sending).rejects.toMatchObject({ code: "expectation_failed", delivered: "no" });
  expect(await sentBy("bravo")).toEqual([]);
});

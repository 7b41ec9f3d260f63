import { mkdirSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";

const APPLE_EPOCH_MS = Date.UTC(2001, 0, 1);

/** The tables, columns and indexes of a Mac's chat.db that are read. */
const CHAT_SCHEMA = `
  CREATE TABLE handle (ROWID INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL);
  CREATE TABLE chat (ROWID INTEGER PRIMARY KEY AUTOINCREMENT, style INTEGER, chat_identifier TEXT, display_name TEXT);
  CREATE TABLE message (ROWID INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT, handle_id INTEGER DEFAULT 0,
    attributedBody BLOB, date INTEGER, is_from_me INTEGER DEFAULT 0, is_read INTEGER DEFAULT 0,
    cache_has_attachments INTEGER DEFAULT 0, item_type INTEGER DEFAULT 0, associated_message_type INTEGER DEFAULT 0);
  CREATE TABLE chat_handle_join (chat_id INTEGER, handle_id INTEGER, UNIQUE (chat_id, handle_id));
  CREATE TABLE chat_message_join (chat_id INTEGER, message_id INTEGER, message_date INTEGER DEFAULT 0,
    PRIMARY KEY (chat_id, message_id));
  CREATE INDEX chat_message_join_idx_message_id_only ON chat_message_join (message_id);
  CREATE INDEX chat_message_join_idx_message_date_id_chat_id ON chat_message_join (chat_id, message_date, message_id);
  CREATE INDEX message_idx_isRead_isFromMe_itemType ON message (is_read, is_from_me, item_type);`;

const CONTACTS_SCHEMA = `
  CREATE TABLE ZABCDRECORD (Z_PK INTEGER PRIMARY KEY, ZFIRSTNAME VARCHAR, ZLASTNAME VARCHAR, ZORGANIZATION VARCHAR);
  CREATE TABLE ZABCDPHONENUMBER (Z_PK INTEGER PRIMARY KEY, ZOWNER INTEGER, ZFULLNUMBER VARCHAR);
  CREATE TABLE ZABCDEMAILADDRESS (Z_PK INTEGER PRIMARY KEY, ZOWNER INTEGER, ZADDRESS VARCHAR);`;

const ARCHIVE_START =
  "\x04\x0bstreamtyped\x81\xe8\x03\x84\x01@\x84\x84\x84\x12NSAttributedString\x00\x84\x84\x08NSObject\x00\x85" +
  "\x92\x84\x84\x84\x08NSString\x01\x94\x84\x01+";

function archived(text) {
  const utf8 = Buffer.from(text);
  const length = utf8.length < 128 ? [utf8.length] : [0x81, utf8.length & 0xff, utf8.length >> 8];
  return Buffer.concat([Buffer.from(ARCHIVE_START, "latin1"), Buffer.from(length), utf8, Buffer.from([0x86])]);
}

/** A Messages database that stays open as Messages keeps it, with new rows in the write-ahead log alone. */
export function createChatDb(file) {
  const db = new DatabaseSync(file);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 0; ${CHAT_SCHEMA}`);
  const insert = (sql) => {
    const statement = db.prepare(sql);
    return (...values) => Number(statement.run(...values).lastInsertRowid);
  };
  const addHandle = insert("INSERT INTO handle (id) VALUES (?)");
  const addChat = insert("INSERT INTO chat (style, chat_identifier, display_name) VALUES (?, ?, ?)");
  const addMember = insert("INSERT INTO chat_handle_join VALUES (?, ?)");
  const joinMessage = insert("INSERT INTO chat_message_join VALUES (?, ?, ?)");
  const addMessage = insert(`INSERT INTO message (attributedBody, date, handle_id, is_from_me, is_read,
    cache_has_attachments, associated_message_type) VALUES (?, ?, ?, ?, ?, ?, ?)`);

  function chat(identifier, { members = [identifier], title = "" } = {}) {
    const chatId = addChat(members.length > 1 ? 43 : 45, identifier, title);
    const handles = members.map((member) => addHandle(member));
    for (const handle of handles) addMember(chatId, handle);
    return (text, at, { mine = false, unread = false, attachment = false, tapback = false } = {}) => {
      const date = BigInt(new Date(at).getTime() - APPLE_EPOCH_MS) * 1_000_000n + 999n;
      const flags = [mine, !unread, attachment].map(Number);
      const id = addMessage(archived(text), date, handles[0], ...flags, tapback ? 2000 : 0);
      joinMessage(chatId, id, date);
      return id;
    };
  }
  return { db, chat };
}

/** Each person is a first name, a last name and their numbers and addresses. */
export function createContacts(folder, people) {
  const account = path.join(folder, "Sources", "account");
  mkdirSync(account, { recursive: true });
  const db = new DatabaseSync(path.join(account, "AddressBook-v22.abcddb"));
  db.exec(`${CONTACTS_SCHEMA} BEGIN`);
  for (const [owner, [first, last, ...addresses]] of people.entries()) {
    db.prepare("INSERT INTO ZABCDRECORD VALUES (?, ?, ?, NULL)").run(owner, first, last);
    for (const address of addresses) {
      const table = address.includes("@") ? "ZABCDEMAILADDRESS" : "ZABCDPHONENUMBER";
      db.prepare(`INSERT INTO ${table} VALUES (NULL, ?, ?)`).run(owner, address);
    }
  }
  db.exec("COMMIT");
  db.close();
}

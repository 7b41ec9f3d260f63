import { closeSync, openSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hasCode, messageOf, PhonefleetError } from "@phonefleet/core";
import Database from "libsql";

const BUSY_WAIT_MS = 3000;

const FULL_DISK_ACCESS =
  "Open System Settings > Privacy & Security > Full Disk Access and turn it on for the app that starts Phonefleet, " +
  "such as your terminal. Then restart that app and run `phonefleet stop`.";

/** Runs a query. Select text as a blob and pass it through `textOf`: the driver aborts on text that is not UTF-8. */
export type Query = <Row>(sql: string, ...values: (string | number)[]) => Row[];

export type Blob = ArrayBuffer | null;

export function textOf(blob: Blob): string {
  return blob ? Buffer.from(blob).toString() : "";
}

/** Hands `work` one consistent, read-only view of a database, including what is still in its write-ahead log. */
export function reading<T>(file: string, work: (query: Query) => T): T {
  let database: Database.Database | undefined;
  try {
    database = openReadOnly(file);
    database.exec(`PRAGMA busy_timeout = ${BUSY_WAIT_MS}; BEGIN`);
    return work(queryOn(database));
  } catch (error) {
    throw readFailure(file, error);
  } finally {
    // Statements keep the connection alive until they are collected, and an open read would stall Messages' log.
    if (database?.inTransaction) database.exec("ROLLBACK");
    database?.close();
  }
}

function openReadOnly(file: string): Database.Database {
  try {
    return new Database(`${pathToFileURL(file).href}?mode=ro`);
  } catch (error) {
    // SQLite has one message for a missing file and for one that macOS withholds, so ask the system. Never ask
    // beforehand: closing a file drops every lock that this process holds on it.
    closeSync(openSync(file, "r"));
    throw error;
  }
}

function queryOn(database: Database.Database): Query {
  const prepared = new Map<string, Database.Statement>();
  return <Row>(sql: string, ...values: (string | number)[]) => {
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    return statement.all(values) as Row[];
  };
}

export function readFailure(file: string, cause: unknown): PhonefleetError {
  if (cause instanceof PhonefleetError) return cause;
  if (hasCode(cause, "EPERM", "EACCES")) {
    return new PhonefleetError("denied", `This process may not read ${file}`, { hint: FULL_DISK_ACCESS, cause });
  }
  const hint = "Check the paths under [messages] in the config.";
  if (hasCode(cause, "ENOENT")) return new PhonefleetError("not_found", `There is no file ${file}`, { hint, cause });
  if (hasCode(cause, "SQLITE_BUSY")) {
    return new PhonefleetError("busy", `Another program has locked ${file}`, { hint: "Call again.", cause });
  }
  return new PhonefleetError("invalid_argument", `Cannot read ${file}: ${messageOf(cause)}`, { hint, cause });
}

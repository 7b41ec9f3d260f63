import { closeSync, openSync } from "node:fs";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { hasCode, messageOf, PhonefleetError } from "@phonefleet/core";

const BUSY_WAIT_MS = 3000;
const SQLITE_BUSY = 5;

const FULL_DISK_ACCESS =
  "Open System Settings > Privacy & Security > Full Disk Access and turn it on for the app that starts Phonefleet, " +
  "such as your terminal. Then restart that app and run `phonefleet stop`.";

export type Query = <Row>(sql: string, ...values: (string | number)[]) => Row[];

/** Selects a column as a string. SQLite lets any column hold null, a number or bytes. */
export function asText(column: string): string {
  return `ifnull(CAST(${column} AS TEXT), '')`;
}

/** Hands `work` one consistent, read-only view of a database, including what is still in its write-ahead log. */
export function reading<T>(file: string, work: (query: Query) => T): T {
  try {
    using database = openReadOnly(file);
    database.exec("BEGIN");
    return work(queryOn(database));
  } catch (error) {
    throw readFailure(file, error);
  }
}

function openReadOnly(file: string): DatabaseSync {
  try {
    return new DatabaseSync(file, { readOnly: true, timeout: BUSY_WAIT_MS });
  } catch (error) {
    // SQLite has one message for a missing file and for one that macOS withholds, so ask the system. Never ask
    // beforehand: closing a file drops every lock that this process holds on it.
    closeSync(openSync(file, "r"));
    throw error;
  }
}

function queryOn(database: DatabaseSync): Query {
  const prepared = new Map<string, StatementSync>();
  return <Row>(sql: string, ...values: (string | number)[]) => {
    const statement = prepared.getOrInsertComputed(sql, () => database.prepare(sql));
    return statement.all(...values) as Row[];
  };
}

/** The low byte. The rest only says which kind of that result it is. */
function resultCodeOf(error: unknown): number | undefined {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 0xff : undefined;
}

export function readFailure(file: string, cause: unknown): PhonefleetError {
  if (cause instanceof PhonefleetError) return cause;
  if (hasCode(cause, "EPERM", "EACCES")) {
    return new PhonefleetError("denied", `This process may not read ${file}`, { hint: FULL_DISK_ACCESS, cause });
  }
  const hint = "Check the paths under [messages] in the config.";
  if (hasCode(cause, "ENOENT")) return new PhonefleetError("not_found", `There is no file ${file}`, { hint, cause });
  if (resultCodeOf(cause) === SQLITE_BUSY) {
    return new PhonefleetError("busy", `Another program has locked ${file}`, { hint: "Call again.", cause });
  }
  return new PhonefleetError("invalid_argument", `Cannot read ${file}: ${messageOf(cause)}`, { hint, cause });
}

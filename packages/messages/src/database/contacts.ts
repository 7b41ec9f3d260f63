import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { addressKey, asAddress, sameAddress } from "../address.ts";
import { asText, readFailure, reading } from "./sqlite.ts";

const DATABASE_NAME = /^AddressBook-v\d+\.abcddb$/;

const ENTRIES = `
  SELECT ${asText("ZFIRSTNAME")} AS first, ${asText("ZLASTNAME")} AS last, ${asText("ZORGANIZATION")} AS company,
         ${asText("address")} AS address
  FROM (SELECT ZOWNER, ZFULLNUMBER AS address FROM ZABCDPHONENUMBER
        UNION ALL SELECT ZOWNER, ZADDRESS FROM ZABCDEMAILADDRESS)
  JOIN ZABCDRECORD ON ZABCDRECORD.Z_PK = ZOWNER`;

/** One of a person's numbers or addresses. */
export interface Contact {
  name: string;
  firstName: string;
  address: string;
}

/** The Mac's Contacts: one database for local cards, and one under `Sources/` for each account. */
export class Contacts {
  readonly all: Contact[] = [];
  /** Why some or all names are missing. Messages can be read without them. */
  problem: string | undefined;
  readonly #byKey = new Map<string, Contact[]>();

  constructor(folder: string) {
    for (const file of this.#attempt(folder, () => databasesIn(folder))) {
      for (const contact of this.#attempt(file, () => contactsIn(file))) this.#add(contact);
    }
  }

  at(written: string): Contact | undefined {
    const address = asAddress(written);
    if (!address) return undefined;
    return this.#byKey.get(addressKey(address))?.find((contact) => sameAddress(contact.address, address));
  }

  nameOf(address: string): string {
    return this.at(address)?.name ?? address;
  }

  #add(contact: Contact): void {
    this.#byKey.getOrInsert(addressKey(contact.address), []).push(contact);
    this.all.push(contact);
  }

  #attempt<T>(file: string, read: () => T[]): T[] {
    try {
      return read();
    } catch (error) {
      const { message, hint } = readFailure(file, error);
      this.problem = `Names may be missing. ${message}. ${hint}`;
      return [];
    }
  }
}

function databasesIn(folder: string): string[] {
  const list = (parent: string) => (existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : []);
  const sources = path.join(folder, "Sources");
  const accounts = list(sources).flatMap((entry) => (entry.isDirectory() ? [path.join(sources, entry.name)] : []));
  return [folder, ...accounts].flatMap((parent) =>
    list(parent).flatMap(({ name }) => (DATABASE_NAME.test(name) ? [path.join(parent, name)] : [])),
  );
}

function contactsIn(file: string): Contact[] {
  const rows = reading(file, (query) => query<Record<"first" | "last" | "company" | "address", string>>(ENTRIES));
  return rows.flatMap((row) => {
    const firstName = row.first.trim();
    const name = `${firstName} ${row.last}`.trim() || row.company.trim();
    const address = asAddress(row.address);
    return name && address ? [{ name, firstName, address }] : [];
  });
}

import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import writeFileAtomic from "write-file-atomic";
import { PhonefleetError } from "../errors.ts";
import type { Home } from "../paths.ts";
import { parseConfig, readConfigText } from "./load.ts";

type Table = Record<string, unknown>;

interface PhoneEdits {
  /** New phones, by alias. */
  add?: Record<string, Table>;
  /** Keys to set on phones that are there, by alias. */
  set?: Record<string, Table>;
  rename?: { from: string; to: string };
}

const NEW_CONFIG = "# Phonefleet's config. A running bridge applies changes as you save them.\nversion = 1\n";

/** Changes the `[phones]` tables and leaves every comment and other setting as the user wrote it. */
export async function editPhones(home: Home, edits: PhoneEdits): Promise<void> {
  const before = readConfigText(home) || NEW_CONFIG;
  parseConfig(before, home);
  const wanted = applyEdits(before, edits);

  // The first way that gives the wanted data is used. Editing the text itself disturbs the layout least.
  const { patch } = await import("@decimalturn/toml-patch");
  const ways = [() => editText(before, edits, patch), () => patch(before, wanted)];
  const after = ways.map(attempt).find((text) => text !== undefined && isDeepStrictEqual(plainData(text), wanted));
  if (after === undefined) {
    const hint = "Make the change by hand. The file has not been changed.";
    throw new PhonefleetError("invalid_argument", `${home.configFile} cannot be edited safely`, { hint });
  }
  parseConfig(after, home);

  if (after === before && existsSync(home.configFile)) return;
  mkdirSync(home.configDir, { recursive: true, mode: 0o700 });
  if (existsSync(home.configFile)) await writeFileAtomic(realpathSync(home.configFile), after);
  else await writeFileAtomic(home.configFile, after, { mode: 0o600 });
}

function attempt(way: () => string): string | undefined {
  try {
    const text = way();
    parse(text);
    return text;
  } catch {
    return undefined;
  }
}

function plainData(text: string): { phones?: Record<string, Table> } {
  return structuredClone(parse(text)) as { phones?: Record<string, Table> };
}

function applyEdits(text: string, { add = {}, set = {}, rename }: PhoneEdits): Table {
  const data = plainData(text);
  const entries = Object.entries(data.phones ?? {}).map(([alias, phone]): [string, Table] => [
    alias === rename?.from ? rename.to : alias,
    { ...phone, ...set[alias] },
  ]);
  const phones = { ...Object.fromEntries(entries), ...add };
  return Object.keys(phones).length > 0 ? { ...data, phones } : data;
}

function editText(before: string, { add = {}, set, rename }: PhoneEdits, patch: (text: string, data: Table) => string) {
  let text = set ? patch(before, applyEdits(before, { set })) : before;
  if (rename) {
    // Either a header such as [phones.alpha.vars], or an inline table such as `alpha = {`.
    const name = `["']?${rename.from}["']?`;
    const header = new RegExp(
      `(?<=^\\s*\\[\\s*phones\\.)${name}(?=\\s*[.\\]])|(?<=^\\s*)${name}(?=\\s*=\\s*\\{)`,
      "gmu",
    );
    const key = /^[\w-]+$/.test(rename.to) ? rename.to : JSON.stringify(rename.to);
    text = text.replace(header, key);
  }
  if (Object.keys(add).length === 0) return text;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const tables = `\n\n${stringify({ phones: add }).trimEnd()}\n`;
  return text.trimEnd() + tables.replaceAll("\n", newline);
}

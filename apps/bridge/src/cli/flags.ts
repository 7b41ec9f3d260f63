import { messageOf, PhonefleetError } from "@phonefleet/core";
import { type Command, Option } from "commander";
import type { z } from "zod";

/** A contract's argument as a command-line option. */
export interface Flag {
  key: string;
  option: Option;
  /** The `--no-` form of a switch. */
  negation?: Option;
}

export function kebab(name: string): string {
  return name.replaceAll("_", "-");
}

function unwrap(schema: z.core.$ZodType): z.core.$ZodTypes["_zod"]["def"] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "pipe") return unwrap(def.in);
  return "innerType" in def ? unwrap(def.innerType) : def;
}

/** Gives the command an option for each of a contract's arguments. */
export function addFlags(command: Command, input: z.ZodObject): Flag[] {
  const flags = Object.entries(input.shape).map(([key, schema]) => flagOf(key, schema));
  for (const { option, negation } of flags) {
    command.addOption(option);
    if (negation) command.addOption(negation);
  }
  return flags;
}

/** What was given for each flag, by the contract's own names. */
export function flagValues(command: Command, flags: Flag[]): Record<string, unknown> {
  return Object.fromEntries(flags.map(({ key, option }) => [key, command.getOptionValue(option.attributeName())]));
}

function flagOf(key: string, schema: z.ZodType): Flag {
  const def = unwrap(schema);
  const name = `--${kebab(key)}`;
  const description = schema.description ?? "";
  if (def.type === "boolean") {
    return { key, option: new Option(name, description), negation: new Option(`--no-${kebab(key)}`).hideHelp() };
  }
  const placeholders: Record<string, string> = { number: "number", array: "a,b", record: "key=value", object: "json" };
  const placeholder = def.type === "enum" ? Object.values(def.entries).join("|") : (placeholders[def.type] ?? "text");
  const option = new Option(`${name} <${placeholder}>`, description);
  return { key, option: option.argParser((text, earlier: unknown) => parseValue(key, schema, text, earlier)) };
}

/** Text stays as typed unless the contract wants something else. What cannot be read is left for the contract to refuse. */
export function parseValue(key: string, schema: z.ZodType, text: string, earlier?: unknown): unknown {
  const { type } = unwrap(schema);
  if (type === "number") return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
  if (type !== "array" && type !== "record" && type !== "object") return text;
  if (/^\s*[[{]/.test(text)) return parseJson(key, text);
  if (type === "array") return [...((earlier as unknown[]) ?? []), ...text.split(",").map((item) => item.trim())];

  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new PhonefleetError("invalid_argument", `--${kebab(key)} takes key=value or JSON`);
  return { ...(earlier as object), [name]: value };
}

function parseJson(key: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PhonefleetError("invalid_argument", `--${kebab(key)} is not valid JSON: ${messageOf(error)}`);
  }
}

/** Accepts the spellings that people copy from JSON: `--hold_ms` for `--hold-ms`, and `--look false` for `--no-look`. */
export function respell(words: string[], options: readonly Option[]): string[] {
  const respelt: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (word === "--") return [...respelt, ...words.slice(index)];
    const [, name = "", attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const option = options.find(({ long }) => long === `--${kebab(name)}`);
    const value = attached ?? words[index + 1];
    const isSwitchValue = option?.isBoolean() && (value === "true" || value === "false");

    if (!option || value === undefined || !(option.required || isSwitchValue)) {
      respelt.push(option && attached === undefined ? `--${kebab(name)}` : word);
      continue;
    }
    if (attached === undefined) index++;
    // Joined to its option, a value such as "--json" stays a value.
    if (option.required) respelt.push(`--${kebab(name)}=${value}`);
    else respelt.push(value === "true" ? `--${kebab(name)}` : `--no-${kebab(name)}`);
  }
  return respelt;
}

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { SecretSource } from "./config/schema.ts";
import { messageOf, PhonefleetError } from "./errors.ts";
import { escapeForPattern, readTextFile } from "./text.ts";

export const MASK = "••••";

const COMMAND_TIMEOUT_MS = 10_000;
const LARGEST_SECRET_BYTES = 64 * 1024;

async function readSource(source: SecretSource): Promise<string | undefined> {
  if (source.env !== undefined) return process.env[source.env];
  if (source.file !== undefined) return readTextFile(source.file, LARGEST_SECRET_BYTES);
  const [program = "", ...args] = source.command ?? [];
  const { stdout } = await promisify(execFile)(program, args, { timeout: COMMAND_TIMEOUT_MS });
  return stdout;
}

/** Reads a secret that the config declares. Nothing else in the environment can be reached by name. */
export async function readSecret(declared: Record<string, SecretSource>, name: string): Promise<string> {
  const hint = `Declare it under [secrets] in the config, as in ${name} = { env = "MY_VARIABLE" }.`;
  const extras = { hint, details: { secret: name } };
  const source = Object.hasOwn(declared, name) ? declared[name] : undefined;
  if (!source) {
    const names = Object.keys(declared).join(", ") || "none";
    throw new PhonefleetError("not_found", `No secret is named "${name}". Declared: ${names}`, extras);
  }
  const text = await readSource(source).catch((error: unknown) => {
    const firstLine = messageOf(error).split("\n")[0];
    throw new PhonefleetError("not_found", `The secret "${name}" cannot be read: ${firstLine}`, extras);
  });
  const value = text?.replace(/\r?\n$/, "");
  if (!value) throw new PhonefleetError("not_found", `The secret "${name}" is empty or not set`, extras);
  return value;
}

/** Replaces every secret that it has been told of. It ignores case and spacing, because OCR blurs both. */
export class SecretMask {
  readonly #secrets = new Set<string>();
  #pattern: RegExp | undefined;

  get isEmpty(): boolean {
    return this.#secrets.size === 0;
  }

  add(secret: string): void {
    if (!secret.trim() || this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    this.#compile();
  }

  delete(secret: string): void {
    if (this.#secrets.delete(secret)) this.#compile();
  }

  text(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MASK) : text;
  }

  /** Masks the strings in plain data, except under the keys in `except`, such as ids and images. */
  data<T>(value: T, except: ReadonlySet<string> = new Set()): T {
    if (!this.#pattern || value === null || ArrayBuffer.isView(value)) return value;
    if (typeof value === "string") return this.text(value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.data(item, except)) as T;
    if (typeof value !== "object") return value;
    const entries = Object.entries(value).map(([key, item]) => [key, except.has(key) ? item : this.data(item, except)]);
    return Object.fromEntries(entries) as T;
  }

  #compile(): void {
    const longestFirst = [...this.#secrets].sort((a, b) => b.length - a.length);
    this.#pattern = this.isEmpty ? undefined : new RegExp(longestFirst.map(loosePattern).join("|"), "gi");
  }
}

/** Punctuation may have gained a backslash, as it does when a secret is quoted for JSON or a regular expression. */
function loosePattern(secret: string): string {
  const characters = secret.replace(/\s/g, "").split("");
  return characters
    .map((character) => (/\w/.test(character) ? "" : "\\\\?") + escapeForPattern(character))
    .join("\\s*");
}

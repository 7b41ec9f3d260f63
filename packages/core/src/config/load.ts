import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parse, TomlError } from "smol-toml";
import { PhonefleetError } from "../errors.ts";
import type { Home } from "../paths.ts";
import { udidKey } from "../roster.ts";
import { readTextFile } from "../text.ts";
import { validate } from "../validate.ts";
import { type Config, configSchema } from "./schema.ts";

const LARGEST_CONFIG_BYTES = 1024 * 1024;

/** The config's text, which is empty until `setup` writes one. */
export function readConfigText(home: Home): string {
  return existsSync(home.configFile) ? readTextFile(home.configFile, LARGEST_CONFIG_BYTES) : "";
}

export function loadConfig(home: Home): Config {
  return parseConfig(readConfigText(home), home);
}

export function parseConfig(text: string, home: Home): Config {
  try {
    const config = validate(configSchema, parseToml(text, home.configFile), home.configFile);
    refuseDoubles(config, home.configFile);
    for (const source of Object.values(config.secrets)) {
      if (source.file) source.file = configuredPath(home, source.file);
    }
    return config;
  } catch (error) {
    throw PhonefleetError.from(error).with({ hint: "Correct the config file. It has not been changed." });
  }
}

/** A path as written in the config: `~` is the user's folder, and a relative one starts beside the file. */
export function configuredPath(home: Home, written: string): string {
  return path.resolve(home.configDir, written.replace(/^~(?=\/|$)/, homedir()));
}

function parseToml(text: string, file: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the parser's message quotes the file, which may hold a password.
    const reason = error.message.split("\n")[0];
    throw new PhonefleetError("invalid_argument", `${file}:${error.line}:${error.column}: ${reason}`);
  }
}

/** Two names for one phone, or one name for two, would send an input to the wrong place. */
function refuseDoubles(config: Config, file: string): void {
  const owners = new Map<string, string>();
  for (const [alias, { udid }] of Object.entries(config.phones)) {
    for (const [kind, key] of Object.entries({ alias: alias.toLowerCase(), UDID: udidKey(udid) })) {
      const other = owners.get(key);
      if (other) throw new PhonefleetError("invalid_argument", `${file}: ${other} and ${alias} have the same ${kind}`);
      owners.set(key, alias);
    }
  }
}

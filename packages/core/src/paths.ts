import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { PhonefleetError } from "./errors.ts";

/** A socket's path holds 104 bytes on macOS. */
const LONGEST_SOCKET_PATH = 100;

/** Where one bridge keeps its files. */
export interface Home {
  configFile: string;
  /** The folder that holds the config, and beside it what users write: `flows/`, `screens/`. */
  configDir: string;
  /** Tokens, logs and journals. Private to the user. */
  stateDir: string;
}

export function homeAt(folder: string): Home {
  const configDir = path.resolve(folder);
  return { configFile: path.join(configDir, "phonefleet.toml"), configDir, stateDir: path.join(configDir, "state") };
}

/** `PHONEFLEET_HOME`, or else the platform's usual folders. */
export function currentHome(): Home {
  if (process.env.PHONEFLEET_HOME) return homeAt(process.env.PHONEFLEET_HOME);
  const usual = envPaths("phonefleet", { suffix: "" });
  return { ...homeAt(usual.config), stateDir: path.join(usual.data, "state") };
}

/** Makes a folder that only this user can enter, and refuses one that someone else made first. */
export function privateDir(...segments: string[]): string {
  const folder = path.join(...segments);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== userInfo().uid) {
    throw new PhonefleetError("denied", `${folder} is not a folder that this user owns`, { hint: "Remove it." });
  }
  if (stats.mode & 0o077) chmodSync(folder, 0o700);
  return folder;
}

/** The one folder that all of a user's homes share. It ignores TMPDIR and HOME, which differ between shells. */
export function machineDir(): string {
  return privateDir("/tmp", `phonefleet-${userInfo().uid}`);
}

/** A socket in the home, or in the machine's folder when the home's path is too long for one. */
export function socketPath(home: Home, name: string): string {
  const inHome = path.join(privateDir(home.stateDir), `${name}.sock`);
  if (Buffer.byteLength(inHome) <= LONGEST_SOCKET_PATH) return inHome;
  return path.join(machineDir(), `${createHash("sha256").update(inHome).digest("hex").slice(0, 24)}.sock`);
}

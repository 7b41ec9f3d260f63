import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hasCode } from "./errors.ts";

/** Bundled code sits in dist/. Tests and benchmarks import the sources, and start programs from the same dist/. */
function inDist(file: string): string {
  const dist = import.meta.url.endsWith(".ts") ? "../../../dist/" : "./";
  return fileURLToPath(new URL(dist + file, import.meta.url));
}

/** The bundle of a package's `src/entries/<name>.ts`. */
export function entryPath(name: string): string {
  return inDist(`${name}.mjs`);
}

/** A file or folder under a package's `assets/`. */
export function assetPath(packageName: string, file: string): string {
  return inDist(`assets/${packageName}/${file}`);
}

interface DetachedOptions {
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** Receives whatever the program prints. */
  outputFile?: string;
}

/** Starts one of our programs so that it outlives the caller and holds none of its pipes or folders. */
export function startDetached(name: string, { args = [], env, outputFile }: DetachedOptions = {}) {
  const output = outputFile ? openSync(outputFile, "a", 0o600) : "ignore";
  const child = spawn(process.execPath, [entryPath(name), ...args], {
    cwd: "/",
    detached: true,
    env,
    stdio: ["ignore", output, output],
  });
  if (output !== "ignore") closeSync(output);
  child.unref();
  return child;
}

/** Another user's process refuses the probe, and so counts as alive. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}

import { accessSync, constants } from "node:fs";
import path from "node:path";

export function findProgram(name) {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(isExecutable);
}

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of an outside program. Without it the test skips and says why, except in CI, where it fails. */
export function needProgram(context, name) {
  const file = findProgram(name);
  if (!file && process.env.CI) throw new Error(`${name} is not installed, and nothing may skip in CI`);
  if (!file) context.skip(`${name} is not installed`);
  return file;
}

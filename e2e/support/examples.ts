import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const root = fileURLToPath(new URL("../../", import.meta.url));

/** A page's code blocks in one language, each with the heading that it stands under. */
export function codeBlocks(page, language) {
  const blocks = [];
  let heading = "";
  for (const [, title, blockLanguage, code] of readFileSync(path.join(root, page), "utf8").matchAll(
    /^#+ (.*?)$|^```(\w*)\n(.*?)^```/gms,
  )) {
    heading = title ?? heading;
    if (blockLanguage === language) blocks.push({ heading, code });
  }
  return blocks;
}

/** A shell in the home's folder in which `phonefleet` is both a command and a package, as after an install. */
export function userShell({ configDir, env }) {
  const bin = path.join(configDir, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(root, path.join(configDir, "node_modules/phonefleet"));
  for (const name of ["phonefleet", "phonefleet-lease"]) {
    symlinkSync(path.join(root, `bin/${name}.mjs`), path.join(bin, name));
  }

  const options = { cwd: configDir, env: { ...env, HOME: configDir, PATH: bin + path.delimiter + env.PATH } };
  return async (script) => (await promisify(execFile)("bash", ["-ec", script], options)).stdout;
}

import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { VERSION } from "@phonefleet/core";
import { expect, onTestFinished, test } from "vitest";
import { makeHome } from "../support/fleet.ts";

const root = fileURLToPath(new URL("../../", import.meta.url));

test("the packed tarball bundles itself on first use, with only the root's libraries", () => {
  const home = makeHome();
  onTestFinished(() => home.remove());
  const run = (program, args, cwd) => execFileSync(program, args, { cwd, env: home.env, encoding: "utf8" }).trim();

  const tarball = run("npm", ["pack", "--silent", "--pack-destination", home.configDir], root);
  expect(run("tar", ["-tzf", tarball], home.configDir)).not.toMatch(/\.test\.ts$|\/dist\//m);
  run("tar", ["-xzf", tarball], home.configDir);
  const installed = path.join(home.configDir, "package");
  symlinkSync(path.join(root, "node_modules"), path.join(installed, "node_modules"));

  const node = (...args) => run(process.execPath, args, installed);
  expect(node("bin/phonefleet.mjs", "--version")).toBe(VERSION);
  expect(node("bin/phonefleet-lease.mjs", "--help")).toContain("acquire");
  expect(node("--input-type=module", "-e", 'console.log(typeof (await import("phonefleet")).connect)')).toBe(
    "function",
  );
  expect(existsSync(path.join(installed, "dist/assets/workspace/workspace.js"))).toBe(true);
});

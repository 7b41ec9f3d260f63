// Installs the workspace with the pinned pnpm and runs one of its scripts, so that Node and npm are all a machine needs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { checkNode } from "../bin/check-node.mjs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

function pnpm(...args) {
  // Without --allow-scripts, npm 12 leaves pnpm's binary as a stub.
  const { status } = spawnSync("npm", ["exec", "--yes", "--allow-scripts=pnpm", "--", packageManager, ...args], {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

checkNode();
pnpm("install", "--frozen-lockfile");
pnpm("run", ...process.argv.slice(2));

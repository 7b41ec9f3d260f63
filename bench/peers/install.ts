import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

const PACKAGES = {
  appium: ["appium@4.1.0", "appium-xcuitest-driver@13.11.1"],
  "mobile-mcp": ["@mobilenext/mobile-mcp@1.0.4"],
};

/** Installs a peer outside the project, under `PHONEFLEET_PEERS` or the user's cache, and returns its folder. */
export function installPeer(name: keyof typeof PACKAGES): string {
  const folder = path.join(process.env.PHONEFLEET_PEERS ?? path.join(homedir(), ".cache/phonefleet-peers"), name);
  if (existsSync(path.join(folder, "package-lock.json"))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "package.json"), "{}");
  execFileSync("npm", ["install", "--ignore-scripts", ...PACKAGES[name]], { cwd: folder, stdio: ["ignore", 2, 2] });
  return folder;
}

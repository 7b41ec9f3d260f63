import { currentHome, loadConfig, Roster } from "@phonefleet/core";
import type { Command } from "commander";
import { print, printProgress, withExamples } from "../output.ts";

export function addWdaCommands(program: Command): void {
  const wda = program.command("wda").description("Put WebDriverAgent on a phone, and check its signature");
  wda
    .command("install [phone]")
    .description("Build, sign and install WebDriverAgent. Needs a Mac with Xcode")
    .option("--team <id>", "the Apple development team, when this Mac has several")
    .option("--bundle-id <id>", "the runner's bundle id")
    .action(install);
  wda.command("status").description("Show when each phone's signature expires").action(status);
  withExamples(wda, ["install alpha", "install alpha --team A1B2C3D4E5", "status"]);
}

async function install(name: string | undefined, options: { team?: string; bundleId?: string }, command: Command) {
  const { installRunner, requireMac } = await import("@phonefleet/device");
  requireMac();
  const home = currentHome();
  const { alias, udid } = new Roster(loadConfig(home)).resolve(name);
  const { bundle_id, team, expires_at } = await installRunner({ ...options, home, udid, onStep: printProgress });

  const lines = [
    `Installed ${bundle_id} on ${alias}. Its signature expires at ${expires_at}; run this again before then.`,
    "On the phone, trust the developer under Settings > General > VPN & Device Management,",
    "and turn on Settings > Developer > Enable UI Automation.",
    `Then put these under [phones.${alias}] in ${home.configFile}:`,
    '  driver = "wda"',
    `  wda_bundle_id = "${bundle_id}"`,
  ];
  print(command, { phone: alias, bundle_id, team, expires_at }, lines.join("\n"));
}

async function status(_options: object, command: Command): Promise<void> {
  const { readSignature, signatureWarning } = await import("@phonefleet/device");
  const home = currentHome();
  const phones = new Roster(loadConfig(home)).phones.map((phone) => {
    const { bundle_id = null, expires_at = null } = readSignature(home, phone.udid) ?? {};
    return { phone: phone.alias, bundle_id, expires_at, warning: signatureWarning(home, phone) ?? null };
  });
  const lines = phones.map(({ phone, expires_at, warning }) => {
    return warning ?? `${phone}: ${expires_at ? `signed until ${expires_at}` : "not installed from this host"}`;
  });
  print(command, { phones }, lines.join("\n") || "No phone is configured");
}

import { ACCESS_LEVELS, type Access, currentHome, oneLine } from "@phonefleet/core";
import type { AttachedPhone } from "@phonefleet/device";
import { type Command, Option } from "commander";
import { print, withExamples } from "../output.ts";

export function addSetupCommand(program: Command): void {
  const access = new Option("--access <level>", "For phones whose access is not yet set").choices(ACCESS_LEVELS);
  const command = program
    .command("setup")
    .description("Adds attached phones to the config. With no argument it only lists them.")
    .argument("[udid...]", "The phones to add")
    .option("--all", "Add every attached phone")
    .addOption(access)
    .action(async (udids: string[], options: { all?: boolean; access?: Access }) => {
      const { addAttachedPhones, findAttachedPhones } = await import("../../setup.ts");
      if (!options.all && udids.length === 0) {
        const phones = await findAttachedPhones();
        const advice = phones.length > 0 ? "Add them with --all, or by UDID." : "No phone is attached.";
        return print(command, { phones }, [...phones.map(describe), advice].join("\n"));
      }

      const home = currentHome();
      const phones = await addAttachedPhones(home, { udids: options.all ? undefined : udids, access: options.access });
      const lines = phones.map(
        (phone) => `${phone.added ? "added" : "kept "} ${phone.alias} (access ${phone.access}): ${describe(phone)}`,
      );
      print(command, { config: home.configFile, phones }, [...lines, `The config is ${home.configFile}`].join("\n"));
    });
  withExamples(command, ["--all", "00008110-001A2B3C4D5E6F70 --access observe"]);
}

function describe({ udid, name, model, ios_version, problem }: AttachedPhone): string {
  const facts = [name && `"${name}"`, model, ios_version && `iOS ${ios_version}`, udid];
  return oneLine([...facts, problem && `${problem.cause}. ${problem.fix}`].filter(Boolean).join(", "));
}

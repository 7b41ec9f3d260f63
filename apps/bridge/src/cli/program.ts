import { hasCode, PhonefleetError, useSimulatedFleet, VERSION } from "@phonefleet/core";
import { defineSimCommand } from "@phonefleet/sim";
import { Command, CommanderError } from "commander";
import { addAgentCommand } from "./commands/agent.ts";
import { addBridgeCommands } from "./commands/bridge.ts";
import { addCompletionCommands } from "./commands/completion.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addDoctorCommand } from "./commands/doctor.ts";
import { addExecCommand } from "./commands/exec.ts";
import { addOcrCommand } from "./commands/ocr.ts";
import { addRunCommands } from "./commands/run.ts";
import { addSetupCommand } from "./commands/setup.ts";
import { addSkillCommand } from "./commands/skill.ts";
import { addTeachCommand } from "./commands/teach.ts";
import { addWdaCommands } from "./commands/wda.ts";
import { kebab, respell } from "./flags.ts";
import { addOperationCommands } from "./operations.ts";
import { printError } from "./output.ts";

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

/** These have no use for a running simulator: `stop` ends it, and the others start their own. */
const COMMANDS_THAT_START_NO_FLEET = ["stop", "demo", "sim"];

function createProgram(): Command {
  const program = new Command("phonefleet")
    .description("Drives a fleet of iPhones from one host. Try `phonefleet demo`.")
    .version(VERSION)
    .option("--sim", "Use the demo's simulated phones, starting them if need be")
    .option("--json", "Print the result, or the error, as JSON")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .commandsGroup("Commands:");

  program.hook("preAction", async (_, command) => {
    const { sim } = program.opts<{ sim?: boolean }>();
    if (sim && !COMMANDS_THAT_START_NO_FLEET.includes(command.name())) await useSimulatedFleet();
  });

  addDemoCommand(program);
  addSetupCommand(program);
  addDoctorCommand(program);
  addBridgeCommands(program);
  defineSimCommand(program.command("sim"));
  addRunCommands(program);
  addTeachCommand(program);
  addAgentCommand(program);
  addOcrCommand(program);
  addWdaCommands(program);
  addExecCommand(program);
  addSkillCommand(program);
  addCompletionCommands(program);
  addOperationCommands(program);
  return program;
}

export async function runCommandLine(words: string[]): Promise<void> {
  // A reader such as `head` may close the pipe before we are done.
  process.stdout.on("error", (error) => process.exit(hasCode(error, "EPIPE") ? 0 : EXIT_FAILED));
  const program = createProgram();
  const position = words.findIndex((word) => !word.startsWith("-"));
  const command = program.commands.find((each) => each.name() === kebab(words[position] ?? ""));
  const respelt = command ? respell(words.with(position, command.name()), command.options) : words;
  try {
    await program.parseAsync(respelt, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError && /help|version/i.test(thrown.code)) {
      process.exitCode = thrown.exitCode && EXIT_USAGE;
      return;
    }
    const error =
      thrown instanceof CommanderError ? usageError(thrown, command ?? program) : PhonefleetError.from(thrown);
    printError(error, respelt.includes("--json"));
    process.exitCode = error.code === "invalid_argument" ? EXIT_USAGE : EXIT_FAILED;
  }
}

function usageError({ code, message }: CommanderError, command: Command): PhonefleetError {
  const options = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
  const choices: Record<string, string> = {
    "commander.unknownOption": `The options are: ${options.join(", ") || "none"}`,
    "commander.unknownCommand": `The commands are: ${command.commands.map((each) => each.name()).join(", ")}`,
  };
  const cause = message.replace(/^error: /, "").replaceAll("\n", " ");
  const hint = `Run \`phonefleet ${command.parent ? `${command.name()} ` : ""}--help\`.`;
  return new PhonefleetError("invalid_argument", [cause, choices[code]].filter(Boolean).join(". "), { hint });
}

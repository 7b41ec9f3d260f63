import { type Command, InvalidArgumentError, Option } from "commander";
import { withExamples } from "../output.ts";

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function number(written: string): number {
  if (written.trim() === "" || !Number.isFinite(Number(written))) throw new InvalidArgumentError("It is not a number.");
  return Number(written);
}

const EXIT_CODES = `
Exit codes:
  0  every run passed
  1  a run failed: the screen was not as expected, or a step was refused
  2  a flow, file or argument is wrong, and nothing was queued
  3  none failed that way, but a phone or host kept a run from a verdict
  4  a run was cancelled (130 or 143 when a signal to this command did it)`;

function withReportOptions(command: Command): Command {
  return command
    .option("--junit <file>", "Write a JUnit report")
    .option("--csv <file>", "Write a table, one row for each run")
    .option("--html <file>", "Write a page with the phones side by side")
    .addHelpText("after", EXIT_CODES);
}

/** Each action loads its own code, so that other commands do not pay for the parsers. */
export function addRunCommands(program: Command): void {
  const run = program
    .command("run")
    .description("Runs a flow, or a folder of them, and follows it to its end.")
    .argument("<flow>", "A saved flow's name, a file or a folder")
    .option("--phone <alias>", "Run on this phone. May be repeated", repeated)
    .option("--tag <tag>", "Run on any one phone with this tag")
    .option("--all", "Run on every phone, or every one with the tag")
    .option("--var <name=value>", "Set a variable. May be repeated", repeated)
    .option("--secret <name>", "Pass the environment variable of this name as a secret. May be repeated", repeated)
    .option("--each <file>", "One run for each row of a CSV file whose columns are variables")
    .option("--priority <number>", "From -100 to 100. Higher goes first", number)
    .option("--timeout-s <seconds>", "How long each run may take", number)
    .option("--start-within-s <seconds>", "End a run as not_run if it has not started by then", number)
    .option("--check", "Only check the flow, and print its inputs and hash")
    .addOption(new Option("--detach", "Queue the runs and return").conflicts(["junit", "csv", "html"]))
    .action(async (flow: string) => {
      const { runFlows, withRunExitCodes } = await import("../runs/run.ts");
      await withRunExitCodes(run, () => runFlows(run, flow));
    });
  withExamples(withReportOptions(run), [
    "ios-version --all",
    "account-check --tag ios-27 --each handles.csv --csv counts.csv",
    "flows/ --all --junit report.xml --html report.html",
  ]);

  const report = program
    .command("report")
    .description("Waits for runs that were queued earlier, and reports on them.")
    .argument("<id...>", "Runs or groups")
    .action(async (ids: string[]) => {
      const { reportRuns, withRunExitCodes } = await import("../runs/run.ts");
      await withRunExitCodes(report, () => reportRuns(report, ids));
    });
  withExamples(withReportOptions(report), ["GROUP --html report.html"]);

  const importer = program
    .command("import-iphoneclaw")
    .description("Saves iphoneclaw action scripts as flows.")
    .argument("<path>", "A script, a registry.json, or the registry's folder")
    .option("--print", "Print the flows and save nothing")
    .option("--replace", "Overwrite saved flows of the same names")
    .action(async (path: string) => (await import("../runs/import.ts")).importScripts(importer, path));
  withExamples(importer, ["action_scripts/registry.json"]);
}

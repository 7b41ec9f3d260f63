import { type Command, Option } from "commander";
import { withExamples } from "../output.ts";

export function addTeachCommand(program: Command): void {
  const command = program
    .command("teach")
    .description("Makes a flow from a job that was done once. It asks what it needs to, and answers may be piped.")
    .argument("[phone]", "Draft from this phone's recent inputs")
    .option("--last <count>", "Only this many of the latest inputs", Number)
    .option("--since <time>", "Only inputs from this time on, such as 2025-01-31T09:00:00Z")
    .option("--caller <name>", "Only this caller's inputs, as trace names it")
    .addOption(new Option("--run <id>", "Draft from a finished run").conflicts(["last", "since", "caller"]))
    .addOption(
      new Option("--video <file>", "Draft from a screen recording").conflicts(["run", "last", "since", "caller"]),
    )
    .option("--name <name>", "The flow's name")
    .option("--replace", "Overwrite a saved flow of that name")
    .option("-o, --output <file>", "Write the flow to this file, and do not save it with the others")
    .action(async (phone?: string) => (await import("../teach/teach.ts")).teach(command, phone));
  withExamples(command, ["alpha --last 6", "--run ID --name account-counts", "--video recording.mov -o check.yaml"]);
}

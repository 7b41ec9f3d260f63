import { type FleetEvent, modelFields, operations, roundText, runLine } from "@phonefleet/api";
import type { Client } from "@phonefleet/client";
import { messageOf, PhonefleetError, validate } from "@phonefleet/core";
import type { Command } from "commander";
import { exitCodeAfter, STOP_SIGNALS } from "../../signals.ts";
import { connectFromCli } from "../connection.ts";
import { addFlags, type Flag, flagValues } from "../flags.ts";
import { print, printProgress, withExamples } from "../output.ts";

export function addAgentCommand(program: Command): void {
  const { input, examples = [] } = operations.agent;
  const command = program
    .command("agent")
    .description("Gives a goal to a vision model, and follows it to its end. Exit codes are those of `run`.")
    .argument("[phone]")
    .argument("[goal]")
    .option("--detach", "Queue the runs and return");
  const flags = addFlags(command, input);
  withExamples(command, examples).action(async () => {
    const { withRunExitCodes } = await import("../runs/run.ts");
    await withRunExitCodes(command, () => pursue(command, flags));
  });
}

function argsOf(command: Command, flags: Flag[]) {
  const args = flagValues(command, flags);
  const words = [...command.args];
  args.goal ??= words.pop();
  args.phone ??= words.pop();
  if (words.length > 0) throw new PhonefleetError("invalid_argument", `"${words[0]}" is one argument too many`);
  return validate(operations.agent.input, args, "agent");
}

async function pursue(command: Command, flags: Flag[]): Promise<void> {
  const args = argsOf(command, flags);
  const namesModel = Object.entries(args).some(([key, value]) => key in modelFields && value !== undefined);
  const client = await connectFromCli(namesModel ? "operator" : "agent");
  if (args.phone === undefined && args.tag === undefined && !args.all) await refuseAliasAsGoal(client, args.goal);
  if (command.getOptionValue("detach")) {
    const { runs } = await client.agent(args);
    return print(command, { runs }, runs.map(runLine).join("\n"));
  }

  // The stream is opened first, or it could miss the first rounds.
  const { promise: listening, resolve: onConnection } = Promise.withResolvers<boolean>();
  const group = listening.then(() => client.agent(args)).then(({ runs }) => runs[0]?.group ?? "");
  let signalled: number | undefined;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      signalled = exitCodeAfter(signal);
      group.then((id) => client.cancel({ id })).catch((error: unknown) => printProgress(messageOf(error)));
    });
  }
  const watching = new AbortController();
  // The verdict comes from the runs themselves, so losing the commentary loses nothing.
  narrate(client.events({ signal: watching.signal, onConnection }), group).catch(onConnection);
  try {
    const [id, { reportRuns }] = await Promise.all([group, import("../runs/run.ts")]);
    await reportRuns(command, [id]);
  } finally {
    watching.abort();
  }
  process.exitCode = signalled ?? process.exitCode;
}

/** `phonefleet agent alpha` has left out its goal, and must not set a model to work on the word "alpha". */
async function refuseAliasAsGoal(client: Client, goal: string): Promise<void> {
  const { phones } = await client.devices({});
  if (phones.some(({ alias, udid }) => [alias, udid].some((name) => name.toLowerCase() === goal.toLowerCase()))) {
    throw new PhonefleetError("invalid_argument", "agent: goal: is required");
  }
}

async function narrate(events: AsyncIterable<FleetEvent>, group: Promise<string>): Promise<void> {
  for await (const event of events) {
    if (event.type === "agent" && event.run.startsWith(`${await group}-`)) printNews(event);
  }
}

function printNews({ phone, round, retry }: FleetEvent & { type: "agent" }): void {
  if (retry) printProgress(`${phone}: ${retry}. Trying again.`);
  for (const line of round ? roundText(round).split("\n") : []) printProgress(`${phone}: ${line}`);
}

import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Contract, contracts, type Group, type OperationName, operationNames, pictureIn } from "@phonefleet/api";
import { messageOf, PhonefleetError, udidKey, validate } from "@phonefleet/core";
import type { Command } from "commander";
import type { z } from "zod";
import { connectFromCli } from "./connection.ts";
import { addFlags, type Flag, flagValues, kebab, parseValue } from "./flags.ts";
import { print, printProgress, withExamples } from "./output.ts";

type Args = Record<string, unknown>;

const HEADINGS: Record<Group, string> = {
  default: "Driving phones:",
  device: "Apps and device:",
  home_screen: "Home screen:",
  fleet: "The fleet:",
  jobs: "Flows and jobs:",
  agent: "The model loop:",
  messages: "Messages:",
  operator: "For the operator:",
};

const FORMATS_BY_ENDING: Record<string, string> = { png: "png", jpg: "jpeg", jpeg: "jpeg" };

/** A command for each operation that has no command of its own. */
export function addOperationCommands(program: Command): void {
  const taken = new Set(program.commands.map((command) => command.name()));
  for (const name of operationNames) {
    if (!taken.has(kebab(name))) addOperationCommand(program, name);
  }
}

function addOperationCommand(program: Command, name: OperationName): void {
  const contract = contracts[name];
  const { input, output, group, description, examples } = contract;
  const command = program.command(kebab(name)).description(description).helpGroup(HEADINGS[group]);
  if (examples) withExamples(command, examples);

  const positional = positionalKeys(contract);
  for (const key of positional) command.argument(`[${kebab(key)}]`);

  const flags = addFlags(command, input);
  if ("shape" in output && "image" in (output.shape as object)) command.option("-o, --output <file>", "Save the image");
  if (returnsVideo(contract)) command.option("-o, --output <file>", "Save a copy of the video");

  command.action(() => runOperation(command, name, collectArgs(command, contract, flags, positional)));
}

/** The phone comes first where the operation acts on one. Where it only narrows a list, it is an option. */
function positionalKeys({ input, main }: Contract): string[] {
  const { phone, lease } = input.shape as Partial<z.ZodRawShape>;
  if (main === undefined) return phone ? ["phone"] : [];
  const actsOnPhone = phone !== undefined && (lease !== undefined || !phone._zod.optin);
  return actsOnPhone ? ["phone", main] : [main];
}

function returnsVideo({ output }: Contract): boolean {
  return "shape" in output && ["path", "mime_type"].every((key) => key in (output.shape as object));
}

function collectArgs(command: Command, { input }: Contract, flags: Flag[], positional: string[]): Args {
  const args = flagValues(command, flags);

  const openKeys = positional.filter((key) => args[key] === undefined);
  for (const [index, word] of command.args.entries()) {
    const key = openKeys[index];
    if (!key) throw new PhonefleetError("invalid_argument", `"${word}" is one argument too many`);
    args[key] = parseValue(key, input.shape[key], word);
  }

  const file = command.getOptionValue("output") as string | undefined;
  const ending = file?.split(".").at(-1)?.toLowerCase();
  if (ending && "format" in input.shape) args.format ??= FORMATS_BY_ENDING[ending];
  if (file && "image" in input.shape) args.image ??= true;
  // The bridge has a working folder of its own.
  if (typeof args.file === "string") args.file = path.resolve(args.file);
  if ("lease" in input.shape && !args.force) args.lease ??= leaseFromEnvironment(args.phone as string | undefined);
  return args;
}

/** `phonefleet-lease run` passes its lease down. It is for those phones only. */
function leaseFromEnvironment(phone: string | undefined): string | undefined {
  const { PHONEFLEET_LEASE, PHONEFLEET_PHONES, PHONEFLEET_UDIDS = "" } = process.env;
  if (phone === undefined || !PHONEFLEET_PHONES) return PHONEFLEET_LEASE || undefined;
  const isLeased =
    PHONEFLEET_PHONES.toLowerCase().split(" ").includes(phone.toLowerCase()) ||
    PHONEFLEET_UDIDS.split(" ").map(udidKey).includes(udidKey(phone));
  return isLeased ? PHONEFLEET_LEASE : undefined;
}

async function runOperation(command: Command, name: OperationName, args: Args): Promise<void> {
  const contract = contracts[name];
  // Checked here as well, so that a typing mistake starts no bridge.
  validate(contract.input, args, kebab(name));
  const client = await connectFromCli(contract.group === "operator" || args.force ? "operator" : "agent");
  const result = await client.call(name, args as never, { onProgress: printProgress });

  const file = command.getOptionValue("output") as string | undefined;
  const picture = pictureIn(result);
  if (file && picture) saveImage(file, picture.image);
  else if (file && returnsVideo(contract)) saveVideo(file, (result as { path: string }).path);
  else if (file) printProgress(`There is no image to save as ${file}.`);
  const advice = picture && !file ? "\nAdd -o FILE to save the image." : "";
  print(command, result, contract.text(result) + advice);
}

function saveVideo(file: string, recorded: string): void {
  try {
    copyFileSync(recorded, file);
  } catch (error) {
    throw new PhonefleetError("invalid_argument", `Cannot save the video: ${messageOf(error)}`, {
      hint: `The recording is at ${recorded} on the bridge's host.`,
    });
  }
}

function saveImage(file: string, base64: string): void {
  try {
    writeFileSync(file, base64, "base64");
  } catch (error) {
    throw new PhonefleetError("invalid_argument", `Cannot save the image: ${messageOf(error)}`);
  }
}

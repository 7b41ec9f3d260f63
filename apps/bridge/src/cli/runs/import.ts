import { PhonefleetError } from "@phonefleet/core";
import { importIphoneclaw } from "@phonefleet/flows";
import type { Command } from "commander";
import { connectFromCli } from "../connection.ts";
import { print, printProgress } from "../output.ts";

export async function importScripts(command: Command, path: string): Promise<void> {
  const { print: onlyPrint, replace } = command.opts<{ print?: boolean; replace?: boolean }>();
  const flows = importIphoneclaw(path);
  for (const { name, notes } of flows) for (const note of notes) printProgress(`${name}: ${note}`);
  if (onlyPrint) return print(command, { flows }, flows.map(({ yaml }) => yaml).join("---\n"));

  const client = await connectFromCli();
  const saved = new Set((await client.flows({})).flows.map(({ name }) => name.toLowerCase()));
  const taken = flows.map(({ name }) => name).filter((name) => saved.has(name));
  if (taken.length > 0 && !replace) {
    const hint = "Add --replace to overwrite them. Nothing was imported.";
    throw new PhonefleetError("invalid_argument", `These flows exist already: ${taken.join(", ")}`, { hint });
  }
  for (const { name, yaml } of flows) await client.save_flow({ name, yaml, replace });
  print(command, { flows }, flows.map(({ name }) => `saved ${name}`).join("\n"));
}

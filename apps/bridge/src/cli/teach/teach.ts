import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Client } from "@phonefleet/client";
import { messageOf, PhonefleetError } from "@phonefleet/core";
import type { Command } from "commander";
import { connectFromCli } from "../connection.ts";
import { print, printProgress } from "../output.ts";
import { Prompts } from "./prompts.ts";
import { Review } from "./review.ts";

interface Options {
  last?: number;
  since?: string;
  caller?: string;
  run?: string;
  video?: string;
  name?: string;
  replace?: boolean;
  output?: string;
}

function draftFor(client: Client, phone: string | undefined, { last, since, caller, run, video }: Options) {
  if (video === undefined) return client.teach_draft({ phone, last, since, caller, run });
  if (phone !== undefined) throw new PhonefleetError("invalid_argument", "Give a phone or --video, not both");
  return client.teach_video({ file: path.resolve(video) });
}

function taken(what: string): PhonefleetError {
  return new PhonefleetError("invalid_argument", `${what} exists already`, {
    hint: "Choose another, or add --replace.",
  });
}

/** Refuses a name that is in use as soon as it is given, so that no review is lost to it. */
async function checkFree(client: Client, name: string | undefined, { output, replace }: Options): Promise<void> {
  if (replace) return;
  if (output !== undefined && existsSync(output)) throw taken(`The file ${output}`);
  if (output !== undefined || name === undefined) return;
  const { flows } = await client.flows({});
  if (flows.some((flow) => flow.name.toLowerCase() === name.toLowerCase())) throw taken(`A flow named ${name}`);
}

function isYes(answer: string): boolean {
  if (/^(y|yes|n|no|)$/i.test(answer)) return !/^n/i.test(answer);
  throw new PhonefleetError("invalid_argument", `Answer yes or no, not "${answer}"`);
}

function writeFlow(file: string, { id, yaml, problem }: Review["draft"]): void {
  if (problem) throw new PhonefleetError("invalid_argument", problem);
  try {
    writeFileSync(file, yaml);
  } catch (cause) {
    const hint = `The draft is kept: \`phonefleet teach-save ${id}\` saves it with the other flows.`;
    throw new PhonefleetError("invalid_argument", `Cannot write ${file}: ${messageOf(cause)}`, { hint, cause });
  }
}

export async function teach(command: Command, phone: string | undefined): Promise<void> {
  const options = command.opts<Options>();
  const { output, replace } = options;
  const client = await connectFromCli(options.video === undefined ? "agent" : "operator");
  await checkFree(client, options.name, options);
  printProgress("Reading the screens");
  const draft = await draftFor(client, phone, options);

  const prompts = new Prompts();
  const review = new Review(client, prompts, draft);
  try {
    if (options.name !== undefined) await review.edit({ action: "name", name: options.name });
    await review.run();
    if (options.name === undefined) {
      await prompts.ask(`Name [${draft.name}]:`, async (answer) => {
        await checkFree(client, answer || draft.name, options);
        await review.edit({ action: "name", name: answer || draft.name });
      });
    }
    if (!(await prompts.ask(`Save ${output ?? review.draft.name}? [Y/n]`, isYes))) {
      throw new PhonefleetError("cancelled", "Nothing was saved", {
        hint: `teach-edit can go on with draft ${draft.id}.`,
      });
    }
  } finally {
    prompts.close();
  }

  const { name, yaml } = review.draft;
  if (output === undefined) await client.teach_save({ id: draft.id, replace });
  else writeFlow(output, review.draft);
  print(command, { name, file: output, yaml }, `saved ${output ?? name}`);
}

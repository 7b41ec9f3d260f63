import { z } from "zod";
import type { Reply } from "../model/client.ts";
import { type Call, parseCalls, Unparsed } from "./calls.ts";

const LONGEST_REPLY = 64 * 1024;

const LABEL_ON_ITS_LINE = /^[ \t*]{0,8}Action\*{0,2}[:：]\*{0,2}/m;
const LABEL_ANYWHERE = /\bAction[:：]/;
const THOUGHT_LABEL = /^[ \t*]{0,8}(Thought|Reflection|Action_Summary|Action)\*{0,2}[:：]\*{0,2}/gm;
const BARE_CALL = /^(```\w*\n|`)?\w+(\(|$)/;
const END_OF_REASONING = "</think>";
const TAG = { open: "<tool_call>", close: "</tool_call>" };

const argumentsSchema = z.record(z.string(), z.unknown());
const taggedCallSchema = z.object({ name: z.string(), arguments: argumentsSchema.default({}) });

export interface ParsedReply {
  thought: string;
  /** At least one. */
  calls: Call[];
}

/** Understands `Thought:` and `Action:` text, tool calls, and tool calls that a server left in the text. */
export function parseReply({ text, toolCalls, isCutOff }: Omit<Reply, "tokens">): ParsedReply {
  if (isCutOff) throw new Unparsed("the reply was cut off, so keep it shorter");
  if (text.length > LONGEST_REPLY) throw new Unparsed("the reply is too long");
  const said = withoutReasoning(text);
  if (toolCalls.length > 0) {
    const calls = toolCalls.map(({ name, arguments: json }) => {
      return { name, args: fromJson(json.trim() || "{}", argumentsSchema), positional: [] };
    });
    return { thought: thoughtIn(said), calls };
  }
  if (said === "") throw new Unparsed("the reply was empty");
  if (BARE_CALL.test(said)) return { thought: "", calls: parseCalls(withoutFences(said)) };
  if (said.endsWith(TAG.close) && said.includes(TAG.open)) return parseTagged(said);

  // The first label counts, so that one inside a text to be typed can never start an action of its own.
  const label = LABEL_ON_ITS_LINE.exec(said) ?? LABEL_ANYWHERE.exec(said);
  if (!label) throw new Unparsed('the reply has no "Action:" line');
  const calls = parseCalls(withoutFences(said.slice(label.index + label[0].length)));
  return { thought: thoughtIn(said.slice(0, label.index)), calls };
}

/** A reasoning model weighs actions in `<think>` that it may not go on to choose. */
export function withoutReasoning(text: string): string {
  const said = text.trim();
  const end = said.indexOf(END_OF_REASONING);
  const opens = said.startsWith("<think>");
  // Some chat templates write the opening tag themselves. Once an action has begun, the closing one is only its text.
  const before = said.slice(0, end);
  const isInAction = BARE_CALL.test(before) || LABEL_ANYWHERE.test(before) || before.includes(TAG.open);
  if (end >= 0 && (opens || !isInAction)) return said.slice(end + END_OF_REASONING.length).trim();
  if (opens) throw new Unparsed("the reply ends inside <think>");
  return said;
}

function withoutFences(text: string): string {
  return text
    .trim()
    .replace(/^(```\w*\n|`{1,3})/, "")
    .replace(/`{1,3}$/, "");
}

function thoughtIn(text: string): string {
  return text.replace(THOUGHT_LABEL, "").replaceAll("```", "").trim();
}

function parseTagged(said: string): ParsedReply {
  const start = said.indexOf(TAG.open);
  const bodies = said.slice(start + TAG.open.length, -TAG.close.length).split(/<\/tool_call>\s*\n<tool_call>/);
  const calls = bodies.map((body) => fromJson(body, taggedCallSchema));
  return {
    thought: thoughtIn(said.slice(0, start)),
    calls: calls.map(({ name, arguments: args }) => ({ name, args, positional: [] })),
  };
}

function fromJson<Schema extends z.ZodType>(json: string, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw new Unparsed("the tool call is not a JSON object of the right form");
  }
}

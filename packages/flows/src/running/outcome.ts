import type { OperationName, Output, StepArgs, StepOptions, Steps } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";

type Result = Partial<Output<"scroll"> & Output<"type">>;

/** Some replies report a shortfall and leave the judging to their caller. With no one watching, that is a failure. */
function shortfallOf({ stopped, read_back }: Result, args: Record<string, unknown>): string | undefined {
  if (read_back === "differs") return "the field does not show what was typed";
  if (stopped === undefined) return undefined;
  if (typeof args.until === "string" && stopped !== "found") {
    return `"${args.until}" did not show (stopped: ${stopped})`;
  }
  const wasCutShort = args.collect === true && ["screen_changed", "stalled", "deadline"].includes(stopped);
  return wasCutShort ? `the list was not read to its end (stopped: ${stopped})` : undefined;
}

/** Carries out one step, and throws `expectation_failed` unless it did what it was written to do. */
export async function judgedStep<Name extends OperationName>(
  target: Steps,
  name: Name,
  args: StepArgs<Name>,
  options: StepOptions,
): Promise<Output<Name>> {
  const result = await target.step(name, args, options).catch((thrown: unknown) => {
    const error = PhonefleetError.from(thrown);
    // A secret that cannot be read says nothing about the app.
    if (error.details?.secret) throw error.with({ code: "invalid_argument" });
    // Otherwise a text that never came would count as a phone that did not answer.
    throw error.details?.unmet ? error.with({ code: "expectation_failed" }) : error;
  });
  const facts = result as Result;
  const shortfall = shortfallOf(facts, args);
  if (shortfall) throw new PhonefleetError("expectation_failed", shortfall, { delivered: facts.delivered });
  return result;
}

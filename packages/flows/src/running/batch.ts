import {
  type Args,
  contracts,
  type Host,
  type HostContext,
  type Input,
  type OperationName,
  type Output,
  type StepArgs,
  type Steps,
  type Value,
} from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { refuseUnknownVars } from "../language/bind.ts";
import { compileSteps } from "../language/compile.ts";
import { isRecord } from "../language/source.ts";
import type { Library } from "../library.ts";
import { runFlow } from "./run-flow.ts";

/** A reply holds every result, so a loop must not make it grow without bound. */
const MOST_RESULTS = 500;

interface Done {
  operation: OperationName;
  result: unknown;
}

/** Runs steps at once on a held phone, with no queue and no journal. */
export async function runBatch(host: Host, library: Library, args: Args<"batch">, context: HostContext) {
  const { steps, vars = {}, phone, lease } = args;
  const flow = compileSteps(steps, (file) => library.read(file));
  refuseUnknownVars(flow, vars);
  const done: Done[] = [];
  const values: Record<string, Value> = {};

  await host.holding({ phone, lease }, context, async (held) => {
    const call = <Name extends OperationName>(name: Name, stepArgs: StepArgs<Name>) =>
      host.call(name, { ...stepArgs, ...held } as Input<Name>, context.caller);
    const live: Steps = {
      phone: host.roster().resolve(held.phone),
      vars,
      signal: context.deadline.signal,
      async step(name, stepArgs) {
        if (done.length === MOST_RESULTS) {
          throw new PhonefleetError("invalid_argument", `a batch carries out at most ${MOST_RESULTS} steps: use run`);
        }
        const result = await call(name, stepArgs);
        done.push({ operation: name, result });
        context.caller.onProgress?.(`${done.length} ${name}`);
        return result;
      },
      peek: call,
      setValue: (name, value) => void (values[name] = value),
      windUp: () => !context.deadline.reason,
    };
    await runFlow(flow, live, { isApproved: () => false, isUnattended: false }).catch((error: unknown) => {
      throw afterSteps(PhonefleetError.from(error), done, values);
    });
  });
  return { steps: done, values, summary: summarise(done, values) } satisfies Output<"batch">;
}

const isInput = ({ operation }: Done) => contracts[operation].effect === "input";

/** Once an earlier input has gone, `delivered: no` would invite the caller to send the whole batch again. */
function afterSteps(error: PhonefleetError, done: Done[], values: Record<string, Value>): PhonefleetError {
  const details = { ...error.details, steps_done: done.length, values };
  if (!done.some(isInput)) return error.with({ details });
  const own = error.delivered === "no" ? "This step sent nothing" : "This step may have been sent";
  return error.with({
    details: { ...details, step_delivered: error.delivered },
    delivered: error.delivered === "yes" ? "yes" : "unknown",
    hint: `The steps before it were carried out, so do not send them again. ${own}. ${error.hint}`,
  });
}

/** An earlier input's change is out of date by the end, so only its first line is kept. */
function summarise(done: Done[], values: Record<string, Value>): string {
  const lastInput = done.findLastIndex(isInput);
  const lines = done.map((step, index) => {
    const text = contracts[step.operation].text(step.result);
    const isOutdated = isInput(step) && index < lastInput && !hasRows(step.result);
    return `${index + 1} ${step.operation}: ${isOutdated ? text.split("\n")[0] : text}`;
  });
  const lists = Object.entries(values).filter(([, value]) => Array.isArray(value));
  return [...lines, ...lists.map(([name, items]) => `${name}: ${JSON.stringify(items)}`)].join("\n");
}

function hasRows(result: unknown): boolean {
  return isRecord(result) && result.rows !== undefined;
}

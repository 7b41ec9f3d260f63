import { contracts, isOperation, type Round, type Step } from "@phonefleet/api";
import { MASK, oneLine, PhonefleetError } from "@phonefleet/core";
import { stringify } from "yaml";

/** Writes a text so that a flow finds no variable in it. */
export type Literal = (text: string) => string;

/** `tap: General` in place of `tap: {text: General}`. */
function shortened(step: Step): Step {
  const entries = Object.entries(step).map(([name, args]) => {
    const given = typeof args === "object" ? Object.entries(args ?? {}).filter(([, value]) => value !== undefined) : [];
    const isOnlyMain = given.length === 1 && isOperation(name) && given[0]?.[0] === contracts[name].main;
    return [name, isOnlyMain ? given[0]?.[1] : args] as const;
  });
  return Object.fromEntries(entries);
}

function obstacleIn({ source, outcome, flow_steps }: Round): string | undefined {
  if (outcome === "failed") return "failed part of the way, and a flow cannot repeat that";
  if (source === "supervisor" && !flow_steps) return "ran a flow that is not saved";
  return JSON.stringify(flow_steps ?? []).includes(MASK) ? "holds a secret" : undefined;
}

/** Refuses a run that a flow could not repeat, since leaving a step out would change what the rest do. */
export function flowFrom(name: string, goal: string, rounds: Round[], literal: Literal): string {
  const hint = "Run the goal again, or write the flow from `agent_rounds`.";
  for (const round of rounds) {
    const obstacle = obstacleIn(round);
    if (obstacle) throw new PhonefleetError("unsupported", `Round ${round.index} ${obstacle}`, { hint });
  }
  const steps = rounds.flatMap(({ flow_steps = [] }) => flow_steps).map(shortened);
  const escaped: unknown = JSON.parse(JSON.stringify(steps), (_, value: unknown) =>
    typeof value === "string" ? literal(value) : value,
  );
  return stringify({ version: 1, name, description: oneLine(goal), steps: escaped }, { lineWidth: 0 });
}

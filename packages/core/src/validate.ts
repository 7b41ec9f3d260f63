import type { z } from "zod";
import { PhonefleetError } from "./errors.ts";
import { truncate } from "./text.ts";

const MOST_PROBLEMS_SHOWN = 5;

export interface Problem {
  path: PropertyKey[];
  message: string;
}

/** Words a problem so that it names the valid choices. Anything else keeps zod's own message. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys" && issue.inst && "shape" in issue.inst) {
    const unknown = issue.keys.map((key) => JSON.stringify(truncate(key, 60))).join(", ");
    const valid = Object.keys(issue.inst.shape as object).join(", ") || "none";
    return `unknown name ${unknown}; the valid names are: ${valid}`;
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return "is required";
  if (issue.code === "invalid_value") return `must be one of: ${issue.values.map(String).join(", ")}`;
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  return undefined;
}

export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { value: z.output<Schema>; problems?: undefined } | { problems: Problem[] } {
  const result = schema.safeParse(value, { error: explain });
  return result.success ? { value: result.data } : { problems: result.error.issues };
}

export function problemText({ path, message }: Problem): string {
  return path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message;
}

/** Parses `value` or throws `invalid_argument`. `subject` says what was being read, such as an operation or a file. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, subject: string): z.output<Schema> {
  const result = check(schema, value);
  if (!result.problems) return result.value;
  const problems = result.problems.slice(0, MOST_PROBLEMS_SHOWN).map(problemText);
  throw new PhonefleetError("invalid_argument", `${subject}: ${problems.join(". ")}`);
}

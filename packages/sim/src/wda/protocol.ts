import type { z } from "zod";
import type { Agent } from "./agent.ts";

const STATUS_OF = {
  "invalid argument": 400,
  "invalid element state": 400,
  "invalid selector": 400,
  "invalid session id": 404,
  "no such alert": 404,
  "no such element": 404,
  "stale element reference": 404,
  "unknown command": 404,
  "session not created": 500,
  "unknown error": 500,
};

export class WdaError extends Error {
  readonly status: number;
  readonly error: keyof typeof STATUS_OF;

  constructor(error: keyof typeof STATUS_OF, message: string) {
    super(message);
    this.error = error;
    this.status = STATUS_OF[error];
  }
}

/** How an NSError from WebDriverAgent's own code reads in a reply. */
export function described(description: string): string {
  return `Error Domain=com.facebook.WebDriverAgent Code=1 "${description}" UserInfo={NSLocalizedDescription=${description}}`;
}

/** A value that is already JSON, so that a large one is serialised once and served many times. */
export class Serialised {
  readonly json: Buffer;

  constructor(value: unknown) {
    // NSJSONSerialization escapes slashes, base64's included, and WebDriverAgent asks it to indent.
    this.json = Buffer.from(JSON.stringify(value ?? null, undefined, 2).replaceAll("/", "\\/"));
  }
}

export interface Request {
  agent: Agent;
  /** The `:name` parts of the route's path. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  body: Record<string, unknown>;
}

export interface Route {
  /** Such as `GET /element/:id/text`. A route under a session leaves out `/session/<id>`. */
  pattern: string;
  session: "required" | "none" | "either";
  /** Bypasses the queue on which all other commands take turns. */
  standalone?: boolean;
  handle(request: Request): unknown;
}

function routeIn(session: Route["session"]) {
  return (pattern: string, handle: Route["handle"]): Route => ({ pattern, session, handle });
}

export const inSession = routeIn("required");
export const withoutSession = routeIn("none");
export const anywhere = routeIn("either");

export function standalone(route: Route): Route {
  return { ...route, standalone: true };
}

export function argumentsOf<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `'${path.join(".")}': ${message}`);
  throw new WdaError("invalid argument", problems.join("; "));
}

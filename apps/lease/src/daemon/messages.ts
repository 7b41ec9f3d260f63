import { isLeaseKey, isPresenceName, type ToDaemon } from "@phonefleet/lease-client";

// Checked by hand, because loading a schema library would double the daemon's start-up time.

type Fields = Record<string, unknown>;

const isText = (value: unknown) => typeof value === "string";
const isInput = (value: unknown) => typeof value === "string" && isPresenceName(value);
const isPositive = (value: unknown) => typeof value === "number" && value > 0;
const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const hasToken = ({ token }: Fields) => isText(token);
const hasInput = ({ input }: Fields) => isInput(input);

function hasTerms({ terms }: Fields): boolean {
  if (!isObject(terms)) return false;
  const { holder, pid, bound, ttlMs, group = [] } = terms;
  const hasAnEnd = ttlMs === undefined ? bound === true : isPositive(ttlMs);
  const hasUdids = Array.isArray(group) && group.every((key) => isText(key) && isLeaseKey(key));
  return isText(holder) && Number.isInteger(pid) && isPositive(pid) && hasAnEnd && hasUdids;
}

const IS_COMPLETE: Record<ToDaemon["op"], (fields: Fields) => boolean> = {
  hello: ({ hungAfterMs }) => isPositive(hungAfterMs),
  ping: () => true,
  acquire: (fields) => hasToken(fields) && hasTerms(fields) && isPositive(fields.since),
  take_over: (fields) => hasToken(fields) && hasTerms(fields),
  hold: hasToken,
  confirm: hasToken,
  renew: hasToken,
  check: hasToken,
  release: hasToken,
  withdraw: hasToken,
  force: ({ by, at }) => isText(by) && isPositive(at),
  status: () => true,
  watch: () => true,
  begin: (fields) => hasToken(fields) && hasInput(fields) && isPositive(fields.deadlineAt),
  follow: hasInput,
  cancel: hasInput,
  end: hasInput,
};

type Parsed = { message: ToDaemon } | { message?: undefined; id: number };

/** A line that is not understood gives just the id to refuse it under. */
export function parseMessage(line: string): Parsed {
  let fields: unknown;
  try {
    fields = JSON.parse(line);
  } catch {
    return { id: 0 };
  }
  if (!isObject(fields)) return { id: 0 };
  const { op, id } = fields;
  const isKnown = typeof op === "string" && Object.hasOwn(IS_COMPLETE, op);
  if (isKnown && IS_COMPLETE[op as ToDaemon["op"]](fields)) return { message: fields as ToDaemon };
  return { id: typeof id === "number" ? id : 0 };
}

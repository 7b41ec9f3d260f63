import { type Deadline, hasCode, PhonefleetError, truncate } from "@phonefleet/core";
import type { DriverContext } from "../driver.ts";
import { type HttpMessage, HttpPool } from "./http.ts";

const WDA_PORT = 8100;
const LONGEST_MESSAGE = 400;

/** Deep enough for most React Native screens. XCTest fails past 62. */
export const SESSION_TREE_DEPTH = 60;

/** We wait for the screen to settle ourselves, so WebDriverAgent's own waits would only add seconds. */
const SESSION_SETTINGS = { waitForIdleTimeout: 0, animationCoolOffTimeout: 0, snapshotMaxDepth: SESSION_TREE_DEPTH };

/** What XCTest says once a phone has locked itself. None of it mentions a lock. */
const AUTO_LOCK_SIGNS = /Not authorized for performing UI testing actions|local\.pid\.0|could not be,? unlocked/i;

/** WebDriverAgent raises this before it runs a command. A session that ends mid-command has other words. */
const REFUSED_FOR_SESSION = "Session does not exist";

/** Errors that WebDriverAgent raises before it has done anything. */
const NOTHING_DONE = new Set(["invalid argument", "unknown command", "no such alert", "unsupported operation"]);

type Method = "GET" | "POST" | "DELETE";

export interface Reply {
  value: unknown;
  sessionId?: string | null;
}

/** The name that WebDriverAgent gave an error, such as "no such alert". */
export function wdaErrorName(error: unknown): unknown {
  return error instanceof PhonefleetError ? error.details?.wda_error : undefined;
}

/** WebDriverAgent's commands and its one session. */
export class WdaClient {
  readonly #context: DriverContext;
  readonly #http: HttpPool;
  #ownSession: string | undefined;
  #opening: Promise<string> | undefined;
  /** Every reply names the session that is active, whoever opened it. */
  #activeSession: string | undefined;

  constructor(context: DriverContext) {
    this.#context = context;
    this.#http = new HttpPool((deadline) => context.connect(WDA_PORT, deadline));
  }

  /** Our session, if it was the active one at the last reply. */
  get session(): string | undefined {
    return this.#activeSession === this.#ownSession ? this.#ownSession : undefined;
  }

  /** Another tool's session, which opening ours would end. */
  get foreignSession(): string | undefined {
    return this.#activeSession === this.#ownSession ? undefined : this.#activeSession;
  }

  /** Changes nothing, so it is asked again if its connection drops. */
  async read(path: string, deadline: Deadline, parse = parseReply): Promise<unknown> {
    const ask = () => this.send("GET", path, undefined, deadline, parse);
    try {
      return await ask().catch((error: unknown) => (wasCutOff(error) ? ask() : Promise.reject(error)));
    } catch (error) {
      throw PhonefleetError.from(error).with({ delivered: "no" });
    }
  }

  /** Sends a command that needs no session, once. */
  async send(
    method: Method,
    path: string,
    body: object | undefined,
    deadline: Deadline,
    parse = parseReply,
  ): Promise<unknown> {
    let message: HttpMessage;
    try {
      message = await this.#http.request(method, path, body ? JSON.stringify(body) : "", deadline);
    } catch (error) {
      if (hasCode(error, "offline")) this.#context.suspect();
      throw error;
    }
    const { value, sessionId } = parse(message.body);
    this.#activeSession = sessionId ?? undefined;
    if (message.head.startsWith(" 200", "HTTP/1.1".length)) return value;
    throw await this.#explain(value, deadline);
  }

  /** Sends a command under our session, opening one if need be. The command runs at most once. */
  async sendInSession(path: string, body: object, deadline: Deadline): Promise<unknown> {
    const session = this.session ?? (await this.#openSession(deadline));
    try {
      return await this.send("POST", `/session/${session}${path}`, body, deadline);
    } catch (error) {
      if (!(error instanceof PhonefleetError) || !error.message.endsWith(REFUSED_FOR_SESSION)) throw error;
      return this.send("POST", `/session/${await this.#openSession(deadline)}${path}`, body, deadline);
    }
  }

  close(): void {
    this.#http.close();
  }

  async #openSession(deadline: Deadline): Promise<string> {
    this.#opening ??= this.#createSession(deadline).finally(() => (this.#opening = undefined));
    try {
      return await deadline.race(this.#opening, "a WebDriverAgent session");
    } catch (error) {
      throw PhonefleetError.from(error).with({ delivered: "no" });
    }
  }

  async #createSession(deadline: Deadline): Promise<string> {
    // With a bundleId, the end of the session would quit that app.
    const created = await this.send("POST", "/session", { capabilities: { alwaysMatch: {} } }, deadline);
    const session = (created as { sessionId?: unknown } | null)?.sessionId;
    if (typeof session !== "string" || !/^[\w-]+$/.test(session)) throw unexpectedReply("a new session");
    await this.send("POST", `/session/${session}/appium/settings`, { settings: SESSION_SETTINGS }, deadline);
    this.#ownSession = session;
    return session;
  }

  async #explain(value: unknown, deadline: Deadline): Promise<PhonefleetError> {
    const { error = "unknown error", message = "" } = (value ?? {}) as { error?: string; message?: string };
    const details = { wda_error: error };
    const said = `WebDriverAgent: ${truncate(String(message) || error, LONGEST_MESSAGE)}`;
    if (AUTO_LOCK_SIGNS.test(message)) {
      if (await this.#isLocked(deadline)) return new PhonefleetError("locked", "The phone is locked", { details });
      const hint = "Turn on Settings > Developer > Enable UI Automation, then replug the phone.";
      return new PhonefleetError("device_error", said, { details, hint });
    }
    const delivered = NOTHING_DONE.has(error) || message === REFUSED_FOR_SESSION ? "no" : "unknown";
    const code = error === "unknown command" || error === "unsupported operation" ? "unsupported" : "device_error";
    return new PhonefleetError(code, said, { details, delivered });
  }

  /** When the phone will not say, the error that led here is the best evidence. */
  async #isLocked(deadline: Deadline): Promise<boolean> {
    try {
      return parseReply((await this.#http.request("GET", "/wda/locked", "", deadline)).body).value !== false;
    } catch {
      return true;
    }
  }
}

export function unexpectedReply(subject: string): PhonefleetError {
  return new PhonefleetError("device_error", `WebDriverAgent's reply about ${subject} cannot be read`);
}

function wasCutOff(error: unknown): boolean {
  return error instanceof PhonefleetError && error.code === "offline" && error.delivered === "unknown";
}

export function parseReply(body: Buffer): Reply {
  try {
    const reply = JSON.parse(body.toString()) as Reply;
    if ("value" in reply) return reply;
  } catch {
    // Reported below, like JSON of the wrong shape.
  }
  throw unexpectedReply("a command").with({ delivered: "unknown" });
}

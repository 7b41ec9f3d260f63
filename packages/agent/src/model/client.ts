import type { Host } from "@phonefleet/api";
import { Backoff, Deadline, messageOf, oneLine, PhonefleetError, readSecret, truncate } from "@phonefleet/core";
import OpenAI, { APIError } from "openai";
import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 120_000;
/** Seven runs that meet one rate limit should not all come back at the same moment. */
const JITTER = 0.25;
const PASSING_STATUSES = [408, 409, 429];
/** For an endpoint that reports no usage. */
const ESTIMATE = { charactersPerToken: 4, tokensPerImage: 1000 };

export type Message = OpenAI.ChatCompletionMessageParam;
export type Tool = OpenAI.ChatCompletionFunctionTool;

export interface Question {
  messages: Message[];
  tools?: Tool[];
}

export interface Reply {
  text: string;
  toolCalls: { name: string; arguments: string }[];
  /** The endpoint stopped it early, so even a part that parses may be half of something else. */
  isCutOff: boolean;
  tokens: number;
}

const toolCallSchema = z.object({ function: z.object({ name: z.string(), arguments: z.string() }) });
const completionSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), tool_calls: z.array(toolCallSchema).nullish() }),
    }),
  ),
  usage: z.object({ total_tokens: z.number().positive() }).optional().catch(undefined),
});

interface Failure {
  error: PhonefleetError;
  mayPass: boolean;
  retryAfterMs?: number;
}

export function imagePart(jpegBase64: string): OpenAI.ChatCompletionContentPartImage {
  return { type: "image_url", image_url: { url: `data:image/jpeg;base64,${jpegBase64}` } };
}

/** The one place where anything is sent to a model. */
export class ModelClient {
  readonly #host: Host;
  readonly #endpoint: Endpoint;
  readonly #openai: OpenAI;

  private constructor(host: Host, endpoint: Endpoint, key: string | undefined) {
    this.#host = host;
    this.#endpoint = endpoint;
    // Whatever is left unset here, the library fills from OPENAI_* variables, whichever endpoint it talks to.
    this.#openai = new OpenAI({
      baseURL: endpoint.url,
      apiKey: key ?? "none",
      defaultHeaders: key === undefined ? { Authorization: null } : {},
      organization: null,
      project: null,
      logLevel: "off",
      // Its own waits between tries cannot be cancelled.
      maxRetries: 0,
      // A redirect would carry the frame to a place that the user did not name.
      fetchOptions: { redirect: "manual" },
    });
  }

  static async open(host: Host, endpoint: Endpoint): Promise<ModelClient> {
    const { keySecret } = endpoint;
    const key = keySecret === undefined ? undefined : (await readSecret(host.config().secrets, keySecret)).trim();
    if (key !== undefined) host.mask.add(key);
    return new ModelClient(host, endpoint, key);
  }

  /** With `beforeRetry`, a rate limit, an outage or a timeout is tried again. It is told why, and may wait. */
  async ask(question: Question, within?: Deadline | AbortSignal, beforeRetry?: (why: string) => Promise<unknown>) {
    const { timeout_s, retries } = this.#host.config().model;
    const body = this.#host.mask.data(question, new Set(["image_url", "role", "type", "tools"]));
    const backoff = new Backoff(FIRST_WAIT_MS, LONGEST_WAIT_MS);
    const send = (deadline: Deadline) => deadline.race(this.#send(body, deadline.signal), "the model");

    return Deadline.run(
      Number.POSITIVE_INFINITY,
      async (whole): Promise<Reply> => {
        for (;;) {
          try {
            return await whole.within(timeout_s * 1000, send);
          } catch (thrown) {
            whole.check();
            const { error, mayPass, retryAfterMs = 0 } = this.#explain(thrown);
            if (!mayPass || !beforeRetry || backoff.failures >= retries) throw error;
            await beforeRetry(error.message);
            await whole.sleep(Math.max(backoff.next(), retryAfterMs) * (1 + Math.random() * JITTER));
          }
        }
      },
      within,
    );
  }

  async #send(question: Question, signal: AbortSignal): Promise<Reply> {
    const { name, parameters } = this.#endpoint;
    const request = { ...parameters, ...question, model: name, stream: false as const };
    const completion = completionSchema.safeParse(await this.#openai.chat.completions.create(request, { signal })).data;
    if (!completion) throw new Error("its answer is not a chat completion");
    const [choice] = completion.choices;
    const text = choice?.message.content ?? "";
    const toolCalls = choice?.message.tool_calls?.map((call) => call.function) ?? [];
    const isCutOff = choice?.finish_reason === "length" || choice?.finish_reason === "content_filter";
    const tokens = completion.usage?.total_tokens ?? estimateTokens([question, text, toolCalls]);
    return { text, toolCalls, isCutOff, tokens };
  }

  #explain(thrown: unknown): Failure {
    const subject = `The model at ${this.#endpoint.url}`;
    const hint = "Check the endpoint, and the settings under [model] in the config.";
    if (thrown instanceof PhonefleetError) return { error: thrown.with({ hint }), mayPass: true };

    const detail = oneLine(truncate(this.#host.mask.text(messageOf(rootCause(thrown))), 300));
    const { status, headers } = thrown instanceof APIError ? (thrown as APIError) : {};
    if (status === undefined) {
      return { error: new PhonefleetError("offline", `${subject} failed: ${detail}`, { hint }), mayPass: true };
    }
    const mayPass = status >= 500 || PASSING_STATUSES.includes(status);
    const lasting = status === 401 || status === 403 ? "unauthorized" : "invalid_argument";
    const error = new PhonefleetError(mayPass ? "offline" : lasting, `${subject} answered ${detail}`, { hint });
    return { error, mayPass, retryAfterMs: retryAfterMs(headers?.get("retry-after") ?? "") };
  }
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error && error.cause.message ? rootCause(error.cause) : error;
}

/** The header holds seconds or a date. */
function retryAfterMs(header: string): number {
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Math.min(ms || 0, LONGEST_RETRY_AFTER_MS);
}

function estimateTokens(exchange: unknown): number {
  const text = JSON.stringify(exchange, (key, value: unknown) => (key === "image_url" ? undefined : value));
  return Math.ceil(text.length / ESTIMATE.charactersPerToken) + ESTIMATE.tokensPerImage;
}

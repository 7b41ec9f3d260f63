import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Deadline, ocrSchema } from "@phonefleet/core";
import { OcrClient } from "@phonefleet/vision";
import sharp from "sharp";

const thousandths = ({ x, y }, { width, height }) => [(x / width) * 1000, (y / height) * 1000].map(Math.round);
const pixels = ({ x, y }) => [x, y].map(Math.round);

/** A Qwen2.5-VL server rounds each side to 28 pixels, and the model answers in pixels of that image. */
function resizedPixels({ x, y }, { width, height }) {
  const rounded = (side) => Math.round(side / 28) * 28;
  return pixels({ x: (x * rounded(width)) / width, y: (y * rounded(height)) / height });
}

function thoughtAndAction(place, preamble = "Thought: I can see what to do.") {
  return ({ at, app, answer }) => {
    const click = at && `click(${place(at)})`;
    const action = click ?? (app ? `open_app(app_name='${app}')` : `finished(content='${answer}')`);
    return { content: `${preamble}\nAction: ${action}` };
  };
}

function mobileUse({ at, app, answer }) {
  if (at) return { name: "mobile_use", arguments: { action: "click", coordinate: at } };
  return { name: "mobile_use", arguments: app ? { action: "open", text: app } : { action: "answer", text: answer } };
}

function offeredTool({ at, app, answer }) {
  if (at) return { name: "click", arguments: { x: at[0], y: at[1] } };
  return app
    ? { name: "open_app", arguments: { app_name: app } }
    : { name: "finished", arguments: { content: answer } };
}

function toolCall({ name, arguments: args }) {
  const call = { id: "call_1", type: "function", function: { name, arguments: JSON.stringify(args) } };
  return { content: null, tool_calls: [call] };
}

/** By the model's name. Each answers in its own numbers, whatever the prompt asks for. */
const MODELS = {
  "ui-tars": [thousandths, thoughtAndAction((at) => `start_box='<|box_start|>(${at})<|box_end|>'`)],
  "ui-tars-1.5": [resizedPixels, thoughtAndAction((at) => `start_box='(${at})'`)],
  doubao: [thousandths, thoughtAndAction((at) => `point='<point>${at.join(" ")}</point>'`, "<think>Hm.</think>")],
  "qwen2-vl": [
    thousandths,
    thoughtAndAction(([x, y]) => `start_box='[${x - 9}, ${y - 4}, ${x + 9}, ${y + 4}]'`, "Action_Summary: Next."),
  ],
  "qwen2.5-vl": [
    resizedPixels,
    (move) => ({ content: `<tool_call>\n${JSON.stringify(mobileUse(move))}\n</tool_call>` }),
  ],
  "qwen3-vl": [thousandths, (move) => toolCall(mobileUse(move))],
  general: [pixels, (move) => toolCall(offeredTool(move))],
};

export const MODEL_NAMES = Object.keys(MODELS);

function towardsAbout(find) {
  if (find("iOS Version")) return { answer: "About is open" };
  const row = find("Software Update") ? find("About") : find("Airplane Mode") && find("General");
  return row ? { row } : { app: "Settings" };
}

/** A scripted reply that taps a text, wherever the image shows it. */
export const tapOn = (text) => async (sight) => `Action: click(point='<point>${await sight.placeOf(text)}</point>')`;

/**
 * A chat endpoint on loopback that reads the image it is sent, and heads for About in Settings.
 *
 * Entries of `script` answer first, one for each request. One is the reply's text, `{content, finish_reason}`,
 * `{status, headers, body}`, `{hang: true}`, or a function that gives one of those, or nothing for the usual answer.
 */
export async function startEndpoint(home) {
  const ocr = new OcrClient(home, ocrSchema.parse({}));
  const endpoint = { script: [], requests: [] };

  async function read(image) {
    const { width, height } = await sharp(image).metadata();
    const { lines } = await Deadline.run(80_000, (deadline) => ocr.read(image, {}, deadline));
    const squeezed = (text) => text.replaceAll(" ", "").toLowerCase();
    const find = (text) => {
      const line = lines.find((each) => squeezed(each.text).includes(squeezed(text)));
      return line && { x: line.left + line.width / 2, y: line.top + line.height / 2 };
    };
    return { size: { width, height }, find };
  }

  async function answer(request) {
    const [numbers, words] = MODELS[request.body.model];
    const placeOf = async (text) => {
      const { size, find } = await read(request.image);
      return numbers(find(text), size);
    };
    const next = endpoint.script.shift();
    const scripted = typeof next === "function" ? await next({ placeOf }) : next;
    if (scripted !== undefined) return typeof scripted === "string" ? { content: scripted } : scripted;
    const { size, find } = await read(request.image);
    const { row, ...move } = towardsAbout(find);
    return words({ ...move, at: row && numbers(row, size) });
  }

  async function serve(incoming, response) {
    if (incoming.method !== "POST" || incoming.url !== "/v1/chat/completions") return response.writeHead(404).end();
    const body = await json(incoming);
    const parts = body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : [{ text: content }]));
    const images = parts.flatMap((part) => part.image_url?.url.split("base64,")[1] ?? []);
    const text = parts.map((part) => part.text ?? "").join("\n");
    const image = Buffer.from(images[0], "base64");
    const request = { headers: incoming.headers, body, text, image, images: images.length, at: Date.now() };
    endpoint.requests.push(request);

    const { hang, status = 200, headers, body: raw, finish_reason = "stop", ...message } = await answer(request);
    if (hang) return undefined;
    const completion = {
      id: `chatcmpl-${endpoint.requests.length}`,
      object: "chat.completion",
      model: body.model,
      choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason }],
      usage: { prompt_tokens: 900, completion_tokens: 100, total_tokens: 1000 },
    };
    const sent = status === 200 ? completion : { error: { message: "Scripted failure" } };
    return response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(raw ?? JSON.stringify(sent));
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(endpoint, {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    reset: () => Object.assign(endpoint, { script: [], requests: [] }),
    stop() {
      ocr.close();
      server.close().closeAllConnections();
    },
  });
}

import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { sendJson } from "../support/http.ts";
import { marksOf } from "../support/processes.ts";
import type { Contender } from "./contender.ts";

const TO_ABOUT = [{ launch: "Settings" }, { tap: "General" }, { tap: "About" }];

/** The peers get a bare environment, and loading extra certificates slows the start of every Node process. */
const AS_THE_PEERS = { NODE_EXTRA_CA_CERTS: undefined };

/** With `defaults`, the approval gate is on and every input settles and reads the screen. */
export async function startPhonefleet(simulator, { defaults }: { defaults: boolean }): Promise<Contender> {
  const settings = defaults ? { access: "confirm", touch_gate: "auto" } : {};
  const fleet = await startFleet({ simulator, config: { defaults: settings }, env: AS_THE_PEERS });
  const mcp = await fleet.mcp();

  async function call(name: string, args: object) {
    const reply = await mcp.tool(name, args);
    assert(!reply.isError, reply.text);
    return reply;
  }

  async function stepByStep(phone: string): Promise<string[]> {
    return [
      (await call("launch", { phone, app: "Settings", restart: true })).text,
      (await call("tap", { phone, text: "General" })).text,
      (await call("tap", { phone, text: "About" })).text,
    ];
  }

  const heights = new Map<string, number>();
  async function modelScreenshot(phone: string, height: number): Promise<string> {
    if (!heights.has(phone)) heights.set(phone, (await fleet.client.status({ phone })).height);
    return (await call("screen", { phone, scale: height / heights.get(phone), format: "jpeg" })).image.data;
  }

  const authorization = `Bearer ${fleet.token}`;
  return {
    tap: (phone, point) => call("tap", { phone, ...point, look: defaults }),
    nativeScreenshot: async (phone) =>
      (await sendJson("POST", `${fleet.url}/v1/screen`, { phone, scale: 3, format: "png" }, { authorization })).image,
    modelScreenshot,
    elements: async (phone) => (await call("look", { phone })).text,
    aboutTasks: {
      "a call for each step": stepByStep,
      batched: async (phone) => [(await call("batch", { phone, steps: TO_ABOUT })).text],
    },
    async listTools() {
      const another = await fleet.mcp();
      await another.client.listTools();
      return another.close;
    },
    marks: marksOf(fleet),
    stop: () => fleet.stop(),
  };
}

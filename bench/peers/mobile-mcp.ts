import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { connectMcp } from "@phonefleet/e2e/fleet";
import type { Contender } from "./contender.ts";
import { installPeer } from "./install.ts";

export async function startMobileMcp(sim): Promise<Contender> {
  const bin = path.join(installPeer("mobile-mcp"), "node_modules/.bin");
  const home = mkdtempSync(path.join(tmpdir(), "mobile-mcp-"));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MOBILEMCP_DISABLE_TELEMETRY: "1",
    MOBILECLI_FLEET_URL: "ws://127.0.0.1:9",
    USBMUXD_SOCKET_ADDRESS: sim.usbmux_tcp,
  };
  // If this port is free, mobile-mcp forwards the first phone to it and then sends that phone everyone's commands.
  const placeholder = createServer((_, response) => response.writeHead(404).end()).listen(8100, "127.0.0.1");
  await once(placeholder, "listening");

  const server = { command: process.execPath, args: [path.join(bin, "mcp-server-mobile")], env, stderr: "ignore" };
  const connect = () => connectMcp(new StdioClientTransport(server), "bench");
  const mcp = await connect();

  async function call(name: string, phone: string, args = {}) {
    const reply = await mcp.tool(name, { device: sim.phone(phone).udid, ...args });
    assert(!reply.isError, reply.text);
    return reply;
  }
  const elements = async (phone) => (await call("mobile_list_elements_on_screen", phone)).text;
  const tap = (phone, point) => call("mobile_click_on_screen_at_coordinates", phone, point);

  /** Its launch needs a service that the simulator lacks for old iOS, so that call is counted, with no bytes. */
  async function toAbout(phone: string, tapAndList: (point) => Promise<string[]>, launchCalls: string[]) {
    await sim.fault(phone, "launch", { app: "Settings" });
    const replies = [...launchCalls, await elements(phone)];
    for (const label of ["General", "About"]) {
      const row = new RegExp(`"${label}".* at=(\\d+),(\\d+) size=(\\d+)x(\\d+)`).exec(replies.at(-1));
      const [x, y, width, height] = row.slice(1).map(Number);
      replies.push(...(await tapAndList({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) })));
    }
    return replies;
  }

  async function tapAndListInOne(phone: string, point) {
    const steps = [{ name: "mobile_click_on_screen_at_coordinates", arguments: point }];
    return [(await call("mobile_batch_commands", phone, { steps, listElementsAtEnd: true })).text];
  }

  return {
    tap,
    elements,
    modelScreenshot: async (phone, maxSize) => (await call("mobile_take_screenshot", phone, { maxSize })).image.data,
    aboutTasks: {
      "a call for each step": (phone) =>
        toAbout(phone, async (point) => [(await tap(phone, point)).text, await elements(phone)], [""]),
      batched: (phone) => toAbout(phone, (point) => tapAndListInOne(phone, point), []),
    },
    async listTools() {
      const another = await connect();
      await another.client.listTools();
      return another.close;
    },
    marks: [`HOME=${home}`],
    async stop() {
      await mcp.close();
      execFileSync(path.join(bin, "mobilecli"), ["daemon", "stop"], { env, stdio: "ignore" });
      placeholder.close();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

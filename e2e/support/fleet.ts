import { execFile, spawn } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { bridgeService, connect } from "@phonefleet/client";
import { entryPath, homeAt, readToken } from "@phonefleet/core";
import { stringify } from "smol-toml";
import { endProcess, readyLine, startSim } from "./sim.ts";

const READY_LIMIT_MS = 80_000;

/** An empty home whose commands can reach the given simulator and nothing else. */
export function makeHome(sim, extraEnv = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "pf-"));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("PHONEFLEET_"));
  const nowhere = { USBMUXD_SOCKET_ADDRESS: `unix:${folder}/no-usbmuxd`, PHONEFLEET_TUNNELD: "http://127.0.0.1:1" };
  const env = { ...Object.fromEntries(inherited), ...(sim?.env ?? nowhere), PHONEFLEET_HOME: folder, ...extraEnv };

  /** Runs a command to its end. `json` is its output parsed, when `--json` was passed. */
  function run(program, args, { input, ...options } = {}) {
    return new Promise((resolve) => {
      const settings = { maxBuffer: 2 ** 28, ...options, env: { ...env, ...options.env } };
      const child = execFile(process.execPath, [entryPath(program), ...args], settings, (error, stdout, stderr) => {
        const json = args.includes("--json") && stdout ? JSON.parse(stdout.trim().split("\n").at(-1)) : undefined;
        resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr, json });
      });
      child.stdin.end(input);
    });
  }

  return {
    ...homeAt(folder),
    env,
    cli: (args, options) => run("phonefleet", args, options),
    leaseCli: (args, options) => run("phonefleet-lease", args, options),
    /** In one step, so that a call which is under way never finds the file half written. */
    writeConfig(config) {
      const { configFile } = homeAt(folder);
      writeFileSync(`${configFile}.new`, stringify(config));
      renameSync(`${configFile}.new`, configFile);
    },
    async remove() {
      await bridgeService(homeAt(folder)).stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** An MCP client. `tool` resolves with the reply's text and image, and never throws for a tool's error. */
export async function connectMcp(transport, name) {
  const client = new Client({ name, version: "1" });
  await client.connect(transport);
  async function tool(toolName, args = {}, options = {}) {
    const { content, isError = false } = await client.callTool({ name: toolName, arguments: args }, undefined, options);
    return { isError, text: content[0].text, image: content.find((part) => part.type === "image") };
  }
  return { client, transport, tool, close: () => client.close() };
}

/**
 * A simulator, a home and a bridge, with every phone ready.
 *
 * `sim` holds flags of `phonefleet sim`, or `simulator` is one that is already running and `only` names its phones
 * to use. `config` is merged over a config with `access = "full"`; its `phones` are keyed by the simulator's names.
 */
export async function startFleet({ sim: flags = { phones: 1 }, simulator, only, config = {}, env } = {}) {
  const sim = simulator ?? (await startSim(flags));
  const home = makeHome(sim, env);
  const names = only ?? sim.phones.map(({ name }) => name);
  const mcpClients = [];

  const fleet = {
    sim,
    home,
    names,
    cli: home.cli,

    /** Rewrites the config. The bridge applies it before the next call. */
    configure({ defaults, phones = {}, ...rest } = {}) {
      const entries = names.map((name) => [name, { udid: sim.phone(name).udid, ...phones[name] }]);
      // Otherwise the simulator would encode video for every tap and every viewer.
      const quick = { access: "full", touch_gate: "none", live_view: "stills" };
      home.writeConfig({ ...rest, defaults: { ...quick, ...defaults }, phones: Object.fromEntries(entries) });
    },

    /** Also sets `bridge` (its process), `url`, `token`, `workspace`, and the typed clients `client` and `operator`. */
    async startBridge() {
      const args = [entryPath("phonefleet"), "serve", "--port", "0", "--json"];
      fleet.bridge = spawn(process.execPath, args, { env: home.env, stdio: ["ignore", "pipe", "inherit"] });
      Object.assign(fleet, await readyLine(fleet.bridge));
      fleet.client = await connect({ url: fleet.url, token: fleet.token });
      fleet.operator = await connect({ url: fleet.url, token: readToken(home, "operator"), name: "operator" });
    },

    async phone(name) {
      const { phones } = await fleet.client.devices();
      return phones.find(({ alias }) => alias === name);
    },

    async untilReady(wanted = names) {
      for (const giveUpAt = Date.now() + READY_LIMIT_MS; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
        const { phones } = await fleet.client.devices();
        const late = phones.filter(({ alias, state }) => wanted.includes(alias) && state !== "ready");
        if (late.length === 0) return;
        if (Date.now() > giveUpAt) throw new Error(`Not ready: ${JSON.stringify(late)}`);
      }
    },

    /** Over `stdio` or `http`. Closed by `stop`. */
    async mcp(over = "stdio", { name = "test", tools } = {}) {
      const args = [entryPath("phonefleet"), "mcp", ...(tools ? ["--tools", tools] : [])];
      const requestInit = { headers: { authorization: `Bearer ${fleet.token}` } };
      const transport =
        over === "stdio"
          ? new StdioClientTransport({ command: process.execPath, args, env: home.env })
          : new StreamableHTTPClientTransport(new URL(`/mcp?tools=${tools ?? ""}`, fleet.url), { requestInit });
      const mcp = await connectMcp(transport, name);
      mcpClients.push(mcp);
      return mcp;
    },

    async stop() {
      await Promise.all(mcpClients.map((mcp) => mcp.close()));
      if (fleet.bridge) await endProcess(fleet.bridge);
      await home.remove();
      if (!simulator) await sim.stop();
    },
  };

  try {
    fleet.configure(config);
    await fleet.startBridge();
    await fleet.untilReady();
  } catch (error) {
    await fleet.stop();
    throw error;
  }
  return fleet;
}

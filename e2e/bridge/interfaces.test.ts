import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { entryPath } from "@phonefleet/core";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

let fleet;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 1 }, env: { PHONEFLEET_LOG: "debug" } });
});
afterAll(() => fleet?.stop());

/** `fetch` will not send a Host or an Upgrade of our choosing. */
function send(method, route, headers = {}, body = "") {
  return new Promise((resolve, reject) => {
    request(new URL(route, fleet.url), { method, headers, agent: false })
      .on("response", (reply) => {
        readAll(reply).then(
          (text) => resolve({ status: reply.statusCode, headers: reply.headers, body: text }),
          reject,
        );
      })
      .on("upgrade", (_, socket) => resolve({ status: 101, socket: socket.destroy() }))
      .on("error", reject)
      .end(body);
  });
}

const bearer = () => ({ authorization: `Bearer ${fleet.token}` });

describe("who may call", () => {
  const upgrade = { connection: "upgrade", upgrade: "websocket" };
  const routes = [
    ["POST", "/v1/devices"],
    ["POST", "/mcp"],
    ["GET", "/mcp"],
    ["GET", "/events"],
    ["GET", "/metrics"],
    ["POST", "/credentials"],
    ["GET", "/mcp/lines", upgrade],
    ["GET", "/live", upgrade],
  ].map(([method, route, headers = {}]) => [method, route, headers]);

  test.each(routes)("%s %s needs a token, a loopback Host and its own Origin", async (method, route, headers) => {
    const statusWith = async (more) => (await send(method, route, { ...headers, ...more })).status;
    expect(await statusWith({})).toBe(401);
    expect(await statusWith({ authorization: "Bearer wrong" })).toBe(401);
    expect(await statusWith({ ...bearer(), host: "phones.example" })).toBe(403);
    for (const origin of ["http://phones.example", "null", "http://127.0.0.1:1"]) {
      expect(await statusWith({ ...bearer(), origin })).toBe(403);
    }
  });

  test("the bridge is on loopback, and its files are the user's alone", () => {
    expect(new URL(fleet.url).hostname).toBe("127.0.0.1");
    const { stateDir } = fleet.home;
    expect(statSync(stateDir).mode & 0o777).toBe(0o700);
    expect(readdirSync(stateDir)).toEqual(expect.arrayContaining(["agent.token", "operator.token"]));
    for (const file of readdirSync(stateDir).filter((name) => /\.(token|log|sock)$/.test(name))) {
      expect([file, statSync(path.join(stateDir, file)).mode & 0o077]).toEqual([file, 0]);
    }
  });

  test("an agent cannot do what is the operator's", async () => {
    await expect(fleet.client.approve({ id: "x" })).rejects.toMatchObject({ code: "denied" });
    await expect(fleet.client.take_over()).rejects.toMatchObject({ code: "denied" });
    await expect(fleet.client.release({ force: true })).rejects.toMatchObject({ code: "denied" });
    expect((await send("POST", "/credentials", bearer())).status).toBe(403);
  });

  test("the sign-in link works once, and its cookie only for our own page", async () => {
    const { status, headers } = await send("GET", fleet.workspace);
    expect(status).toBe(303);
    expect(headers["set-cookie"][0]).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await send("GET", fleet.workspace)).status).toBe(401);

    const cookie = headers["set-cookie"][0].split(";")[0];
    expect((await send("POST", "/v1/unhalt", { cookie })).status).toBe(200);
    expect((await send("POST", "/v1/unhalt", { cookie: cookie.replace("=1", "=2") })).status).toBe(401);
    expect((await send("GET", "/metrics", { cookie, "sec-fetch-site": "same-site" })).status).toBe(401);
  });

  test("credentials are not printed to a pipe unless --json asks", async () => {
    const { stdout } = await fleet.cli(["serve"]);
    expect(stdout).toContain(fleet.url);
    expect(stdout).not.toMatch(new RegExp(`${fleet.token}|code=`));
  });

  test("a client of another version is told so", async () => {
    const { body } = await send("POST", "/v1/devices", { ...bearer(), "x-phonefleet-version": "0.0.1" });
    expect(JSON.parse(body).error).toMatchObject({ code: "unsupported", hint: expect.stringContaining("stop") });
  });
});

describe("HTTP", () => {
  test.each([
    ["tap", '{"x":1,"y":1,"cuont":2}', 400, /unknown name "cuont"; the valid names are: .*count/],
    ["tap", '{"x":"left","y":1}', 400, /x: .*number/],
    ["tap", '{"x":9000,"y":1}', 400, /402/],
    ["tap", "{x:1}", 400, /not JSON/],
    ["tap", "[]", 400, /object/],
    ["type", JSON.stringify({ text: "a".repeat(10_001) }), 400, /10000/],
    ["tapp", "{}", 404, /The operations are: .*tap/],
  ])("bad input to %s names its cause and sends nothing (%#)", async (name, body, status, cause) => {
    const reply = await send("POST", `/v1/${name}`, bearer(), body);
    expect(JSON.parse(reply.body).error).toMatchObject({ message: expect.stringMatching(cause), delivered: "no" });
    expect(reply.status).toBe(status);
    expect((await fleet.sim.truth("alpha")).inputs).toEqual([]);
  });

  test("a request over the size limit is refused before it is read", async () => {
    const { body } = await send("POST", "/v1/type", { ...bearer(), "content-length": 5_000_000 }, "{");
    expect(JSON.parse(body).error.message).toMatch(/limit of 4194304 bytes/);
  });
});

describe("MCP", () => {
  test("every tool's schema is a plain object, and the default list is small", async () => {
    const { tools: listed } = await (await fleet.mcp()).client.listTools();
    expect(JSON.stringify({ tools: listed }).length).toBeLessThan(13_000);

    const { tools } = await (await fleet.mcp("http", { tools: "all" })).client.listTools();
    expect(tools.length).toBeGreaterThan(listed.length);
    expect(tools.map(({ name }) => name)).not.toContain("approve");
    for (const { inputSchema } of tools) {
      expect(inputSchema).toMatchObject({ type: "object", properties: expect.any(Object) });
      expect(Object.keys(inputSchema).filter((key) => key.endsWith("Of"))).toEqual([]);
    }
    const hintsOf = (wanted) => tools.find(({ name }) => name === wanted).annotations;
    expect(hintsOf("look")).toEqual({ readOnlyHint: true });
    expect(hintsOf("tap")).toEqual({ destructiveHint: true });
    expect(hintsOf("acquire")).toEqual({ destructiveHint: false });
  });

  test("an image too large for a model is shrunk, and the text gives its new size", async () => {
    const { text, image } = await (await fleet.mcp()).tool("screen", { scale: 3 });
    const { width, height } = await sharp(Buffer.from(image.data, "base64")).metadata();
    expect(height).toBe(1568);
    expect(text).toContain(`${width}x${height}, ${(width / 402).toFixed(4)} px per point`);
  });

  test("with debug logging on, every line on stdout is JSON-RPC", async () => {
    const relay = spawn(process.execPath, [entryPath("phonefleet"), "mcp"], { env: fleet.home.env });
    const call = { jsonrpc: "2.0", id: 'a"1', method: "tools/call", params: { name: "status" } };
    let output = "";
    relay.stdout.on("data", (chunk) => (output += chunk));
    relay.stdin.write(`not json\n${JSON.stringify(call)}\r\n`);
    await expect.poll(() => output, { timeout: 30_000 }).toContain("alpha");
    relay.stdin.end();
    await once(relay, "exit");
    const messages = output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(messages).toMatchObject([
      { jsonrpc: "2.0", error: { code: -32_700 } },
      { jsonrpc: "2.0", id: 'a"1', result: {} },
    ]);
  });

  test.each(["legacy", "auto"])("a client from the 2.x SDK calls our tools, negotiating by %s", async (mode) => {
    const client = new Client({ name: "outside", version: "1" }, { versionNegotiation: { mode } });
    const url = new URL("/mcp", fleet.url);
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers: bearer() } }));
    expect((await client.callTool({ name: "devices", arguments: {} })).content[0].text).toMatch(/^alpha ready/);
    await client.close();
  });

  test("a stdio client that speaks only 2026-07-28 lists tools, and holds a phone under its name", async () => {
    const client = new Client(
      { name: "modern", version: "1" },
      { versionNegotiation: { mode: { pin: "2026-07-28" } } },
    );
    const args = [entryPath("phonefleet"), "mcp"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env: fleet.home.env }));
    const call = (name, input) => client.callTool({ name, arguments: input });
    const holders = async () => JSON.stringify(await fleet.client.devices());

    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("tap");
    expect(await call("status", { phone: "zulu" })).toMatchObject({ isError: true });
    expect((await call("press", { phone: "alpha", button: "home", look: false })).isError).toBeUndefined();
    await expect.poll(holders).toContain("modern (mcp");
    await client.close();
    await expect.poll(holders, { timeout: 30_000 }).not.toContain("modern (mcp");
  });

  test("the MCP Inspector calls our tools", async () => {
    const inspector = fileURLToPath(new URL("../node_modules/.bin/mcp-inspector", import.meta.url));
    const target = [`${fleet.url}/mcp`, "--transport", "http", "--header", `Authorization: Bearer ${fleet.token}`];
    const call = ["--method", "tools/call", "--tool-name", "status", "--tool-arg", "phone=alpha"];
    const env = { ...fleet.home.env, HOME: fleet.home.configDir };
    const { stdout } = await promisify(execFile)(inspector, ["--cli", ...target, ...call], { env });
    expect(JSON.parse(stdout).content[0].text).toContain("iOS 27.0");
  });
});

describe("the command line", () => {
  test("prints what HTTP returns, and saves an image", async () => {
    expect((await fleet.cli(["status", "ALPHA", "--json"])).json).toEqual(await fleet.client.status());
    const file = path.join(fleet.home.configDir, "shot.png");
    await fleet.cli(["screen", "-o", file]);
    expect(await sharp(readFileSync(file)).metadata()).toMatchObject({ format: "png", width: 402, height: 874 });
  });

  test("text reaches the phone as it was typed", async () => {
    await fleet.cli(["launch", "alpha", "Notes"]);
    await fleet.cli(["type", "alpha", "--look", "false", "007"]);
    await fleet.cli(["type", "--phone=alpha", "--text", "--json!", "--no-look"]);
    await expect
      .poll(async () => (await fleet.sim.truth("alpha")).focused_text, { timeout: 20_000 })
      .toBe("007--json!");
  });

  test.each([
    [["tap", "alpha", "--txet", "a"], 2, /^invalid_argument: .*--txet.*--text/],
    [["tpa"], 2, /^invalid_argument: .*tpa.*tap/],
    [["status", "zulu"], 1, /^unknown_phone: .*alpha/],
  ])("%j fails with the valid choices", async (args, code, message) => {
    expect(await fleet.cli(args)).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
  });
});

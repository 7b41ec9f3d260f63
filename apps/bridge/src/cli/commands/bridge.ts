import { spawn } from "node:child_process";
import { bridgeService } from "@phonefleet/client";
import { currentHome, demoHome, demoService, PhonefleetError } from "@phonefleet/core";
import { type Command, InvalidArgumentError } from "commander";
import type { Credentials } from "../../http/sign-in.ts";
import { fetchCredentials } from "../connection.ts";
import { print, printProgress, wantsJson, withExamples } from "../output.ts";

export function addBridgeCommands(program: Command): void {
  const serve = program
    .command("serve")
    .description("Runs the bridge in the foreground. Other commands start it in the background when they need it.")
    .option("--port <number>", "The loopback port; 0 picks a free one", parsePort)
    .action(async ({ port }: { port?: number }) => printCredentials(serve, await serveOrJoin(port)));
  withExamples(serve, ["", "--port 0 --json"]);

  const stop = program
    .command("stop")
    .description("Ends the bridge and its workers. With --sim, the demo's bridge and its simulated phones.")
    .action(async () => {
      const stopped = await (program.opts().sim ? stopDemo() : bridgeService(currentHome()).stop());
      print(stop, { stopped }, stopped ? "Stopped." : "Nothing was running.");
    });
  withExamples(stop, ["", "--sim"]);

  const mcp = program
    .command("mcp")
    .description("Serves MCP on stdin and stdout.")
    .option("--tools <groups>", "More groups of tools to list, separated by commas, or `all`")
    .action(async ({ tools }: { tools?: string }) => {
      const { startRelay } = await import("../../mcp/relay.ts");
      startRelay(tools);
    });
  withExamples(mcp, ["", "--sim --tools device,jobs"]);

  const open = program
    .command("open")
    .description("Opens the workspace in a browser, by a new single-use link.")
    .action(async () => {
      const credentials = await fetchCredentials();
      printCredentials(open, credentials);
      if (process.stdout.isTTY && !wantsJson(open)) openInBrowser(credentials.workspace);
    });
  withExamples(open, ["", "--json"]);
}

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is 0 to 65535.");
  return Number(text);
}

async function serveOrJoin(port: number | undefined): Promise<Credentials> {
  const home = currentHome();
  if (await bridgeService(home).claim()) {
    const { startBridge } = await import("../../bridge.ts");
    const bridge = await startBridge(home, port);
    await bridge.settled();
    return bridge.credentials();
  }

  const running = await fetchCredentials();
  if (port && new URL(running.url).port !== String(port)) {
    const hint = "Run `phonefleet stop` first.";
    throw new PhonefleetError("busy", `This home's bridge is already running at ${running.url}`, { hint });
  }
  printProgress("This home's bridge is already running.");
  return running;
}

export async function stopDemo(): Promise<boolean> {
  const bridgeWasRunning = await bridgeService(demoHome()).stop();
  return (await demoService().stop()) || bridgeWasRunning;
}

/** A log file or a CI page must not end up holding the token or a sign-in link. */
export function printCredentials(command: Command, credentials: Credentials): void {
  const { url, token, workspace } = credentials;
  const lines = process.stdout.isTTY
    ? [`Workspace    ${workspace}`, `MCP          ${url}/mcp`, `Agent token  ${token}`]
    : [`The bridge is at ${url}. For its token and sign-in link, use a terminal or --json.`];
  print(command, credentials, lines.join("\n"));
}

/** The link has been printed, so a machine with no browser loses nothing. */
function openInBrowser(link: string): void {
  const opener = process.platform === "darwin" ? "open" : "xdg-open";
  spawn(opener, [link], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}

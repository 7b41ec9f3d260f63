import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { sendJson } from "./support/http.ts";
import { flatScreen, listTree, photoScreen } from "./support/screens.ts";
import { figure, median, sample, startTable } from "./support/timing.ts";

const QUICK = { look: false };

/** Each case puts the phone in a state, once, and then repeats one call that leaves it there. */
const CASES = [
  { name: "status", args: {} },
  { name: "screen", args: {}, title: "screen, flat", show: async () => ["screen", await flatScreen()] },
  { name: "screen", args: {}, title: "screen, photo", show: async () => ["screen", await photoScreen()] },
  { name: "look", args: {}, app: "Settings" },
  { name: "look", args: {}, title: "look, 50 nodes", show: async () => ["tree", listTree(50)], only: "wda" },
  { name: "look", args: {}, title: "look, 5,000 nodes", show: async () => ["tree", listTree(5000)], only: "wda" },
  { name: "find_text", args: { text: "General" }, app: "Settings" },
  { name: "expect", args: { text: "General" }, app: "Settings" },
  { name: "extract", args: { text: "General" }, app: "Settings" },
  { name: "tap", args: { x: 150, y: 10, ...QUICK } },
  { name: "swipe", args: { from_x: 50, from_y: 10, to_x: 90, to_y: 10, duration_ms: 50, ...QUICK } },
  { name: "press", args: { button: "volume_up", ...QUICK } },
  { name: "launch", args: { app: "Settings", ...QUICK } },
  { name: "open_url", args: { url: "https://example.com", ...QUICK } },
  { name: "apps", args: {} },
  { name: "type", args: { text: "ten chars.", ...QUICK }, title: "type, 10 characters", app: "Notes" },
  { name: "type", args: { text: "ten chars.".repeat(1000), ...QUICK }, title: "type, 10,000", app: "Notes", rounds: 1 },
];

async function interfacesOf(fleet) {
  const overMcp = async (transport: string) => {
    const { tool } = await fleet.mcp(transport);
    return async (name, args) => {
      const { isError, text } = await tool(name, args, { timeout: 600_000 });
      assert(!isError, text);
    };
  };
  const authorization = `Bearer ${fleet.token}`;
  return {
    "MCP stdio": await overMcp("stdio"),
    "MCP HTTP": await overMcp("http"),
    HTTP: (name, args) => sendJson("POST", `${fleet.url}/v1/${name}`, args, { authorization }),
    Client: (name, args) => fleet.client.call(name, args),
    Step: (name, { phone, lease, ...args }) => fleet.client.batch({ phone, lease, steps: [{ [name]: args }] }),
    async CLI(name, args) {
      const { code, stderr } = await fleet.cli([
        name,
        ...Object.entries(args).map(([key, value]) => `--${key}=${String(value)}`),
      ]);
      assert.equal(code, 0, stderr);
    },
  };
}

/** The median milliseconds of each common operation, through each interface, on both drivers. */
export default async function operationsBenchmark(): Promise<void> {
  const fleet = await startFleet({ sim: { phones: 2, wda: 1, "transition-ms": 0 } });
  try {
    const interfaces = await interfacesOf(fleet);
    for (const [phone, driver] of Object.entries({ alpha: "coredevice", bravo: "wda" })) {
      const addRow = startTable(`${driver}, median ms`, ...Object.keys(interfaces));
      const { lease } = await fleet.client.acquire({ phone });
      for (const { name, args, title = name, app, show, only = driver, rounds = 15 } of CASES) {
        if (only !== driver) continue;
        const cells: string[] = [];
        for (const [way, call] of Object.entries(interfaces)) {
          if (cells.length === 0 || name === "type") await prepare(fleet.sim, phone, app, await show?.());
          const size = { rounds: way === "CLI" ? Math.min(rounds, 3) : rounds, warmUp: rounds > 1 ? 2 : 0 };
          cells.push(figure(median(await sample(size, () => call(name, { phone, lease, ...args })))));
        }
        addRow(title, ...cells);
      }
    }
  } finally {
    await fleet.stop();
  }
}

async function prepare(sim, phone: string, app: string | undefined, shown: [route: string, body: unknown] | undefined) {
  await sim.fault(phone, "reset");
  if (app) await sim.fault(phone, "launch", { app });
  if (shown) await sim.request("PUT", `/phones/${phone}/${shown[0]}`, shown[1]);
}

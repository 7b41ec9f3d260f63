// The simulator with what mobile-mcp needs beside WebDriverAgent: its own on-phone agent, and an iOS old enough for it
// to build no tunnel. The agent answers from the same phone, with the same pictures and trees.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { type SimDevice, Sources, startSimulator } from "@phonefleet/sim/embed";

const AGENT_PORT = 12_004;
const AGENT_APP = { bundleId: "com.mobilenext.devicekit-iosUITests.xctrunner", name: "DeviceKit" };

function installDeviceKit(device: SimDevice): void {
  const { phone } = device;
  const sources = new Sources(phone);
  phone.identity.version = "16.7";
  phone.install(AGENT_APP);
  device.on("reset", () => setImmediate(() => phone.install(AGENT_APP)));

  const dump = () => sources.serialised({ format: "json", excluded: [], maxDepth: 60 }).json.toString();
  // A tree that is put on the phone is made ready at once, as WebDriverAgent's is before the clock starts.
  phone.on("change", () => phone.customTree && dump());

  /** Each gives its result as JSON. */
  const methods = {
    "device.io.tap": ({ x, y }) => {
      phone.tap({ x, y });
      return "{}";
    },
    "device.screenshot": async () => `{"data":"${(await phone.png()).toString("base64")}"}`,
    "device.dump.ui": dump,
    "device.info": () => {
      const { scale, width, height } = phone.screen;
      return JSON.stringify({ scale, screenSize: { width, height } });
    },
  };

  async function answer(request): Promise<string> {
    if (request.method === "GET") return "{}";
    const { id, method, params } = await json(request);
    device.count(method);
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${await methods[method](params)}}`;
  }

  const server = createServer((request, response) => {
    void answer(request).then((body) => response.setHeader("content-type", "application/json").end(body));
  });
  device.listen(AGENT_PORT, (socket) => server.emit("connection", socket));
}

const options = { phones: 7, wda: 7, latency: "none", tunneld: "pymobiledevice3", prepare: installDeviceKit } as const;
const simulator = await startSimulator(options);
console.log(JSON.stringify(simulator.ready));
process.once("SIGTERM", () => void simulator.stop().then(() => process.exit(0)));

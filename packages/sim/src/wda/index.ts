import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { addPlainFault } from "../device/faults.ts";
import { Agent, RUNNER_BUNDLE_ID, type TreeFaults } from "./agent.ts";
import { serveMjpeg } from "./mjpeg.ts";
import { createWdaServer } from "./server.ts";

export const HTTP_PORT = 8100;
const MJPEG_PORT = 9100;
/** XCTest's own limit. */
const DEEPEST_SNAPSHOT = 62;

const healthyTrees = (): TreeFaults => ({ slowMs: 0, failsPastDepth: DEEPEST_SNAPSHOT });

/** The runner app: it serves WebDriverAgent while it runs. */
class WdaRunner {
  readonly bundleId = RUNNER_BUNDLE_ID;
  readonly treeFaults = healthyTrees();
  agent: Agent | undefined;
  /** `armed`: the next start will ask for the passcode. `showing`: a start is waiting for it. */
  prompt: "none" | "armed" | "showing" = "none";
  starts = 0;
  private closePorts: (() => void)[] = [];
  private readonly device: SimDevice;

  constructor(device: SimDevice) {
    this.device = device;
  }

  start(): void {
    this.stop();
    this.starts++;
    if (this.prompt === "none") this.serve();
    else this.prompt = "showing";
  }

  serve(): void {
    this.stop();
    const agent = new Agent(this.device, this.treeFaults);
    const server = createWdaServer(agent);
    this.agent = agent;
    this.closePorts = [
      this.device.listen(HTTP_PORT, (socket) => server.emit("connection", socket)),
      this.device.listen(MJPEG_PORT, (socket) => serveMjpeg(agent, socket)),
    ];
  }

  stop(): void {
    for (const close of this.closePorts.splice(0)) close();
    this.agent = undefined;
  }

  /** Sockets and a session that clients hold stay good, as a reset is no event on the phone. */
  reset(): void {
    Object.assign(this.treeFaults, healthyTrees());
    this.prompt = "none";
    this.starts = 0;
    if (this.agent) this.agent.runnerInFront = false;
    else this.serve();
  }
}

/** Installs WebDriverAgent on a phone and starts it. */
export function installWda(device: SimDevice): void {
  const runner = new WdaRunner(device);
  device.runner = runner;
  device.on("reboot", () => runner.stop());
  device.on("reset", () => runner.reset());
  device.addTruth(() => ({
    wda: {
      running: runner.agent !== undefined,
      starts: runner.starts,
      passcode_prompt: runner.prompt === "showing",
      session: runner.agent?.session?.id ?? null,
      sessions_opened: runner.agent?.sessionsOpened ?? 0,
    },
  }));
  addFaults(device, runner);
  runner.serve();
}

function addFaults(device: SimDevice, runner: WdaRunner): void {
  addPlainFault(device, "wda_session_replaced", "Another tool opens a WebDriverAgent session", () =>
    runner.agent?.openSession(),
  );
  addPlainFault(device, "wda_kill", "The WebDriverAgent runner ends", () => runner.stop());
  addPlainFault(device, "wda_start", "Someone starts the WebDriverAgent runner", () => runner.start());
  addPlainFault(device, "wda_passcode_prompt", "The runner ends, and each start waits on iOS's passcode prompt", () => {
    runner.stop();
    runner.prompt = "armed";
  });
  addPlainFault(device, "wda_passcode_entered", "Someone answers that prompt", () => {
    if (runner.prompt === "showing") runner.serve();
    runner.prompt = "none";
  });
  device.addFault("wda_slow_tree", {
    about: "Each dump of the tree takes `ms` longer, and blocks WebDriverAgent's queue meanwhile",
    details: z.object({ ms: z.number().min(0).max(600_000).default(45_000) }),
    apply: ({ ms }) => {
      runner.treeFaults.slowMs = ms;
    },
  });
  device.addFault("wda_deep_tree", {
    about: "A dump of more than `depth` levels fails as a stale element",
    details: z.object({ depth: z.int().min(1).default(DEEPEST_SNAPSHOT) }),
    apply: ({ depth }) => {
      runner.treeFaults.failsPastDepth = depth;
    },
  });
}

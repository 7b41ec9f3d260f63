import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Orientation } from "../../phone/index.ts";
import { type Agent, staleApp } from "../agent.ts";
import {
  anywhere,
  argumentsOf,
  inSession,
  type Request,
  type Route,
  Serialised,
  standalone,
  WdaError,
} from "../protocol.ts";
import { wholeRect } from "../source.ts";

const ORIENTATIONS: Record<Orientation, { name: string; z: number }> = {
  portrait: { name: "PORTRAIT", z: 0 },
  landscape_left: { name: "LANDSCAPE", z: 270 },
  landscape_right: { name: "UIA_DEVICE_ORIENTATION_LANDSCAPERIGHT", z: 90 },
  portrait_upside_down: { name: "UIA_DEVICE_ORIENTATION_PORTRAIT_UPSIDEDOWN", z: 180 },
};

export function screenRoutes(): Route[] {
  const encodedStills = new WeakMap<Buffer, Serialised>();

  async function screenshot({ agent }: Request): Promise<Serialised> {
    await agent.device.delay("still");
    const png = await agent.phone.png();
    return encodedStills.getOrInsertComputed(png, () => new Serialised(png.toString("base64")));
  }

  return [
    standalone(anywhere("GET /screenshot", screenshot)),
    anywhere("GET /source", source),
    anywhere("GET /wda/screen", ({ agent }) => {
      const { width, height, scale, statusBarHeight } = agent.phone.screen;
      return { screenSize: { width, height }, statusBarSize: { width, height: statusBarHeight }, displayId: 1, scale };
    }),
    anywhere("GET /rotation", ({ agent }) => ({ x: 0, y: 0, z: ORIENTATIONS[agent.phone.orientation].z })),
    anywhere("POST /rotation", ({ agent, body }) => {
      const wanted = argumentsOf(z.object({ x: z.literal(0), y: z.literal(0), z: z.literal([0, 90, 180, 270]) }), body);
      rotate(agent, (orientation) => orientation.z === wanted.z);
    }),
    anywhere("GET /orientation", ({ agent }) => {
      return agent.phone.orientation.startsWith("landscape") ? "LANDSCAPE" : "PORTRAIT";
    }),
    anywhere("POST /orientation", ({ agent, body }) => {
      rotate(agent, ({ name }) => name === String(body.orientation).toUpperCase());
    }),
    anywhere("GET /window/size", ({ agent }) => {
      const { width, height } = windowRect(agent);
      return { width, height };
    }),
    inSession("GET /window/rect", ({ agent }) => windowRect(agent)),
  ];
}

/** The app's window, which is not always the size of the screen. */
function windowRect(agent: Agent) {
  agent.requireApp();
  return wholeRect(agent.sources.root);
}

function rotate({ phone }: Agent, isWanted: (orientation: { name: string; z: number }) => boolean): void {
  const wanted = Object.entries(ORIENTATIONS).find(([, orientation]) => isWanted(orientation))?.[0];
  if (wanted) phone.rotate(wanted as Orientation);
  if (phone.orientation !== wanted) throw new WdaError("unknown error", "Unable To Rotate Device");
}

async function source({ agent, query }: Request): Promise<Serialised> {
  const format = (query.get("format") ?? "xml").toLowerCase();
  if (format !== "xml" && format !== "json") {
    throw new WdaError("invalid argument", `Unknown source format '${format}'. The simulator has xml and json.`);
  }
  await agent.device.delay("wdaTree");
  if (agent.treeFaults.slowMs > 0) await sleep(agent.treeFaults.slowMs, undefined, { ref: false });
  agent.requireApp();
  const maxDepth = agent.settings.snapshotMaxDepth;
  if (Math.min(maxDepth, agent.sources.depth) > agent.treeFaults.failsPastDepth) {
    throw staleApp(agent.phone.foregroundApp.bundleId, "Error kAXErrorIllegalArgument getting snapshot for element");
  }
  return agent.sources.serialised({ format, maxDepth, excluded: query.get("excluded_attributes")?.split(",") ?? [] });
}

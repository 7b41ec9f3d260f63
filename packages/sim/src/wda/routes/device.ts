import { z } from "zod";
import type { AlertInfo } from "../../phone/index.ts";
import type { Agent } from "../agent.ts";
import { anywhere, argumentsOf, described, inSession, type Request, type Route, WdaError } from "../protocol.ts";

/** UIDeviceBatteryStateCharging: a phone on a cable. */
const CHARGING = 2;

export function deviceRoutes(): Route[] {
  return [
    anywhere("GET /wda/locked", ({ agent }) => agent.phone.locked),
    anywhere("POST /wda/lock", ({ agent }) => {
      if (!agent.phone.locked) agent.phone.pressButton("lock");
    }),
    anywhere("POST /wda/unlock", ({ agent }) => unlock(agent)),

    anywhere("GET /alert/text", ({ agent }) => {
      const { title, message } = alertOf(agent);
      return [title, message].filter(Boolean).join("\n");
    }),
    inSession("GET /wda/alert/buttons", ({ agent }) => alertOf(agent).buttons),
    anywhere("POST /alert/accept", (request) => answerAlert(request, -1)),
    anywhere("POST /alert/dismiss", (request) => answerAlert(request, 0)),

    // iOS keeps the pasteboard from an app in the background, and says nothing about it.
    anywhere("POST /wda/getPasteboard", ({ agent }) => {
      return agent.runnerInFront ? Buffer.from(agent.phone.pasteboard).toString("base64") : "";
    }),
    anywhere("POST /wda/setPasteboard", ({ agent, body }) => {
      const { content } = argumentsOf(z.object({ content: z.string() }), body);
      if (agent.runnerInFront) agent.phone.pasteboard = Buffer.from(content, "base64").toString();
    }),

    anywhere("GET /wda/simulatedLocation", ({ agent: { phone } }) => {
      return phone.location ? { ...phone.location, altitude: 0 } : { latitude: null, longitude: null, altitude: null };
    }),
    anywhere("POST /wda/simulatedLocation", ({ agent, body }) => {
      agent.phone.location = argumentsOf(z.object({ latitude: z.number(), longitude: z.number() }), body);
    }),
    anywhere("DELETE /wda/simulatedLocation", ({ agent }) => {
      agent.phone.location = undefined;
    }),

    inSession("GET /wda/batteryInfo", ({ agent }) => ({ level: agent.phone.identity.battery / 100, state: CHARGING })),
    anywhere("GET /wda/device/info", ({ agent: { phone } }) => ({
      currentLocale: phone.identity.language,
      timeZone: "UTC",
      name: phone.identity.name,
      model: "iPhone",
      uuid: "unknown",
      userInterfaceIdiom: 0,
      userInterfaceStyle: "light",
      isSimulator: false,
      thermalState: 0,
    })),
  ];
}

/** Lights the screen and presses Home, which opens a phone without a passcode and asks for it on one with. */
function unlock({ phone }: Agent): void {
  if (!phone.locked) return;
  phone.wake();
  phone.pressButton("home");
  if (phone.locked) {
    throw new WdaError("unknown error", described("Timed out while waiting until the screen gets unlocked"));
  }
}

function alertOf(agent: Agent): AlertInfo {
  agent.requireApp();
  if (agent.phone.alert) return agent.phone.alert;
  throw new WdaError("no such alert", "An attempt was made to operate on a modal dialog when one was not open");
}

async function answerAlert({ agent, body }: Request, defaultIndex: number): Promise<void> {
  await agent.beginInput();
  const { buttons } = alertOf(agent);
  const button = typeof body.name === "string" ? body.name : (buttons.at(defaultIndex) ?? "");
  if (!agent.phone.answerAlert(button)) {
    throw new WdaError("invalid element state", `Failed to find button with label '${button}' for alert: Alert`);
  }
}

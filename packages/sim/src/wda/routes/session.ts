import { z } from "zod";
import type { Agent } from "../agent.ts";
import { argumentsOf, inSession, type Request, type Route, standalone, WdaError, withoutSession } from "../protocol.ts";

const capabilitySet = z.record(z.string(), z.unknown());
const newSession = z.object({
  capabilities: z.object({ alwaysMatch: capabilitySet.default({}), firstMatch: z.array(capabilitySet).default([]) }),
});

export function sessionRoutes(): Route[] {
  return [
    standalone(withoutSession("GET /status", ({ agent }) => status(agent))),
    withoutSession("POST /session", createSession),
    inSession("GET ", ({ agent }) => sessionInformation(agent)),
    standalone(inSession("DELETE ", ({ agent }) => agent.endSession())),
    inSession("POST /timeouts", () => null),
    inSession("GET /appium/settings", ({ agent }) => agent.settings),
    inSession("POST /appium/settings", ({ agent, body }) => {
      const { settings } = argumentsOf(z.object({ settings: capabilitySet.default({}) }), body);
      const known = Object.entries(settings).filter(([name]) => Object.hasOwn(agent.settings, name));
      return Object.assign(agent.settings, Object.fromEntries(known));
    }),
    withoutSession("GET /wda/healthcheck", ({ agent }) => agent.phone.pressButton("home")),
  ];
}

function status({ phone }: Agent): object {
  const { version } = phone.identity;
  return {
    ready: true,
    message: "WebDriverAgent is ready to accept commands",
    state: "success",
    os: { name: "iOS", version, sdkVersion: version, testmanagerdVersion: 65_535 },
    ios: { ip: null },
    build: {
      time: "Jan  1 2027 00:00:00",
      productBundleIdentifier: "com.facebook.WebDriverAgentRunner",
      version: "16.12.7",
    },
    device: "iphone",
  };
}

function sessionInformation({ session, phone }: Agent): object {
  return { sessionId: session?.id ?? null, capabilities: { device: "iphone", sdkVersion: phone.identity.version } };
}

function createSession({ agent, body }: Request): object {
  // The old session ends even when the new one is refused.
  agent.endSession();
  const capabilities = newSession.safeParse(body).data?.capabilities;
  if (!capabilities) throw new WdaError("session not created", "'capabilities' is mandatory to create a new session");
  const wanted = { ...capabilities.firstMatch[0], ...capabilities.alwaysMatch };
  const app = typeof wanted.bundleId === "string" ? wanted.bundleId : undefined;
  if (app && typeof agent.phone.launch(app, { restart: wanted.forceAppLaunch !== false }) === "string") {
    throw new WdaError("session not created", `Cannot launch ${app} application`);
  }
  agent.openSession(wanted.shouldTerminateApp === false ? undefined : app);
  return sessionInformation(agent);
}

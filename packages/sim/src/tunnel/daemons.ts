import { setTimeout as sleep } from "node:timers/promises";
import type { Hono } from "hono";
import { localApp } from "../wire/http.ts";
import { TUNNEL_HOST } from "../wire/listener.ts";
import type { Tunnel } from "./tunnel.ts";
import type { Tunnels } from "./tunnels.ts";

const POLL_MS = 50;
const LONGEST_WAIT_MS = 60_000;

function listing(tunnels: Tunnels): [udid: string, tunnel: Tunnel][] {
  return [...tunnels.listed].map(([device, tunnel]) => [device.udid, tunnel]);
}

function find(tunnels: Tunnels, udid: string | undefined): Tunnel | undefined {
  return listing(tunnels).find(([listed]) => listed === udid)?.[1];
}

function pymobiledevice3(tunnels: Tunnels): Hono {
  const interfaceOf = (udid: string) => `usbmux-${udid}-USB`;
  return localApp()
    .get("/", (context) => {
      const entries = listing(tunnels).map(([udid, { rsdPort }]) => [
        udid,
        [{ "tunnel-address": TUNNEL_HOST, "tunnel-port": rsdPort, interface: interfaceOf(udid) }],
      ]);
      return context.json(Object.fromEntries(entries));
    })
    .get("/hello", (context) => context.json({ message: "Hello, I'm alive" }))
    .get("/start-tunnel", (context) => {
      const udid = context.req.query("udid") ?? "";
      const tunnel = find(tunnels, udid);
      if (!tunnel) return context.json({ error: "task not created" }, 501);
      return context.json({ interface: interfaceOf(udid), address: TUNNEL_HOST, port: tunnel.rsdPort });
    })
    .notFound((context) => context.json({ detail: "Not Found" }, 404));
}

function goIos(tunnels: Tunnels): Hono {
  const entry = (udid: string, { rsdPort }: Tunnel) => ({
    address: TUNNEL_HOST,
    rsdPort,
    udid,
    userspaceTun: false,
    userspaceTunPort: 0,
  });
  return localApp()
    .get("/health", (context) => context.body(null))
    .get("/ready", (context) => context.body(null))
    .get("/tunnels", (context) => context.json(listing(tunnels).map(([udid, tunnel]) => entry(udid, tunnel))))
    .get("/tunnel/:udid", (context) => {
      const udid = context.req.param("udid");
      const tunnel = find(tunnels, udid);
      return tunnel ? context.json(entry(udid, tunnel)) : context.text("tunnel not found\n", 404);
    })
    .notFound((context) => context.text("404 page not found\n", 404));
}

function appium(tunnels: Tunnels): Hono {
  function entry(udid: string, tunnel: Tunnel) {
    const services = Object.fromEntries(tunnel.advertised().map(({ name, port }) => [name, { port: String(port) }]));
    const { rsdPort, createdAt } = tunnel;
    const usb = { deviceId: listing(tunnels).findIndex(([listed]) => listed === udid) + 1, connectionType: "USB" };
    return { udid, address: TUNNEL_HOST, rsdPort, services, ...usb, productId: 0, createdAt, lastUpdated: createdAt };
  }
  const notFound = (udid: string) => ({ error: `Tunnel not found for UDID: ${udid}` });

  return localApp()
    .get("/remotexpc/tunnels", (context) => {
      const entries = listing(tunnels).map(([udid, tunnel]) => [udid, entry(udid, tunnel)]);
      const counts = { totalTunnels: entries.length, activeTunnels: entries.length };
      const metadata = { lastUpdated: new Date().toISOString(), ...counts };
      return context.json({ status: "OK", tunnels: Object.fromEntries(entries), metadata });
    })
    .get("/remotexpc/tunnels/:udid", async (context) => {
      const udid = context.req.param("udid");
      const waitMs = Math.min(Number(context.req.query("waitMs") ?? 0), LONGEST_WAIT_MS);
      const until = Date.now() + waitMs;
      while (!find(tunnels, udid) && Date.now() < until) await sleep(POLL_MS);
      const tunnel = find(tunnels, udid);
      if (tunnel) return context.json({ status: "OK", ...entry(udid, tunnel) });
      return waitMs > 0 ? context.json({ status: "NOT_READY" }, 408) : context.json(notFound(udid), 404);
    })
    .post("/remotexpc/tunnels/:udid/refresh-services", (context) => {
      const udid = context.req.param("udid");
      const tunnel = find(tunnels, udid);
      return tunnel ? context.json({ status: "OK", ...entry(udid, tunnel) }) : context.json(notFound(udid), 404);
    })
    .notFound((context) => context.json({ error: "Not found" }, 404));
}

/** The HTTP API of each tunnel daemon, without the routes that stop tunnels or the daemon. */
export const TUNNEL_DAEMONS = { pymobiledevice3, "go-ios": goIos, appium };
export type TunnelDaemon = keyof typeof TUNNEL_DAEMONS;

import { get } from "node:http";
import { json } from "node:stream/consumers";
import { hasCode, messageOf, udidKey } from "@phonefleet/core";
import { z } from "zod";
import type { Tunnel, TunnelDaemonName } from "./route.ts";

const ANSWER_TIMEOUT_MS = 3000;

const port = z.int().min(1).max(65_535);
const pymobiledeviceEntry = z.object({
  "tunnel-address": z.string(),
  "tunnel-port": port,
  interface: z.string().catch(""),
});
const rsdEntry = z.object({
  udid: z.string(),
  address: z.string(),
  rsdPort: port,
  userspaceTun: z.boolean().catch(false),
  userspaceTunPort: z.int().catch(0),
});

type Listing = [udid: string, tunnel: Omit<Tunnel, "daemon">][];

/** One entry that cannot be read hides no other phone. */
function readable<Schema extends z.ZodType>(schema: Schema, entries: unknown[]): z.output<Schema>[] {
  return entries.flatMap((entry) => schema.safeParse(entry).data ?? []);
}

function readPymobiledevice(body: unknown): Listing {
  const phones = Object.entries(z.record(z.string(), z.array(z.unknown())).parse(body));
  return phones.flatMap(([udid, entries]): Listing => {
    const tunnels = readable(pymobiledeviceEntry, entries);
    const overUsb = tunnels.find((tunnel) => /usb$/i.test(tunnel.interface));
    const notWireless = tunnels.find((tunnel) => !/network|mobdev2|wi-?fi/i.test(tunnel.interface));
    const best = overUsb ?? notWireless ?? tunnels[0];
    return best ? [[udid, { host: best["tunnel-address"], port: best["tunnel-port"] }]] : [];
  });
}

function readRsdEntries(entries: unknown[]): Listing {
  return readable(rsdEntry, entries).map(({ udid, address, rsdPort, userspaceTun, userspaceTunPort }) => [
    udid,
    { host: address, port: rsdPort, ...(userspaceTun && { relayPort: userspaceTunPort }) },
  ]);
}

interface Dialect {
  name: TunnelDaemonName;
  usualUrl: string;
  /** Only ever a listing. These daemons also take GETs that stop them. */
  path: string;
  read(body: unknown): Listing;
}

const DIALECTS: Dialect[] = [
  { name: "pymobiledevice3", usualUrl: "http://127.0.0.1:49151", path: "/", read: readPymobiledevice },
  {
    name: "go-ios",
    usualUrl: "http://127.0.0.1:60105",
    path: "/tunnels",
    read: (body) => readRsdEntries(z.array(z.unknown()).nullable().parse(body) ?? []),
  },
  {
    name: "appium",
    usualUrl: "http://127.0.0.1:42314",
    path: "/remotexpc/tunnels",
    read: (body) => {
      const { tunnels } = z.object({ tunnels: z.record(z.string(), z.unknown()) }).parse(body);
      return readRsdEntries(Object.values(tunnels));
    },
  },
];

/** Undefined for an answer that is not JSON. `fetch` would load a second HTTP client into the bridge. */
function getJson(url: string, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    get(url, { signal, agent: false }, (response) => {
      json(response).then(
        (body) => resolve(response.statusCode === 200 ? body : undefined),
        (error: unknown) => (error instanceof SyntaxError ? resolve(undefined) : reject(error)),
      );
    }).on("error", reject);
  });
}

/** One place where a tunnel daemon may be, and what it last listed. */
export class TunnelDaemon {
  readonly url: string;
  /** By `udidKey`. */
  tunnels = new Map<string, Tunnel>();
  /** Why the last poll failed. */
  failure: string | undefined;
  #dialects: Dialect[];
  #request: AbortController | undefined;
  #running: Promise<void> | undefined;

  constructor(url: string, dialects: Dialect[]) {
    this.url = url.replace(/\/+$/, "");
    this.#dialects = dialects;
  }

  /** The one at `PHONEFLEET_TUNNELD`, of whichever kind, or else each kind in its usual place. */
  static all(env: NodeJS.ProcessEnv): TunnelDaemon[] {
    if (env.PHONEFLEET_TUNNELD) return [new TunnelDaemon(env.PHONEFLEET_TUNNELD.trim(), DIALECTS)];
    return DIALECTS.map((dialect) => new TunnelDaemon(dialect.usualUrl, [dialect]));
  }

  /** Never fails. Callers share a poll that is under way. */
  poll(): Promise<void> {
    this.#running ??= this.#poll().finally(() => (this.#running = undefined));
    return this.#running;
  }

  close(): void {
    this.#request?.abort();
  }

  async #poll(): Promise<void> {
    const request = new AbortController();
    this.#request = request;
    const timer = setTimeout(() => request.abort(), ANSWER_TIMEOUT_MS);
    try {
      this.tunnels = await this.#list(request.signal);
      this.failure = undefined;
    } catch (error) {
      const isSlow = request.signal.aborted;
      this.failure = isSlow ? "it does not answer" : describe(error);
      // A daemon that is only slow may still carry its tunnels, and each phone's link finds out for itself.
      if (!isSlow) this.tunnels = new Map();
    } finally {
      clearTimeout(timer);
    }
  }

  async #list(signal: AbortSignal): Promise<Map<string, Tunnel>> {
    for (const dialect of this.#dialects) {
      const listing = tryReading(dialect, await getJson(this.url + dialect.path, signal));
      if (!listing) continue;
      this.#dialects = [dialect, ...this.#dialects.filter((other) => other !== dialect)];
      return new Map(listing.map(([udid, tunnel]) => [udidKey(udid), { daemon: dialect.name, ...tunnel }]));
    }
    throw new Error("what answers there is not a tunnel daemon");
  }
}

function tryReading(dialect: Dialect, body: unknown): Listing | undefined {
  try {
    return dialect.read(body);
  } catch {
    return undefined;
  }
}

function describe(error: unknown): string {
  if (hasCode(error, "ERR_INVALID_URL", "ERR_INVALID_PROTOCOL")) return "it is not a URL like http://127.0.0.1:49151";
  return hasCode(error, "ECONNREFUSED") ? "nothing listens there" : messageOf(error);
}

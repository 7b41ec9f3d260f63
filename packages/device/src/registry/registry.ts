import { isDeepStrictEqual } from "node:util";
import { udidKey } from "@phonefleet/core";
import { usbmuxAddress } from "../wire/usbmux-address.ts";
import { type Problem, type Route, START_TUNNEL_FIX, type Tunnel } from "./route.ts";
import { TunnelDaemon } from "./tunnel-daemon.ts";
import { UsbmuxWatcher, type WatchedDevice } from "./usbmux-watcher.ts";

/** Tunnel daemons send no events. They are polled quickly for a while after something has happened. */
const POLL_MS = { eager: 200, missingTunnel: 1000, atRest: 3000 };
const EAGER_FOR_MS = 15_000;

interface RegistryOptions {
  /** Where `USBMUXD_SOCKET_ADDRESS` and `PHONEFLEET_TUNNELD` are read. One that is set is the only place tried. */
  env?: NodeJS.ProcessEnv;
  /** Called after any route, or the list of problems, has changed. Never before `scanned`. */
  onChange?: () => void;
}

/** Where each phone is now: usbmuxd's list joined with the tunnel daemons'. It talks to no phone. */
export class Registry {
  /** Resolves once usbmuxd and the tunnel daemons have each answered or failed. */
  readonly scanned: Promise<void>;
  readonly #usbmux: string;
  readonly #watcher: UsbmuxWatcher;
  readonly #daemons: TunnelDaemon[];
  readonly #onChange: (() => void) | undefined;
  readonly #routes = new Map<string, Route>();
  #devices = new Map<string, WatchedDevice>();
  #problems: Problem[] = [];
  #snapshot: unknown;
  #eagerUntil = 0;
  #timer: NodeJS.Timeout | undefined;
  #phase: "scanning" | "running" | "closed" = "scanning";

  constructor({ env = process.env, onChange }: RegistryOptions = {}) {
    this.#onChange = onChange;
    this.#usbmux = usbmuxAddress(env);
    this.#daemons = TunnelDaemon.all(env);
    this.#watcher = new UsbmuxWatcher(this.#usbmux, () => this.#onUsbmuxEvent());
    this.scanned = Promise.all([this.#watcher.scanned, this.#poll()]).then(() => {
      if (this.#phase === "scanning") this.#phase = "running";
      this.#update();
      this.#schedule();
    });
  }

  get problems(): Problem[] {
    return this.#problems;
  }

  /** The attached phones. */
  udids(): string[] {
    return [...this.#devices.values()].map((device) => device.udid);
  }

  /** The same object until the route changes. A phone that is absent has a route too. */
  route(udid: string): Route {
    const route = this.#routeNow(udid);
    const known = this.#routes.get(udid);
    if (known && isDeepStrictEqual(known, route)) return known;
    this.#routes.set(udid, route);
    return route;
  }

  /** Asks the tunnel daemons now, and often for a while. For when a phone has stopped answering where it was. */
  refresh(): Promise<void> {
    this.#eagerUntil = Date.now() + EAGER_FOR_MS;
    return this.#poll();
  }

  close(): void {
    this.#phase = "closed";
    clearTimeout(this.#timer);
    this.#watcher.close();
    for (const daemon of this.#daemons) daemon.close();
  }

  #routeNow(udid: string): Route {
    const device = this.#devices.get(udidKey(udid));
    const problemsOf = (source: Problem["source"]) => this.#problems.filter((problem) => problem.source === source);
    if (!device) return { udid, problems: problemsOf("usbmuxd") };
    const { deviceId, connection, serial } = device;
    const attachment = { usbmux: this.#usbmux, deviceId, connection, serial };
    const tunnel = this.#tunnelOf(udidKey(udid));
    return tunnel
      ? { udid, attachment, tunnel, problems: [] }
      : { udid, attachment, problems: problemsOf("tunnel_daemon") };
  }

  #tunnelOf(key: string): Tunnel | undefined {
    const answeringFirst = this.#daemons.toSorted((a, b) => Number(!!a.failure) - Number(!!b.failure));
    return answeringFirst.find((daemon) => daemon.tunnels.has(key))?.tunnels.get(key);
  }

  #onUsbmuxEvent(): void {
    if (this.#update()) void this.refresh();
  }

  /** Each daemon's answer counts as it comes, so one that hangs delays no other. */
  async #poll(): Promise<void> {
    if (this.#phase === "closed") return;
    this.#schedule();
    await Promise.all(this.#daemons.map((daemon) => daemon.poll().then(() => this.#update())));
  }

  #schedule(): void {
    if (this.#phase === "closed") return;
    clearTimeout(this.#timer);
    const lacksTunnel = [...this.#devices.keys()].some((key) => !this.#tunnelOf(key));
    const usual = lacksTunnel ? POLL_MS.missingTunnel : POLL_MS.atRest;
    this.#timer = setTimeout(() => void this.#poll(), Date.now() < this.#eagerUntil ? POLL_MS.eager : usual);
  }

  /** Returns whether anything changed. */
  #update(): boolean {
    if (this.#phase !== "running") return false;
    const devices = this.#watcher.devices();
    const problems = [this.#watcher.problem, this.#tunnelProblem()].filter((problem) => problem !== undefined);
    const snapshot = { devices, problems, tunnels: [...devices.keys()].map((key) => this.#tunnelOf(key)) };
    if (isDeepStrictEqual(snapshot, this.#snapshot)) return false;
    this.#snapshot = snapshot;
    this.#devices = devices;
    this.#problems = problems;
    this.#schedule();
    this.#onChange?.();
    return true;
  }

  #tunnelProblem(): Problem | undefined {
    if (this.#daemons.some((daemon) => !daemon.failure)) return undefined;
    const places = this.#daemons.map(({ url, failure }) => `${url} (${failure})`).join(", ");
    return { source: "tunnel_daemon", cause: `No tunnel daemon answers at ${places}`, fix: START_TUNNEL_FIX };
  }
}

import { EventEmitter } from "node:events";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Phone } from "../phone/index.ts";
import { ConnectionClosed } from "../wire/reader.ts";
import { healthy } from "./conditions.ts";
import { Link } from "./link.ts";

const LATENCIES = {
  none: { request: 0, still: 0, wdaTap: 0, wdaTree: 0 },
  usb: { request: 5, still: 150, wdaTap: 300, wdaTree: 300 },
};
export type Latency = keyof typeof LATENCIES;

const KEPT_REJECTIONS = 20;

export interface Fault<Details extends z.ZodObject = z.ZodObject> {
  /** One line for `GET /phones/<name>/faults`. */
  about: string;
  /** The keys that may stand beside `kind`. */
  details: Details;
  apply(details: z.output<Details>): unknown;
}

/** An installed test runner, such as WebDriverAgent's. */
export interface Runner {
  bundleId: string;
  start(): void;
  stop(): void;
}

/** Talks to one client. The connection ends when it returns or throws. */
export type Service = (link: Duplex, device: SimDevice) => Promise<void>;

interface DeviceEvents {
  reset: [];
  reboot: [];
  /** `attached` or `conditions.wifi` may have changed. */
  plug: [];
  /** The tunnel has gone, and with it whatever ran over it. */
  tunnelLost: [];
  restartRequested: [];
}

/** A phone as the host meets it: its ports, its connections and what is wrong with them. */
export class SimDevice extends EventEmitter<DeviceEvents> {
  readonly conditions = healthy();
  readonly faults = new Map<string, Fault>();
  /** Power assertions by their holders, each with the time at which it lapses. */
  readonly assertions = new Map<object, number>();
  attached = true;
  runner: Runner | undefined;

  private readonly ports = new Map<number, { handler: (socket: Duplex) => void; links: Set<Link> }>();
  private readonly links = new Set<Link>();
  private readonly truths: (() => object)[] = [];
  private requests: Record<string, number> = {};
  private rejected: string[] = [];
  /** The phone's name in the control API, which stays whatever its owner calls it. */
  readonly name: string;
  readonly phone: Phone;
  private readonly latency: Latency;

  constructor(name: string, phone: Phone, latency: Latency) {
    super();
    this.name = name;
    this.phone = phone;
    this.latency = latency;
    this.setMaxListeners(0);
    phone.setMaxListeners(0);
    phone.on("input", () => this.dropReplyIfArmed());
    this.on("reset", () => {
      this.requests = {};
      this.rejected = [];
    });
  }

  get udid(): string {
    return this.phone.identity.udid;
  }

  get hasDeveloperServices(): boolean {
    return this.conditions.developerMode && this.conditions.developerImage;
  }

  runsAtLeast(version: string): boolean {
    return this.phone.identity.version.localeCompare(version, "en", { numeric: true }) >= 0;
  }

  /** Opens a port that usbmuxd can reach. The returned function closes it and its connections. */
  listen(port: number, handler: (socket: Duplex) => void): () => void {
    const open = { handler, links: new Set<Link>() };
    this.ports.set(port, open);
    return () => {
      if (this.ports.get(port) === open) this.ports.delete(port);
      for (const link of open.links) link.destroy();
    };
  }

  listensOn(port: number): boolean {
    return this.ports.has(port);
  }

  /** Joins a host's socket to one of the phone's ports. */
  connect(port: number, socket: Duplex): void {
    const open = this.ports.get(port);
    if (!open) return void socket.destroy();
    const link = this.admit(socket);
    open.links.add(link);
    link.once("close", () => open.links.delete(link));
    open.handler(link);
  }

  /** Puts a host's socket under this phone's faults. */
  admit(socket: Duplex): Link {
    const link = new Link(socket, this.conditions);
    this.links.add(link);
    link.once("close", () => this.links.delete(link));
    return link;
  }

  /** Runs a service. What it cannot accept costs the client that connection, and nothing more. */
  serve(link: Duplex, service: Service): void {
    service(link, this).then(
      () => link.end(),
      (error: unknown) => {
        if (!(error instanceof ConnectionClosed)) this.reject(error);
        link.end();
      },
    );
  }

  dropConnections(): void {
    for (const link of this.links) link.destroy();
  }

  resume(): void {
    this.conditions.hung = false;
    for (const link of this.links) link.thaw();
  }

  /** Waits as long as `--latency` says that this takes. */
  async delay(what: keyof (typeof LATENCIES)[Latency]): Promise<void> {
    const ms = LATENCIES[this.latency][what];
    if (ms > 0) await sleep(ms);
  }

  /** Counts a request for the truth's `requests`. */
  count(request: string): void {
    this.requests[request] = (this.requests[request] ?? 0) + 1;
  }

  /** Notes why something was refused or dropped. A phone keeps that to itself; here it shows in the truth. */
  reject(reason: unknown): void {
    const text = reason instanceof z.ZodError ? z.prettifyError(reason) : String(reason);
    this.rejected = [...this.rejected, text].slice(-KEPT_REJECTIONS);
  }

  addFault<Details extends z.ZodObject>(kind: string, fault: Fault<Details>): void {
    this.faults.set(kind, fault);
  }

  /** Adds keys to `GET /phones/<name>`. */
  addTruth(read: () => object): void {
    this.truths.push(read);
  }

  truth(): object {
    const { attached, requests, rejected } = this;
    const kept_awake = [...this.assertions.values()].some((lapsesAt) => lapsesAt > Date.now());
    const own = { attached, kept_awake, hung: this.conditions.hung, connections: this.links.size, requests, rejected };
    return Object.assign({}, this.phone.truth(), own, ...this.truths.map((read) => read()));
  }

  private dropReplyIfArmed(): void {
    if (!this.conditions.dropNextReply) return;
    this.conditions.dropNextReply = false;
    this.dropConnections();
  }
}

import type { CallEvent } from "@phonefleet/api";
import { PHONE_STATES } from "@phonefleet/core";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Phones } from "../workers/phones.ts";
import type { SupervisedPhone } from "../workers/supervised-phone.ts";

const SECONDS_BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300];

type ByAlias = Iterable<readonly [alias: string, value: number | undefined]>;

export class Metrics {
  readonly #registry = new Registry();

  readonly #callSeconds = new Histogram({
    name: "phonefleet_call_duration_seconds",
    help: "How long calls took",
    labelNames: ["phone", "operation"],
    buckets: SECONDS_BUCKETS,
    registers: [this.#registry],
  });

  readonly #callErrors = new Counter({
    name: "phonefleet_call_errors_total",
    help: "Calls that failed, by error code",
    labelNames: ["phone", "operation", "code"],
    registers: [this.#registry],
  });

  readonly #leaseWaitSeconds = new Histogram({
    name: "phonefleet_lease_wait_seconds",
    help: "How long acquire waited for a phone",
    labelNames: ["phone"],
    buckets: SECONDS_BUCKETS,
    registers: [this.#registry],
  });

  readonly #restarts = new Counter({
    name: "phonefleet_worker_restarts_total",
    help: "Workers that crashed or stopped answering",
    labelNames: ["phone"],
    registers: [this.#registry],
  });

  get contentType(): string {
    return this.#registry.contentType;
  }

  text(): Promise<string> {
    return this.#registry.metrics();
  }

  countCall({ phone = "", operation, ms, error }: CallEvent): void {
    this.#callSeconds.observe({ phone, operation }, ms / 1000);
    if (error) this.#callErrors.inc({ phone, operation, code: error });
  }

  countLeaseWait(phone: string, ms: number): void {
    this.#leaseWaitSeconds.observe({ phone }, ms / 1000);
  }

  countRestart(phone: string): void {
    this.#restarts.inc({ phone });
  }

  /** Adds a gauge by phone that is read at each scrape. */
  addGauge(name: string, help: string, read: () => ByAlias | Promise<ByAlias>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: ["phone"],
      registers: [this.#registry],
      async collect() {
        const values = await read();
        gauge.reset();
        for (const [phone, value] of values) if (value !== undefined) gauge.set({ phone }, value);
      },
    });
  }

  watch(phones: Phones): void {
    const addPhoneGauge = (name: string, help: string, read: (phone: SupervisedPhone) => number | undefined) =>
      this.addGauge(name, help, () => phones.all.map((phone) => [phone.entry.alias, read(phone)] as const));
    const waitersOf = ({ entry }: SupervisedPhone) => phones.summary(entry).waiters.length;

    addPhoneGauge("phonefleet_call_queue_depth", "Calls running or waiting", (phone) => phone.openCalls);
    addPhoneGauge("phonefleet_lease_waiters", "Callers in line for the lease", waitersOf);
    addPhoneGauge("phonefleet_battery_percent", "The charge as last read", (phone) => phone.report.battery);
    addPhoneGauge("phonefleet_frame_age_seconds", "Time since the screen was last seen", ({ lastFrameAt }) =>
      lastFrameAt === undefined ? undefined : (Date.now() - lastFrameAt) / 1000,
    );

    const states: Gauge = new Gauge({
      name: "phonefleet_phone_state",
      help: "1 for the state that the phone is in, 0 for the others",
      labelNames: ["phone", "state"],
      registers: [this.#registry],
      collect: () => {
        states.reset();
        for (const { entry, report } of phones.all) {
          for (const state of PHONE_STATES) states.set({ phone: entry.alias, state }, Number(state === report.state));
          // A counter that first appears at 1 has no rate, so an alert would miss the first restart.
          this.#restarts.inc({ phone: entry.alias }, 0);
        }
      },
    });
  }
}

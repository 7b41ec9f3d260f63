import type { FleetEvent, PhoneSummary, Run } from "@phonefleet/api";
import { computed, signal } from "@preact/signals";
import { client } from "./bridge.ts";
import { Resource } from "./resource.ts";
import { onEvent } from "./stream.ts";

const RECENT_RUNS = 200;
const RECENT_CALLS = 200;

export type CallEvent = Extract<FleetEvent, { type: "call" }>;

const isRunEvent = ({ type }: FleetEvent) => type === "run";

export const devices = new Resource(
  () => client.devices({}),
  ({ type }) => type === "config",
);

export const approvals = new Resource(
  async () => (await client.approvals()).approvals.filter(({ state }) => state === "pending"),
  ({ type }) => type === "approval",
);

export const queues = new Resource(() => client.queues({}), isRunEvent);

/** Newest first. */
export const recentRuns = new Resource(async () => (await client.runs({ limit: RECENT_RUNS })).runs, isRunEvent);

/** Asked for by status, so that a run which has waited long is not pushed out by newer ones. */
export const parkedRuns = new Resource(
  async () => (await client.runs({ status: "paused", limit: RECENT_RUNS })).runs.filter((run) => run.needs_person),
  isRunEvent,
);

/** Calls on phones since the page opened, newest first. */
export const recentCalls = signal<CallEvent[]>([]);

export const phones = computed(() => devices.data.value?.phones ?? []);
export const isHalted = computed(() => devices.data.value?.halted ?? false);

/** These clear by themselves. Every other state but `ready` waits for a person. */
const PASSING_STATES = ["ready", "connecting"];

export const troubledPhones = computed(() =>
  phones.value.filter(({ state, locked }) => !PASSING_STATES.includes(state) || locked === "yes"),
);

/** A run that waits for an approval or for its phone is listed with that, and not again. */
export const runsAskingForHelp = computed(() => {
  const isListed = (run: Run) => run.approval || troubledPhones.value.some(({ alias }) => alias === run.phone);
  return parkedRuns.data.value?.filter((run) => !isListed(run)) ?? [];
});

export const needsYouCount = computed(
  () => (approvals.data.value?.length ?? 0) + troubledPhones.value.length + runsAskingForHelp.value.length,
);

export function queueOf({ alias }: PhoneSummary) {
  return queues.data.value?.phones.find(({ phone }) => phone === alias);
}

function patchPhone(isIt: (phone: PhoneSummary) => boolean, change: (phone: PhoneSummary) => PhoneSummary): void {
  if (!phones.value.some(isIt)) return devices.reload();
  devices.patch((data) => ({ ...data, phones: data.phones.map((phone) => (isIt(phone) ? change(phone) : phone)) }));
}

/** A lease event comes with every input of a script, so these are applied without a call to the bridge. */
function apply(event: FleetEvent): void {
  if (event.type === "phone") {
    patchPhone(
      ({ udid }) => udid === event.phone.udid,
      () => event.phone,
    );
  } else if (event.type === "lease") {
    const { holder, waiters, taken_over } = event;
    patchPhone(
      ({ alias, host }) => alias === event.phone && !host,
      (phone) => ({ ...phone, holder, waiters, taken_over }),
    );
  } else if (event.type === "halt") {
    devices.patch((data) => ({ ...data, halted: event.halted }));
  } else if (event.type === "call" && event.phone && event.operation !== "screen") {
    recentCalls.value = [event, ...recentCalls.value.slice(0, RECENT_CALLS)];
  }
}

/** No event tells of a phone that is attached but not configured, or of another host's phones. */
const DEVICES_RECHECK_MS = 15_000;

export function followFleet(): void {
  onEvent(apply);
  // The count in the title of a hidden tab comes from these three.
  for (const resource of [devices, approvals, parkedRuns]) resource.follow({ whileHidden: true });
  for (const resource of [queues, recentRuns]) resource.follow();
  setInterval(() => !document.hidden && devices.reload(), DEVICES_RECHECK_MS);
}

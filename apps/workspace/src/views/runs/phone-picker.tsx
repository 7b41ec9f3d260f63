import type { Run } from "@phonefleet/api";
import { type Signal, useSignal } from "@preact/signals";
import { reportFailure } from "../../state/bridge.ts";
import { phones } from "../../state/fleet.ts";
import { goTo } from "../../state/page.ts";
import { Check } from "../../ui/controls.tsx";
import { counted, sentenceCase } from "../../ui/words.ts";

/** The UDIDs to run on. With several phones none is chosen for the person, unless they came from its page. */
export function useChosenPhones(udid?: string): Signal<string[]> {
  const only = udid ?? (phones.value.length === 1 ? phones.value[0]?.udid : undefined);
  return useSignal(only ? [only] : []);
}

export function PhonePicker({ chosen }: { chosen: Signal<string[]> }) {
  const all = phones.value.map(({ udid }) => udid);
  const toggle = (udid: string, isOn: boolean) =>
    (chosen.value = all.filter((other) => (other === udid ? isOn : chosen.value.includes(other))));
  return (
    <fieldset class="picker">
      <legend>Phones</legend>
      <Check
        checked={all.every((udid) => chosen.value.includes(udid))}
        onChange={(isOn) => (chosen.value = isOn ? all : [])}
      >
        All
      </Check>
      {phones.value.map(({ udid, alias, state, host }) => (
        <Check key={udid} checked={chosen.value.includes(udid)} onChange={(isOn) => toggle(udid, isOn)}>
          {alias}
          {host && <small>on {host}</small>}
          {state !== "ready" && <small>{sentenceCase(state)}</small>}
        </Check>
      ))}
    </fieldset>
  );
}

export function startLabel(verb: string, udids: string[]): string {
  return udids.length > 0 ? `${verb} on ${counted(udids.length, "phone")}` : "Choose a phone";
}

type Submit = (placement: { all: true } | { phone: string }) => Promise<{ runs: Run[] }>;

/** Queues work on the chosen phones and opens it. A refusal stops the rest, and what was queued is still shown. */
export async function startOn(udids: string[], submit: Submit): Promise<void> {
  const isAll = phones.value.every(({ udid }) => udids.includes(udid));
  const groups = new Set<string>();
  try {
    for (const placement of isAll ? [{ all: true } as const] : udids.map((phone) => ({ phone }))) {
      for (const { group } of (await submit(placement)).runs) groups.add(group);
    }
  } catch (error) {
    if (groups.size === 0) throw error;
    reportFailure(error);
  }
  goTo("runs", ...groups);
}

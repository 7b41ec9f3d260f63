import type { PhoneSummary } from "@phonefleet/api";
import { type CallEvent, queueOf } from "../../state/fleet.ts";
import { linkTo } from "../../state/page.ts";
import { Badge } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { modelName } from "../../ui/models.ts";
import { Advice, Ago } from "../../ui/states.tsx";
import { elapsed, sentenceCase } from "../../ui/words.ts";

const LOW_BATTERY_PERCENT = 20;

export function phoneLink({ alias, udid, host }: PhoneSummary): string {
  // Two hosts may use one alias.
  return linkTo("phones", host ? udid : alias);
}

export function StateBadge({ phone: { state, locked, taken_over, holder } }: { phone: PhoneSummary }) {
  if (state === "connecting") return <Badge>Connecting</Badge>;
  if (state !== "ready") return <Badge tone={state === "needs_person" ? "warn" : "bad"}>{sentenceCase(state)}</Badge>;
  if (taken_over) return <Badge tone="warn">Taken over</Badge>;
  if (locked === "yes") return <Badge tone="warn">Locked</Badge>;
  return holder ? <Badge tone="busy">In use</Badge> : <Badge tone="good">Ready</Badge>;
}

export function Battery({ percent }: { percent: number | undefined }) {
  if (percent === undefined) return null;
  return (
    <span class={percent <= LOW_BATTERY_PERCENT ? "battery low" : "battery"} title="Battery">
      <span class="cell" style={{ "--charge": `${percent}%` }} />
      {percent}%
    </span>
  );
}

export function Model({ phone: { model, ios_version, host } }: { phone: PhoneSummary }) {
  const name = [model && modelName(model), host && `on ${host}`].filter(Boolean).join(" ");
  return (
    <p class="model muted" title={name}>
      <span class="clip">{name}</span>
      {name && ios_version && " · "}
      {ios_version && `iOS ${ios_version}`}
    </p>
  );
}

/** Who has the phone, and who and what waits for it. */
export function Usage({ phone }: { phone: PhoneSummary }) {
  const { holder, waiters } = phone;
  const queued = phone.host ? 0 : (queueOf(phone)?.queued ?? 0);
  return (
    <div class="usage">
      <p class={holder ? "holder" : "holder muted"} title={holder ?? undefined}>
        <Icon name="person" />
        <span class="clip">{holder ?? "No holder"}</span>
      </p>
      {waiters.length > 0 && (
        <p class="clip muted" title={waiters.join(", ")}>
          {waiters.length} waiting: {waiters.join(", ")}
        </p>
      )}
      {queued > 0 && <p class="muted">{queued} queued</p>}
    </div>
  );
}

/** Why a phone cannot be used, and what to do about it. */
export function Trouble({ phone: { state, cause, fix, locked } }: { phone: PhoneSummary }) {
  if (state === "ready" && locked === "yes") {
    return <p class="trouble">Unlock it. Its runs then go on by themselves.</p>;
  }
  if (state === "ready" || !(cause ?? fix)) return null;
  return (
    <div class="trouble">
      {cause && <strong>{cause}</strong>}
      {fix && (
        <p>
          <Advice text={fix} />
        </p>
      )}
    </div>
  );
}

export function CallList({ calls }: { calls: CallEvent[] }) {
  if (calls.length === 0) return <p class="blank">Calls from agents, scripts and runs show here as they happen.</p>;
  return (
    <ul class="list">
      {calls.map(({ id, at, phone, operation, caller, error, ms }) => (
        <li key={id}>
          <strong class="name clip">{phone}</strong>
          <code>{operation}</code>
          <span class="grow clip muted">{caller}</span>
          {error ? <Badge tone="warn">{sentenceCase(error)}</Badge> : <span class="muted">{elapsed(ms)}</span>}
          <span class="when">
            <Ago at={at} />
          </span>
        </li>
      ))}
    </ul>
  );
}

import type { Approval, PhoneSummary, Run } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce, client } from "../state/bridge.ts";
import { approvals, needsYouCount, parkedRuns, queueOf, runsAskingForHelp, troubledPhones } from "../state/fleet.ts";
import { linkTo, now } from "../state/page.ts";
import { useResource } from "../state/resource.ts";
import { Badge, Button } from "../ui/controls.tsx";
import { PageHeading } from "../ui/page.tsx";
import { Frame, NoFrame, TargetMark } from "../ui/screen.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { counted, duration } from "../ui/words.ts";
import { phoneLink, StateBadge, Trouble } from "./phone/facts.tsx";

const SETTLE_MS = 600;

function ApprovalFrame({ approval: { id, phone, target } }: { approval: Approval }) {
  const { data, error } = useResource((signal) => client.approvals({ id }, { signal }), [id]);
  const { image, mime_type } = data.value ?? {};
  if (!image || !mime_type) return <NoFrame>{data.value || error.value ? "No frame" : "Loading"}</NoFrame>;
  const alt = `The screen of ${phone} when it was asked`;
  return <Frame picture={{ image, mime_type }} alt={alt} marks={<TargetMark target={target} />} />;
}

/** When a request comes or goes the others move, and a click meant for one could approve another. */
function useHasSettled(): boolean {
  const order = approvals.data.value?.map(({ id }) => id).join();
  const settledOrder = useSignal<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => (settledOrder.value = order), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [order]);
  return settledOrder.value === order;
}

export function ApprovalCard({ approval }: { approval: Approval }) {
  const hasSettled = useHasSettled();
  const { id, phone, caller, reason, target, expires_at } = approval;

  async function decide(decision: "approve" | "deny"): Promise<void> {
    const { state } = await client[decision]({ id });
    announce(`You ${state} the input on ${phone}.`);
  }

  return (
    <article class="card approval" aria-label={`Approval for ${phone}`}>
      <ApprovalFrame approval={approval} />
      <div class="stack">
        <div>
          <Badge tone="warn">Approval</Badge>
        </div>
        <h2>{reason}</h2>
        <dl class="facts">
          <dt>Phone</dt>
          <dd>
            <a href={linkTo("phones", phone)}>{phone}</a>
          </dd>
          <dt>Asked by</dt>
          <dd>{caller}</dd>
          {target?.text && <dt>Control</dt>}
          {target?.text && <dd>{target.text}</dd>}
          <dt>Expires in</dt>
          <dd>{duration(Date.parse(expires_at) - now.value)}</dd>
        </dl>
        <p class="muted">An approval covers this one input, on this screen.</p>
        <div class="row">
          <Button kind="primary" icon="check" disabled={!hasSettled} onPress={() => decide("approve")}>
            Approve
          </Button>
          <Button icon="close" onPress={() => decide("deny")}>
            Deny
          </Button>
        </div>
      </div>
    </article>
  );
}

function PhoneCard({ phone }: { phone: PhoneSummary }) {
  const parked = parkedRuns.data.value?.filter((run) => run.phone === phone.alias).length ?? 0;
  const waiting = parked + (queueOf(phone)?.queued ?? 0);
  return (
    <article class="card errand" aria-label={phone.alias}>
      <div class="stack grow">
        <div class="row">
          <h2>{phone.alias}</h2>
          <StateBadge phone={phone} />
          {waiting > 0 && <span class="muted">{counted(waiting, "run")} waiting</span>}
        </div>
        <Trouble phone={phone} />
      </div>
      <div class="row">
        {phone.state === "quarantined" && <Button onPress={() => client.reset({ phone: phone.udid })}>Reset</Button>}
        <a class="button" href={phoneLink(phone)}>
          Open the phone
        </a>
      </div>
    </article>
  );
}

function ParkedRunCard({ run }: { run: Run }) {
  return (
    <article class="card errand" aria-label={`${run.name} on ${run.phone}`}>
      <div class="stack grow">
        <div class="row">
          <h2>
            {run.name} on {run.phone}
          </h2>
          <Badge tone="warn">Parked</Badge>
        </div>
        <p class="trouble">{run.waiting}</p>
      </div>
      <div class="row">
        <a class="button" href={linkTo("runs", run.id)}>
          Open the run
        </a>
        <Button icon="play" onPress={() => client.resume({ id: run.id })}>
          Resume
        </Button>
      </div>
    </article>
  );
}

export function InboxView() {
  return (
    <div class="narrow">
      <PageHeading title="Needs you" about="Waiting runs go on by themselves once the cause is gone." />
      <Loaded from={approvals}>
        {(pending) => pending.map((approval) => <ApprovalCard key={approval.id} approval={approval} />)}
      </Loaded>
      {runsAskingForHelp.value.map((run) => (
        <ParkedRunCard key={run.id} run={run} />
      ))}
      {troubledPhones.value.map((phone) => (
        <PhoneCard key={phone.udid} phone={phone} />
      ))}
      {approvals.data.value && needsYouCount.value === 0 && (
        <Empty icon="check" title="Nothing needs you">
          <p>Approvals, locked phones, trust prompts, quarantines and parked runs show here.</p>
        </Empty>
      )}
    </div>
  );
}

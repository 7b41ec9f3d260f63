import type { Input, PhoneSummary, Run, TraceStep } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { client } from "../../state/bridge.ts";
import { phones, recentRuns } from "../../state/fleet.ts";
import { goTo, linkTo } from "../../state/page.ts";
import { useResource } from "../../state/resource.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { Card, PageHeading } from "../../ui/page.tsx";
import { Ago, Loaded } from "../../ui/states.tsx";
import { phoneLink } from "../phone/facts.tsx";
import { placeOf } from "../runs/status.tsx";

const RUNS_OFFERED = 6;

export async function openDraft(source: Input<"teach_draft">): Promise<void> {
  goTo("teach", (await client.teach_draft(source)).id);
}

export function TeachFromRunButton({ run }: { run: Run }) {
  return (
    <Button icon="teach" onPress={() => openDraft({ run: run.id })}>
      Make a flow
    </Button>
  );
}

function inputText({ operation, args, target }: TraceStep): string {
  const object = [args.text, args.app, args.button, args.direction, args.url, target?.text].find(
    (one) => typeof one === "string",
  );
  return object ? `${operation} "${object}"` : operation;
}

function RecentInputs({ phone: { udid, alias } }: { phone: PhoneSummary }) {
  const trace = useResource(
    (signal) => client.trace({ phone: udid }, { signal }),
    [udid],
    (event) => event.type === "call" && event.phone === alias,
  );
  return (
    <Loaded from={trace}>
      {({ steps }) => (
        <>
          {steps.length === 0 && <p class="blank">{alias} has had no input since the bridge started.</p>}
          <ol class="list scrolls roomy" aria-label="Recent inputs">
            {steps.map((step, index) => (
              <li key={`${step.at} ${index}`}>
                <strong class="clip">{inputText(step)}</strong>
                <span class="grow clip muted">{step.caller}</span>
                <span class="when">
                  <Ago at={step.at} />
                </span>
                <Button onPress={() => openDraft({ phone: udid, since: step.at, caller: step.caller })}>
                  Start here
                </Button>
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}

function FromCalls({ local }: { local: PhoneSummary[] }) {
  const alias = useSignal("");
  const phone = local.find((one) => one.alias === alias.value) ?? local[0];
  const picker = phone && (
    <Select
      label="Phone"
      value={phone.alias}
      options={local.map((one) => one.alias)}
      onChange={(name) => (alias.value = name)}
    />
  );
  return (
    <Card title="From an agent's recent calls" tools={picker}>
      {phone ? <RecentInputs phone={phone} /> : <p class="blank">No phone is configured.</p>}
    </Card>
  );
}

function FinishedRuns({ runs }: { runs: Run[] }) {
  const passed = runs.filter(({ status }) => status === "passed").slice(0, RUNS_OFFERED);
  if (passed.length === 0) return <p class="blank">No run has passed yet.</p>;
  return (
    <ul class="list roomy">
      {passed.map((run) => (
        <li key={run.id}>
          <a class="clip" href={linkTo("runs", run.id)}>
            {run.name}
          </a>
          <span class="grow clip muted">{placeOf(run)}</span>
          <TeachFromRunButton run={run} />
        </li>
      ))}
    </ul>
  );
}

export function TeachView() {
  const local = phones.value.filter(({ host }) => !host);
  return (
    <div class="narrow">
      <PageHeading
        title="Teach"
        about="Show a job once, in any app. It becomes a flow that runs on the other phones too."
      />
      <Card title="By doing it yourself">
        <div class="stack padded">
          <p class="muted">
            Open a phone and press Record. Launch the app, do the job, and finish on the screen to read.
          </p>
          <div class="row">
            {local.map((phone) => (
              <a key={phone.udid} class="button" href={phoneLink(phone)}>
                {phone.alias}
              </a>
            ))}
          </div>
        </div>
      </Card>
      <FromCalls local={local} />
      <Card title="From a finished run">
        <Loaded from={recentRuns}>{(runs) => <FinishedRuns runs={runs} />}</Loaded>
      </Card>
    </div>
  );
}

import type { Output, Round, Run, Vars } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { LiveScreen } from "../../live/live-screen.tsx";
import { announce, client, reportFailure } from "../../state/bridge.ts";
import { phones } from "../../state/fleet.ts";
import { goTo } from "../../state/page.ts";
import { useResource } from "../../state/resource.ts";
import { Badge, Check, Dialog, DialogButton, Field, Form, Select, TextInput, type Tone } from "../../ui/controls.tsx";
import { Card } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { counted, elapsed, sentenceCase } from "../../ui/words.ts";
import { phoneLink } from "../phone/facts.tsx";
import { FlowForm } from "../runs/start.tsx";
import { isOpen, placeOf } from "../runs/status.tsx";

const ROUNDS_LISTED = 100;

const OUTCOME_TONES: Record<Round["outcome"], Tone> = {
  done: "plain",
  finished: "good",
  failed: "bad",
  skipped: "warn",
  unparsed: "warn",
  parked: "warn",
};

function Guidance({ texts = [], isPending }: { texts?: string[]; isPending?: boolean }) {
  return (
    <>
      {texts.map((text, index) => (
        <p key={index} class="guidance">
          <strong>{isPending ? "Guidance to come" : "Guidance"}</strong> {text}
        </p>
      ))}
    </>
  );
}

function RoundRow({ round: { index, source, guidance, thought, action, outcome, result, ms } }: { round: Round }) {
  return (
    <li class="round">
      <span class="index">{index}</span>
      <div class="stack tight grow">
        <Guidance texts={guidance} />
        <div class="row">
          <strong>{action ?? "No action"}</strong>
          {outcome !== "done" && <Badge tone={OUTCOME_TONES[outcome]}>{sentenceCase(outcome)}</Badge>}
          {source !== "model" && <Badge tone="busy">{sentenceCase(source)}</Badge>}
        </div>
        {thought && <p>{thought}</p>}
        <p class="muted">{result}</p>
      </div>
      <span class="muted">{elapsed(ms.total)}</span>
    </li>
  );
}

/** Newest first, beside the box in which the person answers it. */
function Rounds({
  progress: { run, rounds, totals, pending_guidance },
  retry,
}: {
  progress: Output<"agent_rounds">;
  retry?: string;
}) {
  const sums = [
    counted(totals.rounds, "round"),
    counted(totals.model_calls, "model call"),
    `${totals.replayed} replayed`,
    counted(totals.tokens, "token"),
  ];
  return (
    <>
      <div class="stack tight rounds-summary">
        {run.needs_person && <p class="trouble">{run.waiting}</p>}
        {retry && isOpen(run) && <p class="trouble">Asking the model again: {retry}</p>}
        <Guidance texts={pending_guidance} isPending />
        <p class="muted">{sums.join(" · ")}</p>
      </div>
      <ol class="list scrolls" aria-label="Rounds" tabIndex={0}>
        {rounds.toReversed().map((round) => (
          <RoundRow key={round.index} round={round} />
        ))}
      </ol>
    </>
  );
}

function GuideForm({ run }: { run: Run }) {
  const text = useSignal("");
  const resumes = useSignal(true);
  const isPaused = run.status === "paused";

  async function guide(): Promise<void> {
    await client.agent_guide({ id: run.id, text: text.value, resume: isPaused && resumes.value });
    text.value = "";
  }

  return (
    <Form class="inline-form padded" action="Send" disabled={text.value.trim() === ""} onSubmit={guide}>
      <TextInput
        label="Guidance"
        placeholder="Tell the model something"
        value={text.value}
        onChange={(next) => (text.value = next)}
      />
      {isPaused && (
        <Check checked={resumes.value} onChange={(isOn) => (resumes.value = isOn)}>
          Then resume
        </Check>
      )}
    </Form>
  );
}

function FlowWhilePausedButton({ run }: { run: Run }) {
  /** The dialog closes at once: the flow may come to need an approval or Stop, and it would be in the way of both. */
  async function runFlow(flow: string, vars: Vars, close: () => void): Promise<void> {
    close();
    await client
      .agent_flow({ id: run.id, flow, vars })
      .then(() => announce(`${flow} has run. The goal is still paused.`), reportFailure);
  }

  const dialog = (close: () => void) => (
    <Dialog title={`Run a flow on ${placeOf(run)}`} onClose={close}>
      <FlowForm action="Run" onSubmit={(flow, vars) => runFlow(flow, vars, close)} />
    </Dialog>
  );
  return (
    <DialogButton icon="flow" dialog={dialog}>
      Run a flow here
    </DialogButton>
  );
}

function SaveButton({ run }: { run: Run }) {
  const name = useSignal("");

  async function save(): Promise<void> {
    announce(`Saved ${(await client.agent_save({ id: run.id, name: name.value.trim() })).name}.`);
    goTo("flows");
  }

  const dialog = (close: () => void) => (
    <Dialog title="Save as a flow" onClose={close}>
      <Form action="Save" onSubmit={save}>
        <Field label="Name" help="The flow repeats these steps, and needs no model.">
          <TextInput required placeholder="open-about" value={name.value} onChange={(text) => (name.value = text)} />
        </Field>
      </Form>
    </Dialog>
  );
  return <DialogButton dialog={dialog}>Save as a flow</DialogButton>;
}

function useProgress(id: string) {
  const retry = useSignal<string | undefined>(undefined);
  const progress = useResource(
    (signal) => client.agent_rounds({ id, last: ROUNDS_LISTED }, { signal }),
    [id],
    (event) => {
      if (event.type === "run") return event.run.id === id;
      if (event.type !== "agent" || event.run !== id) return false;
      retry.value = event.retry;
      return true;
    },
  );
  return { progress, retry: retry.value };
}

function Goal({ run }: { run: Run }) {
  const { progress, retry } = useProgress(run.id);
  const phone = isOpen(run) ? phones.value.find(({ alias, host }) => alias === run.phone && !host) : undefined;
  return (
    <div class={phone ? "goal watched" : "goal"}>
      {phone && (
        <a href={phoneLink(phone)} class="stand" aria-label={`Open ${phone.alias}`}>
          <LiveScreen phone={phone} />
        </a>
      )}
      <div class="grow">
        {isOpen(run) && <GuideForm run={run} />}
        <Loaded from={progress}>{(loaded) => <Rounds progress={loaded} retry={retry} />}</Loaded>
      </div>
    </div>
  );
}

/** One goal's rounds at a time, and the ways to steer it. */
export function Supervise({ runs }: { runs: Run[] }) {
  // The first choice is kept, so that guidance half typed for one phone never goes to another.
  const chosen = useSignal((runs.find(({ needs_person }) => needs_person) ?? runs[0])?.id);
  const run = runs.find(({ id }) => id === chosen.value) ?? runs[0];
  if (!run) return null;

  const names = new Map(runs.map((one) => [one.id, `${placeOf(one)}${one.needs_person ? " (needs you)" : ""}`]));
  const tools = (
    <>
      {run.status === "paused" && <FlowWhilePausedButton run={run} />}
      {run.status === "passed" && <SaveButton run={run} />}
      {runs.length > 1 && (
        <Select
          label="Phone"
          value={run.id}
          options={[...names.keys()]}
          textOf={(id) => names.get(id) ?? id}
          onChange={(id) => (chosen.value = id)}
        />
      )}
    </>
  );
  return (
    <Card title="Rounds" tools={tools}>
      <Goal key={run.id} run={run} />
    </Card>
  );
}

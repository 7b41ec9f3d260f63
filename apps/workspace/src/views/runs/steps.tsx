import type { Output, RunStep } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Badge, Button, Check } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Card } from "../../ui/page.tsx";
import { NoFrame } from "../../ui/screen.tsx";
import { elapsed } from "../../ui/words.ts";
import { isOpen, placeOf } from "./status.tsx";
import { StepFrame } from "./step-frame.tsx";

/** A run may have thousands of steps. This many around the chosen one are listed. */
const STEPS_LISTED = 200;

export type RunRecord = Output<"run_steps">;

function StepSign({ step, isRunning }: { step: RunStep; isRunning: boolean }) {
  if (step.status === "started") return isRunning ? <span class="loading" /> : <Badge tone="warn">Unknown</Badge>;
  return (
    <span class={step.status === "passed" ? "sign good" : "sign bad"} role="img" aria-label={step.status}>
      <Icon name={step.status === "passed" ? "check" : "close"} />
    </span>
  );
}

interface ListProps {
  record: RunRecord;
  current: number;
  onChoose: (index: number) => void;
}

function StepList({ record: { run, steps }, current, onChoose }: ListProps) {
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls. scrollIntoView would also move the page under someone who is reading it.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(".chosen");
    if (row && list.current) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
  }, [current]);

  const start = Math.max(0, current - STEPS_LISTED / 2);
  return (
    <ol class="list scrolls" ref={list} aria-label="Steps">
      {steps.slice(start, start + STEPS_LISTED).map((step) => (
        <li key={step.index} class={step.index === current ? "chosen" : ""}>
          <button
            type="button"
            class="row-button"
            aria-current={step.index === current}
            onClick={() => onChoose(step.index)}
          >
            <span class="index">{step.index}</span>
            <span class="grow clip" title={step.summary}>
              {step.summary}
            </span>
            <StepSign step={step} isRunning={isOpen(run)} />
          </button>
        </li>
      ))}
    </ol>
  );
}

function StepFacts({ step }: { step: RunStep }) {
  const facts = {
    Step: step.summary,
    Source: step.source,
    Took: step.ms !== undefined && elapsed(step.ms),
    Delivered: step.delivered,
    Control: step.target?.text,
    Error: step.error?.message,
    Result: step.result,
  };
  return (
    <dl class="facts step-facts">
      {Object.entries(facts).flatMap(([name, text]) =>
        text ? [<dt key={name}>{name}</dt>, <dd key={`${name} text`}>{text}</dd>] : [],
      )}
    </dl>
  );
}

/** With no `index`, the latest step that has a frame. */
function Column({ record: { run, steps }, index, isAlone }: { record: RunRecord; index?: number; isAlone: boolean }) {
  const step = index === undefined ? (steps.findLast(({ sha256 }) => sha256) ?? steps.at(-1)) : steps[index - 1];
  return (
    <>
      <figure class="column">
        <div class="stand">
          {step ? (
            <StepFrame run={run.id} step={step} />
          ) : (
            <NoFrame>{isOpen(run) ? "Not there yet" : "Not reached"}</NoFrame>
          )}
        </div>
        <figcaption>
          <div class="row">
            <strong class="clip">{placeOf(run)}</strong>
            {step && <StepSign step={step} isRunning={isOpen(run)} />}
          </div>
          {step && (
            <p class="clip muted" title={step.summary}>
              {step.index}. {step.summary}
            </p>
          )}
        </figcaption>
      </figure>
      {isAlone && step && <StepFacts step={step} />}
    </>
  );
}

/** The steps of the run that got furthest, and each phone's frame at the chosen step, side by side. */
export function Steps({ records }: { records: RunRecord[] }) {
  const chosen = useSignal<number | undefined>(undefined);
  const [furthest] = records.toSorted((one, other) => other.steps.length - one.steps.length);
  const last = furthest?.steps.length ?? 0;
  const current = chosen.value ?? last;
  const choose = (index: number) => (chosen.value = Math.min(Math.max(index, 1), last));
  const isAlone = records.length === 1;

  const tools = last > 0 && (
    <>
      <Check checked={chosen.value === undefined} onChange={(follows) => (chosen.value = follows ? undefined : last)}>
        Follow the latest
      </Check>
      <Button icon="back" label="Previous step" onPress={() => choose(current - 1)} />
      <Button icon="next" label="Next step" onPress={() => choose(current + 1)} />
    </>
  );
  return (
    <Card title={isAlone ? "Step by step" : "Side by side"} tools={tools}>
      {furthest && last > 0 ? (
        <div class="steps">
          <StepList record={furthest} current={current} onChoose={choose} />
          <div class={isAlone ? "columns alone" : "columns"}>
            {records.map((record) => (
              <Column key={record.run.id} record={record} index={chosen.value} isAlone={isAlone} />
            ))}
          </div>
        </div>
      ) : (
        <p class="blank">No step has been taken.</p>
      )}
    </Card>
  );
}

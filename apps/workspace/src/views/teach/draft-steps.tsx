import { useSignal } from "@preact/signals";
import { Button, Dialog, DialogButton, Field, Form, TextInput } from "../../ui/controls.tsx";
import { Card } from "../../ui/page.tsx";
import type { DraftStep, Edit } from "./editing.ts";

interface StepDialogProps {
  title: string;
  yaml?: string;
  onSubmit: (yaml: string) => Promise<void>;
  onClose: () => void;
}

function StepDialog({ title, yaml = "", onSubmit, onClose }: StepDialogProps) {
  const text = useSignal(yaml);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action="Apply" onSubmit={() => onSubmit(text.value).then(onClose)}>
        <Field label="Step" help="One step as a flow writes it, such as tap: Search, or expect: followers.">
          <TextInput required value={text.value} onChange={(next) => (text.value = next)} />
        </Field>
      </Form>
    </Dialog>
  );
}

function Question({ step: { number, yaml, question, choices = [] }, edit }: { step: DraftStep; edit: Edit }) {
  return (
    <div class="trouble stack">
      {question}
      <div class="row">
        {yaml && <Button onPress={() => edit({ action: "confirm", step: number })}>Keep it</Button>}
        {choices.map((choice) => (
          <Button key={choice} onPress={() => edit({ action: "replace", step: number, yaml: choice })}>
            {choice}
          </Button>
        ))}
      </div>
    </div>
  );
}

function StepTools({ step: { number, yaml }, isLast, edit }: { step: DraftStep; isLast: boolean; edit: Edit }) {
  const move = (by: number) => edit({ action: "move", step: number, to: number + by });
  const replace = (text: string) => edit({ action: "replace", step: number, yaml: text });
  return (
    <div class="step-tools">
      <DialogButton
        kind="quiet"
        icon="edit"
        label={`Change step ${number}`}
        dialog={(close) => (
          <StepDialog title={`Change step ${number}`} yaml={yaml} onSubmit={replace} onClose={close} />
        )}
      />
      <Button
        kind="quiet"
        icon="up"
        label={`Move step ${number} up`}
        disabled={number === 1}
        onPress={() => move(-1)}
      />
      <Button kind="quiet" icon="down" label={`Move step ${number} down`} disabled={isLast} onPress={() => move(1)} />
      <Button
        kind="quiet"
        icon="trash"
        label={`Remove step ${number}`}
        onPress={() => edit({ action: "remove", step: number })}
      />
    </div>
  );
}

interface StepsProps {
  steps: DraftStep[];
  chosen: DraftStep | undefined;
  onChoose: (step: DraftStep) => void;
  edit: Edit;
}

export function DraftSteps({ steps, chosen, onChoose, edit }: StepsProps) {
  const after = chosen?.number ?? steps.length;
  const insert = (yaml: string) => edit({ action: "insert", after, yaml });
  const add = (
    <DialogButton
      icon="plus"
      dialog={(close) => <StepDialog title={`Add step ${after + 1}`} onSubmit={insert} onClose={close} />}
    >
      Add a step
    </DialogButton>
  );
  return (
    <Card title="Steps" tools={add}>
      {steps.length === 0 && <p class="blank">No step is left.</p>}
      <ol class="list">
        {steps.map((step) => (
          <li key={step.number} class={step === chosen ? "draft-step chosen" : "draft-step"}>
            <button type="button" class="row-button" aria-current={step === chosen} onClick={() => onChoose(step)}>
              <span class="index">{step.number}</span>
              <span class="stack tight grow">
                <span class="step-text">{step.yaml || "Unknown step"}</span>
                <small>{[step.screen && `On ${step.screen}`, step.note].filter(Boolean).join(" · ")}</small>
              </span>
            </button>
            <StepTools step={step} isLast={step.number === steps.length} edit={edit} />
            {step.question && <Question step={step} edit={edit} />}
          </li>
        ))}
      </ol>
    </Card>
  );
}

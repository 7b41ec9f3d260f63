import type { Draft } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { announce, client } from "../../state/bridge.ts";
import { goTo, linkTo } from "../../state/page.ts";
import { Button, Check, Dialog, DialogButton, Field, Form, TextInput } from "../../ui/controls.tsx";
import { Card, PageHeading } from "../../ui/page.tsx";
import { Advice, Loaded } from "../../ui/states.tsx";
import { exportFlow } from "../flows/files.tsx";
import { DraftSteps } from "./draft-steps.tsx";
import { type DraftStep, type Edit, useDraft } from "./editing.ts";
import { ValuePicker } from "./value-picker.tsx";

function Variable({ name, example, edit }: Draft["vars"][number] & { edit: Edit }) {
  const typed = useSignal(name);
  const to = typed.value.trim();
  return (
    <Form
      class="inline-form"
      action="Rename"
      disabled={to === name || to === ""}
      buttons={<Button onPress={() => edit({ action: "drop_variable", name })}>Keep as fixed text</Button>}
      onSubmit={() => edit({ action: "rename_variable", name, to })}
    >
      <TextInput label={`The name for ${example}`} value={typed.value} onChange={(text) => (typed.value = text)} />
      <bdi class="grow clip muted">{example}</bdi>
    </Form>
  );
}

function ConfirmDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const name = useSignal(draft.name);
  const replace = useSignal(false);

  async function save(): Promise<void> {
    const saved = await client.teach_save({ id: draft.id, name: name.value.trim(), replace: replace.value });
    announce(`Saved ${saved.name}.`);
    goTo("flows");
  }

  return (
    <Dialog title="Save the flow" wide onClose={onClose}>
      <Form action="Save" onSubmit={save}>
        <Field label="Name">
          <TextInput required value={name.value} onChange={(text) => (name.value = text)} />
        </Field>
        <textarea class="source" aria-label="YAML" readOnly rows={14} value={draft.yaml} />
        <Check checked={replace.value} onChange={(isOn) => (replace.value = isOn)}>
          Replace a saved flow of the same name
        </Check>
      </Form>
    </Dialog>
  );
}

function DraftEditor({ draft, edit }: { draft: Draft; edit: Edit }) {
  const stepNumber = useSignal<number | undefined>(undefined);
  const viewNumber = useSignal<number | undefined>(undefined);
  const step = draft.steps.find(({ number }) => number === stepNumber.value);
  const view = draft.views.find(({ number }) => number === viewNumber.value) ?? draft.views.at(-1);
  const isUnfinished = draft.problem !== undefined;

  function choose(chosen: DraftStep): void {
    stepNumber.value = chosen.number;
    viewNumber.value = chosen.view ?? viewNumber.value;
  }

  return (
    <>
      <PageHeading
        title="Draft flow"
        about="Correct the steps, pick what to read, then confirm. A run stops on a screen that it does not know."
        back={{ href: linkTo("teach"), label: "Back to Teach" }}
      >
        <Button icon="download" disabled={isUnfinished} onPress={() => exportFlow(draft.name, draft.yaml)}>
          Export
        </Button>
        <DialogButton
          kind="primary"
          icon="check"
          disabled={isUnfinished}
          dialog={(close) => <ConfirmDialog draft={draft} onClose={close} />}
        >
          Confirm
        </DialogButton>
      </PageHeading>
      {draft.problem && (
        <p class="trouble" role="status">
          <Advice text={draft.problem} />
        </p>
      )}
      <div class="beside">
        {view && (
          <ValuePicker
            draft={draft}
            view={view}
            step={step}
            onView={(number) => (viewNumber.value = number)}
            edit={edit}
          />
        )}
        <div class="stack loose">
          <DraftSteps steps={draft.steps} chosen={step} onChoose={choose} edit={edit} />
          {draft.vars.length > 0 && (
            <Card title="Inputs" tools={<span class="muted">What was typed can differ for each run</span>}>
              <div class="stack padded">
                {draft.vars.map((variable) => (
                  <Variable key={variable.name} {...variable} edit={edit} />
                ))}
              </div>
            </Card>
          )}
        </div>
      </div>
    </>
  );
}

export function DraftView({ id }: { id: string }) {
  const { draft, edit } = useDraft(id);
  return <Loaded from={draft}>{(loaded) => <DraftEditor draft={loaded} edit={edit} />}</Loaded>;
}

import type { Draft } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { client, reportFailure } from "../../state/bridge.ts";
import { useResource } from "../../state/resource.ts";
import { Button, Form, Select, TextInput } from "../../ui/controls.tsx";
import { Card } from "../../ui/page.tsx";
import { ElementBox, Frame, NoFrame, type Point, TouchMark } from "../../ui/screen.tsx";
import type { DraftStep, Edit } from "./editing.ts";

type View = Draft["views"][number];

interface PickerProps {
  draft: Draft;
  view: View;
  /** The step that is chosen in the list. */
  step: DraftStep | undefined;
  onView: (number: number) => void;
  edit: Edit;
}

type Extract = (at: Point, name?: string) => Promise<void>;

/** The same as a click on the picture, by keyboard and with a name of one's own. */
function ExtractForm({ view: { elements }, extract }: { view: View; extract: Extract }) {
  const index = useSignal("");
  const name = useSignal("");
  const element = index.value === "" ? undefined : elements[Number(index.value)];

  async function submit(): Promise<void> {
    if (element) await extract(element, name.value.trim() || undefined);
    index.value = "";
    name.value = "";
  }

  return (
    <Form class="inline-form padded" action="Extract" disabled={!element} onSubmit={submit}>
      <Select
        label="Text to extract"
        value={index.value}
        options={["", ...Object.keys(elements)]}
        textOf={(option) => (option === "" ? "Choose a text" : (elements[Number(option)]?.text ?? ""))}
        onChange={(option) => (index.value = option)}
      />
      <TextInput
        class="short"
        label="The value's name"
        placeholder="Name"
        value={name.value}
        onChange={(text) => (name.value = text)}
      />
    </Form>
  );
}

export function ValuePicker({ draft, view, step, onView, edit }: PickerProps) {
  const { number } = view;
  const picture = useResource(
    (signal) => client.teach_view({ id: draft.id, view: number }, { signal }),
    [draft.id, number],
  );
  const extract: Extract = ({ x, y }, as) => edit({ action: "extract", view: number, x, y, as });

  const marks = (
    <>
      {view.elements.map((element, index) => (
        <ElementBox key={index} element={element} onPress={() => void extract(element).catch(reportFailure)} />
      ))}
      {step?.view === number && step.x !== undefined && step.y !== undefined && (
        <TouchMark at={{ x: step.x, y: step.y }} />
      )}
    </>
  );
  const tools = (
    <>
      <span class="muted">{`Screen ${number} of ${draft.views.length}`}</span>
      <Button icon="back" label="Previous screen" disabled={number === 1} onPress={() => onView(number - 1)} />
      <Button
        icon="next"
        label="Next screen"
        disabled={number === draft.views.length}
        onPress={() => onView(number + 1)}
      />
    </>
  );
  return (
    <Card title="Click a value to extract it" tools={tools}>
      <div class="stage inset">
        {picture.data.value ? (
          <Frame picture={picture.data.value} size={view} alt={view.screen} marks={marks} />
        ) : (
          <NoFrame>{picture.error.value?.message ?? "Loading"}</NoFrame>
        )}
      </div>
      <ExtractForm key={number} view={view} extract={extract} />
    </Card>
  );
}

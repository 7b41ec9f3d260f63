import type { FlowInfo } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { announce, client } from "../../state/bridge.ts";
import { useResource } from "../../state/resource.ts";
import { Badge, Button, Check, Dialog, DialogButton, Form, TextInput } from "../../ui/controls.tsx";
import { PageHeading } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { StartRunButton } from "../runs/start.tsx";
import { exportFlow, ImportButton } from "./files.tsx";

const CHANGES_THE_LIBRARY = ["save_flow", "delete_flow", "approve_flow"];

/** The text in the editor. `flow` is set when it is that of a flow in the library. */
interface Editing {
  yaml: string;
  flow?: FlowInfo;
}

function Editor({ yaml, flow, onClose }: Editing & { onClose: () => void }) {
  const text = useSignal(yaml);
  const replaces = useSignal(false);
  const isSaved = flow?.origin === "saved";

  async function save(): Promise<void> {
    const place = isSaved ? { name: flow.name, replace: true } : { replace: replaces.value };
    const { name } = await client.save_flow({ yaml: text.value, ...place });
    announce(`Saved ${name}.`);
    onClose();
  }

  async function setApproved({ hash, name, approved }: FlowInfo): Promise<void> {
    await client.approve_flow({ hash, revoke: approved });
    announce(approved ? `${name} asks again before it sends, pays, posts or deletes.` : `${name} no longer asks.`);
    onClose();
  }

  // An approval is of the text as it was read, so an edit must be saved first.
  const approval = flow && !flow.problem && (
    <Button disabled={text.value !== yaml} onPress={() => setApproved(flow)}>
      {flow.approved ? "Withdraw its approval" : "Let it send, pay, post and delete"}
    </Button>
  );
  return (
    <Dialog title={flow?.name ?? "Import a flow"} wide onClose={onClose}>
      <Form action={flow && !isSaved ? "Save a copy" : "Save"} buttons={approval} onSubmit={save}>
        <TextInput class="source" label="YAML" rows={20} value={text.value} onChange={(next) => (text.value = next)} />
        {!isSaved && (
          <Check checked={replaces.value} onChange={(isOn) => (replaces.value = isOn)}>
            Replace a saved flow of the same name
          </Check>
        )}
      </Form>
    </Dialog>
  );
}

function DeleteButton({ name }: { name: string }) {
  const dialog = (close: () => void) => (
    <Dialog title={`Delete ${name}?`} onClose={close}>
      <Form action="Delete" onSubmit={() => client.delete_flow({ name }).then(close)}>
        <p>Its file is removed from the flows folder. Its past runs stay.</p>
      </Form>
    </Dialog>
  );
  return <DialogButton kind="quiet" icon="trash" label={`Delete ${name}`} dialog={dialog} />;
}

function FlowCard({ flow, onEdit }: { flow: FlowInfo; onEdit: (editing: Editing) => void }) {
  const { name, description, origin, approved, problem, vars, values } = flow;
  const read = () => client.get_flow({ name });
  const summary = [
    vars.length > 0 && `Takes ${vars.map((input) => input.name).join(", ")}.`,
    values.length > 0 && `Reads ${values.join(", ")}.`,
  ];
  return (
    <article class="card errand" aria-label={name}>
      <div class="stack tight grow">
        <div class="row">
          <h2>{name}</h2>
          {origin === "shipped" && <Badge>Shipped</Badge>}
          {approved && <Badge tone="warn">Acts without asking</Badge>}
        </div>
        {description && <p>{description}</p>}
        <p class="muted">{summary.filter(Boolean).join(" ")}</p>
        {problem && <p class="trouble">{problem}</p>}
      </div>
      <div class="row">
        {origin === "saved" && <DeleteButton name={name} />}
        <Button
          kind="quiet"
          icon="download"
          label={`Export ${name}`}
          onPress={async () => exportFlow(name, (await read()).yaml)}
        />
        <Button onPress={() => read().then((latest) => onEdit({ yaml: latest.yaml, flow: latest }))}>
          {origin === "saved" ? "Edit" : "View"}
        </Button>
        {!problem && <StartRunButton flow={name} quiet />}
      </div>
    </article>
  );
}

export function FlowsView() {
  const editing = useSignal<Editing | undefined>(undefined);
  const library = useResource(
    (signal) => client.flows({}, { signal }),
    [],
    (event) => event.type === "call" && CHANGES_THE_LIBRARY.includes(event.operation),
  );
  return (
    <div class="narrow">
      <PageHeading title="Flows" about="Saved jobs, as YAML files that run on any phone.">
        <ImportButton onRead={(yaml) => (editing.value = { yaml })} />
      </PageHeading>
      <Loaded from={library}>
        {({ flows }) =>
          flows.length === 0 ? (
            <Empty icon="flow" title="No flows yet" />
          ) : (
            flows.map((flow) => <FlowCard key={flow.name} flow={flow} onEdit={(next) => (editing.value = next)} />)
          )
        }
      </Loaded>
      {editing.value && <Editor {...editing.value} onClose={() => (editing.value = undefined)} />}
    </div>
  );
}

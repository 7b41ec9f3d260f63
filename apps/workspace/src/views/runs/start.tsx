import type { FlowInfo, Vars } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { client } from "../../state/bridge.ts";
import { phones } from "../../state/fleet.ts";
import { useResource } from "../../state/resource.ts";
import { Dialog, DialogButton, Field, Form, Select, TextInput } from "../../ui/controls.tsx";
import { Loaded } from "../../ui/states.tsx";
import { PhonePicker, startLabel, startOn, useChosenPhones } from "./phone-picker.tsx";

interface FlowFormProps {
  /** The flow that is chosen at first. */
  flow?: string;
  action: string;
  disabled?: boolean;
  onSubmit: (flow: string, vars: Vars) => Promise<unknown>;
  children?: ComponentChildren;
}

function FlowFields({ flows, flow: first, onSubmit, children, ...form }: FlowFormProps & { flows: FlowInfo[] }) {
  const name = useSignal(first);
  const typed = useSignal<Vars>({});
  const flow = flows.find((one) => one.name === name.value) ?? flows[0];
  if (!flow) return <p class="blank">No flow can run. Import or teach one first.</p>;

  // An empty field is left out, so that the phone's own variable or the flow's default applies.
  const inputNames = flow.vars.map((input) => input.name);
  const filled = () => Object.entries(typed.value).filter(([key, text]) => text && inputNames.includes(key));
  return (
    <Form {...form} onSubmit={() => onSubmit(flow.name, Object.fromEntries(filled()))}>
      <Field label="Flow" help={flow.description}>
        <Select value={flow.name} options={flows.map((one) => one.name)} onChange={(chosen) => (name.value = chosen)} />
      </Field>
      {flow.vars.map((input) => (
        <Field key={input.name} label={input.name} help={input.description}>
          <TextInput
            value={typed.value[input.name] ?? ""}
            placeholder={input.default}
            onChange={(text) => (typed.value = { ...typed.value, [input.name]: text })}
          />
        </Field>
      ))}
      {children}
    </Form>
  );
}

/** Chooses a flow and fills in its inputs. */
export function FlowForm(props: FlowFormProps) {
  const library = useResource((signal) => client.flows({}, { signal }), []);
  return (
    <Loaded from={library}>
      {({ flows }) => <FlowFields {...props} flows={flows.filter((one) => !one.problem)} />}
    </Loaded>
  );
}

interface StartProps {
  flow?: string;
  /** A UDID. */
  phone?: string;
}

function StartRunDialog({ flow, phone, onClose }: StartProps & { onClose: () => void }) {
  const chosen = useChosenPhones(phone);

  return (
    <Dialog title="Run a flow" onClose={onClose}>
      <FlowForm
        flow={flow}
        action={startLabel("Run", chosen.value)}
        disabled={chosen.value.length === 0}
        onSubmit={(name, vars) => startOn(chosen.value, (placement) => client.run({ flow: name, vars, ...placement }))}
      >
        <PhonePicker chosen={chosen} />
      </FlowForm>
    </Dialog>
  );
}

export function StartRunButton({ quiet, ...start }: StartProps & { quiet?: boolean }) {
  return (
    <DialogButton
      kind={quiet ? undefined : "primary"}
      icon="play"
      disabled={phones.value.length === 0}
      dialog={(close) => <StartRunDialog {...start} onClose={close} />}
    >
      {start.flow ? "Run" : "Run a flow"}
    </DialogButton>
  );
}

import { useSignal } from "@preact/signals";
import { Button, Check, Form, TextInput } from "../../ui/controls.tsx";
import { Card } from "../../ui/page.tsx";
import { sentenceCase } from "../../ui/words.ts";
import type { TakeOver } from "./take-over.ts";

const BUTTONS = ["home", "app_switcher", "volume_up", "volume_down", "lock", "enter"];
const DIRECTIONS = ["up", "down", "left", "right"] as const;

function TypeForm({ takeOver }: { takeOver: TakeOver }) {
  const text = useSignal("");
  const isSecret = useSignal(false);

  function type(): void {
    takeOver.send({ name: "type", args: { text: text.value, sensitive: isSecret.value || undefined } });
    text.value = "";
  }

  return (
    <Form class="inline-form" action="Type" disabled={text.value === ""} onSubmit={type}>
      <input
        {...(isSecret.value ? { type: "password" } : { type: "text" })}
        aria-label="Text to type"
        placeholder="Text for the focused field"
        autocomplete="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <Check checked={isSecret.value} onChange={(checked) => (isSecret.value = checked)}>
        Secret
      </Check>
    </Form>
  );
}

function LaunchForm({ takeOver }: { takeOver: TakeOver }) {
  const app = useSignal("");

  function launch(): void {
    takeOver.send({ name: "launch", args: { app: app.value.trim() } });
    app.value = "";
  }

  return (
    <Form class="inline-form" action="Launch" disabled={app.value.trim() === ""} onSubmit={launch}>
      <TextInput
        label="App"
        placeholder="App name or bundle id"
        value={app.value}
        onChange={(name) => (app.value = name)}
      />
    </Form>
  );
}

/** What a pointer on the picture cannot do, and a way to do the rest by keyboard. */
export function Remote({ takeOver }: { takeOver: TakeOver }) {
  return (
    <Card title="You have the phone" tools={takeOver.isSending.value && <span class="loading">Sending</span>}>
      <div class="stack padded">
        <p class="muted">Click, drag or scroll on the picture, and type while it has the focus.</p>
        <div class="row">
          {BUTTONS.map((button) => (
            <Button key={button} onPress={() => takeOver.send({ name: "press", args: { button } })}>
              {sentenceCase(button)}
            </Button>
          ))}
        </div>
        <div class="row">
          {DIRECTIONS.map((direction) => (
            <Button key={direction} onPress={() => takeOver.send({ name: "scroll", args: { direction } })}>
              Scroll {direction}
            </Button>
          ))}
        </div>
        <TypeForm takeOver={takeOver} />
        <LaunchForm takeOver={takeOver} />
      </div>
    </Card>
  );
}

import type { Lesson } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { client } from "../../state/bridge.ts";
import { recentRuns } from "../../state/fleet.ts";
import { useResource } from "../../state/resource.ts";
import { Button, Check, Field, Form, TextInput } from "../../ui/controls.tsx";
import { Card, PageHeading } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { GroupList } from "../runs/list.tsx";
import { PhonePicker, startLabel, startOn, useChosenPhones } from "../runs/phone-picker.tsx";
import { isGoal } from "../runs/status.tsx";

const GOALS_LISTED = 10;

function NewGoal() {
  const goal = useSignal("");
  const mostRounds = useSignal("");
  const memo = useSignal(true);
  const chosen = useChosenPhones();

  function start(): Promise<void> {
    const max_steps = mostRounds.value === "" ? undefined : Number(mostRounds.value);
    return startOn(chosen.value, (placement) =>
      client.agent({ goal: goal.value, max_steps, memo: memo.value, ...placement }),
    );
  }

  return (
    <Form
      class="form padded"
      action={startLabel("Start", chosen.value)}
      disabled={chosen.value.length === 0}
      onSubmit={start}
    >
      <Field label="Goal" help="Frames of these phones go to the model that the config names.">
        <TextInput
          required
          rows={2}
          placeholder="Open About in Settings"
          value={goal.value}
          onChange={(text) => (goal.value = text)}
        />
      </Field>
      <PhonePicker chosen={chosen} />
      <div class="row roomy">
        <label class="row">
          Most rounds
          <input
            class="short"
            type="number"
            min={1}
            placeholder="Default"
            value={mostRounds.value}
            onInput={(event) => (mostRounds.value = event.currentTarget.value)}
          />
        </label>
        <Check checked={memo.value} onChange={(isOn) => (memo.value = isOn)}>
          Replay what worked before on the same screen
        </Check>
      </div>
    </Form>
  );
}

function LessonRow({ lesson: { id, app, text } }: { lesson: Lesson }) {
  return (
    <li>
      <strong>{app}</strong>
      <span class="grow">{text}</span>
      <Button
        kind="quiet"
        icon="trash"
        label={`Delete the lesson: ${text}`}
        onPress={() => client.delete_lesson({ id })}
      />
    </li>
  );
}

function Lessons() {
  const app = useSignal("");
  const text = useSignal("");
  const lessons = useResource(
    (signal) => client.lessons({}, { signal }),
    [],
    (event) => event.type === "call" && event.operation.endsWith("_lesson"),
  );

  async function add(): Promise<void> {
    await client.add_lesson({ app: app.value, text: text.value });
    text.value = "";
  }

  return (
    <Card title="Lessons" tools={<span class="muted">Advice that later goals get while they work in an app</span>}>
      <Loaded from={lessons}>
        {(loaded) => (
          <ul class="list">
            {loaded.lessons.map((lesson) => (
              <LessonRow key={lesson.id} lesson={lesson} />
            ))}
          </ul>
        )}
      </Loaded>
      <Form class="inline-form padded" action="Add" onSubmit={add}>
        <TextInput
          required
          class="short"
          label="App"
          placeholder="App"
          value={app.value}
          onChange={(name) => (app.value = name)}
        />
        <TextInput
          required
          label="Lesson"
          placeholder="About is under General"
          value={text.value}
          onChange={(next) => (text.value = next)}
        />
      </Form>
    </Card>
  );
}

export function GoalsView() {
  return (
    <div class="narrow">
      <PageHeading
        title="Goals"
        about="Say what you want. A vision model works on it, and you can step in at any round."
      />
      <Card title="New goal">
        <NewGoal />
      </Card>
      <Card title="Latest goals">
        <Loaded from={recentRuns}>
          {(runs) =>
            runs.some(isGoal) ? (
              <GroupList runs={runs.filter(isGoal)} most={GOALS_LISTED} />
            ) : (
              <p class="blank">No goals yet.</p>
            )
          }
        </Loaded>
      </Card>
      <Lessons />
    </div>
  );
}

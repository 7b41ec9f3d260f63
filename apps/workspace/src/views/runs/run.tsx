import type { FleetEvent, Run } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { client } from "../../state/bridge.ts";
import { approvals } from "../../state/fleet.ts";
import { linkTo } from "../../state/page.ts";
import { useResource } from "../../state/resource.ts";
import { Button } from "../../ui/controls.tsx";
import { Card, PageHeading } from "../../ui/page.tsx";
import { Ago, Loaded } from "../../ui/states.tsx";
import { sentenceCase } from "../../ui/words.ts";
import { Supervise } from "../goals/supervise.tsx";
import { ApprovalCard } from "../inbox.tsx";
import { TeachFromRunButton } from "../teach/sources.tsx";
import { Results } from "./results.tsx";
import { isGoal, isOpen, Tally } from "./status.tsx";
import { type RunRecord, Steps } from "./steps.tsx";

const RUNS_ON_A_PAGE = 8;
const PAUSING = [
  { name: "resume", icon: "play", from: "paused" },
  { name: "pause", icon: "pause", from: "running" },
] as const;

function runOf(event: FleetEvent): string | undefined {
  if (event.type === "run") return event.run.id;
  return event.type === "run_step" ? event.run : undefined;
}

/** The steps of these runs. They are fetched in turn, to leave the browser's connections free for Stop. */
function useRecords(ids: string[]) {
  const fresh = useRef(new Map<string, Promise<RunRecord>>()).current;

  async function load(): Promise<RunRecord[]> {
    const records: RunRecord[] = [];
    for (const id of ids) {
      const record = fresh.get(id) ?? client.run_steps({ id });
      fresh.set(id, record);
      record.catch(() => fresh.delete(id));
      records.push(await record);
    }
    return records;
  }

  return useResource(load, [ids.join()], (event) => {
    if (event.type === "gap") fresh.clear();
    const id = runOf(event);
    if (id) fresh.delete(id);
    return id !== undefined && ids.includes(id);
  });
}

function Steering({ ids, runs }: { ids: string[]; runs: Run[] }) {
  const steer = (name: "pause" | "resume" | "cancel") => Promise.all(ids.map((id) => client[name]({ id })));
  if (!runs.some(isOpen)) return null;
  const offered = PAUSING.filter(({ from }) => runs.some(({ status }) => status === from));
  return (
    <>
      {/* Keyed by place, so that Pause turns into Resume under the keyboard's focus. */}
      {offered.map(({ name, icon }, place) => (
        <Button key={place} icon={icon} onPress={() => steer(name)}>
          {sentenceCase(name)}
        </Button>
      ))}
      <Button kind="danger" icon="stop" onPress={() => steer("cancel")}>
        Stop
      </Button>
    </>
  );
}

function About({ runs }: { runs: Run[] }) {
  const [first] = runs;
  if (!first) return null;
  const shared = Object.entries(first.vars).filter(([name, text]) => runs.every((run) => run.vars[name] === text));
  return (
    <>
      <Tally runs={runs} />
      <span>
        Started by {first.caller}, <Ago at={first.submitted_at} />
      </span>
      {shared.map(([name, text]) => (
        <code key={name}>{`${name}=${text}`}</code>
      ))}
    </>
  );
}

function Runs({ ids, runs }: { ids: string[]; runs: Run[] }) {
  const start = useSignal(0);
  const page = runs.slice(start.value, start.value + RUNS_ON_A_PAGE);
  const end = start.value + page.length;
  const records = useRecords(page.map(({ id }) => id));
  const asked = approvals.data.value?.filter(({ id }) => runs.some(({ approval }) => approval === id));

  const pager = runs.length > RUNS_ON_A_PAGE && (
    <>
      <span class="muted">{`${start.value + 1} to ${end} of ${runs.length}`}</span>
      <Button
        icon="back"
        label="Earlier runs"
        disabled={start.value === 0}
        onPress={() => (start.value -= RUNS_ON_A_PAGE)}
      />
      <Button icon="next" label="Later runs" disabled={end === runs.length} onPress={() => (start.value = end)} />
    </>
  );
  return (
    <>
      <PageHeading
        title={[...new Set(runs.map(({ name }) => name))].join(", ")}
        about={<About runs={runs} />}
        back={{ href: linkTo("runs"), label: "Back to the runs" }}
      >
        <Steering ids={ids} runs={runs} />
        {runs.length === 1 && runs[0]?.status === "passed" && <TeachFromRunButton run={runs[0]} />}
      </PageHeading>
      {asked?.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} />
      ))}
      <Supervise runs={page.filter(isGoal)} />
      <Loaded from={records}>{(loaded) => <Steps records={loaded} />}</Loaded>
      <Card title="Results" tools={pager}>
        <Results runs={records.data.value?.map(({ run }) => run) ?? page} />
      </Card>
    </>
  );
}

/** One or more runs or groups, together. */
export function RunView({ ids }: { ids: string[] }) {
  const runs = useResource(
    async (signal) => (await Promise.all(ids.map((id) => client.runs({ id }, { signal })))).flatMap((one) => one.runs),
    [ids.join()],
    (event) => event.type === "run" && (ids.includes(event.run.id) || ids.includes(event.run.group)),
  );
  return <Loaded from={runs}>{(loaded) => <Runs ids={ids} runs={loaded} />}</Loaded>;
}

import type { Run } from "@phonefleet/api";
import { type Signal, useSignal } from "@preact/signals";
import { recentRuns } from "../../state/fleet.ts";
import { goTo, linkTo } from "../../state/page.ts";
import { Button, Check, TextInput } from "../../ui/controls.tsx";
import { PageHeading } from "../../ui/page.tsx";
import { Ago, Empty, Loaded } from "../../ui/states.tsx";
import { StartRunButton } from "./start.tsx";
import { placeOf, Tally } from "./status.tsx";

/** The runs of each submission together, in the order given. */
function groupsOf(runs: Run[]): [Run, ...Run[]][] {
  const groups = new Map<string, [Run, ...Run[]]>();
  for (const run of runs) groups.set(run.group, [run, ...(groups.get(run.group) ?? [])]);
  return [...groups.values()];
}

function CompareCheck({ group, label, ticked }: { group: string; label: string; ticked: Signal<string[]> }) {
  const others = ticked.value.filter((other) => other !== group);
  return (
    <Check
      label={label}
      checked={ticked.value.includes(group)}
      onChange={(isOn) => (ticked.value = isOn ? [...others, group] : others)}
    />
  );
}

interface GroupListProps {
  runs: Run[];
  most?: number;
  /** The groups to compare. With it, each row has a tick box. */
  ticked?: Signal<string[]>;
}

export function GroupList({ runs, most, ticked }: GroupListProps) {
  return (
    <ul class="list">
      {groupsOf(runs)
        .slice(0, most)
        .map((members) => {
          const [{ group, name, submitted_at }] = members;
          const places = [...new Set(members.map(placeOf))].join(", ");
          return (
            <li key={group} class="linked run-group">
              {ticked && <CompareCheck group={group} label={`Compare ${name} on ${places}`} ticked={ticked} />}
              <a class="row-link clip" href={linkTo("runs", group)}>
                {name}
              </a>
              <span class="grow clip muted">{places}</span>
              <Tally runs={members} />
              <span class="when">
                <Ago at={submitted_at} />
              </span>
            </li>
          );
        })}
    </ul>
  );
}

function matches({ name, phone, status, caller, id }: Run, search: string): boolean {
  return [name, phone, status, caller, id].join(" ").toLowerCase().includes(search.trim().toLowerCase());
}

function Found({ runs, search, ticked }: { runs: Run[]; search: string; ticked: Signal<string[]> }) {
  if (runs.length === 0) {
    return (
      <Empty icon="play" title="No runs yet">
        <p>Run a flow on one phone or all of them, then follow it here step by step.</p>
      </Empty>
    );
  }
  const found = runs.filter((run) => matches(run, search));
  return (
    <div class="card">
      {found.length > 0 ? <GroupList runs={found} ticked={ticked} /> : <p class="blank">No run matches.</p>}
    </div>
  );
}

export function RunsView() {
  const search = useSignal("");
  const ticked = useSignal<string[]>([]);
  return (
    <div class="narrow">
      <PageHeading title="Runs" about="The latest runs, from every caller. Tick some to see them side by side.">
        <TextInput
          label="Filter the runs"
          placeholder="Flow, phone or status"
          value={search.value}
          onChange={(text) => (search.value = text)}
        />
        <Button disabled={ticked.value.length < 2} onPress={() => goTo("runs", ...ticked.value)}>
          Compare
        </Button>
        <StartRunButton />
      </PageHeading>
      <Loaded from={recentRuns}>{(runs) => <Found runs={runs} search={search.value} ticked={ticked} />}</Loaded>
    </div>
  );
}

import type { Run } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { recentRuns } from "../../state/fleet.ts";
import { linkTo } from "../../state/page.ts";
import { TextInput } from "../../ui/controls.tsx";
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

export function GroupList({ runs, most }: { runs: Run[]; most?: number }) {
  return (
    <ul class="list">
      {groupsOf(runs)
        .slice(0, most)
        .map((members) => {
          const [{ group, name, submitted_at }] = members;
          return (
            <li key={group} class="linked run-group">
              <a class="row-link clip" href={linkTo("runs", group)}>
                {name}
              </a>
              <span class="grow clip muted">{[...new Set(members.map(placeOf))].join(", ")}</span>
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

function Found({ runs, search }: { runs: Run[]; search: string }) {
  if (runs.length === 0) {
    return (
      <Empty icon="play" title="No runs yet">
        <p>Run a flow on one phone or all of them, then follow it here step by step.</p>
      </Empty>
    );
  }
  const found = runs.filter((run) => matches(run, search));
  return <div class="card">{found.length > 0 ? <GroupList runs={found} /> : <p class="blank">No run matches.</p>}</div>;
}

export function RunsView() {
  const search = useSignal("");
  return (
    <div class="narrow">
      <PageHeading title="Runs" about="The latest runs, from every caller.">
        <TextInput
          label="Filter the runs"
          placeholder="Flow, phone or status"
          value={search.value}
          onChange={(text) => (search.value = text)}
        />
        <StartRunButton />
      </PageHeading>
      <Loaded from={recentRuns}>{(runs) => <Found runs={runs} search={search.value} />}</Loaded>
    </div>
  );
}

import type { Output, PhoneSummary } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import { FrameAge, LiveScreen } from "../live/live-screen.tsx";
import { approvals, devices, phones, recentCalls, recentRuns } from "../state/fleet.ts";
import { linkTo } from "../state/page.ts";
import { Select } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Card, PageHeading } from "../ui/page.tsx";
import { Advice, Empty, Loaded } from "../ui/states.tsx";
import { counted } from "../ui/words.ts";
import { Battery, CallList, Model, phoneLink, StateBadge, Trouble, Usage } from "./phone/facts.tsx";
import { GroupList } from "./runs/list.tsx";
import { StartRunButton } from "./runs/start.tsx";

const ROWS_SHOWN = 5;

function Tile({ phone }: { phone: PhoneSummary }) {
  const isAsking = approvals.data.value?.some((approval) => approval.phone === phone.alias);
  return (
    <li class="tile" aria-label={phone.alias}>
      <header>
        <a class="tile-link clip" href={phoneLink(phone)}>
          {phone.alias}
        </a>
        <StateBadge phone={phone} />
      </header>
      <div class="stand">
        <LiveScreen phone={phone} />
      </div>
      <Model phone={phone} />
      <div class="row spread">
        <FrameAge phone={phone} />
        <Battery percent={phone.battery} />
      </div>
      <Usage phone={phone} />
      {isAsking && (
        <a class="trouble" href={linkTo("inbox")}>
          Waits for your approval
        </a>
      )}
      <Trouble phone={phone} />
    </li>
  );
}

function HostProblems({ problems, unconfigured }: Pick<Output<"devices">, "problems" | "unconfigured">) {
  const attached = `${counted(unconfigured.length, "attached phone")} can be added: run \`phonefleet setup --all\`.`;
  return (
    <>
      {[...problems, ...(unconfigured.length > 0 ? [attached] : [])].map((problem) => (
        <div key={problem} class="callout warn">
          <Icon name="alert" />
          <p>
            <Advice text={problem} />
          </p>
        </div>
      ))}
    </>
  );
}

function NoPhones() {
  return (
    <Empty icon="wall" title="No phones yet">
      <p>
        Plug in an iPhone and run <code>phonefleet setup --all</code>. To try seven simulated ones, run{" "}
        <code>phonefleet demo</code>.
      </p>
    </Empty>
  );
}

function FleetSummary() {
  const ready = phones.value.filter(({ state }) => state === "ready").length;
  const inUse = phones.value.filter(({ holder }) => holder).length;
  return <>{`${ready} of ${phones.value.length} ready · ${inUse} in use`}</>;
}

function Tiles({ tag }: { tag: string }) {
  const shown = phones.value.filter(({ tags }) => !tag || tags.includes(tag));
  return (
    <ul class="wall" aria-label="Phones">
      {shown.map((phone) => (
        <Tile key={phone.udid} phone={phone} />
      ))}
    </ul>
  );
}

function Activity() {
  return (
    <div class="halves">
      <Card title="Activity">
        <CallList calls={recentCalls.value.slice(0, ROWS_SHOWN)} />
      </Card>
      <Card title="Latest runs" tools={<a href={linkTo("runs")}>All runs</a>}>
        <Loaded from={recentRuns}>
          {(runs) =>
            runs.length > 0 ? <GroupList runs={runs} most={ROWS_SHOWN} /> : <p class="blank">No runs yet.</p>
          }
        </Loaded>
      </Card>
    </div>
  );
}

export function WallView() {
  const chosenTag = useSignal("");
  const tags = [...new Set(phones.value.flatMap((phone) => phone.tags))].sort();
  const tag = tags.includes(chosenTag.value) ? chosenTag.value : "";
  return (
    <>
      <PageHeading title="Wall" about={phones.value.length > 0 && <FleetSummary />}>
        {tags.length > 0 && (
          <Select
            label="Show phones with a tag"
            value={tag}
            options={["", ...tags]}
            textOf={(option) => option || "All phones"}
            onChange={(option) => (chosenTag.value = option)}
          />
        )}
        <StartRunButton />
      </PageHeading>
      <Loaded from={devices}>
        {(data) => (
          <>
            <HostProblems {...data} />
            {data.phones.length > 0 ? <Tiles tag={tag} /> : <NoPhones />}
            {data.phones.length > 0 && <Activity />}
          </>
        )}
      </Loaded>
    </>
  );
}

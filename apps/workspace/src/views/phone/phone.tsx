import type { PhoneSummary } from "@phonefleet/api";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { FrameAge, LiveScreen } from "../../live/live-screen.tsx";
import { client } from "../../state/bridge.ts";
import { approvals, devices, queueOf, recentCalls } from "../../state/fleet.ts";
import { linkTo } from "../../state/page.ts";
import { Badge, Button, Dialog, DialogButton, Form } from "../../ui/controls.tsx";
import { Card, PageHeading } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ApprovalCard } from "../inbox.tsx";
import { StartRunButton } from "../runs/start.tsx";
import { openDraft } from "../teach/sources.tsx";
import { Battery, CallList, Model, StateBadge, Trouble } from "./facts.tsx";
import { OutlineFrame, OutlineList, type Reading } from "./outline.tsx";
import { Remote } from "./remote.tsx";
import { TakeOver } from "./take-over.ts";
import { TouchPad } from "./touch-pad.tsx";

const CALLS_SHOWN = 8;
const BACK = { href: linkTo("phones"), label: "Back to the wall" };

/** Leaving the view or closing the tab hands the phone back. */
function useTakeOver({ udid, taken_over }: PhoneSummary): TakeOver {
  const takeOver = useMemo(() => new TakeOver(udid), [udid]);
  useEffect(() => {
    const abandon = () => takeOver.abandon();
    addEventListener("pagehide", abandon);
    return () => {
      removeEventListener("pagehide", abandon);
      abandon();
    };
  }, [takeOver]);
  useEffect(() => void (taken_over || takeOver.check()), [taken_over]);
  return takeOver;
}

function ForceReleaseButton({ phone: { udid, alias, holder } }: { phone: PhoneSummary }) {
  const dialog = (close: () => void) => (
    <Dialog title={`Release ${alias}?`} onClose={close}>
      <Form action="Release" onSubmit={() => client.release({ phone: udid, force: true }).then(close)}>
        <p>{holder} loses the phone for good, and the next in line gets it. To step in for a moment, take over.</p>
      </Form>
    </Dialog>
  );
  return <DialogButton dialog={dialog}>Force a release</DialogButton>;
}

interface RecordProps {
  phone: PhoneSummary;
  takeOver: TakeOver;
  disabled: boolean;
  onStart: () => void;
}

function RecordButton({ phone, takeOver, disabled, onStart }: RecordProps) {
  const since = takeOver.recordingSince.value;

  /** The phone is held until the draft opens, so that its last screen is the one that the person left. */
  async function finish(): Promise<void> {
    await takeOver.allSent();
    await openDraft({ phone: phone.udid, since });
  }

  return (
    <Button
      kind={since ? "danger" : undefined}
      icon="record"
      disabled={disabled}
      onPress={() => (since ? finish() : takeOver.record().then(onStart))}
    >
      {since ? "Finish recording" : "Record"}
    </Button>
  );
}

function Details({ phone }: { phone: PhoneSummary }) {
  const queue = phone.host ? undefined : queueOf(phone);
  // The key closes the dialog when the holder changes, so that an answer about one is never applied to the next.
  const release = phone.holder && !phone.host && <ForceReleaseButton key={phone.holder} phone={phone} />;
  return (
    <Card title="Details" tools={release}>
      <dl class="facts padded">
        <dt>Holder</dt>
        <dd>{phone.holder ?? "None"}</dd>
        <dt>Waiting</dt>
        <dd>{phone.waiters.join(", ") || "None"}</dd>
        <dt>Runs</dt>
        <dd>
          {queue?.running && <a href={linkTo("runs", queue.running)}>One running</a>}
          {queue?.running && ", "}
          {queue?.queued ?? 0} queued
        </dd>
        <dt>Driver</dt>
        <dd>{phone.driver ?? "None"}</dd>
        <dt>Tags</dt>
        <dd class="row">{phone.tags.length > 0 ? phone.tags.map((tag) => <Badge key={tag}>{tag}</Badge>) : "None"}</dd>
        <dt>UDID</dt>
        <dd>
          <code>{phone.udid}</code>
        </dd>
      </dl>
    </Card>
  );
}

interface ReadingProps {
  reading: Reading;
  chosen: Signal<string | undefined>;
  takeOver: TakeOver;
  onClose: () => void;
}

function ReadingCard({ reading, chosen, takeOver, onClose }: ReadingProps) {
  function tap(ref: string): void {
    takeOver.send({ name: "tap", args: { ref } });
    onClose();
  }

  const tools = (
    <>
      <span class="muted">{[reading.screen, `read by ${reading.source}`].filter(Boolean).join(", ")}</span>
      <Button onPress={onClose}>Back to live</Button>
    </>
  );
  return (
    <Card title="On the screen" tools={tools}>
      <OutlineList
        reading={reading}
        chosen={chosen}
        actions={({ ref, text }) =>
          takeOver.lease.value && (
            <Button kind="quiet" icon="pointer" label={`Tap ${text || ref}`} onPress={() => tap(ref)} />
          )
        }
      />
    </Card>
  );
}

function Calls({ alias }: { alias: string }) {
  return (
    <Card title="Activity">
      <CallList calls={recentCalls.value.filter(({ phone }) => phone === alias).slice(0, CALLS_SHOWN)} />
    </Card>
  );
}

function OnePhone({ phone }: { phone: PhoneSummary }) {
  const takeOver = useTakeOver(phone);
  const reading = useSignal<Reading | undefined>(undefined);
  const chosen = useSignal<string | undefined>(undefined);
  const isMine = takeOver.lease.value !== undefined;
  const isReachable = !phone.host && (phone.state === "ready" || phone.state === "needs_person");
  const showLive = () => (reading.value = undefined);

  async function read(): Promise<void> {
    reading.value = await client.look({ phone: phone.udid, image: true });
  }

  const about = (
    <>
      <StateBadge phone={phone} />
      {takeOver.recordingSince.value && <Badge tone="bad">Recording</Badge>}
      <Model phone={phone} />
      <Battery percent={phone.battery} />
      {reading.value ? <span class="age stale">Frozen while read</span> : <FrameAge phone={phone} />}
    </>
  );
  return (
    <>
      <PageHeading title={phone.alias} about={about} back={BACK}>
        {!isMine && <StartRunButton phone={phone.udid} quiet />}
        <RecordButton phone={phone} takeOver={takeOver} disabled={!isReachable} onStart={showLive} />
        <Button icon="read" disabled={!isReachable} onPress={read}>
          Read the screen
        </Button>
        <Button
          kind="primary"
          icon={isMine ? "check" : "pointer"}
          disabled={!isMine && !isReachable}
          onPress={() => (isMine ? takeOver.handBack() : takeOver.begin().then(showLive))}
        >
          {isMine ? "Hand back" : "Take over"}
        </Button>
      </PageHeading>
      <div class="beside">
        <div class={isMine ? "stage mine" : "stage"}>
          {reading.value ? (
            <OutlineFrame reading={reading.value} chosen={chosen} />
          ) : (
            <LiveScreen phone={phone}>{isMine && <TouchPad phone={phone} takeOver={takeOver} />}</LiveScreen>
          )}
        </div>
        <div class="stack loose">
          <Trouble phone={phone} />
          {approvals.data.value?.map(
            (approval) => approval.phone === phone.alias && <ApprovalCard key={approval.id} approval={approval} />,
          )}
          {reading.value && (
            <ReadingCard reading={reading.value} chosen={chosen} takeOver={takeOver} onClose={showLive} />
          )}
          {isMine && <Remote takeOver={takeOver} />}
          <Details phone={phone} />
          <Calls alias={phone.alias} />
        </div>
      </div>
    </>
  );
}

export function PhoneView({ name }: { name: string }) {
  const isNamed = ({ alias, udid }: PhoneSummary) => udid === name || alias.toLowerCase() === name.toLowerCase();
  return (
    <Loaded from={devices}>
      {({ phones }) => {
        const phone = phones.find(isNamed);
        if (phone) return <OnePhone key={phone.udid} phone={phone} />;
        return (
          <Empty icon="wall" title={`No phone is named ${name}`}>
            <a href={BACK.href}>{BACK.label}</a>
          </Empty>
        );
      }}
    </Loaded>
  );
}

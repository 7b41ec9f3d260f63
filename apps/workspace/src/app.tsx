import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { client, dismiss, notices } from "./state/bridge.ts";
import { isHalted, needsYouCount } from "./state/fleet.ts";
import { isDark, linkTo, route, toggleTheme } from "./state/page.ts";
import { connection } from "./state/stream.ts";
import { Button } from "./ui/controls.tsx";
import { Icon, type IconName } from "./ui/icon.tsx";
import { Empty, Failure } from "./ui/states.tsx";
import { FlowsView } from "./views/flows/flows.tsx";
import { GoalsView } from "./views/goals/goals.tsx";
import { InboxView } from "./views/inbox.tsx";
import { PhoneView } from "./views/phone/phone.tsx";
import { RunsView } from "./views/runs/list.tsx";
import { RunView } from "./views/runs/run.tsx";
import { DraftView } from "./views/teach/draft.tsx";
import { TeachView } from "./views/teach/sources.tsx";
import { WallView } from "./views/wall.tsx";

interface Section {
  path: string;
  title: string;
  icon: IconName;
  /** `rest` is what follows the path in the address. */
  view: (rest: string[]) => ComponentChildren;
}

const SECTIONS: Section[] = [
  { path: "phones", title: "Wall", icon: "wall", view: ([name]) => (name ? <PhoneView name={name} /> : <WallView />) },
  { path: "inbox", title: "Needs you", icon: "inbox", view: () => <InboxView /> },
  { path: "runs", title: "Runs", icon: "play", view: (ids) => (ids.length > 0 ? <RunView ids={ids} /> : <RunsView />) },
  { path: "flows", title: "Flows", icon: "flow", view: () => <FlowsView /> },
  { path: "teach", title: "Teach", icon: "teach", view: ([id]) => (id ? <DraftView id={id} /> : <TeachView />) },
  { path: "goals", title: "Goals", icon: "goal", view: () => <GoalsView /> },
];

function currentSection(): Section | undefined {
  const [path = "phones"] = route.value;
  return SECTIONS.find((section) => section.path === path);
}

function TopBar() {
  return (
    <header class="top-bar">
      <a class="brand" href={linkTo("phones")}>
        <img src="/assets/icon.svg" alt="" />
        Phonefleet
      </a>
      <nav aria-label="Sections">
        {SECTIONS.map((section) => (
          <a key={section.path} href={linkTo(section.path)} aria-current={section === currentSection() && "page"}>
            <Icon name={section.icon} />
            {section.title}
            {section.path === "inbox" && needsYouCount.value > 0 && <span class="count">{needsYouCount}</span>}
          </a>
        ))}
      </nav>
      <Button
        kind="quiet"
        icon={isDark.value ? "sun" : "moon"}
        label={isDark.value ? "Use the light theme" : "Use the dark theme"}
        onPress={toggleTheme}
      />
      <Button kind="danger" icon="stop" disabled={isHalted.value} onPress={() => client.halt({})}>
        Stop all
      </Button>
    </header>
  );
}

function Banners() {
  return (
    <div role="status">
      {connection.value === "reconnecting" && (
        <p class="banner warn">
          <strong>Reconnecting to the bridge.</strong> What you see may be out of date.
        </p>
      )}
      {isHalted.value && (
        <p class="banner bad">
          <strong>All input is stopped.</strong> Runs wait, and agents are refused.
          <Button onPress={() => client.unhalt({})}>Allow input</Button>
        </p>
      )}
    </div>
  );
}

function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) =>
        notice.error ? (
          <Failure key={notice.text} error={notice.error}>
            <Button kind="quiet" icon="close" label="Dismiss" onPress={() => dismiss(notice)} />
          </Failure>
        ) : (
          <p key={notice.text} class="callout">
            {notice.text}
          </p>
        ),
      )}
    </div>
  );
}

/** A view that breaks leaves the top bar, and so Stop all, working. */
function CurrentView() {
  const [crash] = useErrorBoundary();
  if (crash) {
    return (
      <Empty icon="alert" title="This view failed">
        <p>{String(crash)}</p>
      </Empty>
    );
  }
  return <>{currentSection()?.view(route.value.slice(1)) ?? <Empty icon="alert" title="There is no such page" />}</>;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const address = linkTo(...route.value);
  const firstAddress = useRef(address);

  useLayoutEffect(() => {
    if (address === firstAddress.current) return;
    firstAddress.current = "";
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [address]);
  useSignalEffect(() => {
    const count = needsYouCount.value > 0 ? `(${needsYouCount.value}) ` : "";
    document.title = `${count}${currentSection()?.title ?? "Not found"} · Phonefleet`;
  });

  if (connection.value === "signed_out") {
    return (
      <Empty icon="lock" title="You are signed out">
        <p>
          Run <code>phonefleet open</code> for a new link.
        </p>
      </Empty>
    );
  }
  return (
    <>
      <div class="pinned">
        <TopBar />
        <Banners />
      </div>
      <main ref={main} tabIndex={-1}>
        <CurrentView key={address} />
      </main>
      <Notices />
    </>
  );
}

import type { PhonefleetError } from "@phonefleet/client/browser";
import type { ComponentChildren } from "preact";
import { now } from "../state/page.ts";
import type { Resource } from "../state/resource.ts";
import { Icon, type IconName } from "./icon.tsx";
import { duration } from "./words.ts";

/** The bridge's own advice, whose `commands` are set as code. */
export function Advice({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

export function Failure({ error, children }: { error: PhonefleetError; children?: ComponentChildren }) {
  return (
    <div class="callout bad" role="alert">
      <Icon name="alert" />
      <div class="grow">
        <strong>{error.message}</strong>
        {error.delivered === "unknown" && <p>It may have taken effect.</p>}
        <p>
          <Advice text={error.hint} />
        </p>
      </div>
      {children}
    </div>
  );
}

export function Empty({ icon, title, children }: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

function Loading() {
  return (
    <p class="loading" role="status">
      Loading
    </p>
  );
}

/** Shows a resource once it has come, and until then that it is loading or why it failed. */
export function Loaded<T>({ from, children }: { from: Resource<T>; children: (data: T) => ComponentChildren }) {
  const data = from.data.value;
  const error = from.error.value;
  // The page's banner already says that the bridge is away.
  const showsError = error && (data === undefined || error.code !== "offline");
  return (
    <>
      {showsError && (
        <Failure error={error}>
          <button type="button" class="button" onClick={() => from.reload()}>
            Try again
          </button>
        </Failure>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

export function Ago({ at }: { at: string }) {
  const ms = now.value - Date.parse(at);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {ms < 1000 ? "now" : `${duration(ms)} ago`}
    </time>
  );
}

import type { Run, Value } from "@phonefleet/api";
import { client } from "../../state/bridge.ts";
import { linkTo, now } from "../../state/page.ts";
import { useResource } from "../../state/resource.ts";
import { Dialog, DialogButton } from "../../ui/controls.tsx";
import { Frame } from "../../ui/screen.tsx";
import { Loaded } from "../../ui/states.tsx";
import { counted, elapsed } from "../../ui/words.ts";
import { isOpen, placeOf, StatusBadge } from "./status.tsx";

function ValueDialog({ run, name, value, onClose }: { run: Run; name: string; value: Value; onClose: () => void }) {
  const frame = useResource((signal) => client.run_frame({ id: run.id, value: name }, { signal }), [run.id, name]);
  return (
    <Dialog title={`${name} on ${placeOf(run)}`} onClose={onClose}>
      <div class="evidence">
        {[value].flat().map((text, index) => (
          <bdi key={index} class={Array.isArray(value) ? "" : "reading"}>
            {text}
          </bdi>
        ))}
        <Loaded from={frame}>
          {(picture) => (
            <>
              <Frame picture={picture} alt={`The frame that ${name} was read from`} />
              <p class="muted" title={picture.sha256}>
                Read at step {picture.step} · SHA-256 <code>{picture.sha256.slice(0, 12)}</code>
              </p>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}

function ValueCell({ run, name }: { run: Run; name: string }) {
  const value = Object.hasOwn(run.values, name) ? run.values[name] : undefined;
  if (value === undefined) return <td class="muted">–</td>;
  return (
    <td class="value">
      <DialogButton
        kind="quiet"
        dialog={(close) => <ValueDialog run={run} name={name} value={value} onClose={close} />}
      >
        <bdi class="clip">{Array.isArray(value) ? counted(value.length, "row") : value}</bdi>
      </DialogButton>
    </td>
  );
}

function TimeTaken({ run: { started_at, ended_at } }: { run: Run }) {
  if (!started_at) return null;
  return <>{elapsed(Math.max(0, (ended_at ? Date.parse(ended_at) : now.value) - Date.parse(started_at)))}</>;
}

function remarkOn(run: Run): string | undefined {
  if (!isOpen(run)) return run.error?.message;
  return run.waiting ? `Waiting: ${run.waiting}` : run.step?.summary;
}

const namesIn = (records: object[]) => [...new Set(records.flatMap((record) => Object.keys(record)))];

/** A row for each run, and a column for each value and for each input that differs between them. */
export function Results({ runs }: { runs: Run[] }) {
  const values = namesIn(runs.map((run) => run.values));
  const inputs = namesIn(runs.map((run) => run.vars)).filter((name) =>
    runs.some((run) => run.vars[name] !== runs[0]?.vars[name]),
  );
  return (
    <div class="table-scroll">
      <table>
        <thead>
          <tr>
            {["Phone", "Status", ...inputs, ...values, "Time"].map((heading, index) => (
              <th key={index}>{heading}</th>
            ))}
            <th aria-label="Remark" />
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.id}>
              <th scope="row">
                {runs.length > 1 ? <a href={linkTo("runs", run.id)}>{placeOf(run)}</a> : placeOf(run)}
              </th>
              <td>
                <StatusBadge run={run} />
              </td>
              {inputs.map((name) => (
                <td key={name}>{run.vars[name]}</td>
              ))}
              {values.map((name) => (
                <ValueCell key={name} run={run} name={name} />
              ))}
              <td class="muted">
                <TimeTaken run={run} />
              </td>
              <td class="remark">{remarkOn(run)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import type { Run, RunStep } from "@phonefleet/api";
import { placeOf, secondsOf, valueText, varsText } from "./tables.ts";

export interface ReportedRun {
  run: Run;
  steps: RunStep[];
}

/** Markup that is safe to write out. Anything else that `html` is given is text. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | Part[];

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(written).join("");
  if (part === false || part === undefined) return "";
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, index) => string + written(parts[index])).join(""));
}

const STYLE = `
:root { color-scheme: light dark; font: 14px/1.45 system-ui, sans-serif; --line: #8884; --dim: #888 }
body { margin: 24px } h1 { margin: 0 } h2 { margin: 28px 0 8px; font-size: 17px } h3 { margin: 0; font-size: 15px }
.side-by-side { display: flex; gap: 16px; overflow-x: auto; align-items: flex-start }
article { flex: 0 0 230px; padding: 12px; border: 1px solid var(--line); border-radius: 10px; overflow-wrap: anywhere }
small { display: block; color: var(--dim) } p, dl { margin: 8px 0 } dt { color: var(--dim) } dd { margin: 0; white-space: pre-wrap }
ol { margin: 0; padding: 0; list-style: none } li { margin-top: 10px; padding-top: 8px; border-top: 1px solid var(--line) }
li:target { outline: 2px solid Highlight; outline-offset: 4px }
.passed { color: light-dark(#17753a, #5fd08a) } .failed, .interrupted, .not_run { color: light-dark(#c22, #ff8a80) }
.frame { display: block; width: 100%; margin-top: 6px; border: 1px solid var(--line); border-radius: 12px }
.frame circle { fill: #ff3b3055; stroke: #ff3b30; stroke-width: 3 }`;

/** Until a step says how large its screen was. */
const USUAL_SCREEN = { screen_width: 393, screen_height: 852 };
const TOUCH_RADIUS = 18;

function frameOf(step: RunStep, steps: RunStep[], frames: ReadonlyMap<string, string>): Part {
  if (!step.sha256) return undefined;
  if (!frames.has(step.sha256)) return html`<small>The frame is not in this report.</small>`;
  const { screen_width, screen_height } = step.target ?? steps.find(({ target }) => target)?.target ?? USUAL_SCREEN;
  const { x, y } = step.target ?? {};
  return html`<svg class="frame" role="img" aria-label="The screen" viewBox="0 0 ${screen_width} ${screen_height}">
    <use href="#frame-${step.sha256}" />
    ${x !== undefined && y !== undefined && html`<circle cx="${x}" cy="${y}" r="${TOUCH_RADIUS}" />`}
  </svg>`;
}

function valueOf(run: Run, name: string): Part {
  const { step, number, sha256 } = run.readings[name] ?? {};
  const facts = [number, sha256 && `frame ${sha256.slice(0, 12)}`].filter((fact) => fact !== undefined).join(", ");
  return html`<dt>${name}</dt>
    <dd><a href="#${run.id}-step-${step}" title="${sha256}">${valueText(run.values[name])}</a><small>${facts}</small></dd>`;
}

function card({ run, steps }: ReportedRun, frames: ReadonlyMap<string, string>): Part {
  const items = steps.map(
    (step) => html`<li id="${run.id}-step-${step.index}">
      <span class="${step.status === "failed" && "failed"}">${step.index}. ${step.summary}</span>
      <small>${step.source}${step.attempt > 1 && `, attempt ${step.attempt}`}</small>${frameOf(step, steps, frames)}
    </li>`,
  );
  return html`<article>
    <h3>${placeOf(run)} <span class="${run.status}">${run.status}${run.fault && ` (${run.fault})`}</span></h3>
    <small>${run.id}, ${secondsOf(run).toFixed(1)} s</small>
    ${run.error && html`<p class="failed">${run.error.code}: ${run.error.message}</p>`}
    ${run.crash_reports?.map((name) => html`<p>Crash report: ${name}</p>`)}
    <dl>${Object.keys(run.values).map((name) => valueOf(run, name))}</dl>
    <ol>${items}</ol>
  </article>`;
}

export function tally(runs: Run[]): string {
  const statuses = [...new Set(runs.map(({ status }) => status))];
  return statuses.map((status) => `${runs.filter((run) => run.status === status).length} ${status}`).join(", ");
}

/** One file with no script and no outside link. `frames` holds JPEGs in base64 by hash, and each is written once. */
export function htmlReport(reported: ReportedRun[], frames: ReadonlyMap<string, string>): string {
  const rows = Map.groupBy(reported, ({ run }) => [run.name, varsText(run)].filter(Boolean).join(": "));
  const sections = [...rows].map(
    ([heading, row]) =>
      html`<h2>${heading}</h2><div class="side-by-side">${row.map((each) => card(each, frames))}</div>`,
  );
  const images = [...frames].map(
    ([hash, jpeg]) =>
      html`<symbol id="frame-${hash}"><image width="100%" height="100%" href="data:image/jpeg;base64,${jpeg}" /></symbol>`,
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'" />
<title>Phonefleet report</title>
<style>${new Markup(STYLE)}</style>
<h1>${tally(reported.map(({ run }) => run))}</h1>
<small>Phonefleet, submitted ${reported[0]?.run.submitted_at}</small>
${sections}
<svg width="0" height="0" aria-hidden="true">${images}</svg>
</html>
`.text;
}

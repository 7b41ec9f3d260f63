import type { Os } from "./os.ts";
import type { Scene } from "./scene.ts";
import { tidy } from "./touch.ts";
import type { Truth } from "./types.ts";
import { visibleViews } from "./ui/inspect.ts";
import { centreOf, type View } from "./ui/view.ts";

export function screenTruth({ root, zoom }: Scene): Pick<Truth, "texts" | "controls" | "rows"> {
  const texts: Truth["texts"] = [];
  const controls: Truth["controls"] = [];
  for (const view of visibleViews(root)) {
    const centre = centreOf(view.rect);
    const at = { x: tidy(centre.x * zoom), y: tidy(centre.y * zoom) };
    const text = view.text?.content.trim();
    if (text) texts.push({ text, ...at, width: tidy(view.rect.width * zoom), height: tidy(view.rect.height * zoom) });

    const label = view.label ?? view.identifier ?? view.placeholder;
    if (view.onTap && view.type && label) controls.push({ type: view.type, label, value: view.value, ...at });
  }
  return { texts, controls, rows: rowsOf(root) };
}

function rowsOf(view: View): string[] {
  if (view.type === "Cell") return [view.label ?? view.identifier ?? ""];
  return (view.allChildren?.() ?? view.children ?? []).flatMap(rowsOf);
}

export function systemTruth(os: Os) {
  const { identity, data, lockScreen } = os;
  const app = os.describe(os.front);
  return {
    name: identity.name,
    udid: identity.udid,
    model: identity.modelName,
    version: identity.version,
    app: app.bundleId,
    app_name: app.name,
    page: os.page,
    locked: lockScreen.locked,
    screen_on: lockScreen.screenOn,
    focused_text: os.focused?.text ?? null,
    alert: os.alert ?? null,
    pasteboard: os.typing.pasteboard,
    volume: os.volume,
    passcode_digits_entered: lockScreen.entered.length,
    failed_passcode_attempts: lockScreen.failedAttempts,
    sent_messages: [...data.sent],
    following: [...data.following],
    switches: { ...data.switches },
    effects: [...data.effects],
    installed: [...os.installed.keys()],
    home: os.home.arrangement.layout,
  } satisfies Partial<Truth>;
}

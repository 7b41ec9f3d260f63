import { createLogger, DEFAULT_PHONE_SETTINGS, Deadline } from "@phonefleet/core";
import { PhoneLink, Registry } from "@phonefleet/device";

export function within(work, ms = 30_000) {
  return Deadline.run(ms, work);
}

export function settingsWith(changes = {}) {
  return { ...DEFAULT_PHONE_SETTINGS, touch_gate: "none", ...changes };
}

export function newLink(udid, onChange) {
  return new PhoneLink({ udid, settings: settingsWith(), log: createLogger("test"), onChange });
}

/** A registry and a link for each phone, joined as the bridge joins them. `history` has each link's states. */
export async function linkPhones(phones, env) {
  const links = {};
  const history = {};
  const sendRoutes = () => {
    for (const { name, udid } of phones) links[name].setRoute(registry.route(udid));
  };
  const registry = new Registry({ env, onChange: sendRoutes });
  for (const { name, udid } of phones) {
    history[name] = [];
    links[name] = newLink(udid, ({ condition }) => {
      history[name].push(condition);
      if (condition.state !== "ready") void registry.refresh();
    });
  }
  await registry.scanned;
  const close = () => {
    registry.close();
    for (const link of Object.values(links)) link.close();
  };
  return { registry, links, history, close };
}

export function pressAt({ x, y }, holdMs = 20) {
  return [
    { x, y, atMs: 0 },
    { x, y, atMs: holdMs },
  ];
}

export function tap(driver, point, holdMs, limitMs) {
  return within(async (deadline) => {
    return driver.touch([pressAt(point, holdMs)], await driver.display(deadline), deadline);
  }, limitMs);
}

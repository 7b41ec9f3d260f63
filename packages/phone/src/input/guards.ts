import { domainToASCII } from "node:url";
import {
  type Access,
  contains,
  PhonefleetError,
  type PhoneSettings,
  type Point,
  type Size,
  truncate,
} from "@phonefleet/core";
import { APPLE_APPS, sameBundle } from "../apps.ts";
import { invalid } from "../arguments.ts";

const STRICTEST_FIRST: Access[] = ["observe", "confirm", "full"];

const APP_FOR_SCHEME = new Map([
  ["http", APPLE_APPS.safari],
  ["https", APPLE_APPS.safari],
  ["tel", APPLE_APPS.phone],
  ["sms", APPLE_APPS.messages],
  ["mailto", APPLE_APPS.mail],
]);

export function dependsOnApp({ allowed_apps, app_access }: PhoneSettings): boolean {
  return allowed_apps !== undefined || Object.keys(app_access).length > 0;
}

/** The access while an app is in front. When it cannot be told which is, the strictest that could apply. */
export function accessIn({ access, app_access }: PhoneSettings, bundleId: string | undefined): Access {
  const rules = Object.entries(app_access);
  if (bundleId !== undefined) return rules.find(([app]) => sameBundle(app, bundleId))?.[1] ?? access;
  return STRICTEST_FIRST.find((level) => level === access || rules.some(([, rule]) => rule === level)) ?? access;
}

export function checkAllowedApp({ allowed_apps }: PhoneSettings, bundleId: string | undefined): void {
  if (!allowed_apps || allowed_apps.some((app) => bundleId !== undefined && sameBundle(app, bundleId))) return;
  const subject = bundleId === undefined ? "The app in front cannot be told, and may not be" : `${bundleId} is not`;
  throw new PhonefleetError("denied", `${subject} among allowed_apps: ${allowed_apps.join(", ") || "none"}`, {
    hint: "Launch an allowed app, or ask the operator to allow this one in the config.",
  });
}

export function checkAppAccess(settings: PhoneSettings, bundleId: string | undefined): void {
  if (accessIn(settings, bundleId) !== "observe") return;
  const subject = bundleId ?? "The app in front cannot be told, and one that it may be";
  throw new PhonefleetError("denied", `${subject} has access "observe", so it takes no input`);
}

export function isOnScreen(point: Point, { width, height }: Size): boolean {
  return contains({ left: 0, top: 0, width, height }, point);
}

export function offScreenError({ x, y }: Point, { width, height }: Size): PhonefleetError {
  const message = `The point ${x},${y} is off the screen, which is ${width}x${height} points`;
  return new PhonefleetError("invalid_argument", message, { hint: "Give points, not the pixels of a scaled image." });
}

/** Returns the URL as parsed. The phone is sent that form, so that it cannot read another host out of the text. */
export function checkUrl(settings: PhoneSettings, text: string): URL {
  if (!URL.canParse(text)) throw invalid(`"${truncate(text, 80)}" is not a URL; it needs a scheme such as https://`);
  const url = new URL(text);
  const scheme = url.protocol.slice(0, -1);
  const { url_schemes, url_hosts } = settings;
  if (!url_schemes.some((allowed) => allowed.toLowerCase().replace(/:\/*$/, "") === scheme)) {
    const message = `The scheme "${truncate(scheme, 40)}" is not among url_schemes: ${url_schemes.join(", ")}`;
    throw new PhonefleetError("denied", message);
  }
  if (url_hosts && url.hostname && !url_hosts.some((allowed) => isWithin(url.hostname, allowed))) {
    const message = `The host "${truncate(url.hostname, 80)}" is not among url_hosts: ${url_hosts.join(", ")}`;
    throw new PhonefleetError("denied", message);
  }
  const app = APP_FOR_SCHEME.get(scheme);
  if (app) checkAllowedApp(settings, app);
  return url;
}

function isWithin(hostname: string, allowed: string): boolean {
  const [host, domain] = [hostname, allowed].map((name) => domainToASCII(name.replace(/^\*?\.|\.$/g, "")));
  return Boolean(host && domain && (host === domain || host.endsWith(`.${domain}`)));
}

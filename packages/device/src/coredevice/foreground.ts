import { type Deadline, hasCode, SPRINGBOARD } from "@phonefleet/core";
import { z } from "zod";
import type { ForegroundApp } from "../driver.ts";
import type { DtxConnection } from "../wire/dtx.ts";
import type { Kept } from "../wire/kept.ts";
import { readReply } from "../wire/plist.ts";

/** iOS flags these as being in front too, beside the app that really is. */
const SYSTEM_UI =
  /^com\.apple\.(springboard$|InputUI|Spotlight|PosterBoard|chrono\.|DragUI|Accessibility|assistivetouch|.*ViewService)/i;

const text = z.string().optional().catch(undefined);
const pid = z.coerce.number();

const processesSchema = z.array(
  z.object({ pid, foregroundRunning: z.unknown().optional(), bundleIdentifier: text, name: text, realAppName: text }),
);

const eventSchema = z.object({ pid, state_description: z.string(), displayID: text, appName: text, execName: text });

function isApp(bundleId: string, executable = ""): boolean {
  return !SYSTEM_UI.test(bundleId) && !executable.includes(".appex");
}

/** The app in front. Listing processes takes half a second, so it is done once and pushed events keep it current. */
export class Foreground {
  readonly #dvt: Kept<DtxConnection>;
  #inFront = new Map<number, ForegroundApp>();
  /** The connection whose events have all been seen since the last listing. */
  #following: DtxConnection | undefined;
  #subscribed: DtxConnection | undefined;
  #events = 0;

  constructor(dvt: Kept<DtxConnection>) {
    this.#dvt = dvt;
  }

  async app(deadline: Deadline): Promise<ForegroundApp | undefined> {
    const dvt = await this.#dvt.get(deadline);
    if (this.#following !== dvt || this.#inFront.size > 1) await this.#list(dvt, deadline);
    const [app = { bundleId: SPRINGBOARD, name: "SpringBoard" }, rival] = this.#inFront.values();
    return rival ? undefined : app;
  }

  /** A reply can outrun the event that it caused. Unless `bundleId` is known to be in front, the next call lists. */
  expect(bundleId?: string): void {
    if (![...this.#inFront.values()].some((app) => app.bundleId === bundleId)) this.#following = undefined;
  }

  async #list(dvt: DtxConnection, deadline: Deadline): Promise<void> {
    if (this.#subscribed !== dvt) await this.#subscribe(dvt, deadline);
    const eventsBefore = this.#events;
    const reply = await dvt.call("deviceinfo", "runningProcesses", [], deadline);
    const inFront = new Map<number, ForegroundApp>();
    for (const row of readReply(processesSchema, reply, "its processes")) {
      const bundleId = row.bundleIdentifier;
      if (!row.foregroundRunning || !bundleId || !isApp(bundleId, row.realAppName)) continue;
      inFront.set(row.pid, { bundleId, name: row.name });
    }
    this.#inFront = inFront;
    // An event that came during the listing may be newer than it.
    this.#following = this.#events === eventsBefore ? this.#subscribed : undefined;
  }

  async #subscribe(dvt: DtxConnection, deadline: Deadline): Promise<void> {
    try {
      await dvt.listen("mobilenotifications", (selector, event) => this.#onEvent(selector, event), deadline);
      await dvt.call("mobilenotifications", "setApplicationStateNotificationsEnabled:", [true], deadline);
      this.#subscribed = dvt;
    } catch (error) {
      // Without events, every call lists.
      if (!hasCode(error, "device_error")) throw error;
    }
  }

  #onEvent(selector: unknown, argument: unknown): void {
    if (selector !== "applicationStateNotification:") return;
    this.#events++;
    const event = eventSchema.safeParse(argument).data;
    if (event && !event.state_description.startsWith("Foreground Running")) {
      this.#inFront.delete(event.pid);
    } else if (!event?.displayID) {
      // The event does not say which app it is about, so the next call lists.
      this.#following = undefined;
    } else if (isApp(event.displayID, event.execName)) {
      this.#inFront.set(event.pid, { bundleId: event.displayID, name: event.appName });
    }
  }
}

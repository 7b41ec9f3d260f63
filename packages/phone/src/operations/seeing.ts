import type { Handlers } from "@phonefleet/api";
import type { Picture } from "@phonefleet/capture";
import { type Deadline, PhonefleetError, truncate } from "@phonefleet/core";
import { boundElements, checkLanguage, contentOf, extractValue, filterByText, findText } from "@phonefleet/vision";
import { incompleteNote, joinNotes } from "../input/change.ts";
import type { CallContext } from "../phone.ts";

const EXTRA_FACT_LIMIT_MS = 5000;

/** A fact that a locked or busy phone may withhold, and that is not worth failing for. */
function ifPrompt<T>(deadline: Deadline, ask: (limit: Deadline) => Promise<T>): Promise<T | undefined> {
  return deadline.within(EXTRA_FACT_LIMIT_MS, (limit) => limit.race(ask(limit))).catch(() => undefined);
}

function imageOf({ bytes, format }: Picture) {
  return { mime_type: `image/${format}`, image: bytes.toString("base64") };
}

export const seeingHandlers: Handlers<"status" | "screen" | "look" | "find_text" | "extract", CallContext> = {
  async status(_args, { phone, deadline }) {
    const { driver, link, setup } = phone;
    const [locked, display, app, battery] = await Promise.all([
      driver.locked(deadline),
      driver.display(deadline),
      ifPrompt(deadline, (limit) => driver.foregroundApp(limit)),
      ifPrompt(deadline, (limit) => driver.services.battery(limit)),
    ]);
    return {
      alias: setup.phone.alias,
      udid: setup.phone.udid,
      name: link.status.name ?? setup.phone.alias,
      model: link.status.facts.model ?? "unknown",
      ios_version: link.status.facts.iosVersion ?? "unknown",
      driver: driver.name,
      locked,
      app: app?.bundleId ?? null,
      orientation: display.orientation,
      width: display.width,
      height: display.height,
      battery: battery ?? null,
      capabilities: [...driver.capabilities],
    };
  },

  async screen({ frame: id, scale, format }, context) {
    const { screen } = context.phone;
    const frame = id === undefined ? await screen.observe(context.deadline) : screen.stills.kept(id);
    if (!frame) {
      const message = `"${truncate(id ?? "", 40)}" is not one of this phone's recent frames`;
      throw new PhonefleetError("not_found", message, { hint: "Leave out frame to get the present screen." });
    }
    const picture = await screen.picture(frame, { scale, format }, context.deadline);
    const { width, height } = picture;
    const actualScale = Number((height / frame.size.height).toFixed(3));
    return { frame: screen.stills.keep(frame), width, height, scale: actualScale, ...imageOf(picture) };
  },

  async look({ query, source, lang, image }, context) {
    if (lang !== undefined) checkLanguage(lang);
    const { screen } = context.phone;
    const reading = await screen.read(context.deadline, { source, lang });
    const shown = screen.show(reading);
    const { elements, note } = boundElements(
      query === undefined ? shown.elements : filterByText(shown.elements, query),
    );
    const offScreen = reading.offScreen ? `${reading.offScreen} more off screen` : undefined;
    return {
      ...shown,
      elements,
      source: reading.source,
      screen: reading.screen,
      note: joinNotes(note, offScreen, incompleteNote(reading)),
      ...(image && imageOf(await screen.picture(reading.frame, {}, context.deadline))),
    };
  },

  async find_text({ text }, { phone, deadline }) {
    const reading = await phone.screen.read(deadline);
    const shown = phone.screen.show(reading);
    const { elements, note } = boundElements(findText(shown.elements, text));
    return { frame: shown.frame, elements, note: joinNotes(note, incompleteNote(reading)) };
  },

  async extract({ right_of, below, above, text, pattern }, { phone, deadline }) {
    const shown = phone.screen.show(await phone.screen.read(deadline));
    return { frame: shown.frame, ...extractValue(contentOf(shown), { right_of, below, above, text, pattern }) };
  },
};

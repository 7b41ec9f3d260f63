import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Lease } from "@phonefleet/client";
import { hasCode, PhonefleetError, type PhoneSettings } from "@phonefleet/core";
import { connectFromCli } from "../cli/connection.ts";
import { type Finding, failure, failureFrom, ok, type Verdict } from "./finding.ts";

type WorkingSettings = Partial<Pick<PhoneSettings, "touch_gate" | "keyboard_surface">>;

const SETTINGS_APP = "com.apple.Preferences";
const TYPED = "Bluetooth";

/** The search field's placeholder, in the languages that OCR reads. */
const SEARCH_LABELS = ["Search", "Suchen", "Rechercher", "Buscar", "搜索", "検索"];

/** A stream that an input started lasts a minute, and would make the phone seem not to need one. */
const STREAM_LINGER_MS = 65_000;

/** Drives one phone, checking each step on its screen, and finds out which of the disputed settings it needs. */
export class LiveCheck {
  readonly #operator: Client;
  readonly #phone: Lease;
  readonly #report: (finding: Finding) => void;
  readonly #working: WorkingSettings = {};

  private constructor(operator: Client, phone: Lease, report: (finding: Finding) => void) {
    this.#operator = operator;
    this.#phone = phone;
    this.#report = report;
  }

  /** Returns the settings that worked. It stops at the first step that fails. */
  static async run(name: string, report: (finding: Finding) => void): Promise<WorkingSettings> {
    const operator = await connectFromCli("operator");
    return operator.withLease({ phone: name, holder: "doctor", ttl_s: 30 }, async (phone) => {
      const check = new LiveCheck(operator, phone, report);
      await check.#walk().finally(() => operator.try_settings({ phone: name }));
      return check.#working;
    });
  }

  async #walk(): Promise<void> {
    const { driver } = await this.#phone.status();
    const isDisputed = driver === "coredevice";
    const steps: Record<string, () => Promise<Verdict>> = {
      screenshot: () => this.#screenshot(),
      launch: () => this.#launch(),
      touch: () => this.#firstThatWorks("touch_gate", isDisputed ? ["none", "stream"] : [], () => this.#scrolls()),
      keyboard: () =>
        this.#firstThatWorks("keyboard_surface", isDisputed ? ["builtin", "created"] : [], () => this.#types()),
      home: () => this.#goHome(),
    };
    for (const [check, step] of Object.entries(steps)) {
      const verdict = await step().catch(failureFrom);
      this.#report({ check, ...verdict });
      if (verdict.status === "failure") return;
    }
  }

  async #screenshot(): Promise<Verdict> {
    const startedAt = performance.now();
    const picture = await this.#phone.screen();
    const ms = Math.round(performance.now() - startedAt);
    const { width, height, orientation, locked } = await this.#phone.status();
    const pictureIsWide = picture.width > picture.height;
    const screenIsWide = width > height;
    if (pictureIsWide !== screenIsWide) {
      return failure(
        `it is not upright in ${orientation}`,
        "Hold the phone upright, and report it with `phonefleet doctor --report`.",
      );
    }
    return ok(`${width}x${height} points, ${orientation}, in ${ms} ms; the phone reports locked: ${locked}`);
  }

  async #launch(): Promise<Verdict> {
    const { app, frame } = await this.#phone.launch({ app: SETTINGS_APP, restart: true });
    const { elements } = await this.#phone.look();
    if (frame && elements.length > 0 && app === SETTINGS_APP) return ok(`Settings shows ${elements.length} elements`);
    return failure(
      `Settings did not come to the front (${app ?? "no app"} is there)`,
      "Unlock the phone and try again.",
    );
  }

  /** With no choices there is nothing to settle, and the step is tried as the phone is set up. */
  async #firstThatWorks<Key extends keyof WorkingSettings>(
    key: Key,
    choices: WorkingSettings[Key][],
    works: () => Promise<boolean>,
  ): Promise<Verdict> {
    const fix = "Use WebDriverAgent on this phone, and report it with `phonefleet doctor --report`.";
    if (choices.length === 0) {
      return (await works()) ? ok("works") : failure("nothing changed on the screen", "Restart WebDriverAgent.");
    }
    if (key === "touch_gate") await this.#outwaitStream();

    for (const choice of choices) {
      await this.#operator.try_settings({ phone: this.#phone.phones[0], ...this.#working, [key]: choice });
      const didWork = await works().catch((error: unknown) => {
        if (hasCode(error, "unsupported", "device_error", "expectation_failed")) return false;
        throw error;
      });
      if (!didWork) continue;
      this.#working[key] = choice;
      return ok(`works with ${key} = "${choice}"`);
    }
    return failure(`nothing changed on the screen with any ${key}: ${choices.join(", ")}`, fix);
  }

  async #outwaitStream(): Promise<void> {
    const { steps } = await this.#operator.trace({ phone: this.#phone.phones[0] });
    const lastInput = steps.findLast(({ operation }) => operation !== "launch");
    const waitMs = lastInput ? Date.parse(lastInput.at) + STREAM_LINGER_MS - Date.now() : 0;
    if (waitMs <= 0) return;
    this.#report({
      check: "touch",
      ...ok(`waiting ${Math.ceil(waitMs / 1000)} s for an earlier input's stream to end`),
    });
    await sleep(waitMs);
  }

  async #scrolls(): Promise<boolean> {
    const { added, removed } = await this.#phone.scroll({ direction: "down" });
    return added.length > 0 || removed.length > 0;
  }

  async #types(): Promise<boolean> {
    await this.#phone.launch({ app: SETTINGS_APP, restart: true });
    const { elements } = await this.#phone.look();
    const field = elements.find(({ text, value }) => SEARCH_LABELS.some((label) => `${text} ${value}`.includes(label)));
    if (!field) {
      throw new PhonefleetError("not_found", "Settings shows no search field", { hint: "Scroll it to the top." });
    }
    await this.#phone.tap({ ref: field.ref });
    return (await this.#phone.type({ text: TYPED })).read_back === "matches";
  }

  async #goHome(): Promise<Verdict> {
    const { changed, app } = await this.#phone.press({ button: "home" });
    if (changed === "yes" && app !== SETTINGS_APP) return ok("left Settings");
    return failure("the Home button did nothing", "Report it with `phonefleet doctor --report`.");
  }
}

import { PhonefleetError, type Point, SPRINGBOARD, truncate } from "@phonefleet/core";
import type { Icon, IconLayout, Stroke } from "@phonefleet/device";
import type { Outline } from "@phonefleet/vision";
import { alertOn, type ShownAlert } from "../alerts/alert.ts";
import type { Act } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { keepHomesApart, pressButton } from "../input/buttons.ts";
import { swipe, taps } from "../input/strokes.ts";
import { iconsOn, type Slot } from "./layout.ts";
import { pageShown, sightDock, sightIcons } from "./sightings.ts";

/** Long enough for an icon's menu to open, and for the icon to lift when the finger then moves. */
export const HOLD_MS = 1000;

/** Each press undoes one thing: an app, a folder, editing, a later page. */
const MOST_HOME_PRESSES = 4;
const MOST_FOLDER_PAGES = 15;
const LONGEST_QUOTE = 200;
/** Shares of the screen. The swipe stays inside an open folder too. */
const PAGE_SWIPE = { near: 0.2, far: 0.8, y: 0.55 };

export function notAsExpected(message: string): PhonefleetError {
  return new PhonefleetError("expectation_failed", message);
}

/** Finds its way around the home screen, and checks after each gesture where it is. */
export class Walk {
  readonly act: Act;
  /** As SpringBoard last gave it. */
  layout: IconLayout;
  /** The page that was last seen. */
  page = 0;

  private constructor(act: Act, layout: IconLayout) {
    this.act = act;
    this.layout = layout;
  }

  /** Sends nothing, so that bad arguments can still be refused. */
  static async begin(act: Act): Promise<Walk> {
    act.actOn(SPRINGBOARD);
    return new Walk(act, await act.driver.services.icons(act.deadline));
  }

  async reload(): Promise<void> {
    this.layout = await this.act.driver.services.icons(this.act.deadline);
  }

  async outline(): Promise<Outline> {
    return (await this.act.read()).outline;
  }

  async gesture(strokes: Stroke[]): Promise<void> {
    await touch(this.act, strokes);
    await this.act.settle();
  }

  /** Leaves an app, closes what is open over the home screen, or ends editing. */
  async pressHome(): Promise<void> {
    await keepHomesApart(this.act);
    await pressButton(this.act, "home");
    await this.act.settle();
  }

  /** Returns once a page is showing with nothing over it. */
  async reachHome(): Promise<void> {
    for (let presses = 0; presses < MOST_HOME_PRESSES; presses++) {
      // An open folder or a search can show a page's names too, so Home is always pressed once.
      if (presses > 0 || this.act.delivered === "no") await this.pressHome();
      if ((await this.#findPage()) !== undefined) return;
    }
    throw notAsExpected("No page of the home screen could be recognised after pressing Home");
  }

  /** Swipes once, and returns whether that led to this page. */
  async turnTo(page: number): Promise<boolean> {
    await this.#swipe(page > this.page);
    return (await this.#findPage()) === page;
  }

  async showPage(wanted: Slot["page"]): Promise<void> {
    await this.reachHome();
    while (wanted !== "dock" && this.page !== wanted) {
      const next = this.page + Math.sign(wanted - this.page);
      if (!(await this.turnTo(next))) throw notAsExpected(`A swipe did not lead to page ${next + 1}`);
    }
  }

  /** Where an icon of the page that is showing, or of the dock, is now. */
  async pointOf(icon: Icon, page: Slot["page"]): Promise<Point> {
    const sight = page === "dock" ? sightDock : sightIcons;
    const sighting = sight(iconsOn(this.layout, page), await this.outline()).get(icon);
    if (!sighting) throw notAsExpected(`The icon "${icon.name}" could not be found on the screen`);
    return sighting;
  }

  /** Brings an icon into view, opening its folder if it has one. */
  async reach({ icon, page, folder }: Slot): Promise<Point> {
    await this.showPage(page);
    const point = await this.pointOf(folder ?? icon, page);
    if (!folder) return point;

    await this.gesture(taps(point));
    for (let turns = 0; turns < MOST_FOLDER_PAGES; turns++) {
      const sightings = sightIcons(folder.apps ?? [], await this.outline());
      const found = sightings.get(icon);
      if (found) return found;
      if (sightings.size === 0) break;
      await this.#swipe(true);
      if (!(await this.act.settle()).changed) break;
    }
    throw notAsExpected(`The icon "${icon.name}" could not be found in the folder "${folder.name}"`);
  }

  /** Icons still show behind an alert, and a touch meant for one would press its buttons. */
  async checkNoAlert(): Promise<void> {
    const alert = await alertOn(this.act);
    if (!alert) return;
    const message = `An alert covers the screen: ${this.quote(alert)}`;
    throw notAsExpected(message).with({ hint: "Answer it with `answer_alert`, then call again." });
  }

  /** An alert's text as an error may give it. */
  quote({ text }: ShownAlert): string {
    return truncate(this.act.phone.secrets.maskText(text), LONGEST_QUOTE);
  }

  async #findPage(): Promise<number | undefined> {
    await this.checkNoAlert();
    const app = await this.act.app();
    if (app && app.bundleId !== SPRINGBOARD) return undefined;
    const outline = await this.outline();
    // The few iPhones whose home screen turns lay it out differently.
    if (outline.width > outline.height) throw notAsExpected("The home screen is in landscape; rotate it to portrait");
    const page = pageShown(this.layout.pages, outline);
    this.page = page ?? this.page;
    return page;
  }

  async #swipe(forward: boolean): Promise<void> {
    const { width, height } = await this.act.display();
    const at = (share: number) => ({ x: width * share, y: height * PAGE_SWIPE.y });
    const [near, far] = [at(PAGE_SWIPE.near), at(PAGE_SWIPE.far)];
    await this.gesture([forward ? swipe(far, near) : swipe(near, far)]);
  }
}

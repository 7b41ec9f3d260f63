import { type Deadline, hasCode, PhonefleetError, SPRINGBOARD, truncate } from "@phonefleet/core";
import type { Driver, ForegroundApp, InstalledApp } from "@phonefleet/device";
import { foldText } from "@phonefleet/vision";

/** Apple's apps by their English names, which then work in any language and on a phone that cannot list its apps. */
export const APPLE_APPS = {
  appstore: "com.apple.AppStore",
  calendar: "com.apple.mobilecal",
  camera: "com.apple.camera",
  clock: "com.apple.mobiletimer",
  contacts: "com.apple.MobileAddressBook",
  files: "com.apple.DocumentsApp",
  mail: "com.apple.mobilemail",
  maps: "com.apple.Maps",
  messages: "com.apple.MobileSMS",
  notes: "com.apple.mobilenotes",
  phone: "com.apple.mobilephone",
  photos: "com.apple.mobileslideshow",
  safari: "com.apple.mobilesafari",
  settings: "com.apple.Preferences",
};

/** Three parts or more, since "Booking.com" is a name. */
const BUNDLE_ID = /^[\w-]+(\.[\w-]+){2,}$/;
const LONGEST_LISTING = 1500;

function appleApp(name: string): string | undefined {
  return Object.entries(APPLE_APPS).find(([english]) => english === foldText(name))?.[1];
}

function named(apps: InstalledApp[], name: string): InstalledApp[] {
  const wanted = foldText(name);
  const matches = apps.filter((app) => foldText(app.name) === wanted || foldText(app.bundleId) === wanted);
  return matches.length > 0 ? matches : apps.filter((app) => app.bundleId === appleApp(name));
}

export function sameBundle(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Turns the names that people use into bundle ids. */
export class Apps {
  #installed: InstalledApp[] = [];

  /** Call this after installing or removing an app. */
  forget(): void {
    this.#installed = [];
  }

  async bundleId(name: string, driver: Driver, deadline: Deadline): Promise<string> {
    if (BUNDLE_ID.test(name.trim())) return name.trim();
    if (named(this.#installed, name).length === 0) {
      try {
        this.#installed = await driver.services.apps(deadline);
      } catch (error) {
        const known = hasCode(error, "unsupported") && appleApp(name);
        if (known) return known;
        throw error;
      }
    }

    const [first, ...others] = named(this.#installed, name);
    if (!first) {
      const names = truncate(this.#installed.map((app) => app.name).join(", "), LONGEST_LISTING);
      throw new PhonefleetError("not_found", `No app is named "${name}". Installed: ${names}`, {
        hint: "Name one of those, or give a bundle id.",
      });
    }
    if (others.length === 0) return first.bundleId;
    const ids = [first, ...others].map((app) => app.bundleId).join(", ");
    throw new PhonefleetError("ambiguous", `Several apps are named "${name}": ${ids}`);
  }

  /** Whether `name`, a name or a bundle id, means this app. */
  async means(name: string, app: ForegroundApp, driver: Driver, deadline: Deadline): Promise<boolean> {
    if (sameBundle(name, app.bundleId) || (app.name && foldText(app.name) === foldText(name))) return true;
    if (app.bundleId === SPRINGBOARD) return ["home", "springboard"].includes(foldText(name));
    try {
      return sameBundle(await this.bundleId(name, driver, deadline), app.bundleId);
    } catch (error) {
      if (hasCode(error, "not_found", "unsupported")) return false;
      throw error;
    }
  }
}

import { DEFAULT_PHONE_SETTINGS, type PhoneSettings } from "./config/phone.ts";
import type { Config } from "./config/schema.ts";
import { PhonefleetError } from "./errors.ts";
import { slug, truncate } from "./text.ts";

export interface RosterPhone {
  alias: string;
  udid: string;
  /** The user's own tags, then the automatic ones. */
  tags: string[];
  settings: PhoneSettings;
}

/** What a phone says of itself, such as "iPhone15,2" and "27.0". */
export interface PhoneFacts {
  model?: string;
  iosVersion?: string;
}

/** The form in which two UDIDs are compared. Tools differ in letter case and in whether they keep the hyphen. */
export function udidKey(udid: string): string {
  return udid.replaceAll("-", "").toUpperCase();
}

function automaticTags({ model, iosVersion }: PhoneFacts): string[] {
  const versions = iosVersion ? [`ios-${iosVersion.split(".")[0]}`, `ios-${iosVersion}`] : [];
  return model ? [slug(model), ...versions] : versions;
}

/** The configured phones, found by alias, UDID or tag. */
export class Roster {
  readonly phones: RosterPhone[] = [];
  readonly #byAlias = new Map<string, RosterPhone>();
  readonly #byUdid = new Map<string, RosterPhone>();

  /** `factsOf` gives what a connected phone says now, which outranks what `setup` wrote down. */
  constructor(config: Config, factsOf: (udid: string) => PhoneFacts | undefined = () => undefined) {
    for (const [alias, { udid, tags, model, ios_version, ...own }] of Object.entries(config.phones)) {
      const automatic = automaticTags(factsOf(udid) ?? { model, iosVersion: ios_version });
      const settings = { ...DEFAULT_PHONE_SETTINGS, ...config.defaults, ...own };
      settings.app_access = { ...config.defaults.app_access, ...own.app_access };
      settings.vars = { ...config.defaults.vars, ...own.vars };

      const allTags = new Set([...tags.map((tag) => tag.trim().toLowerCase()), ...automatic]);
      const phone = { alias, udid, tags: [...allTags], settings };
      this.phones.push(phone);
      this.#byAlias.set(alias.toLowerCase(), phone);
      this.#byUdid.set(udidKey(udid), phone);
    }
  }

  find(name: string): RosterPhone | undefined {
    const typed = name.trim().normalize("NFC");
    return this.#byAlias.get(typed.toLowerCase()) ?? this.#byUdid.get(udidKey(typed));
  }

  /** The phone with this alias or UDID. With no name, the only phone there is: never the first of several. */
  resolve(name: string | undefined): RosterPhone {
    if (this.phones.length === 0) {
      const hint = "Plug in a phone and run `phonefleet setup --all`, or add --sim to use simulated phones.";
      throw new PhonefleetError("unknown_phone", "No phone is configured", { hint });
    }
    const only = this.phones.length === 1 ? this.phones[0] : undefined;
    const phone = name === undefined ? only : this.find(name);
    if (phone) return phone;

    const choices = this.phones.map(({ alias }) => alias).join(", ");
    if (name === undefined) {
      throw new PhonefleetError("invalid_argument", `phone is required. The phones are: ${choices}`);
    }
    throw new PhonefleetError("unknown_phone", `No phone is named "${truncate(name, 64)}". The phones are: ${choices}`);
  }

  /** Every phone with this tag, and at least one. */
  tagged(tag: string): RosterPhone[] {
    const wanted = tag.trim().toLowerCase();
    const phones = this.phones.filter(({ tags }) => tags.includes(wanted));
    if (phones.length > 0) return phones;
    const choices = [...new Set(this.phones.flatMap(({ tags }) => tags))].sort().join(", ") || "none";
    throw new PhonefleetError("unknown_phone", `No phone has the tag "${truncate(tag, 64)}". The tags are: ${choices}`);
  }
}

import {
  type Access,
  type Config,
  Deadline,
  editPhones,
  type Home,
  loadConfig,
  PhonefleetError,
  Roster,
  slug,
  udidKey,
} from "@phonefleet/core";
import { type AttachedPhone, listAttachedPhones } from "@phonefleet/device";

const LISTING_MS = 15_000;
const LONGEST_NAME = 36;
const SHORTEST_SUFFIX = 4;

interface SetupOptions {
  /** Unset, every attached phone. */
  udids?: string[];
  access?: Access;
  env?: NodeJS.ProcessEnv;
}

interface SetupLine extends AttachedPhone {
  alias: string;
  added: boolean;
  access: Access;
}

export function findAttachedPhones(env?: NodeJS.ProcessEnv): Promise<AttachedPhone[]> {
  return Deadline.run(LISTING_MS, (deadline) => listAttachedPhones(deadline, env));
}

/** Adds attached phones to the config. A phone that is already there keeps its alias and every setting. */
export async function addAttachedPhones(home: Home, { udids, access, env }: SetupOptions): Promise<SetupLine[]> {
  const config = loadConfig(home);
  const before = new Roster(config);
  const phones = choose(await findAttachedPhones(env), udids);
  const fresh = phones.filter(({ udid }) => !before.find(udid));

  const add: Record<string, Record<string, unknown>> = {};
  for (const [alias, { udid, model, ios_version }] of nameEach(fresh, Object.keys(config.phones))) {
    add[alias] = withoutUnset({ udid, model, ios_version, access });
  }
  const unset = access ? phones.flatMap(({ udid }) => aliasWithoutAccess(config, before, udid) ?? []) : [];
  const set = unset.length > 0 ? Object.fromEntries(unset.map((alias) => [alias, { access }])) : undefined;
  await editPhones(home, { add, set });

  const after = new Roster(loadConfig(home));
  return phones.map((phone) => {
    const { alias, settings } = after.resolve(phone.udid);
    return { alias, ...phone, added: alias in add, access: settings.access };
  });
}

function choose(attached: AttachedPhone[], udids: string[] | undefined): AttachedPhone[] {
  if (attached.length === 0) {
    throw new PhonefleetError("offline", "No phone is attached", { hint: "Plug one in, unlock it and tap Trust." });
  }
  if (!udids) return attached;
  const keys = udids.map(udidKey);
  const missing = udids.find((udid) => !attached.some((phone) => udidKey(phone.udid) === udidKey(udid)));
  if (missing) {
    const choices = attached.map(({ udid }) => udid).join(", ");
    const hint = "Name one of those, or use --all.";
    throw new PhonefleetError("unknown_phone", `${missing} is not attached. These are: ${choices}`, { hint });
  }
  return attached.filter(({ udid }) => keys.includes(udidKey(udid)));
}

/** Phones that share a name each get the end of their UDID, so an alias never depends on the order of plugging in. */
function nameEach(phones: AttachedPhone[], aliasesInUse: string[]): [string, AttachedPhone][] {
  const taken = new Set(aliasesInUse.map((alias) => alias.toLowerCase()));
  const stemOf = ({ name = "" }: AttachedPhone) => slug(name.slice(0, LONGEST_NAME)) || "iphone";
  const byName = phones.toSorted((a, b) => stemOf(a).localeCompare(stemOf(b)) || a.udid.localeCompare(b.udid));

  return byName.map((phone) => {
    const stem = stemOf(phone);
    const isShared = phones.some((other) => other !== phone && stemOf(other) === stem);
    let alias = stem;
    for (let length = SHORTEST_SUFFIX; taken.has(alias) || (isShared && alias === stem); length++) {
      alias = `${stem}-${udidKey(phone.udid).slice(-length).toLowerCase()}`;
    }
    taken.add(alias);
    return [alias, phone];
  });
}

function aliasWithoutAccess(config: Config, roster: Roster, udid: string): string | undefined {
  const alias = roster.find(udid)?.alias;
  const written = alias && (config.phones[alias]?.access ?? config.defaults.access);
  return written ? undefined : alias;
}

function withoutUnset(table: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(table).filter(([, value]) => value !== undefined));
}

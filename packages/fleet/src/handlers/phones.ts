import type { Host, HostHandlers, PhoneSummary } from "@phonefleet/api";
import { type Deadline, editPhones, PhonefleetError } from "@phonefleet/core";
import type { Parts } from "../parts.ts";

/** Past this, a phone's holder is given as its daemon last reported it. */
const LEASE_STATUS_MS = 250;

/** A listing waits this long for a fleet that has only just started, and then shows who is still connecting. */
const FIRST_CONNECT_MS = 8000;

const IDENTIFY_STEPS = ["volume_up", "volume_down", "volume_up", "volume_down"];
const IDENTIFY_GAP_MS = 400;

type Names = "devices" | "identify" | "rename" | "reset" | "try_settings" | "trace";

export function phoneHandlers(parts: Parts, host: Host): HostHandlers<Names> {
  const { phones, config, halt, trace } = parts;
  return {
    async devices(_, { deadline }) {
      await firstConnections(parts, deadline);
      const hostProblems = phones.registry.problems.map(({ cause, fix }) => `${cause}. ${fix}`);
      return {
        phones: await summaries(parts, deadline),
        unconfigured: phones.registry.udids().filter((udid) => !phones.roster.find(udid)),
        halted: halt.isOn,
        problems: config.problem ? [config.problem, ...hostProblems] : hostProblems,
      };
    },

    identify: (args, context) =>
      host.holding(args, context, async (held) => {
        for (const button of IDENTIFY_STEPS) {
          await host.call("press", { ...held, button, look: false }, context.caller);
          await context.deadline.sleep(IDENTIFY_GAP_MS);
        }
        const { alias, udid, name, model } = await host.call("status", held, context.caller);
        return { alias, udid, name, model };
      }),

    async rename({ phone, to }) {
      const { alias, udid } = phones.roster.resolve(phone);
      const other = phones.roster.find(to);
      if (other && other.udid !== udid) {
        throw new PhonefleetError("invalid_argument", `Another phone is already named ${other.alias}`);
      }
      await editPhones(parts.home, { rename: { from: alias, to } });
      config.refresh();
      return { alias: to, udid };
    },

    async reset({ phone }) {
      const entry = phones.roster.resolve(phone);
      await phones.of(entry).restart();
      return { alias: entry.alias };
    },

    async try_settings({ phone, ...settings }) {
      const { alias, udid } = phones.roster.resolve(phone);
      phones.trials.start(udid, settings);
      const { touch_gate, keyboard_surface } = phones.roster.resolve(alias).settings;
      return { alias, touch_gate, keyboard_surface };
    },

    trace: async ({ phone, last }) => ({ steps: trace.last(phones.roster.resolve(phone).udid, last) }),
  };
}

/** Waits for phones that have never yet reported, but not for one that is reconnecting. */
export async function firstConnections({ phones }: Parts, deadline: Deadline): Promise<void> {
  const waits = phones.all.map(async (phone) => {
    const leftMs = phone.addedAt + FIRST_CONNECT_MS - Date.now();
    if (!phone.hasConnected && leftMs > 0) await deadline.within(leftMs, (wait) => phone.connected(wait));
  });
  await Promise.all([deadline.race(phones.registry.scanned), ...waits]);
}

function summaries({ phones, leases }: Parts, deadline: Deadline): Promise<PhoneSummary[]> {
  return deadline.within(LEASE_STATUS_MS, (brief) => {
    const each = phones.roster.phones.map(async (entry) => {
      const lease = await leases.status(entry, brief).catch(() => undefined);
      return phones.summary(entry, lease);
    });
    return Promise.all(each);
  });
}

import type { HostHandlers } from "@phonefleet/api";
import type { Deadline } from "@phonefleet/core";
import type { Parts } from "../parts.ts";

export function controlHandlers(parts: Parts): HostHandlers<"approvals" | "approve" | "deny" | "halt" | "unhalt"> {
  const { approvals, halt, events } = parts;
  return {
    async approvals({ id, wait_s }, { deadline }) {
      // With an id it waits for the decision, and without one for something to decide.
      const isWorthWaiting = () => (id ? approvals.get(id).approval.state === "pending" : approvals.open.length === 0);
      if (wait_s > 0) await deadline.within(wait_s * 1000, (wait) => waitWhile(parts, isWorthWaiting, wait));
      if (!id) return { approvals: approvals.open };

      const { approval, jpeg } = approvals.get(id);
      const picture = jpeg && { mime_type: "image/jpeg", image: Buffer.from(jpeg).toString("base64") };
      return { approvals: [approval], ...picture };
    },

    approve: async ({ id }) => approvals.decide(id, "approved"),

    deny: async ({ id }) => approvals.decide(id, "denied"),

    async halt() {
      halt.press();
      events.publish({ type: "halt", halted: true });
      return { halted: true };
    },

    async unhalt() {
      halt.lift();
      events.publish({ type: "halt", halted: false });
      return { halted: false };
    },
  };
}

async function waitWhile({ events }: Parts, condition: () => boolean, wait: Deadline): Promise<void> {
  let wake = () => {};
  const unsubscribe = events.subscribe(({ type }) => type === "approval" && wake());
  wait.onEnd(() => wake());
  try {
    while (!wait.reason && condition()) await new Promise<void>((resolve) => (wake = resolve));
  } finally {
    unsubscribe();
  }
}

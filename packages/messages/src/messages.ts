import type { Args, Host, HostContext, HostHandlers, messageOperations, Output } from "@phonefleet/api";
import { configuredPath, PhonefleetError } from "@phonefleet/core";
import type { Paths } from "./database/questions.ts";
import { Reader } from "./reader.ts";
import { checkSendable, type Draft, Drafts } from "./sending/drafts.ts";
import { Sender } from "./sending/send.ts";

export function createMessages(host: Host): {
  handlers: HostHandlers<keyof typeof messageOperations>;
  close: () => void;
} {
  const reader = new Reader();
  const drafts = new Drafts();
  return {
    close: () => reader.close(),
    handlers: {
      messages_threads: async (args, { deadline }) => reader.ask("listThreads", pathsOf(host), args, deadline),
      messages_read: async (args, { deadline }) => reader.ask("readThread", pathsOf(host), args, deadline),
      messages_draft: async ({ to, text }, { deadline }) => {
        const paths = pathsOf(host);
        checkSendable(text);
        const draft = drafts.add(await reader.ask("findRecipient", paths, { to }, deadline), text);
        return { ...addressed(draft), text, expires_at: new Date(draft.expiresAt).toISOString() };
      },
      messages_send: async (args, context) => {
        // Refuses if Messages has been turned off since the draft was made.
        pathsOf(host);
        return sendOnce(host, drafts.get(args.draft, args.text), args, context);
      },
    },
  };
}

/** Throws while Messages is off, as it is until the config has a `[messages]` section. */
function pathsOf(host: Host): Paths {
  const { messages } = host.config();
  if (!messages) {
    const hint = `To turn it on, add a line that says [messages] to ${host.home.configFile}.`;
    throw new PhonefleetError("denied", "Messages is off", { hint });
  }
  return {
    database: configuredPath(host.home, messages.database),
    contacts: configuredPath(host.home, messages.contacts),
  };
}

function addressed({ id, recipient }: Draft) {
  return { draft: id, to: recipient.address, name: recipient.name };
}

async function sendOnce(
  host: Host,
  draft: Draft,
  { phone, lease, approval }: Args<"messages_send">,
  context: HostContext,
): Promise<Output<"messages_send">> {
  if (draft.sending) {
    const hint = "Call again for the result of that call.";
    throw new PhonefleetError("busy", "Another call is sending this draft", { hint, delivered: "unknown" });
  }
  if (draft.outcome) return { ...addressed(draft), ...draft.outcome, repeated: true };

  draft.sending = true;
  try {
    const send = (held: { phone: string; lease: string }) => new Sender(host, context, held, draft).send(approval);
    return { ...addressed(draft), ...(await host.holding({ phone, lease }, context, send)), repeated: false };
  } catch (error) {
    // Here `delivered` speaks of the message, not of the taps that led up to it.
    throw PhonefleetError.from(error).with({ delivered: draft.outcome ? "unknown" : "no" });
  } finally {
    draft.sending = false;
  }
}

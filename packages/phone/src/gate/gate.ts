import { randomUUID } from "node:crypto";
import type { ApprovalRequest } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { diffOutlines } from "@phonefleet/vision";
import type { Act } from "../input/act.ts";
import type { Reading } from "../screen/reader.ts";
import type { Draft } from "./composer.ts";

/** Why an input needs the operator. */
export interface Concern {
  /** For the operator, such as `tap "Send", which would send`. */
  reason: string;
  /** Whatever else must be the same for an approval to cover a later call, such as the point or the text. */
  input: unknown;
  /** False where the input does the same on any screen, as a `tel:` URL does. */
  onScreen?: boolean;
}

interface Asked {
  key: string;
  reading?: Reading;
}

const MOST_ASKED = 16;

export class ApprovalNeeded extends PhonefleetError {
  readonly request: ApprovalRequest;

  constructor(request: ApprovalRequest) {
    super("needs_approval", `The operator must approve this: ${request.reason}`);
    this.request = request;
  }
}

/** The `confirm` gate. The bridge keeps who approved what; this says which input, on which screen, a subject means. */
export class Gate {
  draft: Draft | undefined;
  /** By subject, oldest first. */
  readonly #asked = new Map<string, Asked>();

  /** Whether this call is gated at all. When it is not, nothing needs to be read for the gate's sake. */
  async applies(act: Act): Promise<boolean> {
    return act.context.call.approved !== true && (await act.access()) !== "full";
  }

  /** Returns if `judge` has no concern or the operator has approved it. If `judge` fails, so does the input. */
  async pass(act: Act, judge: () => Promise<Concern | undefined>): Promise<void> {
    const concern = (await this.applies(act)) ? await judge() : undefined;
    if (!concern) return;

    const { screen, secrets } = act.phone;
    const key = JSON.stringify([act.context.call.name, concern.reason, concern.input]);
    const reading = concern.onScreen === false ? undefined : await act.read();
    const { approved } = act.context.call;
    const isApproved = typeof approved === "string" && (await this.#covers(approved, key, reading, act));
    if (isApproved) return void this.#asked.delete(approved);

    const subject = this.#subjectFor({ key, reading });
    const { bytes } = await screen.picture(await act.frame(), { format: "jpeg" }, act.deadline);
    throw new ApprovalNeeded({ subject, reason: secrets.maskText(concern.reason), target: act.target, jpeg: bytes });
  }

  /** The same text is not the same screen: the photo behind "Delete" may be another. Only a video excuses pixels. */
  async #covers(subject: string, key: string, reading: Reading | undefined, act: Act): Promise<boolean> {
    const asked = this.#asked.get(subject);
    if (asked?.key !== key) return false;
    if (!asked.reading || !reading) return true;
    const pixels = await act.phone.screen.compare(asked.reading.frame, reading.frame, act.deadline);
    if (pixels === "same" && reading.source === "ocr") return true;
    const { added, removed } = diffOutlines(asked.reading.outline, reading.outline);
    return pixels !== "different" && added.length + removed.length === 0;
  }

  #subjectFor(asking: Asked): string {
    for (const [subject, { key, reading }] of this.#asked) {
      if (key === asking.key && reading?.frame === asking.reading?.frame) return subject;
    }
    const subject = randomUUID();
    const [oldest] = this.#asked.keys();
    if (oldest && this.#asked.size >= MOST_ASKED) this.#asked.delete(oldest);
    this.#asked.set(subject, asking);
    return subject;
  }
}

import type { Caller } from "@phonefleet/api";
import { type Config, PhonefleetError, readSecret, SecretMask } from "@phonefleet/core";

/** Keys whose values are ours, never a phone's or a user's text. A passcode's digits can occur in any of them. */
const NEVER_MASKED = new Set([
  "alias",
  "approval",
  "frame",
  "group",
  "hash",
  "id",
  "image",
  "lease",
  "phone",
  "ref",
  "sha256",
  "udid",
  "at",
  "ended_at",
  "expires_at",
  "next_at",
  "started_at",
  "submitted_at",
  "changed",
  "code",
  "delivered",
  "fault",
  "kind",
  "mime_type",
  "operation",
  "role",
  "state",
  "status",
]);

/** The secrets that Phonefleet itself uses. No field shows them, and looking for one would cost OCR on every picture. */
function neverTyped({ defaults, phones, model, queue }: Config): (string | undefined)[] {
  const passcodes = [defaults, ...Object.values(phones)].map((settings) => settings.passcode_secret);
  return [...passcodes, model.api_key_secret, queue.password_secret];
}

/** Finds secrets for calls, and hides every one that it has seen from whatever leaves the bridge. */
export class Secrets {
  readonly mask = new SecretMask();
  readonly #known = new Set<string>();
  readonly #onNew: (all: string[]) => void;

  constructor(onNew: (all: string[]) => void) {
    this.#onNew = onNew;
  }

  /** A secret is masked before its first use too. One that comes from a command may prompt, so it waits until used. */
  async learnDeclared(config: Config): Promise<void> {
    const untyped = neverTyped(config);
    for (const [name, source] of Object.entries(config.secrets)) {
      const learn = (value: string) => (untyped.includes(name) ? this.mask.add(value) : this.learn(value));
      if (!source.command) await readSecret(config.secrets, name).then(learn, ignoreUntilUsed);
    }
  }

  /** Masks it here, and has the workers look for it on the screens. */
  learn(secret: string): void {
    if (this.#known.has(secret)) return;
    this.#known.add(secret);
    this.mask.add(secret);
    this.#onNew([...this.#known]);
  }

  async valueOf(name: string, caller: Caller, config: Config): Promise<string> {
    const own = caller.secrets && Object.hasOwn(caller.secrets, name) ? caller.secrets[name] : undefined;
    const value = own ?? (await readSecret(config.secrets, name));
    this.learn(value);
    return value;
  }

  hide<T>(value: T): T {
    return this.mask.data(value, NEVER_MASKED);
  }

  hideInError(error: PhonefleetError): PhonefleetError {
    return this.mask.isEmpty ? error : PhonefleetError.fromWire(this.hide(error.toWire()));
  }
}

/** A secret that cannot be read is reported to the call that needs it. */
function ignoreUntilUsed(): void {}

import type { Caller } from "@phonefleet/api";
import { type Config, PhonefleetError, readSecret, SecretMask } from "@phonefleet/core";

/** Keys whose values are ours, never a phone's or a user's text. A short secret can occur in any of them. */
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

/**
 * What Phonefleet itself uses a secret for, if anything. No caller may have such a secret typed. Nor is one masked: a
 * mask shows where a text holds the secret, so a caller could send every four digits and see which came back masked.
 */
function ownUseOf(name: string, { defaults, phones, model, queue }: Config): string | undefined {
  const sections = [defaults, ...Object.values(phones)];
  if (sections.some(({ passcode_secret }) => passcode_secret === name)) return "a phone's passcode";
  if (name === queue.password_secret) return "the queue's password";
  return name === model.api_key_secret ? "the model's key" : undefined;
}

/** Finds secrets for calls, and hides every one that it has seen from whatever leaves the bridge. */
export class Secrets {
  readonly mask = new SecretMask();
  /** By value, the names that it is declared under. One that came with a call has the name `undefined`. */
  readonly #known = new Map<string, Set<string | undefined>>();
  readonly #onChange: (all: string[]) => void;

  constructor(onChange: (all: string[]) => void) {
    this.#onChange = onChange;
  }

  /** A secret is masked before its first use too. One that comes from a command may prompt, so it waits until used. */
  async learnDeclared(config: Config): Promise<void> {
    for (const [name, source] of Object.entries(config.secrets)) {
      if (ownUseOf(name, config)) this.#forget(name);
      else if (!source.command) await this.valueOf(name, {}, config).catch(ignoreUntilUsed);
    }
  }

  /** Masks it here, and has the workers look for it on the screens. */
  learn(secret: string, declaredAs?: string): void {
    const names = this.#known.get(secret);
    if (names) return void names.add(declaredAs);
    this.#known.set(secret, new Set([declaredAs]));
    this.mask.add(secret);
    this.#onChange([...this.#known.keys()]);
  }

  async valueOf(name: string, { secrets = {} }: Pick<Caller, "secrets">, config: Config): Promise<string> {
    const use = ownUseOf(name, config);
    if (use) {
      const hint = "Only `unlock` enters a passcode. Any other request for this secret needs a person.";
      throw new PhonefleetError("denied", `The secret "${name}" is ${use}, and is not for typing`, { hint });
    }
    const passed = Object.hasOwn(secrets, name) ? secrets[name] : undefined;
    const value = passed ?? (await readSecret(config.secrets, name));
    this.learn(value, passed === undefined ? name : undefined);
    return value;
  }

  hide<T>(value: T): T {
    return this.mask.data(value, NEVER_MASKED);
  }

  hideInError(error: PhonefleetError): PhonefleetError {
    return this.mask.isEmpty ? error : PhonefleetError.fromWire(this.hide(error.toWire()));
  }

  /** A passcode is often declared first, and named as a passcode in a later save. */
  #forget(name: string): void {
    for (const [secret, names] of this.#known) {
      if (!names.delete(name) || names.size > 0) continue;
      this.#known.delete(secret);
      this.mask.delete(secret);
      this.#onChange([...this.#known.keys()]);
    }
  }
}

/** A secret that cannot be read is reported to the call that needs it. */
function ignoreUntilUsed(): void {}

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Notebook } from "./notebook.ts";
import type { PlayerSettings } from "./player.ts";

const SCRIPT = fileURLToPath(new URL("client-process.ts", import.meta.url));

/** A client process as the run sees it. One that is killed is started again, and goes on with the same history. */
export class Contender {
  readonly name: string;
  readonly notebook: Notebook;
  readonly #settings: PlayerSettings;
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;
  #exited: Promise<unknown[]> = Promise.resolve([0]);
  #lives = 0;

  constructor(settings: PlayerSettings, env: NodeJS.ProcessEnv) {
    this.name = settings.name;
    this.notebook = new Notebook(settings.notebook);
    this.#settings = settings;
    this.#env = env;
  }

  get pid(): number | undefined {
    return this.#child?.exitCode === null && this.#child.signalCode === null ? this.#child.pid : undefined;
  }

  async start(): Promise<void> {
    const { seed, firstTap, tapStep } = this.#settings;
    const taps = this.notebook.read().calls.flatMap(({ tap }) => tap ?? []);
    const next = taps.reduce((least, tap) => Math.max(least, tap + tapStep), firstTap);
    const settings = { ...this.#settings, seed: `${seed} ${this.#lives++}`, firstTap: next };
    const env = { ...this.#env, CHAOS_CLIENT: JSON.stringify(settings) };
    this.#child = fork(SCRIPT, { env });
    this.#exited = once(this.#child, "exit");
    await this.#nextMessage();
  }

  signal(signal: NodeJS.Signals): boolean {
    return this.#child?.kill(signal) ?? false;
  }

  /** Signals the client's `phonefleet-lease run`. False if none holds a phone just now. */
  async signalRun(signal: NodeJS.Signals): Promise<boolean> {
    this.#child?.send({ signalRun: signal });
    return (await this.#nextMessage()).signalled;
  }

  async restart(): Promise<void> {
    await this.#exited;
    await this.start();
  }

  /** Lets the rounds in progress end. */
  async finish(): Promise<void> {
    if (this.#child?.connected) this.#child.send({ finish: true });
    const [code, signal] = await this.#exited;
    if (code !== 0) throw new Error(`The client ${this.name} ended with ${String(signal ?? code)}`);
  }

  async #nextMessage() {
    const died = this.#exited.then(() => Promise.reject(new Error(`The client ${this.name} ended by itself`)));
    const [message] = await Promise.race([once(this.#child as ChildProcess, "message"), died]);
    return message;
  }
}

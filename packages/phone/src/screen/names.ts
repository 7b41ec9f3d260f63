import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Home, privateDir } from "@phonefleet/core";

/** Without `l` and `o`, which read as digits. */
const LETTERS = "abcdefghijkmnpqrstuvwxyz";

function lettersFor(index: number): string {
  const last = LETTERS.charAt(index % LETTERS.length);
  return index < LETTERS.length ? last : lettersFor(Math.floor(index / LETTERS.length) - 1) + last;
}

/**
 * Letters that no other worker of this home has had or will have. Each appends a line to one file, which is atomic,
 * and takes its letters from that line's number.
 */
function claimPrefix(home: Home): string {
  const file = path.join(privateDir(home.stateDir), "ref-prefixes");
  const line = randomUUID();
  appendFileSync(file, `\n${line}`, { mode: 0o600, flush: true });
  return lettersFor(readFileSync(file, "utf8").split("\n").indexOf(line) - 1);
}

/** Refs such as `b12` and frame ids such as `b-7`. They are short because models read and write them. */
export class Names {
  readonly #home: Home;
  #prefix: string | undefined;
  #refs = 0;
  #frames = 0;

  constructor(home: Home) {
    this.#home = home;
  }

  nextRef(): string {
    return `${this.#claimed()}${++this.#refs}`;
  }

  nextFrame(): string {
    return `${this.#claimed()}-${++this.#frames}`;
  }

  #claimed(): string {
    this.#prefix ??= claimPrefix(this.#home);
    return this.#prefix;
  }
}

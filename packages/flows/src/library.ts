import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { FlowInfo, Vars } from "@phonefleet/api";
import {
  assetPath,
  type Home,
  messageOf,
  PhonefleetError,
  privateDir,
  readTextFile,
  slug,
  truncate,
  validate,
} from "@phonefleet/core";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { compileFlow } from "./language/compile.ts";
import { type Flow, flowNameSchema } from "./language/grammar.ts";
import { type FlowSources, fileFor, LARGEST_FLOW_BYTES } from "./language/source.ts";

/** What errors call a flow that came as text. No saved flow can have this name. */
const PASSED_TEXT = "(flow)";

const approvalsSchema = z.object({ version: z.literal(1), hashes: z.array(z.string()) });

export function compileSources({ entry, files }: FlowSources): Flow {
  return compileFlow(entry, (file) => (Object.hasOwn(files, file) ? files[file] : undefined));
}

/** The user's flows, the shipped ones behind them, and the hashes that the operator has approved. */
export class Library {
  readonly #folders: { saved: string; shipped: string };
  readonly #approvalsFile: string;
  #approved: Set<string> | undefined;

  constructor(home: Home) {
    this.#folders = { saved: path.join(home.configDir, "flows"), shipped: assetPath("flows", "flows") };
    this.#approvalsFile = path.join(home.stateDir, "approved-flows.json");
  }

  read(file: string): string | undefined {
    const found = this.#find(file);
    return found && readTextFile(found.path, LARGEST_FLOW_BYTES);
  }

  /** `flow` is a key of `files`, YAML text, or the name of a saved flow. */
  compile(flow: string, files: Vars = {}): Flow {
    const isPassed = Object.hasOwn(files, flow);
    const isText = !isPassed && /[:\n]/.test(flow);
    const passed = new Map(Object.entries(isText ? { ...files, [PASSED_TEXT]: flow } : files));
    const read = (file: string) => passed.get(file) ?? this.read(file);
    if (isText) return compileFlow(PASSED_TEXT, read);
    return compileFlow(isPassed ? flow : this.#named(flow).file, read);
  }

  describe(flow: Flow): FlowInfo {
    const { entry } = flow.sources;
    const stored = this.#find(entry);
    const isStored = stored && this.#hashOfStored(entry) === flow.hash;
    return {
      name: isStored ? path.parse(entry).name : flow.name,
      description: flow.description,
      origin: isStored ? stored.origin : "text",
      vars: flow.inputs,
      values: flow.values,
      hash: flow.hash,
      approved: this.isApproved(flow.hash),
    };
  }

  list(): FlowInfo[] {
    return this.#names().map((name) => this.#info(name));
  }

  /** A flow that does not compile is still returned, so that it can be mended. */
  get(name: string): FlowInfo & { yaml: string } {
    return { ...this.#info(name), yaml: readTextFile(this.#named(name).path, LARGEST_FLOW_BYTES) };
  }

  async save(yaml: string, givenName: string | undefined, replace: boolean): Promise<FlowInfo> {
    const ownName = givenName ?? this.compile(PASSED_TEXT, { [PASSED_TEXT]: yaml }).name;
    if (ownName === PASSED_TEXT) throw new PhonefleetError("invalid_argument", "The flow has no name: pass name");
    const name = validate(flowNameSchema, givenName ?? slug(ownName), "name");
    const existing = this.#find(fileFor(name));
    if (existing && !replace) {
      const hint = "Choose another name, or pass replace.";
      throw new PhonefleetError("invalid_argument", `There is already a flow named ${name}`, { hint });
    }
    const file = existing?.file ?? fileFor(name);
    const flow = this.compile(file, { [file]: yaml });
    mkdirSync(this.#folders.saved, { recursive: true });
    await writeFileAtomic(path.join(this.#folders.saved, file), yaml);
    return this.describe(flow);
  }

  delete(name: string): void {
    const found = this.#named(name);
    if (found.origin === "shipped") {
      throw new PhonefleetError("denied", `${name} is a shipped flow`, { hint: "Only saved flows can be deleted." });
    }
    rmSync(found.path);
  }

  isApproved(hash: string): boolean {
    return this.#approvals().has(hash);
  }

  setApproved(hash: string, approved: boolean): void {
    const hashes = [...this.#approvals()].filter((other) => other !== hash).concat(approved ? [hash] : []);
    privateDir(path.dirname(this.#approvalsFile));
    writeFileAtomic.sync(this.#approvalsFile, JSON.stringify({ version: 1, hashes }));
    this.#approved = new Set(hashes);
  }

  #approvals(): Set<string> {
    if (this.#approved) return this.#approved;
    this.#approved = new Set(readApprovals(this.#approvalsFile));
    return this.#approved;
  }

  #info(name: string): FlowInfo {
    const { origin, file } = this.#named(name);
    try {
      return this.describe(this.compile(file));
    } catch (error) {
      return { name, origin, vars: [], values: [], hash: "", approved: false, problem: messageOf(error) };
    }
  }

  #hashOfStored(file: string): string | undefined {
    try {
      return this.compile(file).hash;
    } catch {
      return undefined;
    }
  }

  #stored() {
    return (["saved", "shipped"] as const).flatMap((origin) => {
      const folder = this.#folders[origin];
      const files = existsSync(folder) ? readdirSync(folder).filter((file) => /^[^.].*\.ya?ml$/i.test(file)) : [];
      return files.map((file) => ({ origin, file, path: path.join(folder, file) }));
    });
  }

  #names(): string[] {
    return [...new Set(this.#stored().map(({ file }) => path.parse(file).name))].sort();
  }

  /** It picks from the folders' own listings, so no name can lead outside them. */
  #find(file: string) {
    const key = (name: string) =>
      name
        .normalize("NFC")
        .toLowerCase()
        .replace(/\.yml$/, ".yaml");
    return this.#stored().find((stored) => key(stored.file) === key(file));
  }

  #named(name: string) {
    const found = this.#find(fileFor(name.trim()));
    if (found) return found;
    const message = `No flow is named "${truncate(name, 100)}". The flows are: ${this.#names().join(", ")}`;
    throw new PhonefleetError("not_found", message, { hint: "Name one of those, or pass the flow's YAML." });
  }
}

function readApprovals(file: string): string[] {
  if (!existsSync(file)) return [];
  try {
    return validate(approvalsSchema, JSON.parse(readFileSync(file, "utf8")), "its content").hashes;
  } catch (cause) {
    const hint = "Delete it, and approve the flows again.";
    throw new PhonefleetError("invalid_argument", `${file} cannot be read: ${messageOf(cause)}`, { hint, cause });
  }
}

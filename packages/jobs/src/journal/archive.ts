import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, statfs, writeFile } from "node:fs/promises";
import path from "node:path";
import { ENDED_STATUSES, hasEnded, type Run, type RunStatus } from "@phonefleet/api";
import { type Config, type Home, hasCode, PhonefleetError, privateDir } from "@phonefleet/core";
import { NOT_WAITING, oldestFirst, parseId, type RunRecord } from "../record.ts";
import { errorOf } from "../verdict.ts";
import { runFolders } from "./folders.ts";
import { diskFull, readJournal } from "./journal.ts";

const MB = 1024 * 1024;
const DAY_MS = 86_400_000;

/** What an ended journal's name says. The folder's listing is thus an index that no crash can leave out of step. */
interface Listing {
  id: string;
  status: string;
  phoneKey: string;
  endedAt: number;
  bytes: number;
  /** How it ended, if the disk had no room to say so in its journal. */
  unwritten?: Run;
}

export interface RunFilter {
  phone?: string;
  status?: RunStatus;
}

const fileName = ({ id, status, phoneKey, endedAt, bytes }: Listing) =>
  `${id}.${status}.${phoneKey}.${endedAt}.${bytes}.jsonl`;

/** An alias can be too long for a file name, and some file systems respell its accents. */
const phoneKeyOf = (alias: string | null) => sha256((alias ?? "").toLowerCase()).slice(0, 10);

function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** A full disk still lets a file be renamed, so the name knows of an end that the journal could not take. */
function endOf(run: Run, { status: named, endedAt }: Listing): Run {
  const status = ENDED_STATUSES.find((ended) => ended === named) ?? "interrupted";
  const ended = { ...run, ...NOT_WAITING, status, ended_at: new Date(endedAt).toISOString() };
  if (status === "passed" || status === "cancelled") return ended;
  const error = diskFull("There was no room to write down why the run ended").with({ delivered: "unknown" });
  return { ...ended, fault: "rig", error: errorOf(error) };
}

/** The ended runs and every run's frames, and the rules for how long they are kept. */
export class Archive {
  readonly #folders: ReturnType<typeof runFolders>;
  readonly #settings: () => Config["jobs"];
  /** In the order in which they ended. */
  readonly #listings = new Map<string, Listing>();
  #bytes = 0;

  private constructor(home: Home, settings: () => Config["jobs"]) {
    this.#folders = runFolders(home);
    this.#settings = settings;
  }

  static async open(home: Home, settings: () => Config["jobs"]): Promise<Archive> {
    const archive = new Archive(home, settings);
    const { root, open, ended, frames } = archive.#folders;
    for (const folder of [root, open, ended, frames]) privateDir(folder);
    const listings = (await readdir(ended)).flatMap((name) => {
      const [id, status, phoneKey, endedAt, bytes, extension] = name.split(".");
      if (!id || !status || !phoneKey || extension !== "jsonl") return [];
      return [{ id, status, phoneKey, endedAt: Number(endedAt), bytes: Number(bytes) }];
    });
    for (const listing of listings.sort((a, b) => a.endedAt - b.endedAt)) archive.#list(listing);
    return archive;
  }

  has(id: string): boolean {
    return this.#listings.has(id);
  }

  findId(matches: (id: string) => boolean): string | undefined {
    return [...this.#listings.keys()].findLast(matches);
  }

  async add(journal: string, run: Run, isUnwritten = false): Promise<void> {
    const frames = path.join(this.#folders.frames, run.id);
    const files = (await readdir(frames).catch(() => [])).map((name) => path.join(frames, name));
    const sizes = await Promise.all([journal, ...files].map(async (file) => (await stat(file)).size));
    const listing = {
      id: run.id,
      status: run.status,
      phoneKey: phoneKeyOf(run.phone),
      endedAt: Date.parse(run.ended_at ?? run.submitted_at),
      bytes: sizes.reduce((sum, size) => sum + size, 0),
      unwritten: isUnwritten ? run : undefined,
    };
    await rename(journal, path.join(this.#folders.ended, fileName(listing)));
    this.#list(listing);
  }

  async read(id: string): Promise<RunRecord | undefined> {
    const listing = this.#listings.get(id);
    if (!listing) return undefined;
    try {
      const record = await readJournal(path.join(this.#folders.ended, fileName(listing)));
      if (record && !hasEnded(record.state.run)) {
        record.state.run = listing.unwritten ?? endOf(record.state.run, listing);
      }
      return record;
    } catch (error) {
      if (hasCode(error, "ENOENT")) return undefined;
      throw error;
    }
  }

  newestIds({ phone, status }: RunFilter, limit: number): string[] {
    const phoneKey = phone && phoneKeyOf(phone);
    const ids: string[] = [];
    for (const listing of this.#listings.values()) {
      if ((!status || listing.status === status) && (!phoneKey || listing.phoneKey === phoneKey)) ids.push(listing.id);
    }
    return ids.sort(oldestFirst).slice(-limit);
  }

  groupsEndedSince(time: number): string[] {
    const recent = [...this.#listings.values()].filter(({ endedAt }) => endedAt >= time);
    return recent.flatMap(({ id }) => parseId(id)?.group ?? []);
  }

  /** Returns the frame's hash, which is also its name, so a screen that did not change is kept once. */
  async keepFrame(id: string, jpeg: Uint8Array): Promise<string> {
    const hash = sha256(jpeg);
    await mkdir(path.join(this.#folders.frames, id), { recursive: true });
    await writeFile(this.#frameFile(id, hash), jpeg, { flag: "wx" }).catch(async (error: unknown) => {
      if (hasCode(error, "EEXIST")) return;
      // Otherwise the next step on this screen would take the stump for its frame.
      await rm(this.#frameFile(id, hash), { force: true });
      throw error;
    });
    return hash;
  }

  async readFrame(id: string, hash: string): Promise<Buffer | undefined> {
    const jpeg = await readFile(this.#frameFile(id, hash)).catch(() => undefined);
    if (!jpeg || sha256(jpeg) === hash) return jpeg;
    const hint = "The file was damaged or changed after the run, so it is no evidence.";
    throw new PhonefleetError("stale", `The kept frame no longer has the hash ${hash}`, { hint });
  }

  /** Deletes the oldest runs that are past the age or size limit. It spares a group that is still at work. */
  async prune(groupsAtWork: ReadonlySet<string>): Promise<void> {
    const { keep_days, keep_mb } = this.#settings();
    for (const listing of this.#listings.values()) {
      if (this.#bytes <= keep_mb * MB && Date.now() - listing.endedAt <= keep_days * DAY_MS) return;
      if (groupsAtWork.has(parseId(listing.id)?.group ?? "")) continue;
      this.#listings.delete(listing.id);
      this.#bytes -= listing.bytes;
      await rm(path.join(this.#folders.frames, listing.id), { recursive: true, force: true });
      await rm(path.join(this.#folders.ended, fileName(listing)), { force: true });
    }
  }

  async requireRoom(): Promise<void> {
    const { bavail, bsize } = await statfs(this.#folders.root);
    const freeMb = Math.floor((bavail * bsize) / MB);
    const { min_free_mb } = this.#settings();
    if (freeMb < min_free_mb) throw diskFull(`${freeMb} MB is free, and a new run needs ${min_free_mb} MB`);
  }

  #frameFile(id: string, hash: string): string {
    return path.join(this.#folders.frames, id, `${path.basename(hash)}.jpg`);
  }

  #list(listing: Listing): void {
    this.#listings.set(listing.id, listing);
    this.#bytes += listing.bytes;
  }
}

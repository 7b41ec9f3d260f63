import { randomBytes } from "node:crypto";
import path from "node:path";
import { type Host, type Lesson, lessonSchema } from "@phonefleet/api";
import { PhonefleetError, slug, truncate } from "@phonefleet/core";
import { z } from "zod";
import { readStored, writeStored } from "./stored.ts";

/** Each one is sent with every request that is made in its app. */
const MOST_FOR_AN_APP = 20;
const MOST_LESSONS = 1000;

const fileSchema = z.object({ version: z.literal(1), lessons: z.array(lessonSchema) });

/** Advice that supervisors have written down, by app. The model cannot add to it. */
export class Lessons {
  readonly #host: Host;
  readonly #file: string;
  #all: Lesson[] | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#file = path.join(host.home.stateDir, "lessons.json");
  }

  list(app?: string): Lesson[] {
    this.#all ??= readStored(this.#file, fileSchema)?.lessons ?? [];
    return this.#all.filter((lesson) => app === undefined || slug(lesson.app) === slug(app));
  }

  async add(app: string, written: string): Promise<Lesson[]> {
    if (!slug(app)) throw new PhonefleetError("invalid_argument", "app must be an app's name or bundle id");
    const text = this.#host.mask.text(written);
    const known = this.list(app);
    if (known.some((lesson) => lesson.text === text)) return known;
    if (known.length >= MOST_FOR_AN_APP || this.list().length >= MOST_LESSONS) {
      const message = `There may be ${MOST_FOR_AN_APP} lessons for an app, and ${MOST_LESSONS} in all`;
      throw new PhonefleetError("invalid_argument", message, { hint: "Remove one with `delete_lesson`." });
    }
    await this.#save([...this.list(), { id: randomBytes(4).toString("hex"), app, text, at: new Date().toISOString() }]);
    return this.list(app);
  }

  async delete(id: string): Promise<Lesson[]> {
    const doomed = this.list().find((lesson) => lesson.id === id);
    const hint = "Call `lessons` to list them.";
    if (!doomed) throw new PhonefleetError("not_found", `No lesson has the id "${truncate(id, 40)}"`, { hint });
    await this.#save(this.list().filter((lesson) => lesson !== doomed));
    return this.list(doomed.app);
  }

  async #save(lessons: Lesson[]): Promise<void> {
    this.#all = lessons;
    try {
      await writeStored(this.#file, { version: 1, lessons });
    } catch (error) {
      this.#all = undefined;
      throw error;
    }
  }
}

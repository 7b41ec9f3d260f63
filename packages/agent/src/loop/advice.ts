import type { Job, Lesson } from "@phonefleet/api";
import { hasCode, slug } from "@phonefleet/core";
import type { Lessons } from "../lessons.ts";

/** The lessons that a run has been given: those of the apps that its goal names, and of each app that it enters. */
export class Advice {
  readonly #lessons: Lessons;
  readonly #job: Job;
  readonly #goal: string;
  readonly #entered = new Set<string>();
  /** Each pair of an app in front and a lesson's app is put to the phone once. */
  readonly #compared = new Set<string>();
  #given: Lesson[] = [];

  constructor(lessons: Lessons, job: Job, goal: string) {
    this.#lessons = lessons;
    this.#job = job;
    this.#goal = `-${slug(goal)}-`;
  }

  get given(): Lesson[] {
    return this.#given;
  }

  /** Returns the lessons that are new to the run. `knownFront` is the bundle id in front, if the last input told it. */
  async update(knownFront: string | null): Promise<Lesson[]> {
    const all = this.#lessons.list();
    const applies = (app: string) => this.#entered.has(app) || this.#goal.includes(`-${slug(app)}-`);
    const others = new Set(all.map(({ app }) => app).filter((app) => !applies(app)));
    const front = others.size === 0 ? null : (knownFront ?? (await this.#job.peek("status", {})).app);
    for (const app of others) if (front !== null && (await this.#isInFront(app, front))) this.#entered.add(app);

    const earlier = this.#given;
    this.#given = all.filter(({ app }) => applies(app));
    return this.#given.filter((lesson) => !earlier.includes(lesson));
  }

  async #isInFront(app: string, front: string): Promise<boolean> {
    if (/^[\w-]+(\.[\w-]+){2,}$/.test(app)) return app.toLowerCase() === front.toLowerCase();
    if (this.#compared.has(`${front} ${app}`)) return false;
    this.#compared.add(`${front} ${app}`);
    try {
      // Only the phone knows which bundle id a name stands for.
      await this.#job.peek("expect", { app, timeout_s: 0 });
      return true;
    } catch (error) {
      if (hasCode(error, "expectation_failed", "not_found", "ambiguous", "unsupported")) return false;
      throw error;
    }
  }
}

import { randomUUID } from "node:crypto";
import type { Draft, Host, HostContext, HostHandlers, teachOperations } from "@phonefleet/api";
import { messageOf, PhonefleetError } from "@phonefleet/core";
import { loadKnownScreens, nameScreen, OcrClient, type Outline, outlineFromOcr } from "@phonefleet/vision";
import { Library } from "../library.ts";
import { lessonFrom } from "./draft.ts";
import { applyEdit, numbered } from "./edits.ts";
import { type Interpreter, withSuggestions } from "./interpret.ts";
import type { Demonstration, Lesson } from "./lesson.ts";
import { pictureOf } from "./picture.ts";
import { type Classroom, fromRecentInputs, fromRun, type ReadView } from "./sources.ts";
import { fromVideo } from "./video/demonstration.ts";
import { draftOf } from "./write.ts";

/** Drafts hold typed text and pictures, so they stay in memory, and only the latest do. */
const MOST_DRAFTS = 10;

export function teachService(host: Host, interpret: Interpreter) {
  const library = new Library(host.home);
  const lessons = new Map<string, Lesson>();

  function lessonNamed(id: string): Lesson {
    const lesson = lessons.get(id);
    if (lesson) return lesson;
    const hint = `Draft it again. The bridge keeps the latest ${MOST_DRAFTS} drafts until it stops.`;
    throw new PhonefleetError("not_found", "There is no such draft", { hint });
  }

  function faultIn({ yaml }: Draft): string | undefined {
    try {
      library.compile(yaml);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  /** A draft may have faults that are mended one at a time, but a step that is written now must not add one. */
  function checkStep(yaml: string): void {
    const alone = applyEdit({ name: "step", steps: [], views: [], vars: [] }, { action: "insert", after: 0, yaml });
    const fault = faultIn(draftOf("", alone));
    if (fault) throw new PhonefleetError("invalid_argument", fault.replace(/^\(flow\):\d+: /, ""));
  }

  function keep(id: string, lesson: Lesson): Draft {
    lessons.delete(id);
    lessons.set(id, lesson);
    for (const old of [...lessons.keys()].slice(0, -MOST_DRAFTS)) lessons.delete(old);
    const draft = draftOf(id, lesson);
    return { ...draft, problem: draft.problem ?? faultIn(draft) };
  }

  async function draftFrom({ caller, deadline }: HostContext, watch: (room: Classroom) => Promise<Demonstration>) {
    const shipped = await loadKnownScreens();
    const ocr = new OcrClient(host.home, host.config().ocr);
    const viewOf = (outline: Outline) => ({ outline, known: nameScreen(shipped, outline) });
    const readView: ReadView = async (jpeg, inPoints) => {
      const page = await ocr.read(jpeg, {}, deadline);
      return { jpeg, ...viewOf(host.mask.data(outlineFromOcr(page, inPoints?.(page) ?? page), new Set(["role"]))) };
    };
    const demonstration = await watch({ host, caller, readView, viewOf }).finally(() => ocr.close());
    return keep(randomUUID(), await withSuggestions(lessonFrom(demonstration), interpret, deadline));
  }

  const handlers: HostHandlers<keyof typeof teachOperations> = {
    async teach_draft({ run, ...inputs }, context) {
      if (run !== undefined && Object.values(inputs).some((value) => value !== undefined)) {
        throw new PhonefleetError("invalid_argument", "run cannot be combined with phone, since, caller or last");
      }
      return draftFrom(context, (room) => (run === undefined ? fromRecentInputs(room, inputs) : fromRun(room, run)));
    },

    teach_video: ({ file }, context) =>
      draftFrom(context, ({ readView }) => fromVideo(file, readView, context.deadline)),

    async teach_edit({ id, edits }) {
      const after = edits.reduce(applyEdit, lessonNamed(id));
      for (const edit of edits) if ("yaml" in edit) checkStep(edit.yaml);
      return keep(id, after);
    },

    async teach_view({ id, view }) {
      return { view, ...pictureOf(numbered(lessonNamed(id).views, view, "view")) };
    },

    async teach_save({ id, name, replace }, { caller }) {
      const lesson = name === undefined ? lessonNamed(id) : applyEdit(lessonNamed(id), { action: "name", name });
      const { yaml, problem } = keep(id, lesson);
      if (problem) throw new PhonefleetError("invalid_argument", problem, { hint: "Correct it with teach_edit." });
      return host.call("save_flow", { yaml, name: lesson.name, replace }, caller);
    },
  };
  return { handlers };
}

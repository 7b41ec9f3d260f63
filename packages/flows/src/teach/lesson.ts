import type { TraceStep, Vars } from "@phonefleet/api";
import type { Point } from "@phonefleet/core";
import type { Outline } from "@phonefleet/vision";
import type { Arguments } from "../language/arguments.ts";

/** A screen that was seen, as OCR reads it: what a picture shows is there for either driver. */
export interface View {
  outline: Outline;
  /** Absent once the phone's worker has dropped the frame, and only remembers what it said. */
  jpeg?: Uint8Array;
  /** The shipped record that knows it. A user's own records would be missing from another home. */
  known?: string;
}

interface Remarks {
  note?: string;
  question?: string;
  choices?: string[];
}

/** One thing that was done, with its arguments as they were sent. */
export interface Action extends Remarks {
  /** Empty when it could not be told. */
  operation: string;
  args: Arguments;
  target?: TraceStep["target"];
  /** The app in front afterwards. */
  app?: string | null;
  /** The screen that it was done on. */
  view?: View;
}

export interface Demonstration {
  name: string;
  actions: Action[];
  /** The screen that it ended on. */
  end?: View;
  /** Names that its values already have. */
  vars?: Vars;
}

/** A step of the flow to be. Its text arguments are templates, as in a flow file. */
export interface TaughtStep extends Remarks {
  operation: string;
  args: Arguments;
  /** The keys that stand beside the operation, such as an `if`'s `then`. */
  beside?: Arguments;
  /** The screen that it runs on. */
  view?: View;
  point?: Point;
  /** The person has written it, or has agreed to it as it is. */
  isConfirmed?: boolean;
}

export interface Variable {
  name: string;
  example: string;
}

/** A draft, as the bridge holds it. */
export interface Lesson {
  name: string;
  description?: string;
  steps: TaughtStep[];
  views: View[];
  vars: Variable[];
}

/** `wanted`, or else the first of `wanted_2`, `wanted_3` and so on that is free. */
export function freeName(wanted: string, taken: string[], separator = "_"): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted}${separator}${count}`;
    if (!taken.some((other) => other.toLowerCase() === name.toLowerCase())) return name;
  }
}

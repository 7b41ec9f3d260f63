import { PhonefleetError } from "@phonefleet/core";
import { questions } from "../database/questions.ts";
import type { Answer, Question } from "../reader.ts";

process.on("message", ({ name, paths, args }: Question) => {
  let answer: Answer;
  try {
    answer = { result: questions[name](paths, args as never) };
  } catch (error) {
    answer = { error: PhonefleetError.from(error).toWire() };
  }
  process.send?.(answer);
});
process.on("disconnect", () => process.exit());

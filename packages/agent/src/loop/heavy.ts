// These bring in the OpenAI client and sharp, which only a goal that runs should pay for.
export { ModelClient } from "../model/client.ts";
export { Loop } from "./loop.ts";
export { Memo, MemoStore } from "./memo.ts";

export { createAgent } from "./agent.ts";
export { interpretStep } from "./assist/interpret-step.ts";
export { withScreenNames } from "./assist/screen-names.ts";

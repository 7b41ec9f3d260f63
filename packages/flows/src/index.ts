export { type FlowArguments, flowsNamed } from "./files.ts";
export { createFlows } from "./flows.ts";
export { importIphoneclaw } from "./iphoneclaw/import.ts";
export { literal, variableKey } from "./language/variables.ts";
export { createTeaching } from "./teach/teaching.ts";

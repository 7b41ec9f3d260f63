export { makeIdentity } from "./identity.ts";
export { SPRINGBOARD } from "./os.ts";
export { Phone } from "./phone.ts";
export * from "./types.ts";

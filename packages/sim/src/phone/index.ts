export { type Identity, makeIdentity } from "./identity.ts";
export { Phone } from "./phone.ts";
export * from "./types.ts";

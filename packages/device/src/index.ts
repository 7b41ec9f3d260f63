export { loadXpc } from "./appium/remotexpc.ts";
export * from "./driver.ts";
export { type LinkStatus, PhoneLink } from "./link/link.ts";
export { type AttachedPhone, listAttachedPhones } from "./registry/attached.ts";
export { Registry } from "./registry/registry.ts";
export type { Problem, Route } from "./registry/route.ts";
export type * from "./services.ts";
export { installRunner, requireMac } from "./wda/install/install.ts";
export { readSignature, signatureWarning } from "./wda/install/signatures.ts";

export type { SimDevice } from "./device/device.ts";
export { startSimulator } from "./fleet.ts";
export { Sources } from "./wda/source.ts";

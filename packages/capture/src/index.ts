export { changedRegions, grown, hasHomeButton, union } from "./compare.ts";
export { Frame, type PictureOptions, type Still } from "./frame.ts";
export type { Picture, Pixels } from "./images.ts";
export { type LivePicture, type LiveSink, type LiveSource, liveStills } from "./live.ts";
export { changesOutside, type Settled, type SettleOptions, settle } from "./settle.ts";
export { Stills } from "./stills.ts";

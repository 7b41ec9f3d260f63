import type sharp from "sharp";

let loading: Promise<typeof sharp> | undefined;

/** Loaded on first use, so that no program's start waits for it. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import("sharp").then(({ default: library }) => {
    // No image is opened twice, and the other cores belong to the other phones.
    library.cache(false);
    library.concurrency(1);
    return library;
  });
  return loading;
}

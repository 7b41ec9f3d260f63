export type { OcrBackend, OcrImage, OcrLine, OcrOptions, OcrPage, RawImage } from "./ocr/types.ts";
export type { Outline, ScreenElement, TreeOutline } from "./outline/element.ts";

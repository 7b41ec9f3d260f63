import { contentOf, keyboardTop, type Outline, type ScreenElement } from "@phonefleet/vision";

/** Navigation bars and large titles end above this share of the screen's height, and tab bars begin below the other. */
export const TOP_BAR_SHARE = 0.15;
export const BOTTOM_BAR_SHARE = 0.88;
const LARGE_TITLE = { share: 0.2, leastHeight: 28 };
const CENTRE_SLACK_SHARE = 0.04;
const WIDEST_ICON = 48;
const LETTERS_IN_AN_ICON = 4;
const LONGEST_LABEL = 28;
const MOST_LABEL_WORDS = 4;

/** What the app itself shows, without the status bar and the keyboard. */
export function appTexts(outline: Outline): ScreenElement[] {
  const bottom = keyboardTop(outline) ?? outline.height;
  return contentOf(outline).filter(({ y, text }) => y < bottom && /[\p{L}\p{N}]/u.test(text));
}

/** Without the chevron that OCR reads into a back button or a row. */
export function labelOf(text: string): string {
  return text.replace(/^[<‹]\s*|\s*[>›]$/g, "");
}

/** A few words such as an app's makers write, as against a number, a handle or a sentence. */
export function isWording(text: string): boolean {
  const isShort = text.length <= LONGEST_LABEL && text.split(" ").length <= MOST_LABEL_WORDS;
  return isShort && /^\p{L}[\p{L}\p{M} &'’/-]+:?$/u.test(text);
}

/** The text in the middle of the navigation bar, or else a large title under it. Empty when there is neither. */
export function titleOf({ outline }: { outline: Outline }): string {
  const { width, height } = outline;
  const texts = appTexts(outline);
  const isCentred = ({ x }: ScreenElement) => Math.abs(x / width - 0.5) <= CENTRE_SLACK_SHARE;
  const title =
    texts.find((text) => text.y < height * TOP_BAR_SHARE && isCentred(text)) ??
    texts.find((text) => text.y < height * LARGE_TITLE.share && text.height >= LARGE_TITLE.leastHeight);
  return labelOf(title?.text ?? "");
}

/** A tree also labels pictures and icons, whose words a phone that is read by OCR would never find. */
export function shownPartOf(outline: Outline): Outline {
  const isIcon = ({ role, width, text }: ScreenElement) =>
    role === "image" || (role === "button" && width <= WIDEST_ICON && text.length > LETTERS_IN_AN_ICON);
  const shown = outline.elements.filter((element) => !isIcon(element));
  return { ...outline, elements: shown.map((element) => ({ ...element, text: labelInTree(element) })) };
}

/** A tree's label runs on after a comma, as in "Wi-Fi, Home", where OCR sees two texts. */
export function labelInTree({ role, text = "" }: { role?: string; text?: string }): string {
  return labelOf(role === "text" ? text : (text.split(", ")[0] ?? ""));
}

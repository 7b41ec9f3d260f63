import type { AlertInfo } from "../types.ts";
import { button } from "../ui/controls.ts";
import { BODY, drawnText, staticText } from "../ui/text.ts";
import { COLORS, centreOf, type Layout, rectAround, type View, wholeOf } from "../ui/view.ts";
import { App, type Page, type System } from "./app.ts";

/** An app that shows only its name, and may ask for a permission when it is first opened. */
export class PlainApp extends App {
  protected readonly root: Page;
  readonly #permission: AlertInfo | undefined;

  constructor(system: System, name: string, permission?: AlertInfo) {
    super(system);
    this.#permission = permission;
    const style = { ...BODY, color: COLORS.secondary };
    const note = (layout: Layout) =>
      staticText("Nothing here yet", centreOf(wholeOf(layout)), style, { align: "center" });
    this.root = { title: name, view: (layout) => [this.bar(layout), note(layout)] };
  }

  override activate(): void {
    const { asked, effects } = this.system.data;
    const { title } = this.root;
    if (!this.#permission || asked.has(title)) return;
    asked.add(title);
    this.system.ask(this.#permission, (answer) => effects.push(`permission:${title}:${answer}`));
  }

  /** Opening a `tel:` URL places the call. */
  override openUrl(url: URL): void {
    if (url.protocol === "tel:") this.system.data.effects.push(`call:${url.pathname}`);
  }
}

/** A game that draws its own controls, so its element tree is empty and only OCR can read it. */
export class Blocks extends App {
  #score = 0;
  protected readonly root: Page = { title: "Blocks", background: "#fff4d6", view: (layout) => this.#view(layout) };

  #view(layout: Layout): View[] {
    const centre = centreOf(wholeOf(layout));
    const style = { fill: "#d9480f", color: COLORS.white, bold: true };
    const play = button("Play", rectAround({ ...centre, y: centre.y + 40 }, 180, 56), () => this.#score++, style);
    return [
      drawnText(`Score ${this.#score}`, { ...centre, y: centre.y - 50 }, { size: 34, bold: true }, { align: "center" }),
      { ...play, type: undefined },
    ];
  }
}

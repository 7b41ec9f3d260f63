import { button, fieldView, NAVIGATION_HEIGHT, trailingSlot } from "../ui/controls.ts";
import { TextField } from "../ui/text-field.ts";
import { band, COLORS, type Layout, type View } from "../ui/view.ts";
import { App, type Page } from "./app.ts";

/** One note, which is empty again after a restart. */
export class Notes extends App {
  readonly #note = new TextField({ type: "TextView", identifier: "Note" });
  protected readonly root: Page = { title: "Notes", background: COLORS.white, view: (layout) => this.#view(layout) };

  override activate(): void {
    this.system.focus(this.#note);
  }

  #view(layout: Layout): View[] {
    const top = layout.top + NAVIGATION_HEIGHT;
    const done = button("Done", trailingSlot(layout, 64), () => layout.focus(undefined), { bold: true });
    return [
      this.bar(layout, { trailing: layout.focused && done }),
      fieldView(layout, this.#note, band(layout, top, layout.bottom - top)),
    ];
  }
}

interface FieldOptions {
  type: "TextField" | "SecureTextField" | "SearchField" | "TextView";
  placeholder?: string;
  identifier?: string;
  /** The caption of the keyboard's return key. */
  returnKey?: string;
  /** Without it, return breaks the line in a TextView and does nothing elsewhere. */
  onSubmit?: (text: string) => void;
}

let segmenter: Intl.Segmenter | undefined;

function characterAt(text: string, index: number): string {
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text).containing(index)?.segment ?? "";
}

/** Editable text with a caret. The only selection is all of it. */
export class TextField {
  text = "";
  caret = 0;
  allSelected = false;
  readonly options: FieldOptions;

  constructor(options: FieldOptions) {
    this.options = options;
  }

  set(text: string): void {
    this.text = text;
    this.moveTo(text.length);
  }

  moveTo(caret: number): void {
    this.caret = caret;
    this.allSelected = false;
  }

  /** Steps over one character as a reader sees it, such as a joined emoji. */
  step(direction: -1 | 1): void {
    if (this.allSelected) this.moveTo(direction < 0 ? 0 : this.text.length);
    else this.moveTo(this.caret + direction * this.#neighbour(direction).length);
  }

  insert(text: string): void {
    if (this.allSelected) this.set("");
    const added = this.options.type === "TextView" ? text : text.replaceAll("\n", " ");
    this.text = this.text.slice(0, this.caret) + added + this.text.slice(this.caret);
    this.caret += added.length;
  }

  erase(direction: -1 | 1): void {
    if (this.allSelected) return this.set("");
    const { length } = this.#neighbour(direction);
    if (direction < 0) this.caret -= length;
    this.text = this.text.slice(0, this.caret) + this.text.slice(this.caret + length);
  }

  submit(): void {
    if (this.options.onSubmit) this.options.onSubmit(this.text);
    else if (this.options.type === "TextView") this.insert("\n");
  }

  #neighbour(direction: -1 | 1): string {
    return characterAt(this.text, direction < 0 ? this.caret - 1 : this.caret);
  }
}

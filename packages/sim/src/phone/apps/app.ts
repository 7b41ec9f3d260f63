import type { Identity } from "../identity.ts";
import type { AlertInfo, Quirks, SentMessage } from "../types.ts";
import { NAVIGATION_HEIGHT, navigationBar } from "../ui/controls.ts";
import { type Block, scroller } from "../ui/scroller.ts";
import type { TextField } from "../ui/text-field.ts";
import { COLORS, type Layout, rect, type Scroll, type View, wholeOf } from "../ui/view.ts";

export interface Thread {
  /** A contact's name, or else the address. */
  title: string;
  address: string;
  unread: number;
  messages: { text: string; mine: boolean }[];
}

/** What outlives an app's process. */
export interface UserData {
  switches: Record<string, boolean>;
  threads: Thread[];
  sent: SentMessage[];
  following: Set<string>;
  /** The apps whose permission alert has been shown. */
  asked: Set<string>;
  effects: string[];
}

export type TransitionKind = "push" | "pop" | "rise";

/** What the system offers an app. */
export interface System {
  readonly identity: Identity;
  readonly quirks: Quirks;
  readonly data: UserData;
  focus(field: TextField | undefined): void;
  /** Call it before changing what is shown. */
  animate(kind: TransitionKind): void;
  ask(alert: AlertInfo, onAnswer: (button: string) => void): void;
}

export interface Page {
  title: string;
  view(layout: Layout): View[];
  background?: string;
}

/** An app is a stack of pages. */
export abstract class App {
  protected readonly system: System;
  #pushed: Page[] = [];

  constructor(system: System) {
    this.system = system;
  }

  protected abstract readonly root: Page;

  get page(): Page {
    return this.#pushed.at(-1) ?? this.root;
  }

  /** Called each time the app comes to the front. */
  activate(): void {}

  openUrl(_url: URL): void {}

  view(layout: Layout): View {
    const { page } = this;
    return { rect: wholeOf(layout), fill: page.background ?? COLORS.grouped, children: page.view(layout) };
  }

  get canGoBack(): boolean {
    return this.#pushed.length > 0;
  }

  back(): void {
    this.#show(this.#pushed.slice(0, -1), "pop");
  }

  protected push(page: Page): void {
    this.#show([...this.#pushed, page], "push");
  }

  /** Replaces all that is above the root page. */
  protected jumpTo(...pages: Page[]): void {
    this.#show(pages);
  }

  protected bar(layout: Layout, options: { titleHidden?: boolean; trailing?: View | undefined } = {}): View {
    const previous = this.#pushed.at(-2) ?? this.root;
    const back = this.canGoBack ? { label: previous.title, onTap: () => this.back() } : undefined;
    return navigationBar(layout, { title: this.page.title, back, ...options });
  }

  /** A page that is a navigation bar over a table. */
  protected listPage(title: string, blocks: (layout: Layout) => Block[]): Page {
    const scroll = { offset: 0 };
    return { title, view: (layout) => [this.bar(layout), list(layout, scroll, [{ height: 12 }, ...blocks(layout)])] };
  }

  #show(pages: Page[], transition?: TransitionKind): void {
    if (transition) this.system.animate(transition);
    this.system.focus(undefined);
    this.#pushed = pages;
  }
}

/** A table from the navigation bar down to `bottom`, which is the keyboard or the screen's edge unless given. */
export function list(layout: Layout, scroll: Scroll, blocks: Block[], bottom?: number): View {
  const top = layout.top + NAVIGATION_HEIGHT;
  const end = bottom ?? (layout.focused ? layout.bottom : layout.height);
  return scroller(layout, rect(0, top, layout.width, end - top), scroll, blocks, "Table");
}

export function matches(text: string, query: string): boolean {
  return text.toLowerCase().includes(query.trim().toLowerCase());
}

import type { InstalledApp } from "../apps/catalog.ts";
import type { HomeLayout } from "../types.ts";

export interface Folder {
  kind: "folder";
  name: string;
  items: Item[];
}

export type Item = { kind: "app"; app: InstalledApp } | { kind: "widget"; name: string } | Folder;

interface HomePage {
  items: Item[];
  hidden: boolean;
}

const DOCK_CAPACITY = 4;
const PAGE_CAPACITY = 24;
const WIDGET_CELLS = 4;

export function nameOf(item: Item): string {
  return item.kind === "app" ? item.app.name : item.name;
}

/** Where each icon is: on a page, in a folder or in the dock. */
export class Arrangement {
  readonly pages: HomePage[];
  readonly dock: Item[];

  constructor(apps: InstalledApp[]) {
    const icons = (...names: string[]) =>
      names.flatMap((name) => apps.filter((app) => app.name === name)).map((app): Item => ({ kind: "app", app }));
    const pages: Item[][] = [
      [
        { kind: "widget", name: "Batteries" },
        ...icons("Calendar", "Photos", "Maps", "Clock", "Settings", "Notes", "Safari", "Messages", "Chirp"),
        { kind: "folder", name: "Utilities", items: icons("Calculator", "Compass", "Voice Memos") },
      ],
      icons("Weather", "Reminders", "Files", "Health", "Pantry"),
      icons("Blocks"),
    ];
    this.pages = pages.map((items) => ({ items, hidden: false }));
    this.dock = icons("Phone", "Mail", "Music", "Camera");
  }

  get shownPages(): HomePage[] {
    return this.pages.filter((page) => !page.hidden);
  }

  get layout(): HomeLayout {
    const describe = (item: Item) =>
      item.kind === "folder" ? { folder: item.name, apps: item.items.map(nameOf) } : nameOf(item);
    return {
      pages: this.pages.map((page) => page.items.map(describe)),
      hidden_pages: this.pages.flatMap((page, index) => (page.hidden ? [index] : [])),
      dock: this.dock.map(nameOf),
    };
  }

  add(app: InstalledApp): void {
    const item: Item = { kind: "app", app };
    const last = this.shownPages.at(-1);
    if (last && this.#hasRoom(last.items, item)) last.items.push(item);
    else this.pages.push({ items: [item], hidden: false });
  }

  remove(unwanted: (item: Item) => boolean): void {
    const prune = (items: Item[]) => {
      for (const item of items) if (item.kind === "folder") prune(item.items);
      const kept = items.filter((item) => !unwanted(item) && (item.kind !== "folder" || item.items.length > 0));
      items.splice(0, items.length, ...kept);
    };
    for (const items of [this.dock, ...this.pages.map((page) => page.items)]) prune(items);
  }

  /** Leaves the icon where it was if there is no room. */
  move(item: Item, target: Item[], index: number): void {
    if (!target.includes(item) && !this.#hasRoom(target, item)) return;
    this.remove((other) => other === item);
    target.splice(index, 0, item);
  }

  /** As iOS does when editing ends. */
  dropEmptyPages(): void {
    const kept = this.pages.filter((page) => page.items.length > 0);
    if (kept.some((page) => !page.hidden)) this.pages.splice(0, this.pages.length, ...kept);
  }

  #hasRoom(target: Item[], item: Item): boolean {
    if (target === this.dock) return item.kind !== "widget" && target.length < DOCK_CAPACITY;
    const cells = [...target, item].reduce((sum, { kind }) => sum + (kind === "widget" ? WIDGET_CELLS : 1), 0);
    return cells <= PAGE_CAPACITY;
  }
}

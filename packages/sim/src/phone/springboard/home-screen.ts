import type { InstalledApp } from "../apps/catalog.ts";
import { LONG_PRESS_MS } from "../touch.ts";
import type { Point, Rect } from "../types.ts";
import { button, glyphButton } from "../ui/controls.ts";
import { TextField } from "../ui/text-field.ts";
import {
  COLORS,
  centreOf,
  clamp,
  contains,
  type Drag,
  type DragStart,
  type Layout,
  rect,
  rectAround,
  type View,
  wholeOf,
} from "../ui/view.ts";
import { Arrangement, type Folder, type Item, nameOf } from "./arrangement.ts";
import { gridOf, iconView, place, placeInDock } from "./icons.ts";
import { appSwitcher, appsMatching, contextMenu, openFolder, pageEditor, spotlight } from "./sheets.ts";
import { GLASS, onSwipe, type Shell, WALLPAPER } from "./shell.ts";

/** While editing, an icon lifts after this short a hold; a quicker drag turns the page. */
const LIFT_MS = 150;
/** An icon held this near a side, for this long, turns the page. */
const EDGE = { width: 30, dwellMs: 600 };
const REMOVE_FROM_HOME = "Remove from Home Screen";
const DELETE_APP = "Delete App";

type Sheet =
  | { name: "Folder"; folder: Folder }
  | { name: "Spotlight"; field: TextField }
  | { name: "Edit Pages" }
  | { name: "App Switcher"; skipped: number };

export class HomeScreen {
  readonly arrangement: Arrangement;
  #pageIndex = 0;
  #editing = false;
  #sheet: Sheet | undefined;
  #menu: { item: Item; area: Rect } | undefined;
  #lifted: { item: Item; at: Point } | undefined;
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.arrangement = new Arrangement([...shell.installed.values()]);
  }

  get page(): string {
    if (this.#menu) return "Icon Menu";
    return this.#sheet?.name ?? (this.#editing ? "Editing" : "Home");
  }

  /** Closes whatever is open, or else returns to the first page. */
  pressHome(): void {
    if (this.page === "Home") this.#turnTo(0);
    else this.reset();
  }

  reset(): void {
    this.#show(undefined);
    this.#editing = false;
    this.#lifted = undefined;
    this.arrangement.dropEmptyPages();
  }

  openSwitcher(): void {
    this.#show({ name: "App Switcher", skipped: 0 });
  }

  openSpotlight(): void {
    const launchFirst = (query: string) => {
      const [app] = appsMatching(this.#shell, query);
      if (app) this.#shell.launch(app.bundleId);
    };
    const field = new TextField({ type: "SearchField", placeholder: "Search", returnKey: "go", onSubmit: launchFirst });
    this.#shell.animate("rise");
    this.#show({ name: "Spotlight", field });
    this.#shell.focus(field);
  }

  view(layout: Layout, recent: InstalledApp[]): View {
    const sheet = this.#sheet;
    const children = sheet ? this.#sheetViews(layout, sheet, recent) : this.#pageViews(layout);
    if (this.#editing) children.push(this.#doneButton(layout));
    if (this.#menu) children.push(this.#menuView(layout, this.#menu.item, this.#menu.area));
    const backdrop: View = { rect: wholeOf(layout), fill: WALLPAPER, children };
    if (sheet) return { ...backdrop, onTap: () => this.#show(undefined) };
    if (this.#menu) return backdrop;
    return {
      ...backdrop,
      onTap: this.#editing ? () => this.reset() : undefined,
      onLongPress: () => this.#edit(),
      onDrag: (start) => onSwipe(start, (direction) => this.#swiped(start, direction)),
    };
  }

  get #items(): Item[] {
    const pages = this.arrangement.shownPages;
    this.#pageIndex = clamp(this.#pageIndex, 0, pages.length - 1);
    return pages[this.#pageIndex]?.items ?? [];
  }

  #show(sheet: Sheet | undefined): void {
    this.#sheet = sheet;
    this.#menu = undefined;
    this.#shell.focus(undefined);
  }

  #edit(): void {
    this.#menu = undefined;
    this.#editing = true;
  }

  #swiped(start: DragStart, direction: number): void {
    if (start.axis === "x") this.#turnTo(this.#pageIndex - direction);
    else if (direction > 0 && !this.#editing) this.openSpotlight();
  }

  #turnTo(index: number): void {
    if (index === this.#pageIndex || !this.arrangement.shownPages[index]) return;
    this.#shell.animate(index > this.#pageIndex ? "push" : "pop");
    this.#pageIndex = index;
  }

  #sheetViews(layout: Layout, sheet: Sheet, recent: InstalledApp[]): View[] {
    switch (sheet.name) {
      case "Folder":
        return openFolder(layout, sheet.folder, (item, area) => this.#icon(layout, item, area));
      case "Spotlight":
        return spotlight(layout, this.#shell, sheet.field);
      case "Edit Pages":
        return pageEditor(layout, this.arrangement);
      case "App Switcher":
        return appSwitcher(layout, this.#shell, recent, sheet);
    }
  }

  /** Only the page on screen has icons in the tree; the others fill in when swiped to. */
  #pageViews(layout: Layout): View[] {
    const grid = gridOf(layout);
    const icons = place(this.#items, grid).map(([item, area]) => this.#icon(layout, item, area));
    const docked = placeInDock(this.arrangement.dock, grid).map(([item, area]) =>
      this.#icon(layout, item, area, false),
    );
    const views: View[] = [
      { type: "Other", identifier: "Home screen icons", rect: wholeOf(layout), children: icons },
      ...this.#pageControl({ x: layout.width / 2, y: grid.dock.y - 22 }),
      { type: "Other", label: "Dock", rect: grid.dock, fill: GLASS, radius: 32, children: docked },
    ];
    const lifted = this.#lifted;
    if (lifted) views.push(iconView(this.#shell, lifted.item, rectAround(lifted.at, grid.iconSize + 8), false));
    return views;
  }

  /** The Search capsule, which shows the page dots while editing. */
  #pageControl(centre: Point): View[] {
    const { length } = this.arrangement.shownPages;
    const area = rectAround(centre, 84, 30);
    const value = `Page ${this.#pageIndex + 1} of ${length}`;
    const indicator: View = { type: "PageIndicator", identifier: "Page control", value, rect: area };
    const style = { size: 13, fill: GLASS, color: COLORS.white };
    if (!this.#editing) return [indicator, button("Search", area, () => this.openSpotlight(), style)];

    const dots = Array.from({ length }, (_, index) => ({
      rect: rectAround({ ...centre, x: centre.x + (index - (length - 1) / 2) * 16 }, 8),
      fill: index === this.#pageIndex ? COLORS.white : "#ffffff66",
      radius: 4,
    }));
    return [{ ...indicator, fill: GLASS, radius: 15, children: dots, onTap: () => this.#show({ name: "Edit Pages" }) }];
  }

  #doneButton(layout: Layout): View {
    const area = rect(layout.width - layout.margin - 72, Math.max(4, layout.top - 34), 68, 30);
    const done = () => (this.#sheet?.name === "Edit Pages" ? this.#show(undefined) : this.reset());
    return button("Done", area, done, { size: 15, bold: true, fill: "#dfe6f2", color: COLORS.text });
  }

  #icon(layout: Layout, item: Item, area: Rect, labelled = true): View {
    const icon = iconView(this.#shell, item, area, labelled);
    if (this.#editing && item.kind !== "folder") {
      const minus = glyphButton("Delete", "minus", rectAround(area, 24), () => this.#offerRemoval(item));
      icon.children?.push({ ...minus, identifier: "DeleteButton" });
    }
    const showMenu = () => {
      if (!this.#editing) this.#menu = { item, area };
    };
    const holdMs = this.#editing ? LIFT_MS : LONG_PRESS_MS;
    const onDrag = (start: DragStart) => (start.heldMs >= holdMs ? this.#lift(layout, item) : undefined);
    return { ...icon, onTap: () => this.#open(item), onLongPress: showMenu, onDrag };
  }

  #open(item: Item): void {
    if (item.kind === "folder") this.#show({ name: "Folder", folder: item });
    else if (item.kind === "app" && !this.#editing) this.#shell.launch(item.app.bundleId);
  }

  #menuView(layout: Layout, item: Item, area: Rect): View {
    const noun = { app: "App", folder: "Folder", widget: "Widget" }[item.kind];
    const actions: [string, () => void][] = [
      ["Edit Home Screen", () => this.#edit()],
      [`Remove ${noun}`, () => this.#offerRemoval(item)],
    ];
    return contextMenu(layout, area, actions, () => this.#show(this.#sheet));
  }

  #offerRemoval(item: Item): void {
    this.#menu = undefined;
    const deletable = item.kind === "app" && !item.app.system;
    const alert = {
      title: `Remove “${nameOf(item)}”?`,
      message: "Removing from Home Screen will keep the app in your App Library.",
      buttons: [...(deletable ? [DELETE_APP] : []), REMOVE_FROM_HOME, "Cancel"],
    };
    this.#shell.ask(alert, (answer) => {
      if (answer === REMOVE_FROM_HOME) this.arrangement.remove((other) => other === item);
      if (answer === DELETE_APP && item.kind === "app") this.#confirmDeletion(item.app);
    });
  }

  #confirmDeletion(app: InstalledApp): void {
    const message = "Deleting this app will also delete its data.";
    this.#shell.ask({ title: `Delete “${app.name}”?`, message, buttons: ["Cancel", "Delete"] }, (answer) => {
      if (answer === "Delete") this.#shell.uninstall(app.bundleId);
    });
  }

  #lift(layout: Layout, item: Item): Drag {
    this.#edit();
    this.#show(undefined);
    let edge = { side: 0, sinceMs: 0 };
    const follow = (at: Point, atMs: number) => {
      const turns = Math.floor((atMs - edge.sinceMs) / EDGE.dwellMs);
      if (edge.side !== 0 && turns > 0) {
        this.#turnTo(clamp(this.#pageIndex + edge.side * turns, 0, this.arrangement.shownPages.length - 1));
        edge.sinceMs += turns * EDGE.dwellMs;
      }
      const side = Number(at.x > layout.width - EDGE.width) - Number(at.x < EDGE.width);
      if (side !== edge.side) edge = { side, sinceMs: atMs };
      this.#lifted = { item, at };
    };
    return {
      move: follow,
      end: (at, _velocity, atMs) => {
        follow(at, atMs);
        this.#lifted = undefined;
        this.#drop(layout, item, at);
      },
    };
  }

  /** An app dropped on a folder goes into it. Otherwise the icon takes the place of the one in that cell. */
  #drop(layout: Layout, item: Item, at: Point): void {
    const grid = gridOf(layout);
    const inDock = contains(grid.dock, at);
    const target = inDock ? this.arrangement.dock : this.#items;
    const placed = inDock ? placeInDock(target, grid) : place(target, grid);
    const cellOf = (area: Rect) =>
      rectAround(centreOf(area), area.width + grid.pitch.x - grid.iconSize, area.height + grid.pitch.y - grid.iconSize);
    const index = placed.findIndex(([, area]) => contains(cellOf(area), at));
    const [under, area] = placed[index] ?? [];
    if (item.kind === "app" && under?.kind === "folder" && area && contains(area, at)) {
      if (!under.items.includes(item)) this.arrangement.move(item, under.items, under.items.length);
    } else {
      this.arrangement.move(item, target, index < 0 ? target.length : index);
    }
  }
}

import { group, largeTitle, type Row, searchBar } from "../ui/table.ts";
import { TextField } from "../ui/text-field.ts";
import { COLORS, type Layout, type View } from "../ui/view.ts";
import { App, list, matches, type Page } from "./app.ts";

const GREY = "#8e8e93";
const ICON_COLORS = [COLORS.blue, COLORS.red, "#5856d6", GREY, COLORS.green, "#ff9500"];
const LARGE_TITLE_HEIGHT = 40;

/** Groups of rows that lead to a plain page, there to make the list several screens long. */
const PLAIN_GROUPS = [
  ["Accessibility", "Action Button", "Camera", "Control Center", "Display & Brightness", "StandBy", "Wallpaper"],
  ["Notifications", "Sounds & Haptics", "Focus", "Screen Time"],
  ["Face ID & Passcode", "Emergency SOS", "Privacy & Security"],
  ["App Store", "Game Center", "iCloud", "Wallet & Apple Pay"],
  ["Apps", "Developer"],
];
const PLAIN_GENERAL = ["AutoFill & Passwords", "Date & Time", "Dictionary", "Fonts", "Keyboard", "Language & Region"];

/** Most rows differ by a digit or two; in each fifty, three in a row are the very same. */
function itemLabel(number: number): string {
  return [20, 21, 22].includes(number % 50) ? "Untitled" : `Item ${number}`;
}

export class Settings extends App {
  readonly #search = new TextField({ type: "SearchField", placeholder: "Search", returnKey: "search" });
  readonly #scroll = { offset: 0 };
  protected readonly root: Page = { title: "Settings", view: (layout) => this.#rootView(layout) };

  /** Such as `prefs:root=General&path=About` and `prefs:root=ALL_ITEMS`. */
  override openUrl(url: URL): void {
    const query = new URLSearchParams(url.pathname);
    const section = query.get("root")?.toLowerCase();
    if (section === "all_items") this.jumpTo(this.#allItems());
    else if (section !== "general") this.jumpTo();
    else if (query.get("path") === "About") this.jumpTo(this.#general(), this.#about());
    else this.jumpTo(this.#general());
  }

  #rootView(layout: Layout): View[] {
    const query = this.#search.text;
    const groups = query === "" ? this.#rootGroups() : [this.#results(query)];
    const blocks = [largeTitle(layout, "Settings"), searchBar(layout, this.#search)];
    // In landscape there is no room for the large title.
    const shown = layout.width > layout.height ? blocks.slice(1) : blocks;
    const table = list(layout, this.#scroll, [...shown, ...groups.flatMap((rows) => group(layout, rows))]);
    return [this.bar(layout, { titleHidden: shown === blocks && this.#scroll.offset < LARGE_TITLE_HEIGHT }), table];
  }

  #rootGroups(): Row[][] {
    const withIcons = (rows: Row[]) => rows.map((row, at) => ({ icon: ICON_COLORS[at % ICON_COLORS.length], ...row }));
    const account = { ...this.#link(this.#account()), detail: `Sign in on ${this.system.identity.name}`, icon: GREY };
    const first = [
      { ...this.#link(this.#general()), icon: GREY },
      this.#link(this.#allItems()),
      this.#switch("Airplane Mode"),
      this.#radio("Wi-Fi"),
      this.#radio("Bluetooth"),
      { label: "Low Power Mode", value: this.#state("Low Power Mode"), onTap: () => this.#flip("Low Power Mode") },
    ];
    const plain = PLAIN_GROUPS.map((titles) => titles.map((title) => this.#plain(title)));
    return [[account], ...[first, ...plain].map(withIcons)];
  }

  #results(query: string): Row[] {
    const rows = [...this.#rootGroups(), ...this.#generalGroups()].flat().filter((row) => matches(row.label, query));
    return rows.length > 0 ? rows : [{ label: "No Results", color: COLORS.secondary }];
  }

  #general(): Page {
    return this.#page("General", () => this.#generalGroups());
  }

  #generalGroups(): Row[][] {
    return [
      [this.#link(this.#about()), this.#plain("Software Update"), this.#plain("iPhone Storage")],
      PLAIN_GENERAL.map((title) => this.#plain(title)),
      [{ label: "Erase All Content and Settings", color: COLORS.red, onTap: () => this.#confirmErase() }],
    ];
  }

  #about(): Page {
    const { identity } = this.system;
    return this.#page("About", () => [
      [
        { label: "Name", value: identity.name },
        { label: "iOS Version", value: identity.version },
        { label: "Model Name", value: identity.modelName },
        { label: "Model Number", value: identity.productType },
        { label: "Serial Number", value: identity.serialNumber },
      ],
      [
        { label: "Songs", value: "0" },
        { label: "Videos", value: "12" },
        { label: "Photos", value: "1,204" },
        { label: "Capacity", value: "256 GB" },
        { label: "Available", value: "198.42 GB" },
      ],
    ]);
  }

  #allItems(): Page {
    const row = (label: string): Row => ({ label, open: () => this.push(this.#itemPage(label)) });
    return this.#page("All Items", () => [
      Array.from({ length: this.system.quirks.longListRows }, (_, index) => row(itemLabel(index + 1))),
    ]);
  }

  #itemPage(label: string): Page {
    const remove = () => {
      this.system.data.effects.push(`delete_item:${label}`);
      this.back();
    };
    return this.#page("Details", () => [
      [
        { label: "Title", value: label },
        { label: "Kind", value: "Document" },
      ],
      [{ label: "Delete Item", color: COLORS.red, onTap: remove }],
    ]);
  }

  #account(): Page {
    const signIn = () => {
      this.system.data.effects.push(`sign_in:${email.text}`);
      this.back();
    };
    const email = new TextField({
      type: "TextField",
      identifier: "Email",
      placeholder: "name@example.com",
      returnKey: "next",
      onSubmit: () => this.system.focus(password),
    });
    const password: TextField = new TextField({
      type: "SecureTextField",
      identifier: "Password",
      placeholder: "Required",
      onSubmit: signIn,
    });
    return this.#page("Apple Account", () => [
      [
        { label: "Email", field: email },
        { label: "Password", field: password },
      ],
      [{ label: "Sign In", color: COLORS.blue, onTap: signIn }],
    ]);
  }

  #confirmErase(): void {
    const alert = { title: "Erase this iPhone?", message: "This cannot be undone.", buttons: ["Cancel", "Erase"] };
    this.system.ask(alert, (answer) => {
      if (answer === "Erase") this.system.data.effects.push("erase");
    });
  }

  #page(title: string, groups: () => Row[][]): Page {
    return this.listPage(title, (layout) => groups().flatMap((rows) => group(layout, rows)));
  }

  #link(page: Page): Row {
    return { label: page.title, open: () => this.push(page) };
  }

  #plain(title: string): Row {
    return this.#link(this.#page(title, () => [[this.#switch("Show Suggestions", `${title} Suggestions`)]]));
  }

  /** A row that says On or Off, and leads to the switch. */
  #radio(name: string): Row {
    return { ...this.#link(this.#page(name, () => [[this.#switch(name)]])), value: this.#state(name) };
  }

  #switch(label: string, name = label): Row {
    return { label, toggle: { on: this.system.data.switches[name] ?? false, flip: () => this.#flip(name) } };
  }

  #state(name: string): string {
    return this.system.data.switches[name] ? "On" : "Off";
  }

  #flip(name: string): void {
    this.system.data.switches[name] = !this.system.data.switches[name];
  }
}

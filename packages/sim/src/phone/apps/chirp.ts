import { button, fieldView, glyphButton, NAVIGATION_HEIGHT, trailingSlot } from "../ui/controls.ts";
import type { Block } from "../ui/scroller.ts";
import { group, searchBar } from "../ui/table.ts";
import { BODY, HEADLINE, staticText } from "../ui/text.ts";
import { TextField } from "../ui/text-field.ts";
import { band, COLORS, type Layout, rect, type View } from "../ui/view.ts";
import { App, list, matches, type Page } from "./app.ts";
import { ACCOUNTS, type Account, feedPosts, type Post, SIGNED_IN, shortCount } from "./chirp-data.ts";

const TAB_BAR_HEIGHT = 50;
const POST_HEIGHT = 108;
const VIDEO_HEIGHT = 150;
const PROFILE_HEIGHT = 220;
const ACCENT = "#7a4cf0";
const SMALL = { size: 15, color: COLORS.secondary };

/** A made-up social app: a feed, a search by handle, and profiles. */
export class Chirp extends App {
  readonly #posts = feedPosts();
  readonly #query = new TextField({
    type: "SearchField",
    placeholder: "Find accounts",
    returnKey: "search",
    onSubmit: () => this.system.focus(undefined),
  });
  readonly #tabs = {
    Home: this.#tabbedPage("Chirp", (layout) => this.#feed(layout)),
    Search: this.#tabbedPage("Explore", (layout) => this.#search(layout)),
    Profile: this.#profile(SIGNED_IN),
  };
  protected root = this.#tabs.Home;

  /** `chirp://user/HANDLE` opens a profile. */
  override openUrl(url: URL): void {
    const account = ACCOUNTS.find(({ handle }) => url.pathname === `/${handle}`);
    if (account) this.jumpTo(this.#profile(account));
  }

  #tabbedPage(title: string, blocks: (layout: Layout) => Block[]): Page {
    const scroll = { offset: 0 };
    const view = (layout: Layout) => {
      if (layout.focused) return [this.bar(layout), list(layout, scroll, blocks(layout))];
      const top = layout.bottom - TAB_BAR_HEIGHT;
      const trailing = glyphButton("Compose", "plus", trailingSlot(layout), () => this.#compose());
      return [this.bar(layout, { trailing }), list(layout, scroll, blocks(layout), top), this.#tabBar(layout, top)];
    };
    return { title, background: COLORS.white, view };
  }

  #tabBar(layout: Layout, top: number): View {
    const tabs = Object.entries(this.#tabs);
    const width = layout.width / tabs.length;
    const children = tabs.map(([name, page], index) => {
      const selected = page === this.root;
      const select = () => {
        this.jumpTo();
        this.root = page;
        if (page === this.#tabs.Search) this.#query.set("");
      };
      const style = { size: 15, bold: selected, color: selected ? ACCENT : COLORS.secondary };
      return { ...button(name, rect(index * width, top, width, TAB_BAR_HEIGHT), select, style), selected };
    });
    const area = rect(0, top, layout.width, layout.height - top);
    return { type: "TabBar", label: "Tab Bar", rect: area, fill: COLORS.grouped, children };
  }

  #feed(layout: Layout): Block[] {
    const signedIn = `Signed in as @${SIGNED_IN.handle}`;
    const header = { height: 36, view: (y: number) => staticText(signedIn, { x: layout.margin, y: y + 14 }, SMALL) };
    return [header, ...this.#posts.map((post) => this.#post(layout, post))];
  }

  #post(layout: Layout, post: Post): Block {
    const height = POST_HEIGHT + (post.video ? VIDEO_HEIGHT : 0);
    const view = (y: number): View => {
      const area = band(layout, y, height);
      const author = staticText(`@${post.author.handle}`, { x: area.x, y: y + 24 }, HEADLINE);
      const foot = y + height - 24;
      const like = () => {
        post.likes++;
        this.system.data.effects.push(`like:${post.text}`);
      };
      const children: View[] = [
        { type: "Other", rect: { ...area, height: 1 }, fill: COLORS.separator },
        { ...author, onTap: () => this.push(this.#profile(post.author)) },
        staticText(post.text, { x: area.x, y: y + 52 }, BODY, { maxWidth: area.width }),
        staticText(`${shortCount(post.likes)} likes`, { x: area.x, y: foot }, SMALL),
        button("Like", rect(area.x + area.width - 60, foot - 18, 60, 36), like, { size: 15, color: ACCENT }),
      ];
      const player = band(layout, y + 70, VIDEO_HEIGHT - 4);
      if (post.video) children.push({ type: "Image", label: "Video", rect: player, live: "video" });
      return { type: "Cell", identifier: post.text, rect: area, children, onDoubleTap: like };
    };
    return { height, view };
  }

  #search(layout: Layout): Block[] {
    const query = this.#query.text.replace("@", "");
    const found = query === "" ? [] : ACCOUNTS.filter(({ handle, name }) => matches(`${handle} ${name}`, query));
    const rows = found.map((account) => ({
      label: `@${account.handle}`,
      detail: account.name,
      icon: ACCENT,
      open: () => this.push(this.#profile(account)),
    }));
    const nothing = query === "" ? [] : [{ label: "No accounts found", color: COLORS.secondary }];
    return [searchBar(layout, this.#query), ...group(layout, rows.length > 0 ? rows : nothing)];
  }

  #profile(account: Account): Page {
    return this.#tabbedPage(`@${account.handle}`, (layout) => {
      const posts = this.#posts.filter((post) => post.author === account && !post.video);
      const header = { height: PROFILE_HEIGHT, view: (y: number) => this.#profileHeader(layout, account, y) };
      return [header, ...posts.map((post) => this.#post(layout, post))];
    });
  }

  #profileHeader(layout: Layout, account: Account, y: number): View {
    const area = band(layout, y, PROFILE_HEIGHT);
    const { following } = this.system.data;
    const followed = following.has(account.handle);
    const counts = {
      posts: account.posts,
      followers: account.followers + Number(followed),
      following: account.following + (account === SIGNED_IN ? following.size : 0),
    };
    const columns = Object.entries(counts).flatMap(([caption, count], index) => {
      const x = area.x + (area.width * (index + 0.5)) / 3;
      return [
        staticText(shortCount(count), { x, y: y + 102 }, { size: 20, bold: true }, { align: "center" }),
        staticText(caption, { x, y: y + 126 }, SMALL, { align: "center" }),
      ];
    });
    const children = [
      { rect: rect(area.x, y + 10, 60, 60), fill: ACCENT, radius: 30 },
      staticText(account.name, { x: area.x + 74, y: y + 28 }, { size: 20, bold: true }),
      staticText(account.bio, { x: area.x + 74, y: y + 54 }, SMALL, { maxWidth: area.width - 74 }),
      ...columns,
    ];
    if (account !== SIGNED_IN) {
      const flip = () => following.delete(account.handle) || following.add(account.handle);
      const style = followed ? { fill: COLORS.control, color: COLORS.text } : { fill: ACCENT, color: COLORS.white };
      children.push(
        button(followed ? "Unfollow" : "Follow", band(layout, y + 156, 42), flip, { ...style, bold: true }),
      );
    }
    return { type: "Other", rect: area, children };
  }

  #compose(): void {
    const draft = new TextField({ type: "TextView", placeholder: "What is new?" });
    const publish = () => {
      if (draft.text === "") return;
      this.#posts.unshift({ author: SIGNED_IN, text: draft.text, likes: 0, video: false });
      this.system.data.effects.push(`post:${draft.text}`);
      this.back();
    };
    const view = (layout: Layout) => {
      const top = layout.top + NAVIGATION_HEIGHT;
      const trailing = button("Post", trailingSlot(layout, 64), publish, { bold: true, color: ACCENT });
      return [this.bar(layout, { trailing }), fieldView(layout, draft, band(layout, top, layout.bottom - top))];
    };
    this.push({ title: "New Chirp", background: COLORS.white, view });
    this.system.focus(draft);
  }
}

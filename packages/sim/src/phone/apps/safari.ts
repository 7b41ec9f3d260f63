import { BAR_BUTTON, button, fieldView, glyphButton } from "../ui/controls.ts";
import { type Block, scroller } from "../ui/scroller.ts";
import { BODY, paragraph } from "../ui/text.ts";
import { TextField } from "../ui/text-field.ts";
import { band, COLORS, type Layout, rect, type TextStyle, type View } from "../ui/view.ts";
import { App, type Page } from "./app.ts";

const TOOLBAR_HEIGHT = 60;

interface Site {
  title: string;
  paragraphs: string[];
  /** Captions and addresses. */
  links: [string, string][];
}

const START_PAGE: Site = {
  title: "Favorites",
  paragraphs: [],
  links: [
    ["Example", "https://example.com/"],
    ["Trail Guide", "https://example.org/guide"],
  ],
};

/** Nothing is fetched: every address gets a page made from the address itself. */
function siteAt(url: URL): Site {
  const query = url.searchParams.get("q");
  if (query !== null) return { ...START_PAGE, title: "Search Results", paragraphs: [`Results for ${query}`] };
  if (url.pathname === "/guide") {
    const stage = (_: unknown, at: number) =>
      `Stage ${at + 1} follows the river for ${at + 3} miles, then climbs to a hut.`;
    return { title: "Trail Guide", paragraphs: Array.from({ length: 30 }, stage), links: [] };
  }
  return {
    title: /^(www\.)?example\.(com|org|net)$/.test(url.hostname) ? "Example Domain" : url.hostname,
    paragraphs: ["This page stands in for the one at this address.", url.href],
    links: [["Learn more", "https://example.org/guide"]],
  };
}

export class Safari extends App {
  protected readonly root = this.#webPage(START_PAGE, "");

  override openUrl(url: URL): void {
    this.push(this.#webPage(siteAt(url), url.host));
  }

  #go(typed: string): void {
    const address = typed.includes("://") ? typed.trim() : `https://${typed.trim()}`;
    const isAddress = /^\S+[.:]\S+$/.test(typed.trim()) && URL.canParse(address);
    this.openUrl(new URL(isAddress ? address : `https://search.example/?q=${encodeURIComponent(typed)}`));
  }

  #webPage(site: Site, host: string): Page {
    const scroll = { offset: 0 };
    const address = new TextField({
      type: "TextField",
      identifier: "Address",
      placeholder: "Search or enter website",
      returnKey: "go",
      onSubmit: (typed) => this.#go(typed),
    });
    const view = (layout: Layout) => {
      if (layout.focused !== address) address.set(host);
      const bottom = layout.bottom - TOOLBAR_HEIGHT;
      const area = rect(0, layout.top, layout.width, bottom - layout.top);
      return [scroller(layout, area, scroll, this.#content(layout, site), "WebView"), this.#toolbar(layout, address)];
    };
    return { title: site.title, background: COLORS.white, view };
  }

  #content(layout: Layout, site: Site): Block[] {
    const links = site.links.map(([caption, href]): Block => {
      const follow = () => this.openUrl(new URL(href));
      return { height: 48, view: (y) => ({ ...button(caption, band(layout, y, 44), follow), type: "Link" }) };
    });
    const paragraphs = site.paragraphs.map((text) => textBlock(layout, text, BODY));
    return [{ height: 30 }, textBlock(layout, site.title, { size: 28, bold: true }), ...paragraphs, ...links];
  }

  #toolbar(layout: Layout, address: TextField): View {
    const row = band(layout, layout.bottom - TOOLBAR_HEIGHT + 8, BAR_BUTTON);
    const goBack = () => this.canGoBack && this.back();
    const back = glyphButton("Back", "back", { ...row, width: BAR_BUTTON }, goBack, { fill: COLORS.grouped });
    const slot = { ...row, x: row.x + BAR_BUTTON + 8, width: row.width - BAR_BUTTON - 8 };
    const edit = () => {
      layout.focus(address);
      address.allSelected = address.text !== "";
    };
    const input = { ...fieldView(layout, address, slot, COLORS.grouped), onTap: edit };
    return { type: "Toolbar", rect: row, children: [back, input] };
  }
}

function textBlock(layout: Layout, text: string, style: TextStyle): Block {
  const view = (y: number) => paragraph(text, { x: layout.margin, y }, layout.width - 2 * layout.margin, style);
  return { height: view(0).rect.height + 16, view };
}

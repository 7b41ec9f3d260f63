import type { HomeIcon, HomeLayout } from "@phonefleet/api";
import type { Icon, IconLayout } from "@phonefleet/device";
import { type Sightings, sightDock, sightIcons } from "./sightings.ts";
import type { Walk } from "./walk.ts";

export function publicLayout({ pages, dock }: IconLayout, seen: Sightings = new Map()): HomeLayout {
  function publicIcon(icon: Icon): HomeIcon {
    const { kind, name, bundleId, apps } = icon;
    return { kind, name, bundle_id: bundleId, ...seen.get(icon), apps: apps?.map(publicIcon) };
  }
  return { pages: pages.map((icons) => icons.map(publicIcon)), dock: dock.map(publicIcon) };
}

/** SpringBoard lists the icons but not their places or badges, and a page has those only once it is swiped to. */
export async function mapHomeScreen(walk: Walk): Promise<HomeLayout> {
  const { pages, dock } = walk.layout;
  await walk.showPage(0);
  const seen = sightDock(dock, await walk.outline());
  for (const [page, icons] of pages.entries()) {
    if (page > 0 && !(await walk.turnTo(page))) break;
    for (const [icon, sighting] of sightIcons(icons, await walk.outline())) seen.set(icon, sighting);
  }
  await walk.pressHome();

  const unseen = [...pages.flat(), ...dock].filter((icon) => !seen.has(icon)).map(({ name }) => name);
  const note = unseen.length > 0 ? `listed by the phone but not seen on its screen: ${unseen.join(", ")}` : undefined;
  return { ...publicLayout(walk.layout, seen), note };
}

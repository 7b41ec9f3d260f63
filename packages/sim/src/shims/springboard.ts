import type { PlistValue } from "plist";
import type { HomeLayout, Orientation, Phone } from "../phone/index.ts";
import { commandService } from "./commands.ts";

/** UIInterfaceOrientation, whose left and right are the opposite of the device's. */
const INTERFACE_ORIENTATION: Record<Orientation, number> = {
  portrait: 1,
  portrait_upside_down: 2,
  landscape_left: 3,
  landscape_right: 4,
};

/** The dock, then each page that is shown. */
function iconState({ homeLayout, installedApps }: Phone): PlistValue {
  function icon(item: HomeLayout["pages"][number][number]): PlistValue {
    if (typeof item !== "string") {
      return { displayName: item.folder, listType: "folder", iconLists: [item.apps.map(icon)] };
    }
    const app = installedApps.find(({ name }) => name === item);
    if (!app) return { displayName: item };
    const { bundleId, version } = app;
    return { displayName: item, displayIdentifier: bundleId, bundleIdentifier: bundleId, bundleVersion: version };
  }
  const pages = homeLayout.pages.filter((_, index) => !homeLayout.hidden_pages.includes(index));
  return [homeLayout.dock, ...pages].map((page) => page.map(icon));
}

export const springboardServices = commandService("command", {
  // Binary, since appium-ios-remotexpc reads this from phones and cannot read an array at the root of XML.
  getIconState: ({ channel, device }) => channel.send(iconState(device.phone), "binary"),
  getInterfaceOrientation: ({ channel, device }) =>
    channel.send({ interfaceOrientation: INTERFACE_ORIENTATION[device.phone.orientation] }),
});

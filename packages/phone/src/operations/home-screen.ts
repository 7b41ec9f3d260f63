import type { Handlers } from "@phonefleet/api";
import { given, invalid } from "../arguments.ts";
import { openPageEditor, removeIcon } from "../home-screen/edit.ts";
import { mapHomeScreen, publicLayout } from "../home-screen/map.ts";
import { moveIcon } from "../home-screen/move.ts";
import { Walk } from "../home-screen/walk.ts";
import { runInput } from "../input/act.ts";
import type { CallContext } from "../phone.ts";

type Names = "home_layout" | "map_home_screen" | "move_icon" | "remove_icon" | "open_page_editor";

/** What these return has been seen on the phone, which proves that their gestures arrived. */
function onHomeScreen<T extends object>(context: CallContext, work: (walk: Walk) => Promise<T>) {
  return runInput(context, {}, { toSystem: true }, async (act) => {
    const result = await work(await Walk.begin(act));
    return { ...result, delivered: act.delivered === "no" ? ("no" as const) : ("yes" as const) };
  });
}

export const homeScreenHandlers: Handlers<Names, CallContext> = {
  home_layout: async (_args, { phone, deadline }) => publicLayout(await phone.driver.services.icons(deadline)),

  map_home_screen: (_args, context) => onHomeScreen(context, mapHomeScreen),

  async move_icon({ icon, page, dock, folder, position }, context) {
    if (given({ page, dock, folder }).length !== 1) throw invalid("move_icon needs exactly one of: page, dock, folder");
    if (folder !== undefined && position !== undefined) {
      throw invalid("In a folder an icon goes last; leave out position");
    }
    return onHomeScreen(context, async (walk) => {
      await moveIcon(walk, icon, { page, dock, folder, position });
      return publicLayout(walk.layout);
    });
  },

  remove_icon: ({ icon }, context) =>
    onHomeScreen(context, async (walk) => {
      await removeIcon(walk, icon);
      return publicLayout(walk.layout);
    }),

  open_page_editor: (_args, context) =>
    onHomeScreen(context, async (walk) => {
      await openPageEditor(walk);
      return walk.act.change();
    }),
};

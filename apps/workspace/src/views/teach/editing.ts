import type { Draft, DraftEdit } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/client/browser";
import { useRef } from "preact/hooks";
import { client } from "../../state/bridge.ts";
import { useResource } from "../../state/resource.ts";

export type DraftStep = Draft["steps"][number];
export type Edit = (edit: DraftEdit) => Promise<void>;

export function useDraft(id: string) {
  const draft = useResource((signal) => client.teach_edit({ id }, { signal }), [id]);
  const isEditing = useRef(false);

  const edit: Edit = async (change) => {
    // An edit numbers the steps afresh, so a second one made meanwhile could hit the wrong step.
    if (isEditing.current) {
      throw new PhonefleetError("busy", "The last change is still being made", { hint: "Try again." });
    }
    isEditing.current = true;
    try {
      const edited = await client.teach_edit({ id, edits: [change] });
      draft.patch(() => edited);
    } finally {
      isEditing.current = false;
    }
  };
  return { draft, edit };
}

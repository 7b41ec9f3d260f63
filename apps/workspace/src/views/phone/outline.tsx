import type { Element, Output } from "@phonefleet/api";
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Badge } from "../../ui/controls.tsx";
import { ElementBox, Frame, NoFrame } from "../../ui/screen.tsx";

export type Reading = Output<"look">;

interface OutlineProps {
  reading: Reading;
  /** The ref that is picked out, in both the frame and the list. */
  chosen: Signal<string | undefined>;
}

/** The outline is laid on the frame that it was read from. The live picture may have moved on. */
export function OutlineFrame({ reading: { image, mime_type, elements }, chosen }: OutlineProps) {
  if (!image || !mime_type) return <NoFrame>No frame</NoFrame>;
  const boxes = elements.map((element) => (
    <ElementBox
      key={element.ref}
      element={element}
      isChosen={element.ref === chosen.value}
      onPress={() => (chosen.value = element.ref)}
    />
  ));
  return <Frame picture={{ image, mime_type }} alt="The screen as it was read" marks={boxes} />;
}

interface ListProps extends OutlineProps {
  actions: (element: Element) => ComponentChildren;
}

export function OutlineList({ reading: { elements, note }, chosen, actions }: ListProps) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest" }), [chosen.value]);

  return (
    <>
      {elements.length === 0 && <p class="blank">Nothing was read on this screen.</p>}
      <ul class="list scrolls" ref={list}>
        {elements.map((element) => (
          <li key={element.ref} class={element.ref === chosen.value ? "chosen" : ""}>
            <button type="button" class="row-button" onClick={() => (chosen.value = element.ref)}>
              <code class="muted">{element.ref}</code>
              <bdi class="grow">{element.text}</bdi>
              {element.value !== undefined && <bdi class="muted">{element.value}</bdi>}
              {element.role !== "text" && <Badge>{[element.role, ...(element.states ?? [])].join(", ")}</Badge>}
            </button>
            {actions(element)}
          </li>
        ))}
      </ul>
      {note && <p class="blank">{note}</p>}
    </>
  );
}

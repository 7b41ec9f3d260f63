import type { Output, RunStep } from "@phonefleet/api";
import { useRef } from "preact/hooks";
import { client } from "../../state/bridge.ts";
import { useResource } from "../../state/resource.ts";
import { Frame, NoFrame, TargetMark } from "../../ui/screen.tsx";

interface Shown {
  picture: Output<"run_frame">;
  step: RunStep;
}

/** The frame that a step acted on or read, with its touch. The one before stays, dimmed, until it has come. */
export function StepFrame({ run, step }: { run: string; step: RunStep }) {
  const { data, error } = useResource(
    async (signal) => (step.sha256 ? await client.run_frame({ id: run, step: step.index }, { signal }) : undefined),
    [run, step.index, step.sha256],
  );
  const shown = useRef<Shown | undefined>(undefined);
  if (data.value) shown.current = { picture: data.value, step };

  if (error.value) return <NoFrame>{error.value.message}</NoFrame>;
  if (!step.sha256) return <NoFrame>No frame of this step</NoFrame>;
  if (!shown.current) return <NoFrame>Loading</NoFrame>;
  const { index, target, args } = shown.current.step;
  // Without a frame of its own aim, a step keeps the screen that followed, where its mark would mislead.
  const marks = target?.frame && <TargetMark target={target} args={args} />;
  return (
    <div aria-busy={!data.value} class="step-frame">
      <Frame picture={shown.current.picture} alt={`The screen at step ${index}`} marks={marks} />
    </div>
  );
}

import type { Picture, RunStep } from "@phonefleet/api";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The shape of a screen whose own is not yet known. */
const USUAL_SIZE = { width: 393, height: 852 };

interface ScreenProps {
  size?: Size;
  state?: "live" | "stale" | "blank" | "kept";
  children: ComponentChildren;
}

/** A bezel of the screen's shape. It is as large as its parent's width and `--screen-height` allow. */
export function Screen({ size = USUAL_SIZE, state = "kept", children }: ScreenProps) {
  return (
    <div class="screen" data-state={state} style={{ "--aspect": size.width / size.height }}>
      {children}
    </div>
  );
}

export function NoFrame({ children }: { children: ComponentChildren }) {
  return (
    <Screen state="blank">
      <p class="screen-note">{children}</p>
    </Screen>
  );
}

interface FrameProps {
  picture: Picture;
  alt: string;
  /** In points. Unset, the picture is taken to have one pixel per point. */
  size?: Size;
  /** SVG shapes to lay on it, in points. */
  marks?: ComponentChildren;
}

export function Frame({ picture, alt, size: known, marks }: FrameProps) {
  const loaded = useSignal<Size | undefined>(undefined);
  const size = known ?? loaded.value;
  return (
    <Screen size={size}>
      <img
        src={`data:${picture.mime_type};base64,${picture.image}`}
        alt={alt}
        onLoad={({ currentTarget }) => {
          loaded.value = { width: currentTarget.naturalWidth, height: currentTarget.naturalHeight };
        }}
      />
      {size && <Marks size={size}>{marks}</Marks>}
    </Screen>
  );
}

export function Marks({ size, children }: { size: Size; children: ComponentChildren }) {
  return (
    <svg class="marks" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function TouchMark({ at, to }: { at: Point; to?: Point }) {
  return (
    <g class="touch">
      {to && <line x1={at.x} y1={at.y} x2={to.x} y2={to.y} />}
      <circle cx={at.x} cy={at.y} r={28} />
      {to && <circle class="end" cx={to.x} cy={to.y} r={7} />}
    </g>
  );
}

function pointOf(x: unknown, y: unknown): Point | undefined {
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

/** Where an input touched, and for a swipe where it ended. */
export function TargetMark({ target, args = {} }: Partial<Pick<RunStep, "target" | "args">>) {
  const at = pointOf(target?.x, target?.y);
  return at ? <TouchMark at={at} to={pointOf(args.to_x, args.to_y)} /> : null;
}

interface BoxProps {
  element: Point & Size;
  isChosen?: boolean;
  onPress?: () => void;
}

/** Keeps the line off the letters, and makes a small text easier to hit. */
const BOX_MARGIN = 3;

export function ElementBox({ element, isChosen, onPress }: BoxProps) {
  const width = element.width + 2 * BOX_MARGIN;
  const height = element.height + BOX_MARGIN;
  const place = { x: element.x - width / 2, y: element.y - height / 2, width, height };
  return <rect class={isChosen ? "box chosen" : "box"} {...place} rx={4} onClick={onPress} />;
}

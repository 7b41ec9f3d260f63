import type { Point } from "@phonefleet/core";

/** A way to drive the simulated phones, which are named as the simulator names them. What it cannot do is left out. */
export interface Contender {
  tap(phone: string, point: Point): Promise<unknown>;
  /** The full-size PNG over HTTP, as base64. */
  nativeScreenshot?(phone: string): Promise<string>;
  /** A JPEG of this height over MCP, as base64. */
  modelScreenshot?(phone: string, height: number): Promise<string>;
  /** The text that a model would read. */
  elements?(phone: string): Promise<string>;
  /** Ways to go to Settings > General > About, by name. Each gives the text of every reply on the way. */
  aboutTasks?: Record<string, (phone: string) => Promise<string[]>>;
  /** Starts one more MCP client, and resolves with the way to close it once it has the list of tools. */
  listTools?(): Promise<() => Promise<void>>;
  /** What `usageOf` knows its processes by. */
  marks?: string[];
  stop(): Promise<void>;
}

export function tapActions({ x, y }: Point) {
  const actions = [
    { type: "pointerMove", duration: 0, x, y },
    { type: "pointerDown" },
    { type: "pause", duration: 50 },
    { type: "pointerUp" },
  ];
  return { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions }] };
}

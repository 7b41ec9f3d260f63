import { z } from "zod";
import { buttonOf } from "../../device/buttons.ts";
import type { HardwareButton } from "../../phone/index.ts";
import { performActions } from "../actions.ts";
import type { Agent } from "../agent.ts";
import { argumentsOf, described, inSession, type Route, WdaError } from "../protocol.ts";

const DRAG_MS = 500;
const TAP_MS = 50;
const DOUBLE_TAP_GAP_MS = 150;

const NAMED_BUTTONS: Record<string, HardwareButton> = {
  home: "home",
  volumeup: "volume_up",
  volumedown: "volume_down",
};

const point = z.object({ x: z.number(), y: z.number() });
const drag = z.object({ fromX: z.number(), fromY: z.number(), toX: z.number(), toY: z.number(), duration: z.number() });

/** A route that checks its arguments, and then acts as an input does. */
function input<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  act: (agent: Agent, args: z.output<Schema>) => void,
): Route {
  return inSession(`POST ${path}`, async ({ agent, body }) => {
    const args = argumentsOf(schema, body);
    await agent.beginInput();
    act(agent, args);
  });
}

export function inputRoutes(): Route[] {
  return [
    input("/actions", z.object({ actions: z.unknown() }), (agent, { actions }) => performActions(agent, actions)),
    input("/wda/tap", point, ({ phone }, at) => phone.tap(at)),
    input("/wda/doubleTap", point, ({ phone }, at) => {
      for (const downAt of [Date.now(), Date.now() + TAP_MS + DOUBLE_TAP_GAP_MS]) {
        phone.touchDown(at, downAt);
        phone.touchUp(at, downAt + TAP_MS);
      }
    }),
    input("/wda/touchAndHold", point.extend({ duration: z.number() }), ({ phone }, { x, y, duration }) => {
      phone.tap({ x, y }, duration * 1000);
    }),
    // The duration is the hold before the move.
    input("/wda/dragfromtoforduration", drag, ({ phone }, { fromX, fromY, toX, toY, duration }) => {
      phone.swipe({ x: fromX, y: fromY }, { x: toX, y: toY }, DRAG_MS, duration * 1000);
    }),
    // With no field in focus the keys go nowhere, and the reply is a success all the same.
    input("/wda/keys", z.object({ value: z.array(z.string()) }), ({ phone }, { value }) => {
      phone.insertText(value.join(""));
    }),
    // XCTest's typeKey works on an iPad alone.
    input("/wda/element/:id/keyboardInput", z.object({ keys: z.array(z.unknown()) }), () => {}),
    inSession("POST /wda/pressButton", async ({ agent, body }) => {
      const button = NAMED_BUTTONS[String(body.name).toLowerCase()];
      if (!button) throw new WdaError("unknown error", described(`The button '${String(body.name)}' is not supported`));
      await press(agent, button);
    }),
    inSession("POST /wda/performIoHidEvent", async ({ agent, body }) => {
      const { page, usage } = argumentsOf(z.object({ page: z.int(), usage: z.int() }), body);
      const button = buttonOf(page, usage);
      if (button) await press(agent, button);
    }),
  ];
}

/** Buttons reach a sleeping phone too. */
async function press(agent: Agent, button: HardwareButton): Promise<void> {
  await agent.device.delay("wdaTap");
  if (button === "home") agent.runnerInFront = false;
  agent.phone.pressButton(button);
}

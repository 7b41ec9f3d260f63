import type { Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { Display } from "../coredevice/display.ts";
import type { SimDevice } from "../device/device.ts";
import type { Host } from "../host.ts";
import type { Phone } from "../phone/index.ts";
import { splitAccessUnits } from "../stream/hevc.ts";
import { localApp } from "../wire/http.ts";
import { ControlError } from "./errors.ts";

const MAX_BODY_MIB = 64;
const faultRequest = z.looseObject({ kind: z.string().default("") });

function failure(code: string, message: string) {
  return { error: { code, message } };
}

/** Whatever `read` throws is the fault of the request's body. */
async function fromBody<Result>(what: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new ControlError("invalid_argument", `The body is not ${what}: ${cause}`);
  }
}

async function showTree(phone: Phone, xml: string): Promise<void> {
  const { fromXml } = await import("../wda/source.ts");
  phone.showTree(xml, fromXml(xml));
}

async function applyFault(host: Host, device: SimDevice, context: Context): Promise<void> {
  const { kind, ...given } = await fromBody("a JSON object", async () => faultRequest.parse(await context.req.json()));
  const fault = device.faults.get(kind);
  if (!fault) {
    const kinds = [...device.faults.keys()].sort().join(", ");
    throw new ControlError("invalid_argument", `${device.name} has no fault of kind "${kind}". The kinds: ${kinds}`);
  }
  const details = fault.details.strict().safeParse(given);
  if (!details.success) {
    const takes = Object.keys(fault.details.shape).join(", ") || "nothing more";
    throw new ControlError("invalid_argument", `${kind} takes ${takes}. ${z.prettifyError(details.error)}`);
  }
  await host.inTurn(() => fault.apply(details.data));
}

/** Reads the truth about each phone, and does to it what no client can. */
export function controlApi(host: Host, displays: ReadonlyMap<SimDevice, Display>): Hono {
  function deviceOf(context: Context): SimDevice {
    const wanted = context.req.param("name");
    const device = host.devices.find(({ name, udid }) => wanted === name || wanted === udid);
    if (device) return device;
    const names = host.devices.map(({ name }) => name).join(", ");
    throw new ControlError("unknown_phone", `No phone is called "${wanted}". The phones: ${names}`);
  }

  /** A route that changes one phone. */
  function change(act: (device: SimDevice, context: Context) => Promise<unknown>) {
    return async (context: Context) => {
      await act(deviceOf(context), context);
      return context.json({ ok: true });
    };
  }

  const bytesOf = async (context: Context) => Buffer.from(await context.req.arrayBuffer());

  async function replayStream(device: SimDevice, context: Context): Promise<void> {
    const units = splitAccessUnits(await bytesOf(context));
    const display = displays.get(device);
    if (units.length === 0) throw new ControlError("invalid_argument", "The body is not an Annex B HEVC stream");
    if (display) display.replay = units;
  }

  const app = localApp();
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_MIB * 1024 * 1024,
      onError: (context) => context.json(failure("invalid_argument", `A body is at most ${MAX_BODY_MIB} MiB`), 413),
    }),
  );
  app.get("/phones", (context) => context.json({ phones: host.devices.map(({ name, udid }) => ({ name, udid })) }));
  app.get("/phones/:name", (context) => context.json(deviceOf(context).truth()));
  app.get("/phones/:name/faults", (context) => {
    const faults = [...deviceOf(context).faults].map(([kind, { about, details }]) => ({
      kind,
      about,
      details: Object.keys(details.shape),
    }));
    return context.json({ faults });
  });
  app.get("/phones/:name/screen", async (context) => {
    const png = await deviceOf(context).phone.png();
    return context.body(new Uint8Array(png), 200, { "content-type": "image/png" });
  });
  app.post(
    "/phones/:name/fault",
    change((device, context) => applyFault(host, device, context)),
  );
  app.put(
    "/phones/:name/screen",
    change(({ phone }, context) => fromBody("a PNG", async () => phone.showImage(await bytesOf(context)))),
  );
  app.put(
    "/phones/:name/tree",
    change(({ phone }, context) => fromBody("an element tree", async () => showTree(phone, await context.req.text()))),
  );
  app.put("/phones/:name/stream", change(replayStream));

  app.notFound((context) => {
    const routes = app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`);
    return context.json(failure("not_found", `No such route. The routes: ${routes.join(", ")}`), 404);
  });
  app.onError((error, context) => {
    if (!(error instanceof ControlError)) return context.json(failure("internal", String(error)), 500);
    return context.json(failure(error.code, error.message), error.code === "unknown_phone" ? 404 : 400);
  });
  return app;
}

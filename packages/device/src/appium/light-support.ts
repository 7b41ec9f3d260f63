import { createRequire, Module } from "node:module";
import { build, buildBinary, type PlistValue } from "plist";
import { isDictionary, parsePlist } from "../wire/plist.ts";

const nothing = () => {};

/** The libraries would log whole messages, pair records among them, and every failure reaches us as an error anyway. */
const SILENT_LOGGER = { debug: nothing, info: nothing, warn: nothing, error: nothing, level: "silent" };

/** An object with the `light` members, which loads the real one the first time that any other member is used. */
function lazily(loadReal: () => Record<string | symbol, unknown>, light: Record<string | symbol, unknown> = {}) {
  return new Proxy(light, { get: (_, name) => (name in light ? light[name] : loadReal()[name]) });
}

let lastDeviceList: { bytes: Buffer; parsed: unknown } | undefined;

/**
 * usbmuxd is asked for its list of phones before every connection. The answer grows with the fleet and seldom changes,
 * so the same bytes are parsed only once.
 */
function parseMessage(data: Uint8Array): unknown {
  if (lastDeviceList?.bytes.equals(data)) return lastDeviceList.parsed;
  const parsed = parsePlist(data);
  if (isDictionary(parsed) && "DeviceList" in parsed) lastDeviceList = { bytes: Buffer.from(data), parsed };
  return parsed;
}

function lightSupport(require: NodeJS.Require) {
  const real = (file: string) => require(`./${file}.js`);
  return {
    logger: { getLogger: () => SILENT_LOGGER },
    plist: lazily(() => real("plist"), {
      parsePlist: parseMessage,
      createPlist: (value: PlistValue) => build(value, { pretty: false }),
      createBinaryPlist: (value: PlistValue) => Buffer.from(buildBinary(value)),
    }),
    util: lazily(() => real("util")),
    fs: lazily(() => real("fs").fs),
    timing: lazily(() => real("timing")),
  };
}

/** Makes `require` and `import` of a CommonJS file give `exports`. Returns the way to undo that. */
export function standIn(require: NodeJS.Require, file: string, exports: object): () => void {
  if (require.cache[file]) return nothing;
  require.cache[file] = Object.assign(new Module(file), { filename: file, exports, loaded: true });
  return () => delete require.cache[file];
}

/**
 * Both Appium libraries import all of `@appium/support` for a logger and a plist codec, which would be most of a
 * worker's start-up time and a third of its memory. While they load, they are given just those parts.
 */
export function standInForSupport(require: NodeJS.Require): { file: string; undo: () => void } {
  // @boundaries-ignore It is resolved from the library that depends on it.
  const file = require.resolve("@appium/support");
  return { file, undo: standIn(require, file, lightSupport(createRequire(file))) };
}

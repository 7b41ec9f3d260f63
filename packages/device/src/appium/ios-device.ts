import { createRequire } from "node:module";
import type { Socket } from "node:net";
import type { Dictionary } from "../wire/plist.ts";
import { standIn, standInForSupport } from "./light-support.ts";

export interface PairRecord {
  HostID: string;
  SystemBUID: string;
  HostCertificate: Buffer;
  HostPrivateKey: Buffer;
}

export interface UsbmuxClient {
  listDevices(timeoutMs: number): Promise<unknown[]>;
  readPairRecord(udid: string, timeoutMs: number): Promise<PairRecord | null>;
  connect(deviceId: number, port: number, timeoutMs: number): Promise<Socket>;
}

export interface LockdownClient {
  startSession(hostId: string, systemBuid: string): Promise<{ enableSessionSSL?: boolean }>;
  getValue(query: { Domain?: string; Key?: string }): Promise<unknown>;
  startService(name: string): Promise<{ Port: number; EnableServiceSSL?: boolean }>;
}

/** It sends a path as given, so the caller ends each with a NUL as other clients do. */
export interface AfcClient {
  listDirectory(path: string): Promise<string[]>;
  openFile(path: string, mode: number): Promise<number>;
  readFile(handle: number, mostBytes: number): Promise<Buffer>;
}

/** The files of appium-ios-device that we use, and what we use of each. */
interface Files {
  "usbmux/index": { Usbmux: new (socket: Socket) => UsbmuxClient };
  "lockdown/index": {
    Lockdown: new (channel: { sendPlistAndReceive(request: Dictionary): Promise<Dictionary> }) => LockdownClient;
  };
  "afc/index": { AfcService: new (socket: Socket) => AfcClient };
}

const loaded: Partial<Files> = {};

/** One file of appium-ios-device, loaded on first use. Its index would bring every service and an HTTP client. */
export function iosDevice<Name extends keyof Files>(name: Name): Files[Name] {
  const file = loaded[name] ?? load(name);
  loaded[name] = file;
  return file;
}

function load<Name extends keyof Files>(name: Name): Files[Name] {
  const require = createRequire(createRequire(import.meta.url).resolve("appium-ios-device"));
  const support = standInForSupport(require);
  const undoDownloader = standIn(require, require.resolve("./lib/imagemounter/utils/list_developer_image.js"), {});
  try {
    return require(`./lib/${name}.js`);
  } finally {
    undoDownloader();
    support.undo();
  }
}

import { expect, test } from "vitest";
import { socketOptions } from "./usbmux-address.ts";

test.each([
  ["/tmp/mux", { path: "/tmp/mux" }],
  ["UNIX:/tmp/mux", { path: "/tmp/mux" }],
  ["unix:/tmp/run:1", { path: "/tmp/run:1" }],
  ["127.0.0.1:27015", { host: "127.0.0.1", port: 27015 }],
  ["[::1]:27015", { host: "::1", port: 27015 }],
])("%s is read as other tools read it", (address, options) => {
  expect(socketOptions(address)).toEqual(options);
});

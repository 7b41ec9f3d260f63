import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { entryPath } from "@phonefleet/core";

/** Resolves with the first line that a program prints, parsed as JSON. */
export function readyLine(child) {
  return new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).once("line", (line) => resolve(JSON.parse(line)));
    child.once("exit", (code) =>
      reject(new Error(`${child.spawnargs.join(" ")} exited with ${code} before it was ready`)),
    );
  });
}

export async function endProcess(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "exit");
}

/** Starts simulated phones in their own process. Each option is a flag of `phonefleet sim`. */
export async function startSim(options = {}) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(process.execPath, [entryPath("phonefleet"), "sim", "--json", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return simulatorIn(child);
}

/** The control API of the simulator that this process runs. */
export async function simulatorIn(child) {
  const ready = await readyLine(child);

  async function control(method, route, body) {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(new URL(route, ready.control), { method, body: isRaw ? body : JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${route}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  return {
    ...ready,
    pid: child.pid,
    env: { USBMUXD_SOCKET_ADDRESS: ready.usbmux, PHONEFLEET_TUNNELD: ready.tunneld },
    request: control,
    phone: (name) => ready.phones.find((phone) => phone.name === name),
    truth: (name) => control("GET", `/phones/${name}`),
    fault: (name, kind, details = {}) => control("POST", `/phones/${name}/fault`, { kind, ...details }),
    stop: () => endProcess(child),
  };
}

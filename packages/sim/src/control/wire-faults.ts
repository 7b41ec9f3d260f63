import { z } from "zod";
import { type Conditions, PAIRING_ERRORS } from "../device/conditions.ts";
import type { SimDevice } from "../device/device.ts";
import { addPlainFault, addSwitchFault } from "../device/faults.ts";
import type { Host } from "../host.ts";
import { ControlError } from "./errors.ts";

const DAY_MS = 86_400_000;
const ms = z.int().min(0).max(DAY_MS);

export function addWireFaults(device: SimDevice, host: Host): void {
  addCableFaults(device, host);
  addTunnelFaults(device, host);
  addDaemonFaults(device, host);
  addSetupFaults(device, host);
  addServiceFaults(device);
}

function addCableFaults(device: SimDevice, host: Host): void {
  device.addFault("unplug", {
    about: "Pulls the cable, for good or for down_ms",
    details: z.object({ down_ms: ms.optional() }),
    apply: ({ down_ms }) => host.unplug(device, down_ms),
  });
  device.addFault("replug", {
    about: "Plugs the cable in again: a new usbmux id and new tunnel ports",
    details: z.object({ warm_up_ms: ms.default(0) }),
    apply: ({ warm_up_ms }) => host.replug(device, warm_up_ms),
  });
  device.addFault("reboot", {
    about: "Detaches for down_ms, ends every app, and comes back locked if there is a passcode",
    details: z.object({ down_ms: ms.optional() }),
    apply: ({ down_ms }) => host.reboot(device, down_ms),
  });
  addPlainFault(device, "resume", "Ends a hang, delivering what it held back", () => device.resume());
  addPlainFault(device, "drop_connections", "Closes every connection to the phone", () => device.dropConnections());
  addSwitchFault(device, "hang", "Accepts connections, and reads and answers nothing", (on) => {
    if (on) device.conditions.hung = true;
    else device.resume();
  });
  addSwitchFault(device, "wifi", "usbmuxd also lists the phone as a network device, first", (on) => {
    device.conditions.wifi = on;
    device.emit("plug");
  });
}

function addTunnelFaults(device: SimDevice, host: Host): void {
  const { tunnels, devices } = host;
  device.addFault("move_tunnel", {
    about: "Rebuilds the tunnel on new ports with the cable still in; discovery drops clients for warm_up_ms",
    details: z.object({ warm_up_ms: ms.default(0) }),
    apply: ({ warm_up_ms }) => tunnels.rebuild(device, warm_up_ms),
  });
  addSwitchFault(device, "dead_tunnel", "The tunnel is listed, and its ports refuse connections", (on) =>
    on ? tunnels.kill(device) : tunnels.mend(device),
  );
  addSwitchFault(device, "no_tunnel", "The daemon has no tunnel for the phone", (on) =>
    on ? tunnels.remove(device) : tunnels.mend(device),
  );
  addPlainFault(device, "close_service_ports", "Moves every service port, as a second RSD peer does", () =>
    tunnels.closeServicePorts(device),
  );
  device.addFault("swap_endpoints", {
    about: "Trades tunnel ports with another phone, by default the next; the daemon's listing lags by stale_ms",
    details: z.object({ with: z.enum(devices.map(({ name }) => name)).optional(), stale_ms: ms.default(0) }),
    async apply(details) {
      const index = devices.indexOf(device);
      const others = [...devices.slice(index + 1), ...devices.slice(0, index)];
      const other = others.find((each) => (details.with ? each.name === details.with : tunnels.addressOf(each)));
      if (other && (await host.swapEndpoints(device, other, details.stale_ms))) return;
      throw new ControlError("invalid_argument", "swap_endpoints needs two different phones, each with a tunnel");
    },
  });
}

function addDaemonFaults(device: SimDevice, host: Host): void {
  const details = z.object({ down_ms: ms.default(500) });
  device.addFault("restart_usbmuxd", {
    about: "For all phones: usbmuxd is gone for down_ms, then gives the same ids to other phones",
    details,
    apply: ({ down_ms }) => host.restartUsbmuxd(down_ms),
  });
  device.addFault("restart_tunneld", {
    about: "For all phones: the tunnel daemon and its tunnels are gone for down_ms",
    details,
    apply: ({ down_ms }) => host.restartTunneld(down_ms),
  });
  device.addFault("hang_tunneld", {
    about: "For all phones: the tunnel daemon accepts connections and answers nothing for down_ms",
    details,
    apply: ({ down_ms }) => host.hangTunneld(down_ms),
  });
}

function addSetupFaults(device: SimDevice, host: Host): void {
  const { conditions } = device;
  device.addFault("untrusted", {
    about: "The host has no pair record, and so no session or tunnel; error is the answer to Pair",
    details: z.object({
      on: z.boolean().default(true),
      error: z.enum(PAIRING_ERRORS).default("PairingDialogResponsePending"),
    }),
    async apply({ on, error }) {
      conditions.pairingError = on ? error : undefined;
      await host.replug(device);
      if (!on) host.usbmuxd.announcePaired(device);
    },
  });
  // A phone restarts to change Developer Mode, so it always shows as a new attachment.
  addSwitchFault(device, "developer_mode_off", "Developer Mode is off, so there are no developer services", (on) => {
    conditions.developerMode = !on;
    return host.replug(device);
  });
  addSwitchFault(device, "no_developer_image", "Developer services are missing until an image is mounted", (on) => {
    conditions.developerImage = !on;
    if (on) device.dropConnections();
  });
}

type Flag = { [Key in keyof Conditions]: Conditions[Key] extends boolean ? Key : never }[keyof Conditions];

const SERVICE_FAULTS: [kind: string, flag: Flag, about: string][] = [
  ["drop_reply", "dropNextReply", "The next input takes effect, then every connection drops before any reply"],
  ["garbage", "garbage", "Every byte that the phone sends over TCP is random"],
  ["touch_gate", "touchGate", "Touches are silently dropped unless a display stream runs"],
  ["no_builtin_keyboard", "builtinKeyboardDead", "Keys sent to the built-in keyboard surface are silently dropped"],
  ["lock_unreported", "lockUnreported", "PasswordProtected stays false while the phone is locked"],
  ["screenshots_16_bit", "sixteenBitStills", "Stills are 16-bit PNGs"],
  ["dvt_screenshots_fail", "dvtStillsFail", "DVT refuses stills, while CoreDevice still gives them"],
  ["stream_refused", "streamRefused", "The display stream is refused with error 9021, as on iOS 26"],
  ["app_service_jammed", "appServiceJammed", "CoreDevice launches get no answer until dtappserviced is killed"],
];

function addServiceFaults(device: SimDevice): void {
  for (const [kind, flag, about] of SERVICE_FAULTS) {
    addSwitchFault(device, kind, about, (on) => {
      device.conditions[flag] = on;
    });
  }
}

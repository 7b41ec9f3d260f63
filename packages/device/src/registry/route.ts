export type TunnelDaemonName = "pymobiledevice3" | "go-ios" | "appium";

/** A phone as usbmuxd lists it. */
export interface Attachment {
  /** usbmuxd's socket, in the form of `USBMUXD_SOCKET_ADDRESS`. */
  usbmux: string;
  /** Good for this attachment alone: usbmuxd may later give the number to another phone. */
  deviceId: number;
  connection: "usb" | "wifi";
  /** Rises with every attach, so that a replug shows even when the id is the same. */
  serial: number;
}

/** Where a tunnel daemon says that a phone's service directory (RSD) is. The phone there has yet to be checked. */
export interface Tunnel {
  daemon: TunnelDaemonName;
  host: string;
  port: number;
  /** go-ios without root: the loopback port that relays into the tunnel. */
  relayPort?: number;
}

/** Something on the host that keeps phones from being found. */
export interface Problem {
  source: "usbmuxd" | "tunnel_daemon";
  cause: string;
  fix: string;
}

/** Where one phone is now. Plain data, sent from the bridge to the phone's worker. */
export interface Route {
  udid: string;
  /** Absent while usbmuxd does not list the phone. */
  attachment?: Attachment;
  tunnel?: Tunnel;
  /** The host's problems that explain a missing attachment or tunnel. */
  problems: Problem[];
}

export const START_TUNNEL_FIX =
  "Run one tunnel daemon: `sudo pymobiledevice3 remote tunneld`, `sudo ios tunnel start` or " +
  "`sudo appium driver run xcuitest tunnel-creation`.";

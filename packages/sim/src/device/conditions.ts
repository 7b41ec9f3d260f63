export const PAIRING_ERRORS = ["UserDeniedPairing", "PairingDialogResponsePending", "PasswordProtected"] as const;

/** What faults have done to a phone, apart from its screen. `healthy()` is the state that a reset restores. */
export interface Conditions {
  /** Connections are accepted, and nothing is read or answered. */
  hung: boolean;
  /** Every byte that the phone sends is random. */
  garbage: boolean;
  /** The next input takes effect, and then every connection drops. */
  dropNextReply: boolean;
  /** What lockdownd answers to `Pair` while the host is not trusted; undefined once it is. */
  pairingError: (typeof PAIRING_ERRORS)[number] | undefined;
  developerMode: boolean;
  developerImage: boolean;
  /** usbmuxd also lists the phone as a network device. */
  wifi: boolean;
  /** Touches are dropped unless a display stream runs. */
  touchGate: boolean;
  /** Only a created keyboard types. */
  builtinKeyboardDead: boolean;
  /** `PasswordProtected` stays false, as it may on a phone with no passcode. */
  lockUnreported: boolean;
  sixteenBitStills: boolean;
  dvtStillsFail: boolean;
  streamRefused: boolean;
  /** Set by `listapps`, cleared by killing `dtappserviced`. */
  appServiceJammed: boolean;
  /** Until this time, in milliseconds since the epoch, the HID service hangs up at once. */
  hidRefusesUntil: number;
}

export function healthy(): Conditions {
  return {
    hung: false,
    garbage: false,
    dropNextReply: false,
    pairingError: undefined,
    developerMode: true,
    developerImage: true,
    wifi: false,
    touchGate: false,
    builtinKeyboardDead: false,
    lockUnreported: false,
    sixteenBitStills: false,
    dvtStillsFail: false,
    streamRefused: false,
    appServiceJammed: false,
    hidRefusesUntil: 0,
  };
}

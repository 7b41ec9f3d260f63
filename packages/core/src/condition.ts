export const PHONE_STATES = [
  "ready",
  "connecting",
  "offline",
  "not_trusted",
  "developer_mode_off",
  "no_tunnel",
  "no_developer_image",
  "needs_person",
  "quarantined",
] as const;

export type PhoneState = (typeof PHONE_STATES)[number];

/** A phone's one state. Unless it is ready, `cause` says why and `fix` gives the command or Settings path. */
export interface Condition {
  state: PhoneState;
  cause?: string;
  fix?: string;
}

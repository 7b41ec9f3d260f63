// A shared run's owner is a bridge, or one of these two.

/** The owner of a run that waits in a queue. Any host may claim it. */
export const NOBODY = "";
/** The owner of a run that has ended. Nothing changes it again. */
export const ENDED = "ended";

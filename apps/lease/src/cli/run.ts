import path from "node:path";
import { Deadline, PhonefleetError } from "@phonefleet/core";
import type { Lease, LeaseClient } from "@phonefleet/lease-client";
import { type WantOptions, wantedLease } from "./arguments.ts";
import { ANSWER_MS, waitForLease } from "./commands.ts";
import { Job } from "./job.ts";
import { aliases } from "./output.ts";

const RENEWALS_PER_TTL = 3;

/** Runs a command under a lease, and returns its exit code. Throws `lease_lost` if it had to stop the command. */
export async function run(client: LeaseClient, names: string[], command: string[], options: WantOptions) {
  const [program, ...args] = command;
  if (!program) {
    const hint = "Put it after two hyphens: phonefleet-lease run alpha -- npm test";
    throw new PhonefleetError("invalid_argument", "run needs a command", { hint });
  }

  let lost: PhonefleetError | undefined;
  const onLost = (error: PhonefleetError) => {
    lost = error;
    void job.stop();
  };
  // Only the program's name is shown to others, since its arguments may hold secrets.
  const wanted = wantedLease(names, options, `phonefleet-lease run ${path.basename(program)}`);
  const lease = await waitForLease(client, { ...wanted, bound: true, onLost });
  const job = new Job(program, args, { ...process.env, ...leaseVariables(lease) });

  // A renewal that fails needs no handling here: if the lease is gone, `onLost` hears of it.
  const renew = () => Deadline.run(ANSWER_MS, (deadline) => client.renew(lease.token, lease.phones, deadline));
  const renewing = setInterval(() => void renew().catch(() => {}), options.ttl / RENEWALS_PER_TTL);
  const exitCode = await job.exitCode;
  clearInterval(renewing);
  await lease.release();
  if (lost) throw lost;
  return exitCode;
}

function leaseVariables({ token, phones }: Lease): NodeJS.ProcessEnv {
  return {
    PHONEFLEET_LEASE: token,
    PHONEFLEET_PHONE: phones[0]?.alias,
    PHONEFLEET_UDID: phones[0]?.udid,
    PHONEFLEET_PHONES: aliases(phones).join(" "),
    PHONEFLEET_UDIDS: phones.map(({ udid }) => udid).join(" "),
  };
}

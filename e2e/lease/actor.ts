// A holder or a worker for tests and benchmarks to kill or stop. It prints a line when it is ready, and one if it loses.
import { Deadline } from "@phonefleet/core";
import { Fence, LeaseClient } from "@phonefleet/lease-client";

const role = process.argv[2];
const { phone, token, hungAfterMs, deadlineMs = 60_000 } = JSON.parse(process.argv[3]);
const forever = () => new Promise(() => process.stdin.resume());

await Deadline.run(deadlineMs, async (deadline) => {
  if (role === "holder") {
    const onLost = (error) => console.log(error.message);
    await new LeaseClient({ hungAfterMs }).acquire({ phones: [phone], holder: "actor", onLost }, deadline);
    console.log("holding");
    return forever();
  }
  return new Fence(phone).run(token, deadline, () => {
    console.log("in an input");
    return forever();
  });
});

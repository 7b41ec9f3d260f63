import { expect, test } from "vitest";
import { eventually, newClient, newHome, newPhone } from "./support.ts";

test("acquire, status, renew and release work with no bridge, and two homes share one phone's lease", async () => {
  const phone = newPhone();
  const { cli } = newHome([phone]);
  const otherHome = newHome([{ alias: "mine", udid: phone.udid.replace("-", "").toLowerCase() }]);
  const token = (await cli("acquire", "ALPHA", "--ttl", "2m", "--holder", "ci")).stdout.trim();

  const refused = await otherHome.cli("acquire", "--json");
  expect(refused.code).toBe(75);
  expect(JSON.parse(refused.stdout).error).toMatchObject({ code: "busy", message: "mine is held by ci" });
  expect(JSON.parse((await cli("status", "--json")).stdout).phones).toMatchObject([{ alias: "alpha", holder: "ci" }]);
  expect(await cli("renew", token)).toMatchObject({ code: 0, stdout: "still holding alpha\n" });
  expect(await cli("release", "alpha", "--lease", token)).toMatchObject({ code: 0, stdout: "released alpha\n" });
  expect(await cli("renew", token)).toMatchObject({ code: 77, stderr: expect.stringContaining("it was released") });
});

test("a bare UDID needs no config", async () => {
  const { udid } = newPhone();
  const { cli } = newHome([]);
  const { lease } = JSON.parse((await cli("acquire", udid, "--json")).stdout);
  expect((await cli("release", lease)).code).toBe(0);
  expect((await cli("status", udid)).stdout).toBe(`${udid}: free\n`);
});

test.for([
  { line: "acquire zulu", code: 68, text: 'No phone is named "zulu"' },
  { line: "acquire --ttl soon", code: 64, text: "such as 90 or 5m" },
  { line: "release alpha", code: 64, text: "A lease token is required" },
  { line: "run alpha true", code: 64, text: "run needs a command" },
  { line: "run alpha -- no-such-command", code: 127, text: "there is no such command" },
])("$line exits with a telling code", async ({ line, code, text }) => {
  expect(await newHome([newPhone()]).cli(...line.split(" "))).toMatchObject({
    code,
    stderr: expect.stringContaining(text),
  });
});

test("run waits for a tagged phone, keeps it past the TTL, and passes the lease in and the exit code out", async () => {
  const phone = newPhone();
  const leases = newClient();
  const blocker = await leases.acquire(phone, "blocker");
  const script = 'echo "$PHONEFLEET_PHONE $PHONEFLEET_UDID $PHONEFLEET_LEASE"; read line; exit 3';
  const run = newHome([phone]).start("run", "--tag", "ios-27", "--wait", "--ttl", "2", "--", "sh", "-c", script);
  await eventually(() => expect(run.output.stderr).toContain("number 1 in line, held by blocker"));
  await blocker.release();
  await eventually(() => expect(run.output.stdout).toContain(`alpha ${phone.udid} `));
  await leases.check(run.output.stdout.trim().split(" ")[2], [phone]);
  const { expiresAt } = (await leases.status(phone)).lease;
  await eventually(async () => expect((await leases.status(phone)).lease.expiresAt).toBeGreaterThan(expiresAt));

  run.child.stdin.end("\n");
  expect((await run.done).code).toBe(3);
  expect(await leases.status(phone)).toEqual({ waiters: [] });
});

/** `done` waits for the output to close, and so for the command's own child too. */
async function startLongJob() {
  const home = newHome([newPhone()]);
  const run = home.start("run", "--", "sh", "-c", "trap 'exit 9' TERM; sleep 300 & echo started; wait");
  await eventually(() => expect(run.output.stdout).toBe("started\n"));
  return { ...home, run };
}

test("run passes a signal on", async () => {
  const { run } = await startLongJob();
  run.child.kill("SIGTERM");
  expect((await run.done).code).toBe(9);
});

test.for([
  { kind: "heeds", script: "sleep 300 & exit 4" },
  { kind: "ignores", script: "trap '' TERM; sleep 300 & exit 4" },
])("run ends what its command left running, which $kind SIGTERM", async ({ script }) => {
  const run = newHome([newPhone()]).start("run", "--", "sh", "-c", script);
  expect((await run.done).code).toBe(4);
});

test("run stops its command when the lease is lost", async () => {
  const { run, cli } = await startLongJob();
  expect((await cli("release", "alpha", "--force")).code).toBe(0);
  expect(await run.done).toMatchObject({ code: 77, stderr: expect.stringContaining("released by force") });
});

test("a command does not outlive a run that is killed", async () => {
  const { run } = await startLongJob();
  run.child.kill("SIGKILL");
  expect((await run.done).signal).toBe("SIGKILL");
});

import { createLogger, homeAt } from "@phonefleet/core";
import { Fleet } from "@phonefleet/fleet";
import { createFlows } from "@phonefleet/flows";
import { createJobs } from "@phonefleet/jobs";
import { expect, it, onTestFinished, vi } from "vitest";
import { makeHome } from "../support/fleet.ts";
import { flowOf, mark, marksOn } from "../support/jobs.ts";
import { startSim } from "../support/sim.ts";

it("runs another kind of job, which notes, parks, runs a flow while it is parked, and is resumed", async () => {
  const sim = await startSim({ phones: 1, wda: "all", "transition-ms": 0 });
  const home = makeHome(sim);
  onTestFinished(() => Promise.all([home.remove(), sim.stop()]));
  home.writeConfig({ defaults: { access: "full" }, phones: { alpha: { udid: sim.phone("alpha").udid } } });
  for (const [name, value] of Object.entries(sim.env)) vi.stubEnv(name, value);
  const fleet = new Fleet(homeAt(home.configDir), createLogger("test"));
  const jobs = createJobs(fleet.host);
  onTestFinished(async () => {
    await jobs.close();
    await fleet.close();
  });
  fleet.serve({ ...fleet.handlers, ...jobs.handlers, ...createFlows(fleet.host, jobs) }, (call) => call);

  let parked;
  jobs.register("errand", async ({ goal }, job) => {
    job.note("thought", { goal });
    parked = job;
    await job.park("stuck");
    await job.step("open_url", mark("resumed").open_url);
  });
  const caller = { role: "agent", label: "test" };
  const call = (name, args) => fleet.host.call(name, args, caller);
  const [{ id }] = await jobs.submit({ kind: "errand", name: "errand", spec: { goal: "About" } }, {}, caller);
  const isParked = { runs: [{ status: "paused", waiting: "stuck", needs_person: true }] };
  await expect.poll(() => call("runs", { id }), { timeout: 80_000 }).toMatchObject(isParked);

  await parked.runFlow(flowOf([mark("${when}")]), { when: "parked" }, { whilePaused: true });
  await call("resume", { id });
  expect(await call("runs", { id, wait_s: 60 })).toMatchObject({ runs: [{ status: "passed" }] });
  expect((await call("run_steps", { id })).notes).toMatchObject([{ kind: "thought", data: { goal: "About" } }]);
  await expect(parked.step("open_url", mark("too-late").open_url)).rejects.toMatchObject({ code: "cancelled" });
  expect(await marksOn(sim, "alpha")).toEqual(["parked", "resumed"]);
});

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { entryPath } from "@phonefleet/core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

const TAP = { phone: "alpha", x: 200, y: 300, look: false };
const PATIENT = { timeout: 30_000 };

let fleet;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 1, wda: "all" }, env: { SHOP_PASSWORD: "tr0ub4dor" } });
});
afterAll(() => fleet?.stop());

beforeEach(async () => {
  fleet.configure();
  await fleet.operator.release({ force: true });
  await fleet.sim.fault("alpha", "reset");
  await fleet.client.launch({ app: "Notes", look: false });
});

const holder = async () => (await fleet.phone("alpha")).holder;
const tapCount = async () => (await fleet.sim.truth("alpha")).inputs.filter(({ kind }) => kind === "tap").length;

describe("implicit leases", () => {
  test.each(["stdio", "http"])("an MCP connection over %s keeps the phone until it closes", async (over) => {
    const first = await fleet.mcp(over, { name: "first" });
    await first.tool("tap", TAP);
    await expect(fleet.client.tap(TAP)).rejects.toMatchObject({
      code: "busy",
      message: expect.stringContaining("first"),
    });
    expect(await fleet.client.status()).toMatchObject({ alias: "alpha" });

    await first.close();
    await expect.poll(holder, PATIENT).toBeNull();
    await fleet.client.tap(TAP);
    expect(await tapCount()).toBe(2);
  });

  test("after an idle spell, a connection is told once that someone else used the phone", async () => {
    fleet.configure({ bridge: { idle_lease_s: 0.05 } });
    const { tool } = await fleet.mcp();
    await tool("tap", TAP);
    await expect.poll(holder, PATIENT).toBeNull();
    expect(await tool("tap", TAP)).toMatchObject({ isError: false });

    await expect.poll(holder, PATIENT).toBeNull();
    await fleet.client.tap(TAP);
    expect((await tool("tap", TAP)).text).toMatch(/^lease_lost: script has used alpha/);
    expect(await tool("tap", TAP)).toMatchObject({ isError: false });
    expect(await tapCount()).toBe(4);
  });

  test("a connection that was forced off is told by whom", async () => {
    const { tool } = await fleet.mcp();
    await tool("tap", TAP);
    await fleet.cli(["release", "alpha", "--force"]);
    expect((await tool("tap", TAP)).text).toMatch(/^lease_lost: .*by force by operator/);
    expect(await tapCount()).toBe(1);
  });

  test("a connection can acquire the phone that it is already using", async () => {
    const { tool } = await fleet.mcp();
    await tool("tap", TAP);
    const [, lease] = /^lease (\S+)/.exec((await tool("acquire", { phone: "alpha" })).text);
    await tool("release", { lease });
    expect(await tool("tap", TAP)).toMatchObject({ isError: false });
  });

  test("calls without a token take turns, and past the bound are refused", async () => {
    await Promise.all(Array.from({ length: 10 }, () => fleet.client.tap(TAP)));
    expect(await tapCount()).toBe(10);

    fleet.configure({ bridge: { max_waiting_calls: 2 }, defaults: { input_gap_ms: 1000 } });
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => fleet.client.tap(TAP)));
    const refused = outcomes.filter(({ status }) => status === "rejected");
    expect(new Set(refused.map(({ reason }) => reason.code))).toEqual(new Set(["busy"]));
    expect(await tapCount()).toBe(18 - refused.length);
  });

  test("a command under phonefleet-lease run uses its lease", async () => {
    const tap = [process.execPath, entryPath("phonefleet"), "tap", "ALPHA", "--x", "200", "--y", "300", "--no-look"];
    expect(await fleet.home.leaseCli(["run", "alpha", "--", ...tap])).toMatchObject({ code: 0 });
    expect(await tapCount()).toBe(1);
  });
});

describe("the operator", () => {
  test("takes over between inputs, and the holder is told afterwards", async () => {
    const held = await fleet.client.lease({ phone: "alpha" });
    const { lease } = await fleet.operator.take_over();
    await fleet.operator.tap({ ...TAP, lease });
    await fleet.operator.release({ lease });
    await expect(held.tap(TAP)).rejects.toMatchObject({ code: "stale", delivered: "no" });
    await held.tap(TAP);
    expect(await tapCount()).toBe(2);
  });

  test("a halt stops waiting inputs and new ones, but not looking", async () => {
    fleet.configure({ defaults: { input_gap_ms: 15_000 } });
    const waiting = fleet.client.tap(TAP).catch((error) => error);
    await expect.poll(holder, PATIENT).toBe("script");
    await fleet.client.halt();
    expect(await waiting).toMatchObject({ code: "denied", delivered: "no" });
    await expect(fleet.client.tap(TAP)).rejects.toMatchObject({ code: "denied" });
    await expect(fleet.client.unhalt()).rejects.toMatchObject({ code: "denied" });
    expect(await fleet.client.status()).toMatchObject({ alias: "alpha" });
    await fleet.operator.unhalt();
    expect(await tapCount()).toBe(0);
  });

  test("a cancelled call that has not started sends nothing", async () => {
    fleet.configure({ defaults: { input_gap_ms: 15_000 } });
    const cancel = new AbortController();
    const waiting = fleet.client.tap(TAP, { signal: cancel.signal }).catch((error) => error.code);
    await expect.poll(holder, PATIENT).toBe("script");
    cancel.abort();
    expect(await waiting).toBe("cancelled");
    await expect.poll(holder, PATIENT).toBeNull();
    expect(await tapCount()).toBe(0);
  });

  test("a change of access holds from the next call, and a broken save changes nothing", async () => {
    fleet.configure({ phones: { alpha: { access: "observe", tags: ["audit"] } } });
    await expect(fleet.client.tap(TAP)).rejects.toMatchObject({ code: "denied" });
    fleet.configure({ phones: { alpha: { access: "ful" } } });
    await expect(fleet.client.tap(TAP)).rejects.toMatchObject({ code: "denied" });
    expect(await fleet.client.devices()).toMatchObject({
      phones: [{ tags: expect.arrayContaining(["audit"]) }],
      problems: [expect.stringContaining("must be one of")],
    });
  });

  test("an approval covers one call once, and the notify command hears of it", async () => {
    const notice = path.join(fleet.home.configDir, "notice.json");
    fleet.configure({ defaults: { access: "confirm" }, approvals: { notify_command: ["tee", notice] } });
    const call = { url: "tel:5550100", look: false };
    const { details } = await fleet.client.open_url(call).catch((error) => error);
    const approved = { ...call, approval: details.approval };
    await expect(fleet.client.open_url(approved)).rejects.toMatchObject({ code: "needs_approval", details });
    await expect.poll(() => existsSync(notice) && readFileSync(notice, "utf8"), PATIENT).toContain(details.approval);

    expect(await fleet.cli(["approve", details.approval])).toMatchObject({ code: 0 });
    await expect(fleet.client.open_url({ ...approved, url: "tel:5550199" })).rejects.toMatchObject({ code: "denied" });
    await fleet.client.open_url(approved);
    await expect(fleet.client.open_url(approved)).rejects.toMatchObject({ code: "denied" });
    const { inputs } = await fleet.sim.truth("alpha");
    expect(inputs.filter(({ kind }) => kind === "open_url")).toMatchObject([{ text: "tel:5550100" }]);
  });

  test("an approval expires", async () => {
    fleet.configure({ defaults: { access: "confirm" }, approvals: { ttl_s: 0.2 } });
    const { details } = await fleet.client.open_url({ url: "tel:5550123" }).catch((error) => error);
    const { approvals } = await fleet.client.approvals({ id: details.approval, wait_s: 30 });
    expect(approvals).toMatchObject([{ state: "expired" }]);
    await expect(fleet.operator.approve({ id: details.approval })).rejects.toMatchObject({ code: "stale" });
  });
});

describe("records", () => {
  test("typed text stays out of the call log, and a secret out of every reply", async () => {
    fleet.configure({ secrets: { shop: { env: "SHOP_PASSWORD" } } });
    await fleet.client.type({ text: "dear diary ", look: false });
    const replies = [
      await fleet.client.type({ secret: "shop" }),
      await fleet.client.look(),
      await fleet.client.trace(),
    ];
    expect((await fleet.sim.truth("alpha")).focused_text).toBe("dear diary tr0ub4dor");
    expect(JSON.stringify(replies)).toContain("dear diary ••••");
    expect(JSON.stringify(replies)).not.toContain("tr0ub4dor");

    const callLog = () => readFileSync(path.join(fleet.home.stateDir, "calls.log"), "utf8");
    await expect.poll(callLog, PATIENT).toContain('"operation":"look"');
    expect(callLog()).not.toMatch(/diary|tr0ub4dor/);
  });

  test("the event stream resumes after the last event seen", async () => {
    const nextCall = async (options) => {
      for await (const event of fleet.client.events(options)) if (event.type === "call") return event;
    };
    const first = await nextCall({ onConnection: () => void fleet.client.status() });
    await fleet.client.tap(TAP);
    expect(first).toMatchObject({ operation: "status", phone: "alpha" });
    expect(await nextCall({ after: first.id })).toMatchObject({ operation: "tap", delivered: "yes" });
  });

  test("metrics are by phone", async () => {
    await fleet.client.tap({ ...TAP, x: -5 }).catch(() => {});
    await fleet.client.withLease({ phone: "alpha" }, (held) => held.screen());
    const reply = await fetch(`${fleet.url}/metrics`, { headers: { authorization: `Bearer ${fleet.token}` } });
    const lines = (await reply.text()).split("\n");
    const valueOf = (start) => Number(lines.find((line) => line.startsWith(`phonefleet_${start} `))?.split(" ")[1]);
    expect(valueOf('phone_state{phone="alpha",state="ready"}')).toBe(1);
    expect(valueOf('call_errors_total{phone="alpha",operation="tap",code="invalid_argument"}')).toBe(1);
    expect(valueOf('call_duration_seconds_count{phone="alpha",operation="launch"}')).toBeGreaterThan(0);
    expect(valueOf('lease_wait_seconds_count{phone="alpha"}')).toBeGreaterThan(0);
    expect(valueOf('frame_age_seconds{phone="alpha"}')).toBeGreaterThanOrEqual(0);
    expect(valueOf('call_queue_depth{phone="alpha"}')).toBe(0);
  });
});

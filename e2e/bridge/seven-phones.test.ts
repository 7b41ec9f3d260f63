import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

let fleet;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 7 }, config: { defaults: { touch_gate: "auto" } } });
});
afterAll(() => fleet?.stop());

async function tapsOn(name) {
  const { inputs } = await fleet.sim.truth(name);
  return inputs.filter(({ kind }) => kind === "tap");
}

test("seven MCP clients send 200 taps each, and every phone logs exactly its own, in order", async () => {
  const drive = async (name, index) => {
    const agent = await fleet.mcp(index % 2 ? "http" : "stdio");
    await agent.tool("launch", { phone: name, app: "Notes", look: false });
    const points = Array.from({ length: 200 }, (_, step) => ({ x: 30 + index * 40 + (step % 20), y: 170 + step }));
    for (const point of points) {
      expect(await agent.tool("tap", { phone: name, ...point, look: false })).toMatchObject({ isError: false });
    }
    await agent.close();

    await expect.poll(async () => (await tapsOn(name)).length, { timeout: 20_000 }).toBe(200);
    for (const [step, tap] of (await tapsOn(name)).entries()) {
      expect(Math.hypot(tap.x - points[step].x, tap.y - points[step].y)).toBeLessThan(1);
    }
  };
  await Promise.all(fleet.names.map(drive));
});

test("naming no phone, or one that is not there, lists the choices and sends nothing", async () => {
  const before = await Promise.all(fleet.names.map(tapsOn));
  const choices = expect.stringContaining(fleet.names.join(", "));
  await expect(fleet.client.tap({ x: 9, y: 99 })).rejects.toMatchObject({ code: "invalid_argument", message: choices });
  await expect(fleet.client.tap({ phone: "hotel", x: 9, y: 99 })).rejects.toMatchObject({
    code: "unknown_phone",
    message: choices,
    delivered: "no",
  });
  expect(await Promise.all(fleet.names.map(tapsOn))).toEqual(before);
});

test("captured all at once, each screenshot shows its own phone", async () => {
  const reds = fleet.names.map((_, index) => 30 * (index + 1));
  for (const [index, name] of fleet.names.entries()) {
    const create = { width: 300, height: 600, channels: 3, background: { r: reds[index], g: 0, b: 0 } };
    await fleet.sim.request("PUT", `/phones/${name}/screen`, await sharp({ create }).png().toBuffer());
  }
  const redOf = async (phone) => {
    const { image } = await fleet.client.screen({ phone, format: "png" });
    return (await sharp(Buffer.from(image, "base64")).raw().toBuffer())[0];
  };
  expect(await Promise.all(fleet.names.map(redOf))).toEqual(reds);

  const sheet = await (await fleet.mcp()).tool("overview");
  expect(sheet.text.split("\n")).toHaveLength(7);
  const { width, height } = await sharp(Buffer.from(sheet.image.data, "base64")).metadata();
  expect(Math.max(width, height)).toBeLessThanOrEqual(1568);
});

test("seven subagents on one connection each get a phone, and none can drive another's", async () => {
  const { tool } = await fleet.mcp();
  const grants = await Promise.all(fleet.names.map((phone) => tool("acquire", { phone, wait_s: 30 })));
  const leases = grants.map(({ text }) => /^lease (\S+)/.exec(text)[1]);
  const before = await Promise.all(fleet.names.map(tapsOn));

  const tap = { x: 20, y: 90, look: false };
  for (const [index, phone] of fleet.names.entries()) {
    expect((await tool("tap", { ...tap, phone, lease: leases[(index + 1) % 7] })).text).toMatch(/^lease_lost/);
    expect((await tool("tap", { ...tap, phone })).text).toMatch(/^busy/);
    expect(await tool("tap", { ...tap, lease: leases[index] })).toMatchObject({ isError: false });
    await expect.poll(async () => (await tapsOn(phone)).length, { timeout: 20_000 }).toBe(before[index].length + 1);
    await tool("release", { lease: leases[index] });
  }
});

test("a tag gives any one phone that has it, and several phones are all or none", async () => {
  const first = await fleet.client.lease({ tag: "ios-27" });
  expect((await fleet.phone(first.phones[0])).tags).toContain("ios-27");

  const pair = { phones: ["bravo", first.phones[0]] };
  await expect(fleet.client.acquire(pair)).rejects.toMatchObject({ code: "busy" });
  expect((await fleet.phone("bravo")).holder).toBeNull();

  const progress = [];
  const waiting = fleet.client.lease({ ...pair, wait_s: 60 }, { onProgress: (message) => progress.push(message) });
  await expect.poll(() => progress.at(-1), { timeout: 20_000 }).toMatch(/number 1 in line, held by script/);
  await first.release();
  const both = await waiting;
  expect(both.phones).toEqual(pair.phones);
  await both.release();
});

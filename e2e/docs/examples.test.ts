import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { codeBlocks, userShell } from "../support/examples.ts";
import { startFleet } from "../support/fleet.ts";

const SKILL = "apps/bridge/assets/SKILL.md";

let fleet;
let shell;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 1, wda: "all" }, config: { defaults: { access: "confirm" } } });
  shell = userShell(fleet.home);
});
afterAll(() => fleet?.stop());
beforeEach(() => fleet.sim.fault("alpha", "reset"));

const save = (name, text) => writeFileSync(path.join(fleet.home.configDir, name), text);

async function runBlocks(page, heading) {
  const blocks = codeBlocks(page, "sh").filter((block) => block.heading === heading);
  return shell(blocks.map(({ code }) => code).join(""));
}

test("the skill's examples drive and share a phone", async () => {
  expect(await runBlocks(SKILL, "Driving")).toMatch(/^27\.0$[\s\S]*^iPhone 16 Pro$/m);
  expect(await runBlocks(SKILL, "Sharing")).toMatch(/Notes|mobilenotes/);
});

test("the CLI's examples run", async () => {
  await fleet.client.launch({ app: "Settings" });
  expect(await runBlocks("docs/interfaces.md", "CLI")).toContain('"elements":');
});

test("the scripting page's examples run", async () => {
  save("example.mjs", codeBlocks("docs/scripting.md", "js")[0].code);
  expect(await shell("node example.mjs")).toBe("27.0\n");
  expect(await runBlocks("docs/scripting.md", "exec")).toBe("1\n");
  expect((await fleet.phone("alpha")).holder).toBeNull();
});

test("the client's types accept a right call and refuse a wrong one", async () => {
  save(
    "typed.mts",
    `import { connect } from "phonefleet";
     await using phone = await (await connect()).lease({ phone: "alpha" });
     export const x: number | undefined = (await phone.look()).elements[0]?.x;
     // @ts-expect-error
     await phone.tap({ txet: "General" });`,
  );
  const tsc = fileURLToPath(new URL("../../node_modules/.bin/tsc", import.meta.url));
  expect(await shell(`${tsc} --strict --noEmit --module nodenext --target esnext typed.mts`)).toBe("");
});

test("exec has the user's helpers in scope, names a failing line, and always frees the phone", async () => {
  save("helpers.mjs", "export const holder = async () => (await fleet.devices()).phones[0].holder;");
  const exec = (input) => fleet.cli(["exec", "alpha"], { input });
  expect((await exec("return holder()")).stdout).toMatch(/^cli \d+/);
  expect(await exec("await status();\nnoSuchThing();")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("line 2"),
  });
  expect((await fleet.phone("alpha")).holder).toBeNull();
});

test("the skill installs for both agents", async () => {
  const printed = await shell("unset CLAUDE_CONFIG_DIR; phonefleet skill --install >/dev/null; phonefleet skill");
  for (const folder of [".claude", ".agents"]) {
    expect(readFileSync(path.join(fleet.home.configDir, folder, "skills/phonefleet/SKILL.md"), "utf8")).toBe(printed);
  }
});

test("bash completes commands, aliases and options", async () => {
  const complete = (...words) =>
    `COMP_WORDS=(phonefleet ${words.join(" ")}); COMP_CWORD=${words.length}; _phonefleet; echo "\${COMPREPLY[@]}"`;
  const script = [
    'eval "$(phonefleet completion bash)"',
    complete("find"),
    complete("tap", "a"),
    complete("tap", "--ho"),
  ];
  expect(await shell(script.join("\n"))).toBe("find-text\nalpha\n--hold-ms\n");
});

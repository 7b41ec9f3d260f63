import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { needProgram } from "../support/programs.ts";

const inProject = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

test("promtool accepts the alert rules, the config and the dashboard's queries", (context) => {
  const promtool = needProgram(context, "promtool");
  const check = (args) => execFileSync(promtool, ["check", ...args], { encoding: "utf8" });
  expect(check(["rules", inProject("infra/prometheus/alerts.yml")])).toContain("SUCCESS");
  expect(check(["config", "--syntax-only", inProject("infra/prometheus/prometheus.yml")])).toContain("SUCCESS");

  const { panels } = JSON.parse(readFileSync(inProject("infra/grafana/dashboard.json"), "utf8"));
  const rules = panels.map(({ id, targets }) => ({ record: `panel_${id}`, expr: targets[0].expr }));
  const script = `cat | "$0" check rules /dev/stdin`;
  const input = JSON.stringify({ groups: [{ name: "panels", rules }] });
  expect(execFileSync("sh", ["-c", script, promtool], { input, encoding: "utf8" })).toContain(`${panels.length} rules`);
});

test("the alerts, the dashboard and the docs name only metrics that the bridge exports", async () => {
  const fleet = await startFleet();
  onTestFinished(() => fleet.stop());
  const reply = await fetch(`${fleet.url}/metrics`, { headers: { authorization: `Bearer ${fleet.token}` } });
  const exported = (await reply.text()).match(/(?<=^# TYPE )\w+/gm);

  for (const file of ["infra/prometheus/alerts.yml", "infra/grafana/dashboard.json", "docs/operating.md"]) {
    const named = readFileSync(inProject(file), "utf8").match(/phonefleet_\w+/g);
    expect(exported).toEqual(expect.arrayContaining(named.map((name) => name.replace(/_(count|bucket)$/, ""))));
  }
});

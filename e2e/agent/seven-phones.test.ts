import { expect, onTestFinished, test } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { MODEL_NAMES, startEndpoint } from "../support/model-endpoint.ts";

test("seven phones reach About at once, each led by another family of model", { timeout: 300_000 }, async () => {
  const fleet = await startFleet({ sim: { phones: 7, wda: 4, "transition-ms": 0 } });
  onTestFinished(() => fleet.stop());
  const endpoint = await startEndpoint(fleet.home);
  onTestFinished(() => endpoint.stop());
  // No phone is answered until all seven have asked.
  const { promise: allHaveAsked, resolve: releaseAll } = Promise.withResolvers();
  endpoint.script = [...Array.from({ length: 6 }, () => () => allHaveAsked), () => releaseAll()];

  const outcomes = fleet.names.map(async (phone, index) => {
    const model = MODEL_NAMES[index];
    const dialect = model === "general" ? { coordinates: "pixels", replies: "tools" } : { family: model };
    const goal = { phone, goal: "Open About in Settings", model_url: endpoint.url, model, ...dialect };
    const { runs } = await fleet.operator.agent(goal);
    await fleet.client.runs({ id: runs[0].id, wait_s: 240 });
    return { phone, ...(await fleet.client.agent_rounds({ id: runs[0].id })) };
  });

  for (const { phone, run, rounds } of await Promise.all(outcomes)) {
    expect(run, JSON.stringify(rounds)).toMatchObject({ status: "passed", values: { answer: "About is open" } });
    const { page, inputs } = await fleet.sim.truth(phone);
    expect(page).toBe("About");
    expect(inputs.filter(({ kind }) => kind === "tap")).toHaveLength(2);
  }
  expect(endpoint.requests.map(({ images }) => images)).toEqual(Array(28).fill(1));
  const withTools = endpoint.requests.filter(({ body }) => body.tools).map(({ body }) => body.model);
  expect(withTools).toEqual(Array(4).fill("general"));
});

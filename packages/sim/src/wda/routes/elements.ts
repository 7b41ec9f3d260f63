import { z } from "zod";
import type { Agent } from "../agent.ts";
import { centreOnScreen, elementFor, findElements, reference } from "../elements.ts";
import { argumentsOf, inSession, type Request, type Route, WdaError } from "../protocol.ts";
import { attributesOf, flatten, type TreeNode, wholeRect } from "../source.ts";

const locator = z.object({ using: z.string(), value: z.string() });

function property(name: string, read: (node: TreeNode, request: Request) => unknown): Route {
  return inSession(`GET /element/:id/${name}`, (request) =>
    read(elementFor(request.agent, request.params.id), request),
  );
}

function action(name: string, act: (agent: Agent, node: TreeNode, request: Request) => void): Route {
  return inSession(`POST /element/:id/${name}`, async (request) => {
    await request.agent.beginInput();
    act(request.agent, elementFor(request.agent, request.params.id), request);
  });
}

export function elementRoutes(): Route[] {
  return [
    inSession("POST /element", findFirst),
    inSession("POST /elements", findAll),
    inSession("POST /element/:id/element", findFirst),
    inSession("POST /element/:id/elements", findAll),
    inSession("GET /element/active", ({ agent }) => {
      const focused = flatten(agent.sources.root).find((node) => node.focused);
      if (!focused) throw new WdaError("no such element", "No element has the focus");
      return reference(agent, focused);
    }),

    property("rect", wholeRect),
    property("name", (node) => attributesOf(node).type),
    property("text", (node) => attributesOf(node).value ?? node.label ?? ""),
    property("enabled", ({ enabled }) => enabled),
    property("displayed", ({ visible }) => visible),
    property("attribute/:name", (node, { params }) => attributesOf(node)[params.name ?? ""]),

    action("click", tap),
    action("value", (agent, node, { body }) => {
      const text = [body.value ?? body.text].flat().join("");
      if (!node.focused) tap(agent, node);
      agent.phone.insertText(text);
    }),
    action("clear", (agent, node) => {
      if (!node.focused) tap(agent, node);
      agent.phone.insertText("\b".repeat(agent.phone.focusedText?.length ?? 0));
    }),
  ];
}

function tap(agent: Agent, node: TreeNode): void {
  agent.phone.tap(centreOnScreen(agent, node));
}

async function findAll({ agent, params, body }: Request): Promise<object[]> {
  const { using, value } = argumentsOf(locator, body);
  await agent.device.delay("wdaTree");
  agent.requireApp();
  const within = params.id ? elementFor(agent, params.id) : agent.sources.root;
  return (await findElements(agent, within, using, value)).map((node) => reference(agent, node));
}

async function findFirst(request: Request): Promise<object> {
  const [first] = await findAll(request);
  if (first) return first;
  const { using, value } = argumentsOf(locator, request.body);
  throw new WdaError("no such element", `unable to find an element using '${using}', value '${value}'`);
}

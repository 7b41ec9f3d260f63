import { createHash } from "node:crypto";
import type { Point } from "../phone/index.ts";
import type { Agent } from "./agent.ts";
import { WdaError } from "./protocol.ts";
import { attributesOf, flatten, parseXml, type TreeNode, TYPE_PREFIX, toXml } from "./source.ts";

const W3C_ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
const COMPARISON = /^(\w+) *(==|=|CONTAINS|BEGINSWITH|ENDSWITH) *(?:'([^']*)'|"([^"]*)"|(\w+))$/i;
const BOOLEAN_WORDS: Record<string, string> = { "1": "true", yes: "true", "0": "false", no: "false" };

/** The elements below `within` that a locator matches, in document order. */
export async function findElements(agent: Agent, within: TreeNode, using: string, value: string): Promise<TreeNode[]> {
  const maxDepth = agent.settings.snapshotMaxDepth;
  const nodes = flatten(within, maxDepth);
  if (using !== "xpath") return nodes.filter(matcherFor(using, value));

  const { default: xpath } = await import("xpath");
  const document = parseXml(toXml(within, { excluded: [], maxDepth }));
  try {
    const found = new Set<unknown>([xpath.select(value, document as never)].flat());
    const inOrder = [...document.getElementsByTagName("*")];
    return nodes.filter((_, index) => found.has(inOrder[index]));
  } catch {
    throw new WdaError("invalid selector", `Cannot evaluate results for XPath expression "${value}"`);
  }
}

function matcherFor(using: string, value: string): (node: TreeNode) => boolean {
  if (["accessibility id", "id", "name"].includes(using)) return ({ name }) => name === value;
  if (using === "class name") return ({ type }) => TYPE_PREFIX + type === value;
  if (using !== "predicate string") throw new WdaError("invalid selector", `The simulator cannot find by '${using}'`);
  const comparisons = value.split(/ +(?:AND|&&) +/i).map(comparisonOf);
  return (node) => comparisons.every((holds) => holds(node));
}

/** Of NSPredicate, the simulator knows comparisons of an attribute with a constant, joined by AND. */
function comparisonOf(text: string): (node: TreeNode) => boolean {
  const [, attribute, operator = "", singleQuoted, doubleQuoted, word = ""] = COMPARISON.exec(text.trim()) ?? [];
  if (!attribute) throw new WdaError("invalid selector", `The simulator cannot evaluate the predicate '${text}'`);
  const wanted = singleQuoted ?? doubleQuoted ?? BOOLEAN_WORDS[word.toLowerCase()] ?? word.toLowerCase();
  return (node) => {
    const actual = String(attributesOf(node)[attribute] ?? "");
    if (/contains/i.test(operator)) return actual.includes(wanted);
    if (/beginswith/i.test(operator)) return actual.startsWith(wanted);
    return /endswith/i.test(operator) ? actual.endsWith(wanted) : actual === wanted;
  };
}

/** Remembers an element for this session, and returns how a reply names it. */
export function reference({ session }: Agent, node: TreeNode): object {
  const id = createHash("sha256").update(node.id).digest("hex").slice(0, 32).toUpperCase();
  session?.elements.set(id, node.id);
  return { ELEMENT: id, [W3C_ELEMENT_KEY]: id };
}

export function elementFor(agent: Agent, id = ""): TreeNode {
  agent.requireApp();
  const phoneId = agent.session?.elements.get(id);
  const node = flatten(agent.sources.root).find((candidate) => candidate.id === phoneId);
  if (node) return node;
  const message = `The previously found element "${id}" is not present in the current view anymore`;
  throw new WdaError("stale element reference", message);
}

/** A tree is in its app's points, and an app that is laid out small is scaled up to the screen. */
export function centreOnScreen({ phone, sources }: Agent, { rect }: TreeNode): Point {
  const factor = phone.screen.width / sources.root.rect.width;
  return { x: (rect.x + rect.width / 2) * factor, y: (rect.y + rect.height / 2) * factor };
}

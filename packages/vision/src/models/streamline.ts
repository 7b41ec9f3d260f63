// PP-OCRv4 is exported with eight element-wise steps after each convolution, and they take nearly half of its time.
// These rewrites fold them into the convolutions. The arithmetic is the same, so the results differ only by rounding.
import { attribute, constantNode, type GraphNode, intsOf, type Tensor, tensorOf, withNodes } from "./onnx.ts";

/** `x * gain + bias`, as a `Mul` and then an `Add`. */
interface Affine {
  gain: number;
  bias: number;
  nodes: [GraphNode, GraphNode];
}

class Graph {
  readonly #nodes: GraphNode[];
  readonly #constants = new Map<string, GraphNode>();
  readonly #removed = new Set<GraphNode>();

  constructor(nodes: GraphNode[]) {
    this.#nodes = nodes.filter(({ op }) => op !== "Constant");
    for (const node of nodes) if (node.op === "Constant") this.#constants.set(node.outputs[0] ?? "", node);
  }

  get steps(): GraphNode[] {
    return this.#nodes.filter((node) => !this.#removed.has(node));
  }

  finish(): GraphNode[] {
    const used = new Set(this.steps.flatMap(({ inputs }) => inputs));
    const constants = [...this.#constants].filter(([name]) => used.has(name)).map(([, node]) => node);
    return [...constants, ...this.steps];
  }

  usersOf({ outputs: [output = ""] }: GraphNode): GraphNode[] {
    return this.#nodes.filter((node) => node.inputs.includes(output) && !this.#removed.has(node));
  }

  /** The one node that takes this node's output, if it is of that kind. */
  next(node: GraphNode | undefined, op: string): GraphNode | undefined {
    const [user, another] = node ? this.usersOf(node) : [];
    return user?.op === op && !another ? user : undefined;
  }

  tensor(name = ""): Tensor | undefined {
    const constant = this.#constants.get(name);
    return constant && tensorOf(constant);
  }

  scalarOf(node: GraphNode | undefined): number | undefined {
    return node?.inputs.map((name) => this.tensor(name)).find((tensor) => tensor?.values.length === 1)?.values[0];
  }

  addConstant(tensor: Tensor): string {
    const name = `streamlined_${this.#constants.size}`;
    this.#constants.set(name, constantNode(name, tensor));
    return name;
  }

  remove(...nodes: GraphNode[]): void {
    for (const node of nodes) this.#removed.add(node);
  }

  affineAfter(node: GraphNode): Affine | undefined {
    const multiply = this.next(node, "Mul");
    const add = this.next(multiply, "Add");
    const [gain, bias] = [this.scalarOf(multiply), this.scalarOf(add)];
    return multiply && add && gain !== undefined && bias !== undefined
      ? { gain, bias, nodes: [multiply, add] }
      : undefined;
  }

  /** Gives a convolution new weights, and makes `node` stand for the affine step that follows it. */
  absorb(node: GraphNode, { gain, nodes }: Affine, conv: GraphNode, weights: Tensor, biases: Float32Array): void {
    const scaled = { dims: weights.dims, values: weights.values.map((weight) => weight * gain) };
    conv.inputs.splice(1, 2, this.addConstant(scaled), this.addConstant({ dims: [biases.length], values: biases }));
    node.outputs = nodes[1].outputs;
    this.remove(...nodes);
  }
}

function foldIntoConvolutionBefore(graph: Graph, conv: GraphNode): void {
  const affine = graph.affineAfter(conv);
  const [weights, biases] = affine ? [graph.tensor(conv.inputs[1]), graph.tensor(conv.inputs[2])] : [];
  if (!affine || !weights || !biases) return;
  const newBiases = biases.values.map((bias) => bias * affine.gain + affine.bias);
  graph.absorb(conv, affine, conv, weights, newBiases);
}

/** `x * clip(x + 3, 0, 6) / 6` becomes `x * HardSigmoid(x)`. Returns the node that now ends it. */
function fuseHardSwish(graph: Graph, conv: GraphNode): GraphNode | undefined {
  const add = graph.usersOf(conv).find((user) => user.op === "Add" && graph.scalarOf(user) === 3);
  const clip = graph.next(add, "Clip");
  const multiply = graph.next(clip, "Mul");
  const divide = graph.next(multiply, "Div");
  if (!add || !clip || !multiply || !divide || graph.scalarOf(divide) !== 6) return undefined;
  const attributes = [attribute("alpha", "float", 1 / 6), attribute("beta", "float", 0.5)];
  Object.assign(clip, { op: "HardSigmoid", inputs: [...conv.outputs], attributes });
  multiply.outputs = divide.outputs;
  graph.remove(add, divide);
  return multiply;
}

function foldIntoConvolutionAfter(graph: Graph, node: GraphNode, channels: number): void {
  const affine = graph.affineAfter(node);
  if (!affine) return;
  const [multiply, add] = affine.nodes;
  const conv = graph.next(add, "Conv");
  const [weights, biases] = [graph.tensor(conv?.inputs[1]), graph.tensor(conv?.inputs[2])];
  if (conv && weights && biases && intsOf(conv, "pads").every((pad) => pad === 0)) {
    const each = weights.values.length / biases.values.length;
    const sumOf = (filter: number) =>
      weights.values.subarray(filter * each, (filter + 1) * each).reduce((a, b) => a + b);
    const newBiases = biases.values.map((bias, filter) => bias + affine.bias * sumOf(filter));
    graph.absorb(node, affine, conv, weights, newBiases);
    return;
  }
  // A bias cannot pass through zero padding. As a convolution of its own it keeps the runtime's blocked memory layout.
  const filled = (dims: number[], value: number) =>
    graph.addConstant({ dims, values: new Float32Array(channels).fill(value) });
  const inputs = [...node.outputs, filled([channels, 1, 1, 1], affine.gain), filled([channels], affine.bias)];
  Object.assign(add, { op: "Conv", inputs, attributes: [attribute("group", "int", channels)] });
  graph.remove(multiply);
}

/** The recogniser is exported to average exactly three rows, which fixes its input at 48 pixels. This averages all. */
function forAnyHeight(node: GraphNode): GraphNode[] {
  if (node.op !== "AveragePool" || intsOf(node, "kernel_shape").join() !== "3,2") return [node];
  const flat = [`${node.outputs.join()}_flat`];
  const pairs = ["kernel_shape", "strides"].map((name) => attribute(name, "ints", 1, 2));
  return [
    { op: "ReduceMean", inputs: node.inputs, outputs: flat, attributes: [attribute("axes", "ints", 2)] },
    { op: "AveragePool", inputs: flat, outputs: node.outputs, attributes: pairs },
  ];
}

/** For the two installed models only. */
export function streamline(model: Uint8Array): Uint8Array {
  return withNodes(model, (nodes) => {
    const graph = new Graph(nodes);
    for (const conv of graph.steps.filter(({ op }) => op === "Conv")) {
      foldIntoConvolutionBefore(graph, conv);
      const activation = fuseHardSwish(graph, conv);
      const channels = activation && graph.tensor(conv.inputs[2])?.values.length;
      if (activation && channels) foldIntoConvolutionAfter(graph, activation, channels);
    }
    return graph.finish().flatMap(forAnyHeight);
  });
}

import { PbfReader, PbfWriter } from "pbf";

/** Field numbers in onnx.proto. */
const MODEL = { graph: 7 };
const GRAPH = { node: 1, input: 11 };
const VALUE = { name: 1, type: 2, tensorType: 1, elementType: 1 };
const NODE = { input: 1, output: 2, op: 4, attribute: 5 };
const ATTRIBUTE = { name: 1, float: 2, int: 3, tensor: 5, ints: 8, type: 20 };
const ATTRIBUTE_TYPE = { float: 1, int: 2, tensor: 4, ints: 7 };
const TENSOR = { dims: 1, type: 2, rawData: 9 };
const FLOAT32 = 1;

export interface Tensor {
  dims: number[];
  values: Float32Array;
}

export interface GraphNode {
  op: string;
  inputs: string[];
  outputs: string[];
  /** Still encoded, so that what we do not understand is written back as it came. */
  attributes: Uint8Array[];
}

/** The values of one length-delimited field, and the rest of the message as it was encoded. */
function takeField(message: Uint8Array, wanted: number): { values: Uint8Array[]; rest: Uint8Array[] } {
  const [values, rest]: [Uint8Array[], Uint8Array[]] = [[], []];
  for (const pbf = new PbfReader(message); pbf.pos < pbf.length;) {
    const start = pbf.pos;
    const key = pbf.readVarint();
    if (key >> 3 === wanted) values.push(pbf.readBytes());
    else {
      pbf.skip(key);
      rest.push(message.subarray(start, pbf.pos));
    }
  }
  return { values, rest };
}

function numbersIn(message: Uint8Array, wanted: number): number[] {
  const read = (tag: number, found: number[], pbf: PbfReader) => {
    if (tag === wanted) pbf.readPackedVarint(found);
  };
  return new PbfReader(message).readFields(read, []);
}

function stringsIn(message: Uint8Array, wanted: number): string[] {
  return takeField(message, wanted).values.map((bytes) => Buffer.from(bytes).toString());
}

function encode(write: (pbf: PbfWriter) => void): Uint8Array {
  const pbf = new PbfWriter();
  write(pbf);
  return pbf.finish();
}

/** Joins without pbf, which copies bytes one at a time. */
function bytesField(tag: number, parts: Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const header = encode((pbf) => {
    pbf.writeTag(tag, 2);
    pbf.writeVarint(length);
  });
  return [header, ...parts];
}

function attributeOf({ attributes }: GraphNode, name: string): Uint8Array {
  return attributes.find((attribute) => stringsIn(attribute, ATTRIBUTE.name)[0] === name) ?? new Uint8Array();
}

export function intsOf(node: GraphNode, name: string): number[] {
  const attribute = attributeOf(node, name);
  return [...numbersIn(attribute, ATTRIBUTE.int), ...numbersIn(attribute, ATTRIBUTE.ints)];
}

/** What a `Constant` node holds, if that is floats. */
export function tensorOf(constant: GraphNode): Tensor | undefined {
  const [tensor] = takeField(attributeOf(constant, "value"), ATTRIBUTE.tensor).values;
  const [raw] = tensor ? takeField(tensor, TENSOR.rawData).values : [];
  if (!tensor || !raw || numbersIn(tensor, TENSOR.type)[0] !== FLOAT32) return undefined;
  return { dims: numbersIn(tensor, TENSOR.dims), values: new Float32Array(new Uint8Array(raw).buffer) };
}

export function attribute(name: string, type: "float" | "int" | "ints", ...values: number[]): Uint8Array {
  return encode((pbf) => {
    pbf.writeStringField(ATTRIBUTE.name, name);
    pbf.writeVarintField(ATTRIBUTE.type, ATTRIBUTE_TYPE[type]);
    for (const value of values) {
      if (type === "float") pbf.writeFloatField(ATTRIBUTE.float, value);
      else pbf.writeVarintField(ATTRIBUTE[type], value);
    }
  });
}

export function constantNode(name: string, { dims, values }: Tensor): GraphNode {
  const shape = encode((pbf) => {
    pbf.writePackedVarint(TENSOR.dims, dims);
    pbf.writeVarintField(TENSOR.type, FLOAT32);
  });
  const heading = encode((pbf) => {
    pbf.writeStringField(ATTRIBUTE.name, "value");
    pbf.writeVarintField(ATTRIBUTE.type, ATTRIBUTE_TYPE.tensor);
  });
  const tensor = [shape, ...bytesField(TENSOR.rawData, [new Uint8Array(values.buffer)])];
  const value = Buffer.concat([heading, ...bytesField(ATTRIBUTE.tensor, tensor)]);
  return { op: "Constant", inputs: [], outputs: [name], attributes: [value] };
}

function decodeNode(node: Uint8Array): GraphNode {
  return {
    op: stringsIn(node, NODE.op)[0] ?? "",
    inputs: stringsIn(node, NODE.input),
    outputs: stringsIn(node, NODE.output),
    attributes: takeField(node, NODE.attribute).values,
  };
}

function encodeNode({ op, inputs, outputs, attributes }: GraphNode): Uint8Array[] {
  const names = encode((pbf) => {
    for (const input of inputs) pbf.writeStringField(NODE.input, input);
    for (const output of outputs) pbf.writeStringField(NODE.output, output);
    pbf.writeStringField(NODE.op, op);
  });
  return bytesField(GRAPH.node, [names, ...attributes.flatMap((each) => bytesField(NODE.attribute, [each]))]);
}

function floatsOfAnyShape(input: Uint8Array): Uint8Array[] {
  const name = bytesField(VALUE.name, takeField(input, VALUE.name).values);
  const floats = encode((pbf) => pbf.writeVarintField(VALUE.elementType, FLOAT32));
  return bytesField(GRAPH.input, [...name, ...bytesField(VALUE.type, bytesField(VALUE.tensorType, [floats]))]);
}

/** A model file with other nodes in its graph, and no fixed size for its input. All else in it is kept. */
export function withNodes(model: Uint8Array, change: (nodes: GraphNode[]) => GraphNode[]): Uint8Array {
  const outer = takeField(model, MODEL.graph);
  const graph = takeField(outer.values[0] ?? new Uint8Array(), GRAPH.node);
  const nodes = change(graph.values.map(decodeNode)).flatMap(encodeNode);
  const { values: inputs, rest } = takeField(Buffer.concat(graph.rest), GRAPH.input);
  return Buffer.concat([
    ...outer.rest,
    ...bytesField(MODEL.graph, [...nodes, ...inputs.flatMap(floatsOfAnyShape), ...rest]),
  ]);
}

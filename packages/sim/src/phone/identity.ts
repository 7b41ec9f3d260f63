import { createHash } from "node:crypto";

export interface Model {
  productType: string;
  modelName: string;
  /** The iOS version. */
  version: string;
  build: string;
  /** Portrait points at the standard zoom. */
  width: number;
  height: number;
  scale: number;
  /** A Face ID phone has no Home button. */
  faceId: boolean;
}

export interface Identity extends Model {
  name: string;
  udid: string;
  serialNumber: string;
  language: string;
  /** Per cent. */
  battery: number;
}

const NAMES = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf"];

type ModelRow = [
  productType: string,
  modelName: string,
  version: string,
  build: string,
  width: number,
  height: number,
  scale: number,
];

const MODELS: [ModelRow, ...ModelRow[]] = [
  ["iPhone17,1", "iPhone 16 Pro", "27.0", "24A335", 402, 874, 3],
  ["iPhone15,4", "iPhone 15", "26.4", "23E246", 393, 852, 3],
  ["iPhone17,2", "iPhone 16 Pro Max", "27.2", "24C55", 440, 956, 3],
  ["iPhone14,6", "iPhone SE (3rd generation)", "26.6.2", "23G90", 375, 667, 2],
  ["iPhone14,5", "iPhone 13", "27.1", "24B83", 390, 844, 3],
  ["iPhone12,1", "iPhone 11", "26.5", "23F77", 414, 896, 2],
  ["iPhone15,5", "iPhone 15 Plus", "27.0.1", "24A348", 430, 932, 3],
];

const HOME_BUTTON_MODEL = "iPhone14,6";

/** The identity of a fleet's phone number `index`, from 0. The same seed gives the same UDID. */
export function makeIdentity(index: number, seed: string): Identity {
  const [productType, modelName, version, build, width, height, scale] = MODELS[index % MODELS.length] ?? MODELS[0];
  const hex = createHash("sha256").update(`${seed}:${index}`).digest("hex").toUpperCase();
  return {
    name: NAMES[index] ?? `phone-${index + 1}`,
    udid: `00008130-${hex.slice(0, 16)}`,
    serialNumber: hex.slice(16, 26),
    language: "en",
    battery: 100 - ((index * 9) % 60),
    faceId: productType !== HOME_BUTTON_MODEL,
    productType,
    modelName,
    version,
    build,
    width,
    height,
    scale,
  };
}

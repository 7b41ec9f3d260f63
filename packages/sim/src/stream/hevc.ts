/** One picture's NAL units, without start codes. */
export type AccessUnit = Buffer[];

const START_CODE = Buffer.from([0, 0, 1]);
const FIRST_NON_SLICE_TYPE = 32;
const LAST_PREFIX_TYPE = 35;
const PREFIX_SEI = 39;

export function nalType(nal: Buffer): number {
  return (nal.readUInt8(0) >> 1) & 0x3f;
}

export function isSlice(nal: Buffer): boolean {
  return nalType(nal) < FIRST_NON_SLICE_TYPE;
}

/** Splits an Annex B byte stream. */
export function splitNals(bytes: Buffer): Buffer[] {
  const nals: Buffer[] = [];
  for (let start = bytes.indexOf(START_CODE); start >= 0;) {
    const from = start + START_CODE.length;
    start = bytes.indexOf(START_CODE, from);
    let end = start < 0 ? bytes.length : start;
    while (end > from && bytes[end - 1] === 0) end--;
    if (end - from > 2) nals.push(bytes.subarray(from, end));
  }
  return nals;
}

function canStartPicture(nal: Buffer): boolean {
  if (isSlice(nal)) return (nal.readUInt8(2) & 0x80) !== 0;
  return nalType(nal) <= LAST_PREFIX_TYPE || nalType(nal) === PREFIX_SEI;
}

export function splitAccessUnits(bytes: Buffer): AccessUnit[] {
  const units: AccessUnit[] = [];
  for (const nal of splitNals(bytes)) {
    const current = units.at(-1);
    if (!current || (canStartPicture(nal) && current.some(isSlice))) units.push([nal]);
    else current.push(nal);
  }
  return units.filter((unit) => unit.some(isSlice));
}

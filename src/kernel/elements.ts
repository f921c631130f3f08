// Compares two copies of a memory, element by element.
import type { Difference } from "./protocol.js";

function halfValue(bits: number) {
  const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

interface ElementType {
  bytes: number;
  read(view: DataView, at: number): number | bigint;
  /** The relative error that rounding in another order explains. Integers have none. */
  tolerance?: number;
}

export const elementTypes = {
  byte: { bytes: 1, read: (view, at) => view.getUint8(at) },
  uchar: { bytes: 1, read: (view, at) => view.getUint8(at) },
  char: { bytes: 1, read: (view, at) => view.getInt8(at) },
  ushort: { bytes: 2, read: (view, at) => view.getUint16(at, true) },
  short: { bytes: 2, read: (view, at) => view.getInt16(at, true) },
  uint: { bytes: 4, read: (view, at) => view.getUint32(at, true) },
  int: { bytes: 4, read: (view, at) => view.getInt32(at, true) },
  ulong: { bytes: 8, read: (view, at) => view.getBigUint64(at, true) },
  long: { bytes: 8, read: (view, at) => view.getBigInt64(at, true) },
  half: { bytes: 2, read: (view, at) => halfValue(view.getUint16(at, true)), tolerance: 2e-3 },
  float: { bytes: 4, read: (view, at) => view.getFloat32(at, true), tolerance: 1e-5 },
  double: { bytes: 8, read: (view, at) => view.getFloat64(at, true), tolerance: 1e-12 },
} satisfies Record<string, ElementType>;

export type TypeName = keyof typeof elementTypes;

/** The scalar in a built-in type's name, such as "float4*". */
export function scalarOf(type: string): TypeName | undefined {
  const name = type.replace("unsigned ", "u").replace(/^atomic_|\d*\s*\*?$/g, "");
  return name !== "byte" && Object.hasOwn(elementTypes, name) ? (name as TypeName) : undefined;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A sum that nearly cancels has the error of its terms, so small values are judged against a typical one. */
function medianMagnitude(view: DataView, type: ElementType, elements: number) {
  const step = Math.ceil(elements / 1000) | 1;
  const sample = Array.from({ length: elements / step }, (_, index) => type.read(view, index * step * type.bytes));
  const magnitudes = sample.map((value) => Math.abs(Number(value))).filter((value) => value && Number.isFinite(value));
  return magnitudes.sort((a, b) => a - b)[magnitudes.length >> 1] ?? 0;
}

/** Undefined if every element is the same. A NaN is the same as any other. */
export function compareElements(
  expected: Uint8Array,
  actual: Uint8Array,
  typeName: TypeName,
  tolerance?: number,
): Omit<Difference, "argument"> | undefined {
  const name = expected.length % elementTypes[typeName].bytes ? "byte" : typeName;
  const type: ElementType = elementTypes[name];
  const allowed = type.tolerance === undefined ? -1 : (tolerance ?? type.tolerance);
  const [wanted, got] = [viewOf(expected), viewOf(actual)];
  const elements = expected.length / type.bytes;
  const typical = medianMagnitude(wanted, type, elements);
  let [differing, notFinite, firstNear, firstFar, largestError, largestRelativeError] = [0, 0, -1, -1, 0, 0];
  for (let index = 0; index < elements; index++) {
    const a = type.read(wanted, index * type.bytes);
    const b = type.read(got, index * type.bytes);
    if (Object.is(a, b)) continue;
    const error = Math.abs(typeof a === "bigint" ? Number(a - BigInt(b)) : a - Number(b));
    const relative = error === 0 ? 0 : error / (Math.max(Math.abs(Number(a)), typical) || error);
    if (differing++ === 0) firstNear = index;
    if (firstFar < 0 && !(relative <= allowed)) firstFar = index;
    if (!Number.isFinite(error)) {
      notFinite++;
      continue;
    }
    largestError = Math.max(largestError, error);
    largestRelativeError = Math.max(largestRelativeError, relative);
  }
  if (differing === 0) return undefined;
  const index = firstFar < 0 ? firstNear : firstFar;
  const spelled = (view: DataView) => {
    const value = type.read(view, index * type.bytes);
    return String(name === "float" ? Number(Number(value).toPrecision(9)) : value);
  };
  const first = { index, expected: spelled(wanted), actual: spelled(got) };
  const outputs = firstFar < 0 ? "close" : "different";
  return { type: name, outputs, elements, differing, first, notFinite, largestError, largestRelativeError };
}

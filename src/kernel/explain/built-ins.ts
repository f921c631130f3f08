// What a call of each of OpenCL C's built-in functions counts as.
import type { Operation } from "./explanation.js";
import type { Type } from "./syntax.js";

export type Direction = "load" | "store" | "update";

export interface BuiltIn {
  operation?: [Operation, number];
  /** The argument that points at the memory which it reads or writes. */
  pointer?: { argument: number; direction: Direction };
  /** For vloadN and vstoreN: the lanes moved, and the elements in one step of the offset before the pointer. */
  vector?: { lanes: number; step: number };
  /** It moves memory in a way that is not followed. */
  isUncounted?: boolean;
}

const free = /^(get_|convert_|to_(global|local|private)$|shuffle2?$|prefetch$|printf$|wait_group_events$)|_fence$/;
const transcendental = /^(a?(sin|cos|tan)|exp|log(2|10|1p)?$|pow|rootn|cbrt|erf|[lt]gamma)/;

export function describeBuiltIn(name: string, result: Type, args: Type[]): BuiltIn {
  if (free.test(name)) return {};
  const vector = /^v(load|store)(a?)(?:_half)?(\d*)(?:_rt[eznp])?$/.exec(name);
  if (vector) {
    const lanes = Number(vector[3] || 1);
    return {
      pointer: { argument: args.length - 1, direction: vector[1] as Direction },
      vector: { lanes, step: vector[2] && lanes === 3 ? 4 : lanes },
    };
  }
  if (/^atom(ic)?_/.test(name)) {
    const direction = /_load/.test(name) ? "load" : /_(store|init|clear)/.test(name) ? "store" : "update";
    return { operation: ["atomic", 1], pointer: { argument: 0, direction } };
  }
  if (/^read_image/.test(name)) return { operation: ["imageRead", 1] };
  if (/^write_image/.test(name)) return { operation: ["imageWrite", 1] };
  if (/barrier$/.test(name)) return { operation: ["barrier", 1] };

  const lanes = Math.max(result.lanes, ...args.map((type) => type.lanes));
  if (/^(mad|fma|mad24|mad_hi|mad_sat)$/.test(name)) return { operation: [result.arithmetic, 2 * lanes] };
  if (/^(mul24|mul_hi|(native|half)_(divide|recip))$/.test(name)) return { operation: [result.arithmetic, lanes] };
  if (name === "mix") return { operation: [result.arithmetic, 3 * lanes] };
  if (name === "dot") return { operation: [result.arithmetic, 2 * lanes - 1] };
  if (name === "cross") return { operation: [result.arithmetic, 9] };
  const kind = transcendental.test(name) ? "transcendental" : "builtIn";
  if (/^(sincos|fract|modf|frexp|lgamma_r|remquo)$/.test(name)) {
    return { operation: [kind, lanes], pointer: { argument: args.length - 1, direction: "store" } };
  }
  const movesMemory = /block_(read|write)|_pipe|^enqueue_/.test(name);
  if (movesMemory || args.some((type) => type.isPointer && type.pointee.space !== "private")) {
    return { isUncounted: true };
  }
  return { operation: [kind, lanes] };
}

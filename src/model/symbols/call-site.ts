// Which frame of a stack is the program's own.
import { basename } from "node:path";
import type { SourceFrame } from "./source-lines.js";

/** One function's place in a stack. Functions that were inlined share a module and an offset. */
export interface Frame extends SourceFrame {
  /** The path of the executable or library. */
  module: string;
  /** In hexadecimal: an address within the call, as addr2line takes it. */
  offset: string;
}

export const NO_MODULE = "[generated code]";

const loaders = /^lib(queuescope|OpenCL|ze_(loader|tracing_layer|validation_layer))\.so/;
const runtimes =
  /^(ld-linux|_ctypes|_cffi_backend|lib(c|pthread|stdc\+\+|c\+\+|ffi|sycl[-\w]*|ur_\w+|pi_\w+|umf|omptarget|[ag]?omp|iomp5|[at]san)[-.])/;
const wrapperFiles = /^\/usr\/(local\/)?include\/|\/include\/(c\+\+|sycl|boost)\/|(^|\/)(opencl|cl2?)\.hpp$/;
const wrapperFunctions = /^(cl|sycl|std|__gnu_cxx|boost::compute)::|^_start$/;
const systemModules = /^\/(usr\/)?(lib(64)?|bin)\//;

/** A function's qualified name, without its return type, template arguments and parameters. */
export function bareName(name: string): string {
  const parts = name
    .replaceAll("(anonymous namespace)::", "")
    .match(/\boperator ?(?:\(\)|[<>=!+\-*/%&|^~[\]]+|\w+)|\{lambda[^}]*\}|'lambda\d*'|./gs);
  let depth = 0;
  let bare = "";
  for (const part of parts ?? []) {
    if (part === "<" || part === "(") depth++;
    else if (part === ">" || part === ")") depth--;
    else if (depth === 0) bare += /^.lambda/.test(part) ? "{lambda}" : part.replace("operator ", "operator\0");
  }
  const words = bare.replace(/ (const|volatile|&&?)(?= |::|$)/g, "").split(" ");
  return (depth === 0 && words.findLast(Boolean)?.replaceAll("\0", " ")) || name;
}

export const isInLoader = ({ module }: Frame): boolean => loaders.test(basename(module));

/** Stacks share their frames. */
const wrappers = new WeakMap<Frame, boolean>();

function isWrapper(frame: Frame): boolean {
  const answer =
    wrappers.get(frame) ??
    (isInLoader(frame) ||
      runtimes.test(basename(frame.module)) ||
      wrapperFiles.test(frame.file ?? "") ||
      wrapperFunctions.test(bareName(frame.function ?? "")));
  wrappers.set(frame, answer);
  return answer;
}

/** `frames` start with the innermost. */
export function chooseCallSite(frames: Frame[]): Frame | null {
  const first = frames.find((frame) => !isWrapper(frame));
  if (!first) return frames.find((frame) => !isInLoader(frame)) ?? frames[0] ?? null;
  if (!systemModules.test(first.module)) return first;
  // A system library gives way to a line of the program, but not to an interpreter's insides.
  return frames.find((frame) => frame.line && !systemModules.test(frame.module) && !isWrapper(frame)) ?? first;
}

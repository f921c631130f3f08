// A stack's frames, and their names.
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
/** A Python frame has this for its module, and the offset 0x0. */
export const PYTHON_MODULE = "[python]";

const loaders = /^lib(queuescope|OpenCL|ze_(loader|tracing_layer|validation_layer))\.so/;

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

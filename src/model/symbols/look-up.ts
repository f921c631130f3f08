// From a recorded module and addresses in it to functions and lines, if the file on disk is still that module.

import { type BigIntStats, closeSync, fstatSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Stored } from "../../format/records.js";
import { demangle } from "../../text/kernel-name.js";
import { ElfFile, openRegularFile } from "./elf.js";
import { type SourceFrame, sourceLines } from "./source-lines.js";

type StoredModule = Stored<"module">;

export type SymbolProblem = "gone" | "changed" | "no-tool" | "tool-failed";

export interface ModuleSymbols {
  /** Innermost first. An address that is missing here has neither a function nor a line. */
  frames: Map<number, SourceFrame[]>;
  problem: SymbolProblem | null;
}

const BUILD_ID_DIGITS = 64;

/** By the identity of the file as it is now. The processes of one job mostly ask the same. */
const answered = new Map<string, ModuleSymbols>();

function isSameFile(module: StoredModule, file: ElfFile, { size, mtimeNs }: BigIntStats): boolean {
  if (!file.isElf || file.buildId().slice(0, BUILD_ID_DIGITS) !== module.buildId) return false;
  return module.buildId !== "" || (size === module.fileBytes && mtimeNs === module.modifiedNs);
}

/** A compiler's copies and parts of a function, such as `solve.constprop.0` or `main.cold`, are that function. */
function withoutCloneMarks(name: string): string {
  return name.replace(/( \[clone [.\w]+\]| \(\.[.\w]+\)|\.(cold|part|isra|constprop|lto_priv|llvm)(\.\d+)?)+$/, "");
}

function learn(known: ModuleSymbols, path: string, file: ElfFile, addresses: number[], timeoutMs: number): void {
  const isWorthAsking = !known.problem && timeoutMs > 0;
  const answer = isWorthAsking ? sourceLines(path, addresses, timeoutMs) : undefined;
  if (answer && "failure" in answer) known.problem = answer.failure;
  if (!answer) known.problem ??= "tool-failed";
  const lines = answer && "lines" in answer ? answer.lines : new Map<number, SourceFrame[]>();
  const symbols = file.functionsAt(addresses);
  for (const address of addresses) {
    const symbol = symbols.get(address);
    const frames =
      lines.get(address) ?? (symbol ? [{ function: demangle(withoutCloneMarks(symbol)), file: null, line: null }] : []);
    for (const frame of frames) frame.function &&= withoutCloneMarks(frame.function);
    known.frames.set(address, frames);
  }
}

function lookUpIn(path: string, module: StoredModule, addresses: number[], timeoutMs: number): ModuleSymbols {
  const fd = openRegularFile(path);
  if (fd === null) return { frames: new Map(), problem: "gone" };
  try {
    const status = fstatSync(fd, { bigint: true });
    const file = new ElfFile(fd, Number(status.size));
    if (!isSameFile(module, file, status)) return { frames: new Map(), problem: "changed" };
    const key = [path, module.buildId, status.ino, status.size, status.ctimeNs].join();
    const known = answered.get(key) ?? { frames: new Map(), problem: null };
    answered.set(key, known);
    const unknown = addresses.filter((address) => !known.frames.has(address));
    if (unknown.length > 0) learn(known, path, file, unknown, timeoutMs);
    if (unknown.length === 0 || statSync(path, { bigint: true, throwIfNoEntry: false })?.ctimeNs === status.ctimeNs)
      return known;
    // A build replaced the file while the tool was reading it.
    answered.delete(key);
    return { frames: new Map(), problem: "changed" };
  } finally {
    closeSync(fd);
  }
}

/**
 * A copy in `sysroot`, under the module's path or its bare name, comes before this machine's file. The tools are given
 * up on after `timeoutMs`.
 */
export function lookUpSymbols(
  module: StoredModule,
  addresses: number[],
  timeoutMs: number,
  sysroot?: string,
): ModuleSymbols {
  const copies = sysroot ? [module.path, basename(module.path)].map((name) => join(sysroot, name)) : [];
  let problem: SymbolProblem = "gone";
  for (const path of [...copies, module.path]) {
    const found = lookUpIn(path, module, addresses, timeoutMs);
    if (found.problem === "changed") problem = "changed";
    else if (found.problem !== "gone") return found;
  }
  return { frames: new Map(), problem };
}

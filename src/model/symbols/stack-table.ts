import type { Stored } from "../../format/records.js";
import { entryOf } from "../../math/arithmetic.js";
import type { Frame } from "./call-site.js";
import { chooseCallSite, NO_MODULE } from "./call-site.js";
import type { SymbolProblem } from "./look-up.js";
import { lookUpSymbols } from "./look-up.js";

/** For one module, and for all of a process's. A debug link can lead a tool to a file that never ends. */
const MODULE_TIMEOUT_MS = 60_000;
const PROCESS_TIMEOUT_MS = 180_000;

/** One process's distinct stacks, as addresses. */
export class StackTable {
  readonly all = new Map<number, Stored<"stack">>();
  /** Code in no module has the id 0, which is not here. */
  readonly modules = new Map<number, Stored<"module">>();
}

/** The same stacks, as functions and lines. */
export class Symbols {
  /** Why modules lack functions or lines that they could have had, by path. */
  readonly problems = new Map<string, SymbolProblem>();
  /** By module, then by offset. Stacks share their frames. */
  private readonly frames = new Map<number, Map<number, Frame[]>>();
  private readonly sites = new Map<number, Frame | null>();

  private constructor(private readonly stacks: StackTable) {}

  /** Runs the symbolizer on every module, which can take seconds. */
  static lookUp(stacks: StackTable): Symbols {
    const symbols = new Symbols(stacks);
    for (const { addresses } of stacks.all.values()) {
      for (const { module, offset } of addresses) entryOf(symbols.frames, module, () => new Map()).set(offset, []);
    }
    const deadline = performance.now() + PROCESS_TIMEOUT_MS;
    for (const [id, frames] of symbols.frames) {
      const module = stacks.modules.get(id);
      const timeoutMs = Math.min(MODULE_TIMEOUT_MS, deadline - performance.now());
      // The kernel's own library, which a signal can interrupt, has no file.
      const hasFile = module && !module.path.startsWith("linux-vdso");
      const found = hasFile ? lookUpSymbols(module, [...frames.keys()], timeoutMs) : undefined;
      if (module && found?.problem) symbols.problems.set(module.path, found.problem);
      for (const offset of frames.keys()) {
        const place = { module: module?.path ?? (id ? "[unknown]" : NO_MODULE), offset: `0x${offset.toString(16)}` };
        const known = found?.frames.get(offset);
        const sources = known?.length ? known : [{ function: null, file: null, line: null }];
        frames.set(
          offset,
          sources.map((source) => ({ ...source, ...place })),
        );
      }
    }
    return symbols;
  }

  /** Innermost first, with inlined functions. Empty for a stack that the trace does not have. */
  framesOf(stack: number): Frame[] {
    return (
      this.stacks.all
        .get(stack)
        ?.addresses.flatMap(({ module, offset }) => this.frames.get(module)?.get(offset) ?? []) ?? []
    );
  }

  /** Whether it reaches its thread's first function. */
  isWhole(stack: number): boolean {
    return this.stacks.all.get(stack)?.isWhole ?? false;
  }

  /** The first frame of the program's own code. Null for stack 0. */
  callSiteOf(stack: number): Frame | null {
    return stack === 0 ? null : entryOf(this.sites, stack, () => chooseCallSite(this.framesOf(stack)));
  }
}

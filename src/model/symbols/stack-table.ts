import { pythonLineBits, pythonModule } from "../../format/generated/layout.js";
import type { Stored } from "../../format/records.js";
import { entryOf } from "../../math/arithmetic.js";
import type { CallSite } from "../terms.js";
import type { Frame } from "./call-site.js";
import { NO_MODULE, PYTHON_MODULE } from "./call-site.js";
import type { SymbolProblem } from "./look-up.js";
import { lookUpSymbols } from "./look-up.js";
import { calledFunction, OwnCode } from "./own-code.js";

/** For one module, and for all of a process's. A debug link can lead a tool to a file that never ends. */
const MODULE_TIMEOUT_MS = 60_000;
const PROCESS_TIMEOUT_MS = 180_000;
/** Two are often a warm-up and the real thing. */
const LEAST_CALLERS_OF_A_WRAPPER = 3;

/** One process's distinct stacks, as addresses. */
export class StackTable {
  readonly all = new Map<number, Stored<"stack">>();
  /** Code in no module has the id 0, which is not here. */
  readonly modules = new Map<number, Stored<"module">>();
  readonly pythonCodes = new Map<number, Stored<"pythonCode">>();
  /** The folder that may hold copies of the modules, for a trace from another machine. */
  sysroot: string | undefined;
}

function pythonFrame({ pythonCodes }: StackTable, offset: number): Frame {
  const code = pythonCodes.get(Math.floor(offset / 2 ** pythonLineBits));
  const line = (code && offset % 2 ** pythonLineBits) || null;
  return { function: code?.name ?? null, file: code?.file ?? null, line, module: PYTHON_MODULE, offset: "0x0" };
}

/** The same stacks, as functions and lines. */
export class Symbols {
  /** Why modules lack functions or lines that they could have had, by path. */
  readonly problems = new Map<string, SymbolProblem>();
  /** By module, then by offset. Stacks share their frames. */
  private readonly frames = new Map<number, Map<number, Frame[]>>();
  private readonly sites = new Map<number, CallSite | null>();
  private knownOwnCode: OwnCode | undefined;

  private constructor(
    private readonly stacks: StackTable,
    readonly skipFrames: readonly string[],
  ) {}

  /** Runs the symbolizer on every module, which can take seconds. */
  static lookUp(stacks: StackTable, skipFrames: readonly string[] = []): Symbols {
    const symbols = new Symbols(stacks, skipFrames);
    for (const { addresses } of stacks.all.values()) {
      for (const { module, offset } of addresses) entryOf(symbols.frames, module, () => new Map()).set(offset, []);
    }
    const deadline = performance.now() + PROCESS_TIMEOUT_MS;
    for (const [id, frames] of symbols.frames) {
      if (id === pythonModule) {
        for (const offset of frames.keys()) frames.set(offset, [pythonFrame(stacks, offset)]);
        continue;
      }
      const module = stacks.modules.get(id);
      const timeoutMs = Math.min(MODULE_TIMEOUT_MS, deadline - performance.now());
      // The kernel's own library, which a signal can interrupt, has no file.
      const hasFile = module && !module.path.startsWith("linux-vdso");
      const found = hasFile ? lookUpSymbols(module, [...frames.keys()], timeoutMs, stacks.sysroot) : undefined;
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

  /** Where the call site is in `framesOf`; -1 for a stack without frames. */
  siteDepthOf(stack: number): number {
    return this.ownCode().siteDepthIn(this.framesOf(stack));
  }

  /** The line that the user would edit. Null for stack 0. */
  callSiteOf(stack: number): CallSite | null {
    return entryOf(this.sites, stack, () => {
      const [frames, depth] = [this.framesOf(stack), this.siteDepthOf(stack)];
      const libraryFunction = calledFunction(frames.slice(0, depth));
      return depth < 0 ? null : { ...frames[depth], ...(libraryFunction && { libraryFunction }) };
    });
  }

  /** The user's frame that led to the site's function. One outside a header is preferred, as headers hold helpers. */
  callerOfSite(stack: number): Frame | undefined {
    const frames = this.framesOf(stack);
    const depth = this.ownCode().depthIn(frames, this.siteDepthOf(stack) + 1);
    const callers = frames.slice(depth).filter(({ module }) => depth >= 0 && module === frames[depth].module);
    return callers.find(({ file }) => file && !/\.h(h|pp|xx)?$/.test(file)) ?? callers[0];
  }

  private ownCode(): OwnCode {
    if (!this.knownOwnCode) {
      const stacks = [...this.stacks.all.keys()].map((stack) => this.framesOf(stack));
      this.knownOwnCode = new OwnCode(this.skipFrames);
      this.knownOwnCode.learnThinWrappers(stacks, LEAST_CALLERS_OF_A_WRAPPER);
    }
    return this.knownOwnCode;
  }
}

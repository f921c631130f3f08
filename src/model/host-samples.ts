// What one process's threads were running, under --cpu.

import { basename } from "node:path";
import type { StoredSamples } from "../format/samples.js";
import { entryOf } from "../math/arithmetic.js";
import { Intervals } from "../math/intervals.js";
import type { ProcessModel } from "./process.js";
import { bareName, type Frame } from "./symbols/call-site.js";
import { calledFrame, functionKey, isLibraryWithoutLines, OwnCode, originOf } from "./symbols/own-code.js";
import { StackTable, Symbols } from "./symbols/stack-table.js";

/** A clock, a timer or a spin that two functions share says less than they do. */
const LEAST_CALLERS_OF_A_WRAPPER = 2;

export interface HostSample {
  /** From the process's origin. It stands for the period before it. */
  timeNs: number;
  tid: number;
  stack: number;
  /** Its thread was inside an API call, or in the capture library. */
  isInCall: boolean;
}

/** What a sample's time is put down to. */
export interface HostPlace {
  /** The user's function, or the library's that it called. In brackets, a module without a name for it. */
  function: string;
  module: string;
  /** The user's own line. */
  file: string | null;
  line: number | null;
  /** The innermost function that has a name. */
  innermost: string | null;
  /** Of the frame that names it; -1 for an empty stack. */
  depth: number;
}

function stackTableOf({ modules, stacks }: StoredSamples): StackTable {
  const table = new StackTable();
  for (const [at, { path, buildId, fileBytes, modifiedNs }] of modules.entries()) {
    const file = { path, buildId, fileBytes: BigInt(fileBytes), modifiedNs: BigInt(modifiedNs) };
    table.modules.set(at + 1, { id: at + 1, loadAddress: 0n, ...file });
  }
  const isInC = ([module]: number[] = []): boolean =>
    /\/(libc|libpthread|ld-linux)[-.][^/]*$/.test(modules[module - 1]?.path);
  for (const [at, frames] of stacks.entries()) {
    // A thread begins in the C library, or in the program's _start above it.
    const isWhole = frames.length > 1 && (isInC(frames.at(-1)) || (frames.length > 3 && isInC(frames.at(-2))));
    table.all.set(at + 1, { id: at + 1, isWhole, addresses: frames.map(([module, offset]) => ({ module, offset })) });
  }
  return table;
}

export class HostSamples {
  readonly periodNs: number;
  readonly isUserOnly: boolean;
  /** Nothing was sampled after this. */
  readonly stopNs: number;
  /** In order of time, without those of pauses and of the other programs that had the pid. */
  readonly all: HostSample[];
  readonly symbols: Symbols;
  private readonly ownCode: OwnCode;
  private readonly places = new Map<number, HostPlace>();

  constructor(
    stored: StoredSamples,
    { header, host, lifetimeNs, coverage }: ProcessModel,
    skipFrames: readonly string[],
  ) {
    const shiftNs = Number(BigInt(stored.originNs) - header.originRawNs);
    this.periodNs = stored.periodNs;
    this.isUserOnly = stored.isUserOnly;
    this.stopNs = Math.min(lifetimeNs, (stored.stopNs ?? Number.POSITIVE_INFINITY) + shiftNs);

    const steps = new Map<number, number[]>();
    for (let step = 0; step < host.length; step++) entryOf(steps, host.tid.at(step), () => []).push(step);
    const [startOf, endOf] = [(step: number) => host.startNs.at(step), (step: number) => host.endNs.at(step)];
    const calls = new Map([...steps].map(([tid, ofThread]) => [tid, Intervals.of(ofThread, startOf, endOf)]));
    this.all = stored.samples.flatMap(([storedNs, tid, stack]) => {
      const timeNs = storedNs + shiftNs;
      if (timeNs < 0 || timeNs > lifetimeNs || coverage.paused.covered(timeNs, timeNs + 1) > 0) return [];
      return { timeNs, tid, stack, isInCall: (calls.get(tid)?.covered(timeNs, timeNs + 1) ?? 0) > 0 };
    });

    const table = stackTableOf(stored);
    const used = new Set(this.all.map(({ stack }) => stack));
    for (const stack of table.all.keys()) if (!used.has(stack)) table.all.delete(stack);
    this.symbols = Symbols.lookUp(table, skipFrames);
    this.ownCode = new OwnCode(skipFrames);
    const stacks = [...used].map((stack) => this.symbols.framesOf(stack));
    this.ownCode.learnThinWrappers(stacks, LEAST_CALLERS_OF_A_WRAPPER, functionKey);
  }

  placeOf(stack: number): HostPlace {
    return entryOf(this.places, stack, () => this.findPlace(this.symbols.framesOf(stack)));
  }

  private findPlace(frames: Frame[]): HostPlace {
    let ownDepth = this.ownCode.depthIn(frames);
    while (ownDepth >= 0 && isLibraryWithoutLines(frames[ownDepth]))
      ownDepth = this.ownCode.depthIn(frames, ownDepth + 1);
    const outer = frames.findIndex((frame, depth) => depth === ownDepth || originOf(frame) === "interpreter");
    const libraries = frames
      .slice(0, outer < 0 ? undefined : outer)
      .filter((frame) => originOf(frame) === "library" || isLibraryWithoutLines(frame));
    const own = outer === ownDepth ? frames[ownDepth] : undefined;
    const named = calledFrame(libraries) ?? (own?.function ? own : (libraries[0] ?? frames[outer] ?? frames[0]));
    const depth = frames.indexOf(named);
    const innermost = frames.slice(0, depth + 1).find((frame) => frame.function)?.function;
    return {
      function: named ? nameOf(named, named === own) : "[unknown]",
      module: named?.module ?? "[unknown]",
      file: own?.file ?? null,
      line: own?.line ?? null,
      innermost: innermost ? bareName(innermost) : null,
      depth,
    };
  }
}

function nameOf(frame: Frame, isOwn: boolean): string {
  if (originOf(frame) === "interpreter") return "[Python]";
  if (!frame.function) return basename(frame.module).replace(/^[^[].*/s, "[$&]");
  return isOwn ? frame.function : bareName(frame.function);
}

import { readSamples } from "../format/samples.js";
import { sum } from "../math/arithmetic.js";
import { Intervals } from "../math/intervals.js";
import { rowsWhere } from "../math/rows.js";
import { inferPlaces } from "../model/commands/inferred-places.js";
import type { OperationSums } from "../model/commands/sums.js";
import { CommandSums, sumByOperation } from "../model/commands/sums.js";
import { Graph } from "../model/graph/graph.js";
import { HostSamples } from "../model/host-samples.js";
import type { LossReason } from "../model/losses.js";
import type { ProcessModel } from "../model/process.js";
import type { SymbolProblem } from "../model/symbols/look-up.js";
import { Symbols } from "../model/symbols/stack-table.js";
import type { CallSite } from "../model/terms.js";
import { hasCallSite } from "../model/vocabulary.js";
import type { CallSums } from "./call-sums.js";
import type { Caveats } from "./caveats.js";
import type { Cut } from "./selection.js";
import type { StackTime } from "./stack-times.js";
import { timesByStack } from "./stack-times.js";

const symbolLosses: Record<SymbolProblem, LossReason | null> = {
  changed: "changed-binary",
  gone: "missing-binary",
  "tool-failed": "unread-binary",
  "no-tool": null,
};

/** What a selection takes of one process: all of it, unless there is a cut. */
export class ProcessPart {
  /** Of its commands, in the order of their enqueues. */
  readonly rows: Uint32Array;
  /** Without a cut, this and `calls` take in the running totals. */
  readonly operations: OperationSums[];
  /** The time that it covers, from the process's origin. */
  readonly during: Intervals;
  private knownSamples: HostSamples | null | undefined;
  private knownGraph: Graph | undefined;
  private knownStacks: { symbols: Symbols; times: StackTime[] } | undefined;

  constructor(
    readonly process: ProcessModel,
    readonly calls: CallSums,
    readonly cut: Cut | null,
    private readonly caveats: Caveats,
    private readonly skipFrames: readonly string[] = [],
  ) {
    this.rows = this.rowsAmong(process.rows);
    this.operations = sumByOperation(process, this.rows).concat(cut ? [] : process.operationTotals);
    this.during = cut?.during ?? Intervals.ofSpans([{ startNs: 0, endNs: process.lifetimeNs }]);
    if (!cut) for (const totals of process.totals.calls) calls.addTotals(totals);
  }

  holds(tid: number, timeNs: number): boolean {
    return this.cut === null || this.cut.holds(tid, timeNs);
  }

  holdsStep(step: number): boolean {
    return this.cut === null || this.cut.holds(this.process.host.tid.at(step), this.process.host.startNs.at(step));
  }

  rowsAmong(rows: Uint32Array): Uint32Array {
    const [{ commands, times }, cut] = [inferPlaces(this.process).process, this.cut];
    if (!cut) return rows;
    return rowsWhere(rows, (row) => {
      const enqueueNs = commands.callStartNs.at(row);
      return cut.holds(commands.operation(row).tid, enqueueNs, times.isPlaced(row) ? times.startNs.at(row) : enqueueNs);
    });
  }

  /** The commands that keep a device busy. */
  workSums(): CommandSums {
    return CommandSums.of(this.operations.filter(({ operation }) => operation.isWork));
  }

  /** Of the whole process. It is built on the first call. */
  graph(): Graph {
    this.knownGraph ??= new Graph(this.process);
    return this.knownGraph;
  }

  /** The first call runs the symbolizer, and adds what it lacks to the losses. `times` all have a call site. */
  symbolize(): { symbols: Symbols; times: StackTime[] } {
    if (this.knownStacks) return this.knownStacks;
    const { process, calls, caveats } = this;
    const symbols = Symbols.lookUp(process.stacks, this.skipFrames);
    const times = timesByStack(calls, this.operations).filter(({ stack }) => symbols.callSiteOf(stack));
    if (process.coverage.settings.stacks)
      caveats.lose("calls-without-stack", calls.count(hasCallSite) - sum(times, (time) => time.calls));
    this.addSymbolProblems(symbols);
    if (times.some(({ stack }) => !symbols.isWhole(stack))) {
      caveats.note(
        "short-stacks",
        "Some stacks lack their outer frames: they are deeper than 128, or pass through code without unwind tables.",
      );
    }
    this.knownStacks = { symbols, times };
    return this.knownStacks;
  }

  /** Null without --stacks. */
  callSiteOf(stack: number): CallSite | null {
    return stack === 0 ? null : this.symbolize().symbols.callSiteOf(stack);
  }

  /** Of the whole process; null without --cpu. The first call runs the symbolizer. */
  hostSamples(): HostSamples | null {
    if (this.knownSamples !== undefined) return this.knownSamples;
    const { process, caveats } = this;
    const stored = readSamples(process.path, process.hostName, process.pid);
    this.knownSamples = null;
    if (stored && "problem" in stored) caveats.loseOnce("unreadable-file", stored.problem);
    else if (stored) {
      this.knownSamples = new HostSamples(stored, process, this.skipFrames);
      this.addSymbolProblems(this.knownSamples.symbols);
      caveats.lose("lost-samples", stored.lost);
      if (this.knownSamples.stopNs < process.lifetimeNs) caveats.lose("samples-stopped", 1);
    }
    return this.knownSamples;
  }

  private addSymbolProblems(symbols: Symbols): void {
    const { caveats } = this;
    for (const [path, problem] of symbols.problems) {
      const reason = symbolLosses[problem];
      if (reason) caveats.loseOnce(reason, path);
      else caveats.note("no-symbolizer", "Call sites have no source lines: install llvm-symbolizer or addr2line.");
    }
  }
}

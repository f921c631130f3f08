// A trace's single events, for the library and the tables, which may ask for them in any order and more than once.
import { callBatches } from "../model/call-scan.js";
import { errorName } from "../model/error-names.js";
import { loadProcess, type ProcessModel, withTraceFile } from "../model/process.js";
import type { ProcessChoice, TracedProcess } from "../model/run/trace.js";
import {
  apiOfFunction,
  backendOfCall,
  CallFlag,
  functionName,
  functionOfCall,
  StageCode,
} from "../model/vocabulary.js";
import { CallTallies } from "../read/call-sums.js";
import { Caveats } from "../read/caveats.js";
import { type Omissions, overlaps, type TimeWindow, TraceWalk } from "../read/read.js";
import { StackTimes } from "../read/stack-times.js";
import type { Note } from "../report/report.js";

export interface ListedProcess extends TracedProcess {
  /** Its place among all of the trace's processes, whichever are chosen. A pid can come again, after an exec. */
  index: number;
  host: string;
  program: string;
}

export interface LoadedProcess {
  model: ProcessModel;
  /** With the running totals. */
  calls: CallTallies;
  /** The stacks that have frames. The first use looks symbols up. */
  stackIds(): number[];
}

/** Times are whole nanoseconds from the trace's start. */
export function* callsOf({ path, originNs }: ListedProcess, window: TimeWindow) {
  for (const batch of callBatches(path)) {
    for (let index = 0; index < batch.length; index++) {
      const { detail, object, tid, startNs: sinceOriginNs, durationNs, result, stack } = batch.at(index);
      const startNs = Math.round(originNs + sinceOriginNs);
      if (!overlaps(window, startNs, startNs + durationNs)) continue;
      yield {
        api: apiOfFunction(functionOfCall(detail)),
        function: functionName(functionOfCall(detail)),
        backend: backendOfCall(detail),
        tid,
        startNs,
        durationNs,
        result,
        error: result === 0 ? null : errorName(result),
        isBlocking: (detail & CallFlag.blocking) !== 0,
        isNested: (detail & CallFlag.nested) !== 0,
        object,
        stack,
      } as const;
    }
  }
}

/** A command without times counts as the moment of its enqueue. */
export function isCommandIn(window: TimeWindow, { commands, times }: ProcessModel, row: number, originNs: number) {
  const enqueueNs = commands.callStartNs[row] || 0;
  const at = (ns: number) => Math.round(originNs + (Number.isNaN(ns) ? enqueueNs : ns));
  return overlaps(window, at(times.startNs[row]), at(times.endNs[row]));
}

export class TraceEvents {
  readonly processes: ListedProcess[];
  private readonly walk: TraceWalk;
  private readonly counted = new Set<ListedProcess>();
  private readonly symbolized = new Set<ListedProcess>();
  private readonly inTotals = { calls: 0, commands: 0, commandTimes: 0 };
  private latest?: { process: ListedProcess; loaded: LoadedProcess };

  constructor(folders: string[], choice: ProcessChoice) {
    this.walk = new TraceWalk(folders, choice);
    const chosen = new Set(this.walk.processes);
    this.processes = this.walk.trace.processes.flatMap((traced, index) =>
      chosen.has(traced)
        ? withTraceFile(traced.path, (_, { host, program }) => ({ ...traced, index, host, program }))
        : [],
    );
  }

  /** Only the latest process is kept. */
  load(process: ListedProcess): LoadedProcess {
    if (this.latest?.process === process) return this.latest.loaded;
    this.latest = undefined;
    const calls = new CallTallies();
    const stackTimes = new StackTimes(calls);
    const isFirst = !this.counted.has(process);
    const model = isFirst ? this.walk.load(process, stackTimes) : loadProcess(process, stackTimes);
    if (isFirst) this.countTotals(model);
    this.counted.add(process);
    for (const totals of model.totals.calls) calls.addTotals(totals, model.header.nsPerTick);

    let ids: number[] | undefined;
    const stackIds = () => {
      const caveats = this.symbolized.has(process) ? new Caveats() : this.walk.caveats;
      this.symbolized.add(process);
      ids ??= [...new Set(stackTimes.finish(model, caveats).map(({ stack }) => stack))].sort((a, b) => a - b);
      return ids;
    };
    this.latest = { process, loaded: { model, calls, stackIds } };
    return this.latest.loaded;
  }

  private countTotals({ totals }: ProcessModel): void {
    for (const { calls } of totals.calls) this.inTotals.calls += calls;
    for (const { queue, count, stages } of totals.commands) {
      if (queue) continue;
      this.inTotals.commands += count;
      this.inTotals.commandTimes += stages[StageCode.running].count;
    }
  }

  /** Reads whichever processes have not been loaded yet. `sumsIn` names where to find what has no row. */
  omissions(sumsIn: { calls: string; commands: string }): Omissions {
    for (const process of this.processes) if (!this.counted.has(process)) this.load(process);
    const { calls, commands, commandTimes } = this.inTotals;
    const { losses, notes } = this.walk.omissions();
    const totals: Note[] = [];
    const count = (amount: number) => amount.toLocaleString("en-US");
    if (calls > 0) {
      const message = `Calls kept only as running totals are not listed singly: ${count(calls)}. See ${sumsIn.calls}.`;
      totals.push({ id: "calls-in-totals", message });
    }
    if (commands + commandTimes > 0) {
      const message =
        `Commands kept only as running totals are not listed singly: ${count(commands)}, ` +
        `and the times of ${count(commandTimes)}. See ${sumsIn.commands}.`;
      totals.push({ id: "commands-in-totals", message });
    }
    return { losses, notes: [...notes, ...totals] };
  }
}

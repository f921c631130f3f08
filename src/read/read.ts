// The one way through a trace. Processes are read one at a time, and only what consumers keep outlives each.

import { CallBatch } from "../format/call-batch.js";
import type { RecordSink } from "../format/decoder.js";
import { TraceError } from "../format/trace-error.js";
import { scanRecords, withTraceFile } from "../format/trace-file.js";
import type { ProcessModel } from "../model/process.js";
import type { CallWatcher } from "../model/process-records.js";
import type { Trace, TracedProcess } from "../model/run/trace.js";
import { chooseProcesses } from "../model/run/trace.js";
import { loadWithinMemory } from "../model/within-memory.js";
import { CallSums } from "./call-sums.js";
import type { Omissions } from "./caveats.js";
import { Caveats } from "./caveats.js";
import { CoverageNotes } from "./coverage-notes.js";
import { addProcessCaveats, addTraceCaveats } from "./find-caveats.js";
import { ProcessPart } from "./part.js";
import type { Cut, Selection } from "./selection.js";
import { PartChooser } from "./selection.js";

export { readingProgress } from "../format/trace-file.js";

export interface Consumer extends CallWatcher {
  /** Comes before a process's calls. */
  begin?(traced: TracedProcess): void;
  /** Comes after them, when the process has been interpreted. */
  take?(part: ProcessPart): void;
}

/** Reads a loaded process's calls and polling loops again, at the same times, and passes on those of the cut. */
export function replayCalls({ path, header, ranges, host }: ProcessModel, watchers: CallWatcher[], cut?: Cut): void {
  // A process that still runs has made more calls since it was loaded.
  const holds = (tid: number, startNs: number): boolean =>
    startNs <= host.lastCallNs && (cut?.holds(tid, startNs) ?? true);
  const kept = new CallBatch();
  const sink: RecordSink = {
    calls(batch) {
      kept.copyFrom(batch, (call) => holds(batch.tid, batch.startsNs[call]));
      if (kept.length > 0) for (const watcher of watchers) watcher.calls?.(kept, ranges);
    },
    polling(loop) {
      if (holds(loop.tid, loop.startNs)) for (const watcher of watchers) watcher.polling?.(loop, ranges);
    },
  };
  withTraceFile(path, (fd) => scanRecords(fd, header, sink));
}

/** `read` drives one from start to end. SQL, the log and the library ask one for processes as they need them. */
export class Reading {
  readonly processes: TracedProcess[];
  readonly caveats = new Caveats();
  /** From the trace's start until the last of the launched programs and of the processes read so far has ended. */
  endNs: number;
  private readonly coverageNotes = new CoverageNotes();
  private readonly chooser: PartChooser;
  private readonly counted = new Set<TracedProcess>();

  constructor(
    readonly trace: Trace,
    readonly selection: Selection = {},
  ) {
    this.processes = chooseProcesses(trace, selection);
    this.chooser = new PartChooser(selection.part ?? {});
    this.endNs = trace.launchedNs;
    addTraceCaveats(this.caveats, trace);
  }

  get isWholeRun(): boolean {
    return this.chooser.isWholeRun;
  }

  /** A process's losses count once, however often it is read. */
  load(traced: TracedProcess, consumers: Consumer[] = []): ProcessPart {
    const calls = new CallSums();
    const watchers = [calls, ...consumers.filter((consumer) => consumer.calls ?? consumer.polling)];
    for (const consumer of consumers) consumer.begin?.(traced);
    // Which calls lie in a part is known only once the whole process has been read.
    const process = loadWithinMemory(traced, this.isWholeRun ? watchers : [], this.selection.mostBytes);
    if (process.coverage.isSummedUp && !this.isWholeRun)
      throw new TraceError("the trace is too large for the memory at hand, so only the whole run can be reported");
    const cut = this.isWholeRun ? null : this.chooser.cut(process);
    if (cut) replayCalls(process, watchers, cut);

    const isFirst = !this.counted.has(traced);
    const part = new ProcessPart(
      process,
      calls,
      cut,
      isFirst ? this.caveats : new Caveats(),
      this.selection.skipFrames,
    );
    if (isFirst) {
      this.counted.add(traced);
      this.coverageNotes.add(process);
      addProcessCaveats(this.caveats, part);
    }
    this.endNs = Math.max(this.endNs, process.originNs + process.lifetimeNs);
    for (const consumer of consumers) consumer.take?.(part);
    return part;
  }

  /** Reads the processes that have not been read yet. */
  loadRest(consumers: Consumer[] = []): this {
    for (const traced of this.processes) if (!this.counted.has(traced)) this.load(traced, consumers);
    this.chooser.requireMatch(this.endNs);
    return this;
  }

  /** Of the processes read so far. */
  omissions(): Omissions {
    return { losses: this.caveats.losses(), notes: [...this.coverageNotes.notes(), ...this.caveats.notes()] };
  }
}

/** Consumers that add losses or notes of their own are made from the reading. */
export function read(
  trace: Trace,
  selection: Selection,
  consumers: Consumer[] | ((reading: Reading) => Consumer[]),
): Reading {
  const reading = new Reading(trace, selection);
  return reading.loadRest(Array.isArray(consumers) ? consumers : consumers(reading));
}

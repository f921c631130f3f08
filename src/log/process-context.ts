import type { StoredArguments } from "../format/arguments.js";
import type { Header } from "../format/header.js";
import { entryOf } from "../math/arithmetic.js";
import { Pauses } from "../model/coverage.js";
import type { RangeStack, UserRange } from "../model/ranges.js";
import { rangeName } from "../model/ranges.js";
import type { Agenda } from "./agenda.js";
import type { Event, LogEntry } from "./entries.js";
import type { LogFilter } from "./filter.js";
import { KernelArguments } from "./kernel-arguments.js";
import { ObjectNames } from "./object-names.js";

/** What all processes of a log share. */
export interface LogContext {
  agenda: Agenda;
  filter: LogFilter;
  print(entry: LogEntry): void;
}

export interface ThreadState {
  /** The inputs of the calls that it is in, outermost first. */
  openInputs: StoredArguments[];
  /** The start of its latest call that was not inside another. */
  outerTicks: number;
}

/** What the readers of one process's threads share. Times are nanoseconds from the trace's start. */
export class ProcessContext {
  readonly names = new ObjectNames();
  readonly kernelArguments = new KernelArguments(this.names.texts);
  /** By a kernel's name id. */
  readonly programs = new Map<number, string | null>();
  /** These two count from the process's origin. */
  readonly pauses = new Pauses();
  readonly ranges = new Map<number, RangeStack>();
  readonly threads = new Map<number, ThreadState>();
  readonly agenda: Agenda;
  readonly filter: LogFilter;
  /** The latest that has been read. */
  latestNs: number;

  /** While the process runs, its header is read again and again. */
  constructor(
    private readonly log: LogContext,
    public header: Header,
    readonly originNs: number,
  ) {
    this.agenda = log.agenda;
    this.filter = log.filter;
    this.latestNs = originNs;
  }

  thread(tid: number): ThreadState {
    return entryOf(this.threads, tid, () => ({ openInputs: [], outerTicks: -1 }));
  }

  describeRange(range: UserRange) {
    return {
      name: rangeName(this.names.texts, range),
      durationNs: range.endNs - range.startNs,
      pausedNs: this.pauses.within(range),
    };
  }

  emit(timeNs: number, tid: number, event: Event): void {
    const { pid, rank } = this.header;
    const entry: LogEntry = { timeNs: Math.round(timeNs), pid, rank, tid: tid || null, ...event };
    if (this.filter.shows(entry)) this.log.print(entry);
  }

  /** The event is made when it is due, as names are given in order of time. */
  schedule(timeNs: number, tid: number, event: () => Event): void {
    this.latestNs = Math.max(this.latestNs, timeNs);
    this.agenda.add(timeNs, () => this.emit(timeNs, tid, event()));
  }
}

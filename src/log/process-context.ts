import type { StoredArguments } from "../format/arguments.js";
import type { Header } from "../format/header.js";
import type { Fields } from "../format/words.js";
import type { Agenda } from "./agenda.js";
import type { Event, LogEntry } from "./entries.js";
import type { LogFilter } from "./filter.js";
import { ObjectNames } from "./object-names.js";
import { PausedClock } from "./paused-clock.js";

/** What all processes of a log share. */
export interface LogContext {
  agenda: Agenda;
  filter: LogFilter;
  print(entry: LogEntry): void;
}

export interface ThreadState {
  /** The inputs of the calls that it is in, outermost first. */
  openInputs: StoredArguments[];
  ranges: { name: number; startNs: number }[];
  /** The start of its latest call that was not inside another. */
  outerTicks: number;
}

/** What the readers of one process's threads share. Times are nanoseconds from the trace's start. */
export class ProcessContext {
  readonly names = new ObjectNames();
  readonly paused = new PausedClock();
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

  toNs(ticks: number): number {
    return this.originNs + ticks * this.header.nsPerTick;
  }

  timeAt(fields: Fields, offset: number): number {
    return this.toNs(fields.since(this.header.originTicks, offset));
  }

  thread(tid: number): ThreadState {
    const state = this.threads.get(tid) ?? { openInputs: [], ranges: [], outerTicks: -1 };
    this.threads.set(tid, state);
    return state;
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

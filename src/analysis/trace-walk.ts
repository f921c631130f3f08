// Goes through a trace's processes for an output that shows single events, and gathers what is missing from them.
import { Outcome } from "../model/command-table.js";
import { loadProcess, type ProcessModel } from "../model/process.js";
import type { CallSink } from "../model/process-reader.js";
import { chooseProcesses, openTrace, type ProcessChoice, type Trace, type TracedProcess } from "../model/trace.js";
import { CommandFlag } from "../model/vocabulary.js";
import { Caveats } from "./caveats.js";
import type { Report } from "./report.js";

/** Nanoseconds from the trace's start. An event that overlaps it is kept whole. */
export interface TimeWindow {
  fromNs?: number;
  toNs?: number;
}

export const overlaps = ({ fromNs = 0, toNs = Number.POSITIVE_INFINITY }: TimeWindow, startNs: number, endNs: number) =>
  endNs >= fromNs && startNs <= toNs;

export type Omissions = Pick<Report, "losses" | "notes">;

export class TraceWalk {
  readonly trace: Trace;
  readonly processes: TracedProcess[];
  readonly caveats = new Caveats();

  constructor(folders: string[], choice: ProcessChoice = {}) {
    this.trace = openTrace(folders);
    this.processes = chooseProcesses(this.trace, choice);
    this.caveats.addTrace(this.trace);
  }

  /** Call it once for each process. */
  load(traced: TracedProcess, calls: CallSink): ProcessModel {
    const process = loadProcess(traced.path, calls);
    const { commands, times } = process;
    this.caveats.addProcess(process, traced.ending.how === "running");
    for (let row = 0; row < commands.length; row++) {
      if (commands.flags[row] & CommandFlag.hidden) continue;
      if (times.outcome[row] === Outcome.unfinished) this.caveats.lose("unfinished-commands", 1);
      if (times.outcome[row] === Outcome.failed) this.caveats.lose("failed-commands", 1);
      if (times.outcome[row] === Outcome.timed) this.caveats.lose("doubtful-times", times.isDoubtful[row]);
    }
    return process;
  }

  omissions(): Omissions {
    return { losses: this.caveats.losses(), notes: this.caveats.notes() };
  }
}

// Goes through a trace's processes for an output that shows single events, and gathers what is missing from them.

import { addCommandLosses } from "../analysis/command-losses.js";
import type { CallSink } from "../model/call-sink.js";
import { loadProcess, type ProcessModel } from "../model/process.js";
import { chooseProcesses, openTrace, type ProcessChoice, type Trace, type TracedProcess } from "../model/run/trace.js";
import { StopCode } from "../model/vocabulary.js";
import { CommandTallies } from "../report/commands/topic.js";
import { DeviceList } from "../report/device-list.js";
import type { Report } from "../report/report.js";
import { Caveats } from "./caveats.js";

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
  private readonly commands = new CommandTallies(new DeviceList(), false, false);

  constructor(folders: string[], choice: ProcessChoice = {}) {
    this.trace = openTrace(folders);
    this.processes = chooseProcesses(this.trace, choice);
    this.caveats.addTrace(this.trace);
  }

  /** Call it once for each process. */
  load(traced: TracedProcess, calls: CallSink): ProcessModel {
    const process = loadProcess(traced, calls);
    this.caveats.addProcess(process, traced.ending.how === "running");
    if (process.header.stop > StopCode.summary) {
      this.caveats.note(
        "memory-not-recorded",
        "Memory use is known only as far as the timeline goes, so its peak may be missing.",
      );
    }
    this.commands.addProcess(process, 0);
    return process;
  }

  omissions(): Omissions {
    const ofCommands = new Caveats();
    addCommandLosses(ofCommands, this.commands.rows());
    return { losses: [...this.caveats.losses(), ...ofCommands.losses()], notes: this.caveats.notes() };
  }
}

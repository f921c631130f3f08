import { type Frame, isInLoader } from "../model/call-site.js";
import { loadProcess } from "../model/process.js";
import { openTrace } from "../model/trace.js";
import { CaptureFlag, functionName, TraceError } from "../model/vocabulary.js";
import { Caveats } from "./caveats.js";
import type { CallSite, Report } from "./report.js";
import { StackTimes } from "./stack-times.js";

export type Weight = "host" | "device";

export interface WeightedStack {
  program: string;
  isWhole: boolean;
  /** Outermost first, without those of loaders. */
  frames: Frame[];
  site: CallSite | null;
  apiFunction: string;
  /** Null for host time. */
  command: string | null;
  ns: number;
}

/** Hands over every stack of a trace with its time, a process at a time, and returns what is missing from them. */
export function weighStacks(
  folders: string[],
  weight: Weight,
  take: (stack: WeightedStack) => void,
): Pick<Report, "losses" | "notes"> {
  const trace = openTrace(folders);
  const caveats = new Caveats();
  let withoutStacks = 0;
  for (const { path, ending } of trace.processes) {
    const times = new StackTimes();
    const process = loadProcess(path, times);
    if (!(process.header.options & CaptureFlag.stacks)) withoutStacks++;
    caveats.addProcess(process, ending.how === "running");
    for (const { stack, functionId, hostNs, deviceNs, commands, timed } of times.finish(process, caveats)) {
      const frames = process.stacks.framesOf(stack).filter((frame) => !isInLoader(frame));
      const common = {
        ...{ program: process.header.program, isWhole: process.stacks.isWhole(stack), frames: frames.reverse() },
        ...{ site: process.callSiteOf(stack), apiFunction: functionName(functionId) },
      };
      const weights = weight === "host" ? [[null, hostNs] as const] : deviceNs;
      for (const [command, ns] of weights) take({ ...common, command, ns });
      if (weight === "device") caveats.lose("untimed-in-stacks", commands - timed);
    }
  }
  if (withoutStacks === trace.processes.length)
    throw new TraceError("this trace has no call stacks: run with --stacks");
  if (withoutStacks > 0) caveats.note("some-without-stacks", "Processes that ran without --stacks are left out.");
  caveats.lose("capture-failed", trace.emptyFiles);
  for (const problem of trace.problems) caveats.lose("unreadable-file", 1, problem);
  return { losses: caveats.losses(), notes: caveats.notes() };
}

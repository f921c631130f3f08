import type { ProcessChoice } from "../../model/run/trace.js";
import { type Frame, isInLoader } from "../../model/symbols/call-site.js";
import { CaptureFlag, functionName, TraceError } from "../../model/vocabulary.js";
import { type Omissions, TraceWalk } from "../../read/read.js";
import { StackTimes } from "../../read/stack-times.js";
import type { CallSite } from "../report.js";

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
  { weight, ...choice }: ProcessChoice & { weight: Weight },
  take: (stack: WeightedStack) => void,
): Omissions {
  const walk = new TraceWalk(folders, choice);
  const { caveats } = walk;
  let withoutStacks = 0;
  for (const traced of walk.processes) {
    const times = new StackTimes();
    const process = walk.load(traced, times);
    if (!(process.header.options & CaptureFlag.stacks)) withoutStacks++;
    for (const { stack, functionId, hostNs, device, commands, timed } of times.finish(process, caveats)) {
      const frames = process.stacks.framesOf(stack).filter((frame) => !isInLoader(frame));
      const common = {
        ...{ program: process.header.program, isWhole: process.stacks.isWhole(stack), frames: frames.reverse() },
        ...{ site: process.callSiteOf(stack), apiFunction: functionName(functionId) },
      };
      if (weight === "host") {
        take({ ...common, command: null, ns: hostNs });
        continue;
      }
      let known = timed;
      for (const [command, { measuredNs, sampled }] of device) {
        const { estimate } = sampled.field(measuredNs);
        known += estimate?.unsampled ?? 0;
        take({
          ...common,
          command: estimate ? `${command} (estimated)` : command,
          ns: estimate?.totalNs ?? measuredNs,
        });
      }
      caveats.lose("untimed-in-stacks", commands - known);
    }
  }
  if (withoutStacks === walk.processes.length) throw new TraceError("this trace has no call stacks: run with --stacks");
  if (withoutStacks > 0) caveats.note("some-without-stacks", "Processes that ran without --stacks are left out.");
  return walk.omissions();
}

import { groupBy } from "../../math/arithmetic.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { HostSamples } from "../../model/host-samples.js";
import { withVariant } from "../../model/objects/variants.js";
import type { ProcessChoice } from "../../model/run/trace.js";
import { openTrace } from "../../model/run/trace.js";
import { type Frame, isInLoader } from "../../model/symbols/call-site.js";
import type { CallSite } from "../../model/terms.js";
import { functionName, TraceError } from "../../model/vocabulary.js";
import type { Caveats, Omissions } from "../../read/caveats.js";
import type { ProcessPart } from "../../read/part.js";
import { read } from "../../read/read.js";
import { demangle } from "../../text/kernel-name.js";

export type Weight = "host" | "device";

export interface WeightedStack {
  program: string;
  isWhole: boolean;
  /** Outermost first, without those of loaders. */
  frames: Frame[];
  site: CallSite | null;
  /** Null for a sample of the program's own code. */
  apiFunction: string | null;
  /** Null for host time. */
  command: string | null;
  ns: number;
}

/** The time inside calls is known exactly, so only that outside them is taken from samples. */
function sampledStacks(program: string, { all, symbols, periodNs }: HostSamples): WeightedStack[] {
  const outsideCalls = all.filter(({ isInCall }) => !isInCall);
  return groupBy(outsideCalls, ({ stack }) => stack).map(({ 0: { stack }, length }) => ({
    ...{ program, isWhole: symbols.isWhole(stack), frames: symbols.framesOf(stack).reverse() },
    ...{ site: null, apiFunction: null, command: null, ns: length * periodNs },
  }));
}

/** Hands over every stack of a trace with its time, a process at a time, and returns what is missing from them. */
export function weighStacks(
  folders: string[],
  { weight, pid, rank, skipFrames }: ProcessChoice & { weight: Weight },
  take: (stack: WeightedStack) => void,
): Omissions {
  let withoutStacks = 0;
  const weigh = (part: ProcessPart, caveats: Caveats): void => {
    const { symbols, times } = part.symbolize();
    const samples = weight === "host" ? part.hostSamples() : null;
    if (!part.process.coverage.settings.stacks && !samples) withoutStacks++;
    if (samples) for (const stack of sampledStacks(part.process.program, samples)) take(stack);
    for (const { stack, functionId, hostNs, work } of times) {
      const frames = symbols.framesOf(stack).filter((frame) => !isInLoader(frame));
      const common = {
        ...{ program: part.process.program, isWhole: symbols.isWhole(stack), frames: frames.reverse() },
        ...{ site: symbols.callSiteOf(stack), apiFunction: functionName(functionId) },
      };
      if (weight === "host") take({ ...common, command: null, ns: hostNs });
      for (const named of groupBy(weight === "host" ? [] : work, ({ operation }) => operation.title)) {
        const [{ name: stored, variant }, sums] = [named[0].operation, CommandSums.of(named)];
        const name = variant ? withVariant(demangle(stored), variant) : stored;
        const { estimate } = sums.estimateField();
        if (estimate) take({ ...common, command: `${name} (estimated)`, ns: estimate.totalNs });
        else if (sums.timed > 0) take({ ...common, command: name, ns: sums.totalNs });
        caveats.lose("untimed-in-stacks", sums.count - sums.timed - (estimate?.unsampled ?? 0));
      }
    }
  };
  const reading = read(openTrace(folders), { pid, rank, skipFrames }, ({ caveats }) => [
    { take: (part) => weigh(part, caveats) },
  ]);
  if (withoutStacks === reading.processes.length)
    throw new TraceError("this trace has no call stacks: run with --stacks");
  if (withoutStacks > 0)
    reading.caveats.note("some-without-stacks", "Processes that ran without --stacks are left out.");
  return reading.omissions();
}

// A trace's single events, for the library and the tables, which may ask for them in any order and more than once.

import { callBatches } from "../format/trace-file.js";
import { sum } from "../math/arithmetic.js";
import { CommandSums } from "../model/commands/sums.js";
import { errorName } from "../model/error-names.js";
import type { ProcessChoice, TracedProcess } from "../model/run/trace.js";
import { openTrace } from "../model/run/trace.js";
import { apiOfFunction, backendOfCall, CallFlag, functionName, functionOfCall } from "../model/vocabulary.js";
import { formatCount } from "../text/units.js";
import type { Caveats, Omissions } from "./caveats.js";
import { noteOf } from "./caveats.js";
import type { ProcessPart } from "./part.js";
import type { Consumer } from "./read.js";
import { Reading } from "./read.js";
import type { TimeWindow } from "./selection.js";
import { overlaps } from "./selection.js";
/** Times are whole nanoseconds from the trace's start. */
export function* callsOf({ path, originNs }: TracedProcess, window: TimeWindow) {
  for (const { length, tid, firstNumber, details, objects, startsNs, durationsNs, results, stacks } of callBatches(
    path,
  )) {
    for (let call = 0; call < length; call++) {
      const [detail, startNs, durationNs, result] = [
        details[call],
        originNs + startsNs[call],
        durationsNs[call],
        results[call],
      ];
      if (!overlaps(window, startNs, startNs + durationNs)) continue;
      yield {
        number: firstNumber + call,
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
        object: objects[call],
        stack: stacks[call],
      } as const;
    }
  }
}

/** Memory over time is drawn up to the timeline's end, where the report gives none of it. */
export const noteCutMemory = (caveats: Caveats): Consumer => ({
  take({ process: { coverage } }) {
    if (!coverage.hasWholeTimeline && !coverage.settings.summary)
      caveats.note(
        "memory-not-recorded",
        "Memory use is known only as far as the timeline goes, so its peak may be missing.",
      );
  },
});

export class TraceEvents {
  private readonly reading: Reading;
  private readonly consumers: Consumer[];
  /** By process: how much is in its running totals. */
  private readonly inTotals = new Map<number, { calls: number; commands: number; timed: number }>();
  private latest: ProcessPart | undefined;

  constructor(folders: string[], { pid, rank, skipFrames }: ProcessChoice) {
    this.reading = new Reading(openTrace(folders), { pid, rank, skipFrames });
    const take = ({ process: { index, totals, operationTotals } }: ProcessPart): void => {
      const { count: commands, timed } = CommandSums.of(operationTotals);
      this.inTotals.set(index, { calls: sum(totals.calls, ({ calls }) => calls), commands, timed });
    };
    this.consumers = [{ take }, noteCutMemory(this.reading.caveats)];
  }

  get processes(): TracedProcess[] {
    return this.reading.processes;
  }

  /** Only the latest process is kept. */
  load(traced: TracedProcess): ProcessPart {
    if (this.latest?.process.index === traced.index) return this.latest;
    this.latest = undefined;
    this.latest = this.reading.load(traced, this.consumers);
    return this.latest;
  }

  /** Reads whichever processes have not been loaded yet. `sumsIn` names where to find what has no row. */
  omissions(sumsIn: { calls: string; commands: string }): Omissions {
    const { losses, notes } = this.reading.loadRest(this.consumers).omissions();
    const [calls, commands, timed] = (["calls", "commands", "timed"] as const).map((field) =>
      sum(this.inTotals.values(), (counts) => counts[field]),
    );
    const unlisted = "kept only as running totals are not listed singly";
    if (calls > 0)
      notes.push(noteOf("calls-in-totals", `Calls ${unlisted}: ${formatCount(calls)}. See ${sumsIn.calls}.`));
    if (commands + timed > 0) {
      const message = `Commands ${unlisted}: ${formatCount(commands)}, and the times of ${formatCount(timed)}. See ${sumsIn.commands}.`;
      notes.push(noteOf("commands-in-totals", message));
    }
    return { losses, notes };
  }
}

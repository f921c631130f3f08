// Shares out the time in which the device idled among the functions that were sampled in it.

import { largestFirst, sum } from "../../math/arithmetic.js";
import type { Intervals } from "../../math/intervals.js";
import type { HostPlace, HostSamples } from "../../model/host-samples.js";
import { bareName } from "../../model/symbols/call-site.js";
import type { ProcessPart } from "../../read/part.js";
import { MergedRows } from "../merged-rows.js";
import type { HostFunctionRow, HostLine } from "./rows.js";

interface FunctionSums {
  place: HostPlace;
  lines: MergedRows<HostLine>;
  innermost: MergedRows<{ name: string | null; ns: number }>;
}

/** The threads whose calls lead the device. */
function callingThreads(part: ProcessPart): Set<number> {
  const { orders, process } = part.graph();
  const tids = new Set<number>();
  for (let position = 0; position < orders.steps; position++) tids.add(process.host.tid.at(orders.stepAt(position)));
  return tids;
}

export class IdleFunctions {
  private readonly functions = new MergedRows<FunctionSums>();

  /**
   * The times are wall time. Threads that run at once share it, and a thread that makes no calls counts only while
   * none that does is running: it may be spinning, or doing what the other waits for.
   */
  add(part: ProcessPart, samples: HostSamples, idle: Intervals): this {
    const { periodNs } = samples;
    const callers = callingThreads(part);
    const inIdle = samples.all.filter(({ timeNs, isInCall }) => !isInCall && idle.covered(timeNs, timeNs + 1) > 0);
    let [first, end] = [0, 0];
    for (const { timeNs, tid, stack } of inIdle) {
      while (inIdle[first].timeNs <= timeNs - periodNs) first++;
      while (end < inIdle.length && inIdle[end].timeNs < timeNs + periodNs) end++;
      const near = inIdle.slice(first, end);
      if (!callers.has(tid) && near.some((other) => callers.has(other.tid))) continue;
      const peers = near.filter((other) => callers.has(other.tid) === callers.has(tid));
      this.addSample(samples.placeOf(stack), periodNs / new Set(peers.map((peer) => peer.tid)).size);
    }
    return this;
  }

  rows(): HostFunctionRow[] {
    const rows = this.functions.rows().map(({ place, ...sums }): HostFunctionRow => {
      const rounded = sums.lines.rows().map((line) => ({ ...line, idleNs: Math.round(line.idleNs) }));
      const lines = largestFirst(rounded, (line) => line.idleNs);
      const idleNs = sum(lines, (line) => line.idleNs);
      const most = sums.innermost.rows().find(({ ns }) => ns > idleNs / 2)?.name ?? null;
      const mostlyIn = most === bareName(place.function) ? null : most;
      return { function: place.function, ...lines[0], module: place.module, idleNs, mostlyIn, lines };
    });
    return largestFirst(rows, (row) => row.idleNs);
  }

  private addSample(place: HostPlace, ns: number): void {
    const { file, line, innermost: name } = place;
    const fresh = (): FunctionSums => ({ place, lines: new MergedRows(), innermost: new MergedRows() });
    const { lines, innermost } = this.functions.rowFor([place.function, place.module], fresh);
    lines.rowFor([file, line], () => ({ file, line, idleNs: 0 })).idleNs += ns;
    innermost.rowFor([name], () => ({ name, ns: 0 })).ns += ns;
  }
}

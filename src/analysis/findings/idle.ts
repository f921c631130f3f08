import type { Intervals } from "../../math/intervals.js";
import type { Timeline } from "../../model/graph/graph.js";
import { commandExample, type Observation } from "../../report/findings/detector.js";

/** Shorter pauses are the loop around the calls, and the profiler's own reading of stamps. */
const SHORTEST_PAUSE_NS = 50_000;

/** Pauses in which nothing ran. The time before the first call is the program's start, and does not count. */
export function* observeIdle(timeline: Timeline, { starts, ends }: Intervals): Generator<Observation> {
  if (timeline.work.length === 0) return;
  const idle = { count: 0, costNs: 0, other: timeline.kernels.union(timeline.transfers).total };
  let longest = { startNs: 0, durationNs: 0 };
  for (let index = 1; index <= starts.length; index++) {
    const startNs = ends[index - 1];
    const endNs = starts[index] ?? timeline.lifetimeNs;
    const durationNs = endNs - startNs - timeline.unknown.covered(startNs, endNs);
    if (durationNs < SHORTEST_PAUSE_NS) continue;
    idle.count++;
    idle.costNs += durationNs;
    if (durationNs > longest.durationNs) longest = { startNs, durationNs };
  }
  if (idle.count === 0) return;
  // The enqueue that ends the pause is the nearest line that the trace knows.
  const next = timeline.work.find((row) => timeline.process.commands.callStartNs[row] > longest.startNs);
  const stack = next === undefined ? 0 : commandExample(timeline, next).stack;
  yield { id: "device-idle", ...idle, example: { startNs: longest.startNs, stack } };
}

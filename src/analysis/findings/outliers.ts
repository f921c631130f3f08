import { sum } from "../../math/arithmetic.js";
import { groupRows, rowsWhere } from "../../math/rows.js";
import type { Timeline } from "../../model/graph/graph.js";
import { StageCode } from "../../model/vocabulary.js";
import { commandExample, type Observation, quantile } from "../../report/findings/detector.js";

/** Less than this can be the scheduler's doing. */
const LEAST_EXCESS_NS = 20e6;
const FIRST_LAUNCH_RATIO = 3;
const LATER_LAUNCH_RATIO = 10;
/** Any more are a different workload, and no outliers. */
const MOST_OUTLIERS = 0.1;

/** From its turn to its end. Time in which it sat unflushed or behind a user event was not the driver's. */
function takenNs(timeline: Timeline, row: number): number {
  const { commands, times } = timeline.process;
  const blocker = timeline.blocker(row);
  const turnNs = Math.max(blocker < 0 ? commands.callStartNs[row] : times.endNs[blocker], timeline.heldUntil(row));
  const delayNs = times.startNs[row] - turnNs - timeline.unknown.covered(turnNs, times.startNs[row]);
  const inDriverNs = timeline.enqueueNs(row) + (times.stageNs(row, StageCode.submitted) || 0);
  return timeline.runningNs(row) + Math.max(0, Math.min(delayNs, inDriverNs) || 0);
}

function launchesByKernelAndSize(timeline: Timeline): Iterable<Uint32Array> {
  const { commands } = timeline.process;
  const launches = rowsWhere(timeline.work, (row) => !timeline.isTransfer(row));
  const keyOf = (row: number): number =>
    (commands.name[row] * 1024 + commands.device[row]) * commands.shapes.length + commands.shape[row];
  return groupRows(launches, keyOf).values();
}

const exceeds = (ns: number, usualNs: number, ratio: number): boolean =>
  ns > Math.max(usualNs * ratio, usualNs + LEAST_EXCESS_NS);

/** A first launch may compile before it starts. Later ones are judged by their running time alone. */
export function* observeOutliers(timeline: Timeline): Generator<Observation> {
  const slowFirsts = new Map<number, number>();
  for (const launches of launchesByKernelAndSize(timeline)) {
    const [first, later] = [launches[0], launches.subarray(1)];
    if (later.length === 0) continue;
    const typicalNs = quantile(later, (row) => takenNs(timeline, row), 0.5);
    const firstNs = takenNs(timeline, first);
    if (exceeds(firstNs, typicalNs, FIRST_LAUNCH_RATIO)) slowFirsts.set(first, firstNs - typicalNs);

    const usualNs = quantile(later, (row) => timeline.runningNs(row), 0.5);
    const outliers = rowsWhere(later, (row) => exceeds(timeline.runningNs(row), usualNs, LATER_LAUNCH_RATIO));
    if (outliers.length === 0 || outliers.length > Math.max(1, later.length * MOST_OUTLIERS)) continue;
    yield {
      ...{ id: "kernel-outlier", subject: timeline.nameOf(first), count: outliers.length },
      costNs: sum(outliers, (row) => timeline.runningNs(row) - usualNs),
      other: usualNs * outliers.length,
      example: commandExample(timeline, outliers[0]),
    };
  }
  if (slowFirsts.size === 0) return;
  const [worst] = [...slowFirsts].reduce((a, b) => (b[1] > a[1] ? b : a));
  const costNs = sum(slowFirsts.values(), (ns) => ns);
  const about = { detail: timeline.nameOf(worst), example: commandExample(timeline, worst) };
  yield { id: "kernel-outlier", count: slowFirsts.size, costNs, ...about };
}

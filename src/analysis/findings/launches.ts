// Findings about how kernels are launched and waited for.

import { Role } from "../../model/function-roles.js";
import { rowsWhere } from "../../model/rows.js";
import { functionName, StageCode } from "../../model/vocabulary.js";
import type { Timeline } from "../timeline.js";
import { commandExample, type Observation, quantile, spanExample, sumOf, typical } from "./observation.js";

const FEWEST_ROUND_TRIPS = 20;
const MOST_KERNELS_IN_A_ROUND_TRIP = 2;
const FEWEST_SHORT_KERNELS = 200;
const SHORT_KERNEL_NS = 50_000;
/** A kernel this short is taken to do nothing but start and stop. */
const EMPTY_KERNEL_NS = 2000;
/** An outlier is this many times the typical case, and at least this much longer. */
const OUTLIER_RATIO = 10;
const OUTLIER_NS = 5e6;

const runningNs = ({ process: { times } }: Timeline, row: number): number => times.endNs[row] - times.startNs[row];
const enqueueNs = ({ process: { commands } }: Timeline, row: number): number =>
  commands.callEndNs[row] - commands.callStartNs[row] || 0;

/** A rare long case has another cause, such as a first launch that compiles, and would not go away with the rest. */
export function sumWithoutOutliers(
  items: ArrayLike<number> & Iterable<number>,
  value: (item: number) => number,
): number {
  const usual = quantile(items, value, 0.5);
  return sumOf(items, (item) => (value(item) > usual * OUTLIER_RATIO + OUTLIER_NS ? usual : value(item)));
}

/**
 * What a command added to the run after the one before it had ended. Time in the program's own code between the two
 * enqueues is left out, once it is clearly more than setting arguments takes.
 */
export function addedNs(timeline: Timeline, previous: number, row: number): number {
  const { commands, times } = timeline.process;
  const betweenCallsNs = commands.callStartNs[row] - Math.max(commands.callEndNs[previous], times.endNs[previous]);
  return Math.max(0, times.endNs[row] - times.endNs[previous] - (betweenCallsNs > 10_000 ? betweenCallsNs : 0));
}

function* syncPerLaunch(timeline: Timeline, kernels: Uint32Array): Generator<Observation> {
  const { spans } = timeline.host;
  const [launches, deviceNs, inEnqueuesNs] = [0, 1, 2].map(() => new Float64Array(spans.length));
  for (const row of timeline.work) {
    const wait = timeline.nextWait[row];
    if (wait < 0) continue;
    if (!timeline.isTransfer(row)) launches[wait]++;
    deviceNs[wait] += runningNs(timeline, row);
    if (timeline.ownCommand[wait] !== row) inEnqueuesNs[wait] += enqueueNs(timeline, row);
  }
  const waits = timeline.waits.filter(
    (span) => spans.role[span] === Role.wait && launches[span] > 0 && launches[span] <= MOST_KERNELS_IN_A_ROUND_TRIP,
  );
  if (waits.length < FEWEST_ROUND_TRIPS) return;
  // Without the waits, each turn would take as long as the device's work or as enqueueing it, whichever is longer.
  const cheapEnqueueNs = quantile(kernels, (row) => enqueueNs(timeline, row), 0.1);
  const costNs = sumWithoutOutliers(waits, (span) =>
    Math.max(
      0,
      inEnqueuesNs[span] + spans.durationNs(span) - Math.max(deviceNs[span], launches[span] * cheapEnqueueNs),
    ),
  );
  const example = typical(waits, (span) => spans.stack[span] * 1024 + spans.functionId[span]);
  const other = sumOf(waits, (span) => deviceNs[span]);
  const subject = functionName(spans.functionId[example]);
  yield { id: "sync-per-launch", subject, count: waits.length, costNs, other, example: spanExample(timeline, example) };
}

function* launchBound(timeline: Timeline, kernels: Uint32Array): Generator<Observation> {
  const { gate, nextWait, process } = timeline;
  const short = rowsWhere(kernels, (row) => {
    const followsKernel = gate[row] >= 0 && !timeline.isTransfer(gate[row]) && nextWait[gate[row]] === nextWait[row];
    return followsKernel && runningNs(timeline, row) < SHORT_KERNEL_NS;
  });
  if (short.length < FEWEST_SHORT_KERNELS) return;
  const workNs = (row: number): number => Math.max(0, runningNs(timeline, row) - EMPTY_KERNEL_NS);
  const costNs = sumWithoutOutliers(short, (row) => Math.max(0, addedNs(timeline, gate[row], row) - workNs(row)));
  if (costNs < sumOf(short, workNs) / 2) return;
  const example = typical(short, (row) => process.commands.name[row]);
  const other = sumOf(short, (row) => runningNs(timeline, row));
  const subject = timeline.nameOf(example);
  yield { id: "launch-bound", subject, count: short.length, costNs, other, example: commandExample(timeline, example) };
}

function* kernelOutliers(timeline: Timeline, kernels: Uint32Array): Generator<Observation> {
  const { commands, times } = timeline.process;
  const groups = new Map<number, number[]>();
  for (const row of kernels) {
    const key = (commands.name[row] * 1024 + commands.device[row]) * commands.shapes.length + commands.shape[row];
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  // From when nothing held it up. A command that sat unflushed was not the driver's fault.
  const takenNs = (row: number): number => {
    const blocker = timeline.blocker(row);
    const delayNs = times.startNs[row] - (blocker < 0 ? commands.callStartNs[row] : times.endNs[blocker]);
    const inDriverNs = enqueueNs(timeline, row) + (times.stageNs(row, StageCode.submitted) || 0);
    const heldNs = timeline.unexplained.covered(commands.callStartNs[row], times.startNs[row]);
    return runningNs(timeline, row) + Math.max(0, Math.min(delayNs - heldNs, inDriverNs) || 0);
  };
  for (const rows of groups.values()) {
    const suspects =
      rows.length < 3 ? [] : rows.filter((row) => times.endNs[row] - commands.callStartNs[row] > OUTLIER_NS);
    if (suspects.length === 0) continue;
    const usualNs = quantile(rows, takenNs, 0.5);
    const outliers = suspects.filter((row) => takenNs(row) > Math.max(usualNs * OUTLIER_RATIO, usualNs + OUTLIER_NS));
    if (outliers.length === 0) continue;
    const worst = outliers.reduce((a, b) => (takenNs(b) > takenNs(a) ? b : a));
    yield {
      id: "kernel-outlier",
      subject: timeline.nameOf(worst),
      count: outliers.length,
      costNs: sumOf(outliers, (row) => takenNs(row) - usualNs),
      other: usualNs * outliers.length,
      detail: worst === rows[0] ? "first" : undefined,
      example: commandExample(timeline, worst),
    };
  }
}

export function* observeLaunches(timeline: Timeline): Generator<Observation> {
  const kernels = rowsWhere(timeline.work, (row) => !timeline.isTransfer(row));
  yield* syncPerLaunch(timeline, kernels);
  yield* launchBound(timeline, kernels);
  yield* kernelOutliers(timeline, kernels);
}

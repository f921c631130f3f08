// Where a process's main loop begins and ends. What comes before is start-up, and what comes after is shutdown.

import { groupBy, sum } from "../math/arithmetic.js";
import type { TimeSpan } from "../math/intervals.js";
import { Intervals } from "../math/intervals.js";
import { rowsBy, rowsWhere } from "../math/rows.js";
import { inferPlaces } from "./commands/inferred-places.js";
import type { ProcessModel } from "./process.js";
import { Role } from "./vocabulary.js";

/** Work that is launched fewer times is not that of a loop. */
const FEWEST_REPEATS = 4;
/** The loop begins within this share of the repeated launches, and ends within the last such share. */
const EDGE_SHARE = 0.25;
/** A shorter build, or wait for a first launch, is no sign of setting up. */
const SETTING_UP_NS = 2e6;
/** An idle gap this many times the mean step of the loop's middle is no part of it. */
const BREAK_RATIO = 50;

function repeatedWork({ commands, times, rows }: ProcessModel): Uint32Array {
  const { all } = commands.operations;
  const counts = new Float64Array(all.length);
  for (let at = 0; at < rows.length; at++) if (times.isPlaced(rows[at])) counts[commands.operation(rows[at]).index]++;
  const repeated = groupBy(
    all.filter(({ isWork }) => isWork),
    ({ name }) => name,
  )
    .filter((same) => sum(same, ({ index }) => counts[index]) >= FEWEST_REPEATS)
    .flat();
  // Uploads repeat during start-up too, so they count only where no kernel does.
  const kernels = repeated.filter(({ kind }) => kind !== "transfer");
  counts.fill(0);
  for (const { index } of kernels.length > 0 ? kernels : repeated) counts[index] = 1;
  return rowsBy(
    rowsWhere(rows, (row) => counts[commands.operation(row).index] === 1 && times.isPlaced(row)),
    times.startNs,
  );
}

function findSteadyState(process: ProcessModel): TimeSpan | null {
  const { commands, times, host } = process;
  const work = repeatedWork(process);
  if (work.length < FEWEST_REPEATS) return null;
  const [startOf, endOf] = [times.startNs, times.endNs].map((column) => (at: number) => column.at(work[at]));
  const edge = Math.floor(work.length * EDGE_SHARE);
  const longestGapNs = Math.max(
    SETTING_UP_NS,
    ((startOf(work.length - 1 - edge) - startOf(edge)) / (work.length - 1 - 2 * edge)) * BREAK_RATIO,
  );
  const settingUp = Intervals.of(
    [...host.withRole(Role.startUp), ...host.withRole(Role.build)].filter(
      (step) => host.durationNs(step) >= SETTING_UP_NS,
    ),
    (step) => host.startNs.at(step),
    (step) => host.endNs.at(step),
  );
  const idleBefore = (at: number): number => startOf(at) - endOf(at - 1);
  const isSetUpBefore = (at: number): boolean => settingUp.covered(endOf(at - 1), startOf(at)) > 0;
  // Builds and long gaps that recur in the middle belong to the loop.
  let [buildsInLoop, gapInLoopNs] = [false, 0];
  for (let at = edge + 1; at < work.length - edge; at++) {
    if (idleBefore(at) < SETTING_UP_NS) continue;
    buildsInLoop ||= isSetUpBefore(at);
    gapInLoopNs = Math.max(gapInLoopNs, idleBefore(at));
  }
  const isBreakBefore = (at: number): boolean =>
    idleBefore(at) >= SETTING_UP_NS &&
    (idleBefore(at) > Math.max(longestGapNs, gapInLoopNs * 3) || (!buildsInLoop && isSetUpBefore(at)));

  let [first, last] = [edge, work.length - 1 - edge];
  while (first > 0 && !isBreakBefore(first)) first--;
  while (last < work.length - 1 && !isBreakBefore(last + 1)) last++;
  // The enqueue and the wait around the loop's work are part of it, unless the driver compiles or the host goes on.
  const [enqueueNs, seenNs] = [commands.callStartNs.at(work[first]), commands.seenNs.at(work[last])];
  return {
    startNs: startOf(first) - enqueueNs < SETTING_UP_NS ? Math.min(enqueueNs, startOf(first)) : startOf(first),
    endNs: seenNs - endOf(last) < SETTING_UP_NS ? Math.max(seenNs, endOf(last)) : endOf(last),
  };
}

const known = new WeakMap<ProcessModel, TimeSpan | null>();

/** From the process's origin. Null where no work repeats. */
export function steadyStateOf(process: ProcessModel): TimeSpan | null {
  if (!known.has(process)) known.set(process, findSteadyState(inferPlaces(process).process));
  return known.get(process) ?? null;
}

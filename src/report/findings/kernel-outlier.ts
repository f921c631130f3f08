import { sum } from "../../math/arithmetic.js";
import { groupRows, quantile, rowsWhere } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import { OUTLYING_DELAY_NS } from "../../model/graph/what-if.js";
import { StageCode } from "../../model/vocabulary.js";
import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, kernelText, largestOf } from "./detector.js";
import type { Scene } from "./scene.js";

/** Less than this can be the scheduler's doing. */
const LEAST_EXCESS_NS = 20e6;
const FIRST_LAUNCH_RATIO = 3;
const LATER_LAUNCH_RATIO = 10;
/** Any more are a different workload, and no outliers. */
const MOST_OUTLIERS = 0.1;

/** The part of its delay that was the driver's, and not a wait for work without times. */
function driverDelayNs({ graph, process }: Scene, row: number): number {
  const [startNs, delayNs] = [process.times.startNs.at(row), graph.commandLinks.delayNs(row)];
  const inDriverNs = process.commands.callNs.at(row) + (process.times.stageNs(row, StageCode.submitted) || 0);
  return Math.max(0, Math.min(delayNs - graph.unknown.covered(startNs - delayNs, startNs), inDriverNs) || 0);
}

/** Only kernels that have a launch long enough to be an outlier. */
function launchesByKernelAndSize({ process: { commands }, graph, work }: Scene): Iterable<Uint32Array> {
  const keyOf = ({ nameId, device, shapeNumber }: Operation): string => `${nameId} ${device} ${shapeNumber}`;
  const isLong = (row: number): boolean =>
    graph.runningNs(row) + graph.commandLinks.delayNs(row) > LEAST_EXCESS_NS && !graph.isTransfer(row);
  const keys = new Map(Array.from(rowsWhere(work, isLong), (row) => [keyOf(commands.operation(row)), row]));
  if (keys.size === 0) return [];
  const groups = commands.operations.all.map((operation) => keys.get(keyOf(operation)) ?? -1);
  const groupOf = (row: number): number => groups[commands.operation(row).index];
  return groupRows(
    rowsWhere(work, (row) => groupOf(row) >= 0),
    groupOf,
  ).values();
}

const exceeds = (ns: number, usualNs: number, ratio: number): boolean =>
  ns > Math.max(usualNs * ratio, usualNs + LEAST_EXCESS_NS);

/** A first launch may compile before it starts. Later ones are judged by their running time alone, and have a subject. */
export const kernelOutlier: Detector<{ launches: number; excessNs: number; usualNs: number }> = {
  id: "kernel-outlier",
  leastShare: 0.15,
  leastNs: 20e6,
  isAboutLatency: true,
  *observe(scene) {
    const { graph } = scene;
    const { commands } = scene.process;
    const slowFirsts = new Map<number, { delayNs: number; runningNs: number }>();
    for (const launches of launchesByKernelAndSize(scene)) {
      const [first, later] = [launches[0], launches.subarray(1)];
      if (later.length === 0) continue;
      const usualNs = quantile(later, (row) => graph.runningNs(row), 0.5);
      const usualDelayNs = quantile(later, (row) => driverDelayNs(scene, row), 0.5);
      const [delayNs, runningNs] = [driverDelayNs(scene, first), graph.runningNs(first)];
      if (exceeds(delayNs + runningNs, usualDelayNs + usualNs, FIRST_LAUNCH_RATIO))
        slowFirsts.set(first, {
          delayNs: Math.max(0, delayNs - usualDelayNs),
          runningNs: Math.max(0, runningNs - usualNs),
        });

      const outliers = rowsWhere(later, (row) => exceeds(graph.runningNs(row), usualNs, LATER_LAUNCH_RATIO));
      if (outliers.length === 0 || outliers.length > Math.max(1, later.length * MOST_OUTLIERS)) continue;
      const savingNs = scene.saving((whatIf) => {
        for (const row of outliers) whatIf.shortenCommand(row, graph.runningNs(row) - usualNs);
      });
      const sums = {
        launches: outliers.length,
        excessNs: scene.runningNs(outliers) - usualNs * outliers.length,
        usualNs: usualNs * outliers.length,
      };
      yield { subject: commands.operation(first).title, savingNs, sums, example: scene.commandExample(outliers[0]) };
    }
    if (slowFirsts.size === 0) return;
    const savingNs = scene.saving((whatIf) => {
      for (const [row, { delayNs, runningNs }] of slowFirsts) {
        whatIf.startSooner(row, delayNs);
        whatIf.shortenCommand(row, runningNs);
        // Some drivers compile inside the enqueue call.
        const [step, callNs] = [graph.commandLinks.enqueuedIn.at(row), commands.callNs.at(row)];
        if (step >= 0 && callNs > OUTLYING_DELAY_NS) whatIf.shortenCall(step, Math.min(callNs, delayNs));
      }
    });
    const excessNs = (row: number): number => sum(Object.values(slowFirsts.get(row) ?? {}));
    const worst = largestOf([...slowFirsts.keys()], excessNs);
    const sums = { launches: slowFirsts.size, excessNs: sum(slowFirsts.keys(), excessNs), usualNs: 0 };
    yield { savingNs, sums, about: commands.operation(worst).title, example: scene.commandExample(worst) };
  },
  describe: ({ subject, about, sums: { launches, excessNs, usualNs } }) =>
    subject === undefined
      ? {
          message: `${launches > 1 ? `${launches} first launches, above all that` : "The first launch"} of ${kernelText(about)}${launches > 1 ? "," : ""} took ${formatDuration(excessNs)} more than later ones, counting the wait to start.`,
          fix: "Drivers often compile at a first launch and cache the result: run again, or warm kernels up during other work.",
        }
      : {
          message: `${counted(launches, "launch", "launches")} of ${kernelText(subject)} ran for ${each(excessNs + usualNs, launches)}${launches > 1 ? " each" : ""}, against ${each(usualNs, launches)} for a typical one of that size.`,
          fix: "Look at what differs in those launches: their arguments, their data, or other users of the device.",
        },
};

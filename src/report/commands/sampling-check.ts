// A draw can miss a few launches that are far longer than the rest. The time that threads waited can betray them.

import { Intervals } from "../../math/intervals.js";
import { firstRows, rowsWhere } from "../../math/rows.js";
import { LossCode, Role, StageCode } from "../../model/vocabulary.js";
import type { Caveats } from "../../read/caveats.js";
import type { ProcessPart } from "../../read/part.js";
import { formatDuration } from "../../text/units.js";

/** What a driver may need between two launches, and around a wait. */
const BETWEEN_LAUNCHES_NS = 10_000;
const AROUND_A_WAIT_NS = 40_000;
const LEAST_SHARE = 0.05;

export function checkEstimate(part: ProcessPart, caveats: Caveats): void {
  const { times, host, coverage, sampling, lifetimeNs } = part.process;
  // Kernels that a filter left untimed can explain any wait.
  if (!sampling || part.cut || coverage.untimed.has(LossCode.filtered)) return;
  const work = part.workSums();
  const [{ estimate }, deviceNs] = [work.estimateField(), work.totalNs];
  if (!estimate) return;
  const graph = part.graph();
  const isWait = (step: number): boolean => host.role(step) === Role.wait || host.isSpinning(step);
  const waits = rowsWhere(firstRows(host.firstOpenCall), isWait);
  const waiting = graph.timeInSteps(waits);
  // From SUBMIT, as a driver may compile a kernel after that.
  const submitNs = (row: number): number => times.startNs.at(row) - (times.stageNs(row, StageCode.submitted) || 0);
  const timed = Intervals.of(
    rowsWhere(graph.orders.work, (row) => times.isTimed(row)),
    submitNs,
    (row) => times.endNs.at(row),
  );
  const unexplainedNs = waiting.total - waiting.overlap(timed);
  const restNs = estimate.highNs - deviceNs;
  const allowedNs = restNs + estimate.unsampled * BETWEEN_LAUNCHES_NS + waits.length * AROUND_A_WAIT_NS;
  if (!(unexplainedNs - allowedNs > Math.max(restNs, lifetimeNs * LEAST_SHARE))) return;
  caveats.warn(
    "sample-falls-short",
    `threads waited ${formatDuration(unexplainedNs)} while no timed command ran, yet the commands that were passed ` +
      `over are estimated at ${formatDuration(restNs)} at most. Some may have been far longer: run with --sample 1 to see.`,
  );
}

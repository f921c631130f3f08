// A draw can miss a few launches that are far longer than the rest. The time that threads waited can betray them.
import { Intervals } from "../../math/intervals.js";
import type { Timeline } from "../../model/graph/graph.js";
import { LossCode, StageCode } from "../../model/vocabulary.js";
import type { Caveats } from "../../read/caveats.js";
import { formatDuration } from "../../text/units.js";
import type { ProcessRow } from "../report.js";

/** What a driver may need between two launches, and around a wait. */
const BETWEEN_LAUNCHES_NS = 10_000;
const AROUND_A_WAIT_NS = 40_000;
const LEAST_SHARE = 0.05;

export function checkEstimate(
  timeline: Timeline,
  { estimate, deviceNs }: Pick<ProcessRow, "estimate" | "deviceNs">,
  caveats: Caveats,
): void {
  if (!estimate) return;
  const { commands, times, lastCallNs } = timeline.process;
  // Kernels that a filter left untimed can explain any wait.
  if (commands.untimed.subarray(0, commands.length).includes(LossCode.filtered)) return;
  const waits = timeline.waits.filter((span) => timeline.host.spans.endNs[span] <= lastCallNs + 1);
  const waiting = timeline.timeIn(waits);
  // From SUBMIT, as a driver may compile a kernel after that.
  const submitNs = (row: number): number => times.startNs[row] - (times.stageNs(row, StageCode.submitted) || 0);
  const timed = Intervals.of(timeline.work, submitNs, (row) => times.endNs[row]);
  const unexplainedNs = waiting.total - waiting.overlap(timed);
  const restNs = estimate.highNs - deviceNs;
  const allowedNs = restNs + estimate.unsampled * BETWEEN_LAUNCHES_NS + waits.length * AROUND_A_WAIT_NS;
  if (!(unexplainedNs - allowedNs > Math.max(restNs, timeline.lifetimeNs * LEAST_SHARE))) return;
  caveats.note(
    "sample-falls-short",
    `Warning: threads waited ${formatDuration(unexplainedNs)} while no timed command ran, yet the launches that were passed ` +
      `over are estimated at ${formatDuration(restNs)} at most. Some may have been far longer: run without --sample to see.`,
  );
}

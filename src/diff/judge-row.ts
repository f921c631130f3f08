// One row's figures and verdict.

import { sum } from "../math/arithmetic.js";
import { demangle } from "../text/kernel-name.js";
import { type Conditions, onBothSides, type Sides } from "./conditions.js";
import { capOutliers } from "./outliers.js";
import { geometricMean, mean, ratioInterval } from "./ratio.js";
import type { Measured, RunSample } from "./run-sample.js";
import type { Amount, DiffRow, Doubt, Verdict } from "./shape.js";

export interface JudgedRow {
  row: DiffRow;
  /** The row is no better than its figures say, so a slowdown in them is real. */
  canBeSlower: boolean;
  waits: boolean;
}

interface Series {
  /** From the runs that have the row. */
  measures: Measured[];
  /** From every run. */
  timesNs: number[];
}

function seriesOf(key: string, runs: RunSample[]): Series {
  const found = runs.map((run) => run.measures.get(key));
  return {
    measures: found.filter((measure) => measure !== undefined),
    timesNs: found.map((measure) => measure?.totalNs ?? 0),
  };
}

const hasGaps = ({ timesNs }: Series) => timesNs.includes(0);

function bothSeries(key: string, runs: Sides<RunSample[]>): Sides<Series> {
  const { before, after } = onBothSides(runs, (side) => seriesOf(key, side));
  if (hasGaps(before) || hasGaps(after)) return { before, after };
  const capped = capOutliers({ before: before.timesNs, after: after.timesNs });
  return { before: { ...before, timesNs: capped.before }, after: { ...after, timesNs: capped.after } };
}

function amountOf(series: Series): Amount | null {
  const { measures, timesNs } = series;
  if (measures.length === 0) return null;
  const count = sum(measures, (measure) => measure.count) / timesNs.length;
  const isTimed = measures.some(({ timed }) => timed > 0);
  return {
    count,
    totalNs: isTimed ? Math.round((hasGaps(series) ? mean : geometricMean)(timesNs)) : null,
    ...(measures.some(({ isEstimate }) => isEstimate) && { isEstimate: true }),
  };
}

/** Why a side's time may be less than the truth. */
function shortfallOf({ measures }: Series, lostRecords: boolean): Doubt | null {
  if (lostRecords) return "lost-records";
  return measures.some(({ timed, count }) => timed < count) ? "untimed" : null;
}

function verdictOf(interval: DiffRow["interval"]): Verdict {
  if (!interval) return "unknown";
  return interval[0] > 1 ? "slower" : interval[1] < 1 ? "faster" : "no-clear-change";
}

/** @param risk The chance of a false verdict that this row may take. */
export function judgeRow(key: string, runs: Sides<RunSample[]>, conditions: Conditions, risk: number): JudgedRow {
  const { isCutShort, setupDiffers, isDisturbed, lostRecords } = conditions;
  const { before, after } = bothSeries(key, runs);
  const measures = [...before.measures, ...after.measures];
  const { kind, name, direction } = measures[0];
  const row: DiffRow = {
    ...{ kind, name, displayName: demangle(name), direction, before: amountOf(before), after: amountOf(after) },
    ...{ ratio: null, interval: null, verdict: "unknown", doubt: null, fails: false },
  };
  const judged = (findings: Partial<DiffRow>, canBeSlower = false): JudgedRow => ({
    row: Object.assign(row, findings),
    canBeSlower,
    waits: measures.some(({ waits }) => waits),
  });

  if (isCutShort) return judged({ doubt: "cut-short" });
  if (!row.before || !row.after) {
    const lacking = row.before ? "after" : "before";
    if (lostRecords[lacking]) return judged({ doubt: "lost-records" });
    const wasNotRecorded = kind !== "function" && runs[lacking].some((run) => !run.recordsCommands);
    return judged(wasNotRecorded ? { doubt: "different-setup" } : { verdict: row.before ? "gone" : "new" });
  }
  if (measures.some(({ isDoubtful }) => isDoubtful)) return judged({ doubt: "doubtful-times" });
  const beforeShortfall = shortfallOf(before, lostRecords.before);
  const afterShortfall = shortfallOf(after, lostRecords.after);
  if (beforeShortfall) return judged({ doubt: beforeShortfall });
  if (!row.before.totalNs || !row.after.totalNs || hasGaps(before) || hasGaps(after)) {
    const isAlwaysThere = measures.length === runs.before.length + runs.after.length;
    // A time of zero is below the timer's resolution.
    return judged({ doubt: afterShortfall ?? (isAlwaysThere ? "doubtful-times" : "not-in-every-run") });
  }

  const ratio = row.after.totalNs / row.before.totalNs;
  const knowsNoise = runs.before.length > 1 && runs.after.length > 1;
  const interval = knowsNoise ? ratioInterval(before.timesNs, after.timesNs, risk) : null;
  const verdict = verdictOf(interval);
  if (isDisturbed) return judged({ ratio: afterShortfall ? null : ratio, doubt: "busy-host" });
  if (afterShortfall) {
    // What is missing could only add to a slowdown, so the ratio is a lower bound.
    const isSlower = !setupDiffers && (interval ? verdict === "slower" : ratio > 1);
    return judged({ doubt: afterShortfall, ...(isSlower && { ratio, verdict }) }, isSlower);
  }
  if (setupDiffers) return judged({ ratio, interval, doubt: "different-setup" });
  return judged({ ratio, interval, verdict }, true);
}

import { sum } from "../../math/arithmetic.js";
import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";

/** A rank must be this much above the mean. */
const IMBALANCE = 1.15;

export const rankImbalance: Detector<{ ranks: number; slowestNs: number; meanNs: number }> = {
  id: "rank-imbalance",
  leastShare: 0.1,
  *compare({ rows, deviceNs, slowest }) {
    const sums = {
      ranks: rows.length,
      slowestNs: deviceNs.max,
      meanNs: sum(rows, (row) => row.deviceNs) / rows.length,
    };
    if (sums.slowestNs > sums.meanNs * IMBALANCE)
      yield { subject: String(slowest), savingNs: sums.slowestNs - sums.meanNs, sums, example: null };
  },
  describe: ({ subject, sums: { ranks, slowestNs, meanNs } }) => ({
    message: `Rank ${subject} keeps its device busy for ${formatDuration(slowestNs)}, against a mean of ${formatDuration(meanNs)} over ${counted(ranks, "rank")}.`,
    fix: "Spread the work evenly, or check that this rank's device is not slower or shared.",
  }),
};

import { advice } from "../../analysis/findings/advice.js";
import { sum } from "../../math/arithmetic.js";
import type { Finding, RankSpread } from "../report.js";
import type { Observation } from "./detector.js";

/** Below either of these, nothing is worth a reader's time. */
const LEAST_NS = 5e6;
const LEAST_SHARE_OF_WALL = 0.02;
/** A rank must be this much above the mean. */
const IMBALANCE = 1.15;

type Place = Pick<Finding, "callSite" | "calledFrom" | "example">;

export interface Scale {
  wallNs: number;
  /** The wall time after start-up and first builds. */
  workingNs: number;
  /** From a sum over processes to wall time: less than 1 where they ran side by side. */
  perProcess: number;
}

/** Adds up what processes show, and keeps what is large enough to matter. */
export class Findings {
  private readonly merged = new Map<string, { sums: Observation; largestNs: number; place: Place }>();

  /** The place that is kept is that of the process that shows the most. */
  add(observation: Observation, place: Place): void {
    const key = `${observation.id} ${observation.subject}`;
    const known = this.merged.get(key);
    if (!known) {
      this.merged.set(key, { sums: { ...observation }, largestNs: observation.costNs, place });
      return;
    }
    known.sums.count += observation.count;
    known.sums.costNs += observation.costNs;
    known.sums.other = (known.sums.other ?? 0) + (observation.other ?? 0);
    if (observation.costNs > known.largestNs) Object.assign(known, { largestNs: observation.costNs, place });
  }

  costOf(id: Observation["id"]): number {
    return sum(this.merged.values(), ({ sums }) => (sums.id === id ? sums.costNs : 0));
  }

  ranked(scale: Scale, ranks: RankSpread | null): Finding[] {
    const nowhere: Place = { callSite: null, calledFrom: null, example: null };
    const candidates = [
      ...[...this.merged.values()].map(({ sums, place }) => ({ sums, place, costNs: sums.costNs * scale.perProcess })),
      ...imbalanceOf(ranks).map((sums) => ({ sums, place: nowhere, costNs: sums.costNs })),
    ];
    return candidates
      .filter(({ sums: { id }, costNs }) => {
        const { leastShare, leastNs = LEAST_NS } = advice[id];
        return (
          costNs >= Math.max(leastNs, leastShare * scale.workingNs, leastShare && LEAST_SHARE_OF_WALL * scale.wallNs)
        );
      })
      .map(({ sums, place, costNs }) => {
        const whole = { ...sums, subject: sums.subject ?? "", other: sums.other ?? 0 };
        const { message, fix } = advice[sums.id];
        return { id: sums.id, message: message(whole), costNs: Math.round(costNs), fix: fix(whole), ...place };
      })
      .sort((a, b) => b.costNs - a.costNs);
  }
}

function imbalanceOf(ranks: RankSpread | null): Observation[] {
  if (!ranks) return [];
  const meanNs = sum(ranks.rows, ({ deviceNs }) => deviceNs) / ranks.rows.length;
  if (ranks.deviceNs.max <= meanNs * IMBALANCE) return [];
  const costNs = ranks.deviceNs.max - meanNs;
  return [
    {
      id: "rank-imbalance",
      subject: String(ranks.slowest),
      count: ranks.rows.length,
      costNs,
      other: meanNs,
      example: null,
    },
  ];
}

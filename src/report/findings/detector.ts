import { sum } from "../../math/arithmetic.js";
import type { Timeline } from "../../model/graph/graph.js";

/** What one process shows of one finding. Those of the same id and subject add up over processes. */
export interface Observation {
  id: FindingId;
  /** The kernel or function concerned, where the finding names one. */
  subject?: string;
  count: number;
  /** The time to be won. */
  costNs: number;
  /** A second sum, which the finding's message explains. */
  other?: number;
  detail?: string;
  /** When it happened, and the call stack, of one typical case. */
  example: Example | null;
}

export interface Example {
  startNs: number;
  stack: number;
}

export type FindingId =
  | "device-idle"
  | "sync-per-launch"
  | "launch-bound"
  | "small-transfers"
  | "transfer-bound"
  | "no-overlap"
  | "repeated-build"
  | "slow-build"
  | "allocation-churn"
  | "kernel-outlier"
  | "busy-polling"
  | "failed-calls"
  | "rank-imbalance"
  | "work-group-size"
  | "repeated-upload";

export const spanExample = ({ host: { spans } }: Timeline, span: number): Example => ({
  startNs: spans.startNs[span],
  stack: spans.stack[span],
});

export const commandExample = ({ process: { commands, times } }: Timeline, row: number): Example => ({
  startNs: commands.callStartNs[row] || times.startNs[row],
  stack: commands.stack[row],
});

/** The value that a `fraction` of the items do not exceed. */
export function quantile(items: ArrayLike<number>, value: (item: number) => number, fraction: number): number {
  const stride = Math.ceil(items.length / 1001);
  const sample = Float64Array.from({ length: Math.ceil(items.length / stride) }, (_, index) =>
    value(items[index * stride]),
  );
  return sample.sort()[Math.floor((sample.length - 1) * fraction)];
}

/** A rare long case has another cause, such as a first launch that compiles, and would not go away with the rest. */
export function sumWithoutOutliers(items: Uint32Array | number[], value: (item: number) => number): number {
  const usual = quantile(items, value, 0.5);
  return sum(items, (item) => {
    const own = value(item);
    return own > usual * 10 + 20e6 ? usual : own;
  });
}

/** An item from the group that has the most of them, so that an example is a typical case. */
export function typical(items: ArrayLike<number>, groupOf: (item: number) => number): number {
  const counts = new Map<number, number>();
  let [best, most] = [items[0], 0];
  for (let index = 0; index < items.length; index += Math.ceil(items.length / 1009)) {
    const count = (counts.get(groupOf(items[index])) ?? 0) + 1;
    counts.set(groupOf(items[index]), count);
    if (count > most) [best, most] = [items[index], count];
  }
  return best;
}

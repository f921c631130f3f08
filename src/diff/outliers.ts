// A busy machine makes the odd run far slower than the rest. One such run would widen an interval until it says nothing.
import { median } from "../math/arithmetic.js";
import { onBothSides, type Sides, sideNames } from "./conditions.js";

/** At most one run in this many is an outlier. More are the program's own behaviour. */
const RUNS_PER_OUTLIER = 5;
const FENCE_DEVIATIONS = 3;
const SECOND_MODE_DEVIATIONS = 5;
/** Makes a median absolute deviation estimate the standard deviation of normal noise. */
const NORMAL_SCALE = 1.4826;

function describe(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const middle = median(times);
  return { times, sorted, middle, deviations: times.map((time) => Math.abs(Math.log(time / middle))) };
}

/** Lowers the few times that are far above their side's others to a fence. All times must be positive. */
export function capOutliers(times: Sides<number[]>): Sides<number[]> {
  if (sideNames.some((side) => times[side].length < RUNS_PER_OUTLIER)) return times;
  const described = onBothSides(times, describe);
  const pooled = median([...described.before.deviations, ...described.after.deviations]);
  const sides = onBothSides(described, (side) => ({
    side,
    spread: NORMAL_SCALE * Math.max(pooled, median(side.deviations)),
  }));
  // Disturbances never speed a run up. A very fast one means that the program has two speeds, and both must count.
  const hasTwoModes = Object.values(sides).some(
    ({ side, spread }) => Math.log(side.middle / side.sorted[0]) > SECOND_MODE_DEVIATIONS * spread,
  );
  if (hasTwoModes) return times;
  return onBothSides(sides, ({ side: { times, sorted, middle }, spread }) => {
    const slowestKept = sorted[times.length - 1 - Math.floor(times.length / RUNS_PER_OUTLIER)];
    const fence = Math.max(slowestKept, middle * Math.exp(FENCE_DEVIATIONS * spread));
    return times.map((time) => Math.min(time, fence));
  });
}

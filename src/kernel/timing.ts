import { ratioInterval } from "../diff/ratio.js";
import { median } from "../math/arithmetic.js";

/** Times one launch, in nanoseconds. */
export type Timer = () => Promise<number>;

export interface Timing {
  medianNs: number;
  /** Holds the true median 95% of the time. */
  intervalNs: [number, number];
  launches: number;
}

export interface Change {
  /** The changed version's median over the original's. */
  ratio: number;
  /** Holds the ratio of their geometric means 95% of the time, and always `ratio`. */
  interval: [number, number];
  verdict: "faster" | "slower" | "unclear";
}

/** With fewer, even the least and the greatest are no 95% interval. */
const [fewestRounds, mostRounds] = [6, 41];

/**
 * Times each version in turns, in alternating order, so that drift favours none. `hasTime` may end it early; it never
 * sees the results, which would bias them.
 */
export async function timeInTurns(timers: Timer[], hasTime: () => boolean): Promise<number[][]> {
  const samples = timers.map((): number[] => []);
  const indices = [...timers.keys()];
  for (let round = 0; round < mostRounds && (round < fewestRounds || hasTime()); round++) {
    for (const index of round % 2 ? indices.toReversed() : indices) samples[index].push(await timers[index]());
  }
  return samples;
}

export function timingOf(samplesNs: number[]): Timing {
  const sorted = samplesNs.toSorted((a, b) => a - b);
  const launches = sorted.length;
  const outside = Math.max(0, Math.floor(launches / 2 - 0.98 * Math.sqrt(launches) - 0.5));
  return {
    medianNs: Math.round(median(sorted)),
    intervalNs: [sorted[outside], sorted[launches - 1 - outside]],
    launches,
  };
}

/** A change of less than `least`, such as 0.02, is never called clear: where the memory lies can do as much. */
export function changeOf(originalNs: number[], changedNs: number[], least: number): Change {
  const [low, high] = ratioInterval(originalNs, changedNs, 0.05);
  const ratio = median(changedNs) / median(originalNs);
  const interval: Change["interval"] = [Math.min(low, ratio), Math.max(high, ratio)];
  const [isFaster, isSlower] = [interval[1] < 1 - least, interval[0] > 1 + least];
  return { ratio, interval, verdict: isFaster ? "faster" : isSlower ? "slower" : "unclear" };
}

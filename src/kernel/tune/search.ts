// Finds the fastest candidate within a budget, and then judges it by new measurements alone.
import { median } from "../../math/arithmetic.js";
import { type Change, changeOf, type Timing, timeInTurns, timingOf } from "../timing.js";
import type { Candidate, Setting } from "./space.js";

/** Why a candidate is out. `unsafe` is another size for a build that may depend on it. */
export type Rejection = "build" | "refused" | "crash" | "hang" | "wrong" | "unsafe";

/** The device, or a simulation of one. */
export interface Bench {
  /** Checks a setting's outputs, and gives a first time in nanoseconds. Undefined if the search was stopped meanwhile. */
  trial(setting: Setting): Promise<number | Rejection | undefined>;
  time(setting: Setting): Promise<number>;
  /** Whether there is still time for this stage. */
  hasTime(stage: "search" | "race" | "confirm"): boolean;
  onProgress?(tried: number, bestNs: number | undefined): void;
}

export interface Outcome {
  baseline: Timing;
  /** The winner as measured afresh, whether or not it then proved faster. */
  winner: { setting: Setting; timing: Timing; change: Change } | null;
  tried: number;
  skipped: Partial<Record<Rejection, number>>;
  /** Each candidate that was tried, with its first time in nanoseconds or the reason why it is out. */
  trials: (Setting & { result: number | Rejection })[];
}

/** A smaller gain is not worth a change to the program. */
export const leastGain = 0.05;
const finalists = 4;

const distance = (a: Candidate, b: Candidate) =>
  a.point.reduce((total, value, axis) => total + Math.abs(value - b.point[axis]), 0);

export async function search(original: Setting, candidates: Candidate[], bench: Bench): Promise<Outcome> {
  const skipped: Outcome["skipped"] = {};
  const trials: Outcome["trials"] = [];
  const ranked: { candidate: Candidate; ns: number }[] = [];
  /** For each candidate that is left, its distance from the nearest that has been tried. */
  const left = new Map(candidates.map((candidate) => [candidate, Number.POSITIVE_INFINITY]));
  let tried = 0;
  while (left.size > 0 && bench.hasTime("search")) {
    // One step in three goes far from all others; the rest stay by the best so far.
    const best = tried % 3 === 0 ? undefined : ranked[0]?.candidate;
    const cost = ([candidate, gap]: [Candidate, number]) =>
      (candidate.isUnlikely ? 1000 : 0) + (best ? distance(candidate, best) : -Math.min(gap, 100));
    const [candidate] = [...left].reduce((chosen, other) => (cost(other) < cost(chosen) ? other : chosen));
    const result = await bench.trial(candidate);
    if (result === undefined) break;
    left.delete(candidate);
    trials.push({ local: candidate.local, options: candidate.options, result });
    for (const [other, gap] of left) left.set(other, Math.min(gap, distance(other, candidate)));
    if (typeof result === "number") ranked.push({ candidate, ns: result });
    else skipped[result] = (skipped[result] ?? 0) + 1;
    ranked.sort((a, b) => a.ns - b.ns);
    bench.onProgress?.(++tried, ranked[0]?.ns);
  }

  const timers = (settings: Setting[]) => settings.map((setting) => () => bench.time(setting));
  let leaders = ranked.slice(0, finalists).map(({ candidate }) => candidate);
  if (leaders.length > 1 && bench.hasTime("race")) {
    const medians = (await timeInTurns(timers(leaders), () => bench.hasTime("race"))).map(median);
    leaders = [leaders[medians.indexOf(Math.min(...medians))]];
  }
  const settings = [original, ...leaders.slice(0, 1)];
  const [originalNs, winnerNs] = await timeInTurns(timers(settings), () => bench.hasTime("confirm"));
  const winner = winnerNs && {
    setting: leaders[0],
    timing: timingOf(winnerNs),
    change: changeOf(originalNs, winnerNs, leastGain),
  };
  return { baseline: timingOf(originalNs), winner: winner ?? null, tried, skipped, trials };
}

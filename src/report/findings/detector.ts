import { formatDuration } from "../../text/units.js";
import type { RankSpread } from "../processes/rows.js";
import { shortTitle } from "../section.js";
import type { Finding } from "./rows.js";
import type { Example, Scene } from "./scene.js";
/** What one process shows of one finding. Those with the same subject add up over processes. */
export interface Observation<Sums = Record<string, number>> {
  subject?: string;
  /** The wall time that the process's graph loses when the fix is applied to it. */
  savingNs: number;
  /** The evidence. Each field's name says its unit. */
  sums: Sums;
  /** Words for the message and for the fix, from the process that has the most to win. */
  about?: string;
  advice?: string;
  example: Example | null;
}

/** One finding: what shows it, how large it must be to be worth saying, and what it says. */
export interface Detector<Sums = Record<string, number>> {
  id: string;
  /** The least share of the time after start-up and first builds that is worth reporting. */
  leastShare: number;
  leastNs?: number;
  /** By default, wall time. */
  gain?: Finding["gain"];
  /** It is about calls alone, so it holds where the graph lacks the device's side. */
  isAboutCalls?: true;
  /** Its evidence is delays, which a starved process has for other reasons. */
  isAboutLatency?: true;
  observe?(scene: Scene): Iterable<Observation<Sums>>;
  /** For a finding that compares processes. Its saving is not scaled. */
  compare?(ranks: RankSpread): Iterable<Observation<Sums>>;
  describe(observation: Observation<Sums>): { message: string; fix: string };
}

export const each = (totalNs: number, count: number): string => formatDuration(totalNs / count);
export const kernelText = (name = ""): string => shortTitle(name, name.includes("‹") ? 72 : 48);

/** An item from the group that has the most of them, so that an example is a typical case. */
export function typical(items: ArrayLike<number>, groupOf: (item: number) => unknown): number {
  const counts = new Map<unknown, number>();
  let [best, most] = [items[0], 0];
  for (let index = 0; index < items.length; index += Math.ceil(items.length / 1009)) {
    const count = (counts.get(groupOf(items[index])) ?? 0) + 1;
    counts.set(groupOf(items[index]), count);
    if (count > most) [best, most] = [items[index], count];
  }
  return best;
}

export const largestOf = (items: Uint32Array | number[], size: (item: number) => number): number =>
  (items as number[]).reduce((a, b) => (size(b) > size(a) ? b : a));

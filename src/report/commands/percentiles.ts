import { sum } from "../../math/arithmetic.js";
import { countAtMost } from "../../math/rows.js";
import type { CommandSums } from "../../model/commands/sums.js";
/** The durations of one row's timed commands, over any number of processes. */
export class Durations {
  private readonly parts: (Uint32Array | Float64Array)[] = [];
  /** Of the launches that --sample drew, which also stand for those that it passed over. */
  private readonly drawnNs: number[] = [];
  private used = 0;

  /** Makes room for one process's. */
  expect({ timed, maxNs }: CommandSums): void {
    this.parts.push(maxNs < 2 ** 32 ? new Uint32Array(timed) : new Float64Array(timed));
    this.used = 0;
  }

  add(ns: number, isDrawn: boolean): void {
    this.parts[this.parts.length - 1][this.used++] = ns;
    if (isDrawn) this.drawnNs.push(ns);
  }

  percentiles(fractions: number[], unsampled: number): number[] {
    const sorted = this.joined().sort();
    const drawn = this.drawnNs.sort((a, b) => a - b);
    const standsFor = drawn.length > 0 ? unsampled / drawn.length : 0;
    const launchesUpTo = (index: number): number =>
      index + 1 + standsFor * countAtMost(drawn.length, (at) => drawn[at], sorted[index]);
    return fractions.map((fraction) => {
      const rank = Math.ceil((sorted.length + standsFor * drawn.length) * fraction);
      return sorted[Math.min(countAtMost(sorted.length, launchesUpTo, rank - 1e-6), sorted.length - 1)];
    });
  }

  private joined(): Uint32Array | Float64Array {
    if (this.parts.length === 1) return this.parts[0];
    const all = new Float64Array(sum(this.parts, ({ length }) => length));
    let at = 0;
    for (const part of this.parts) {
      all.set(part, at);
      at += part.length;
    }
    return all;
  }
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { Intervals } from "./intervals.js";

const moment = fc.integer({ min: 0, max: 60 });
const pairs = fc.array(fc.tuple(moment, fc.integer({ min: 0, max: 8 })), { maxLength: 12 });
const setOf = (list: [number, number][]) =>
  Intervals.of(
    [...list.keys()],
    (at) => list[at][0],
    (at) => list[at][0] + list[at][1],
  );
const holds = (list: [number, number][], tick: number) =>
  list.some(([start, ticks]) => start <= tick && tick < start + ticks);
const count = (from: number, to: number, matches: (tick: number) => boolean) =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index).filter(matches).length;

test("unions, overlaps and covered time agree with counting ticks, in any order of asking", () => {
  const property = fc.property(pairs, pairs, fc.array(fc.tuple(moment, moment)), (left, right, questions) => {
    const [a, b] = [setOf(left), setOf(right)];
    const inEither = (tick: number) => holds(left, tick) || holds(right, tick);
    expect(a.union(b).total).toBe(count(0, 70, inEither));
    expect(a.overlap(b)).toBe(count(0, 70, (tick) => holds(left, tick) && holds(right, tick)));
    for (const [from, to] of questions) {
      expect(a.covered(from, to)).toBe(count(from, to, (tick) => holds(left, tick)));
      expect(a.union(b).covered(from, to)).toBe(count(from, to, inEither));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

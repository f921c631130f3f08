import fc from "fast-check";
import { expect, test } from "vitest";
import { CallTally } from "./call-tally.js";

test("totals are exact, and percentiles within 0.4%, at any scale", () => {
  const durations = fc.array(
    fc.nat({ max: 44 }).chain((bits) => fc.integer({ min: 0, max: 2 ** bits })),
    { minLength: 1, maxLength: 300, size: "max" },
  );
  const property = fc.property(durations, (all) => {
    const tally = new CallTally();
    for (const ns of all) tally.add(ns);
    const row = tally.statistics();
    const sorted = all.toSorted((a, b) => a - b);
    expect(row).toMatchObject({
      calls: all.length,
      totalNs: all.reduce((a, b) => a + b),
      minNs: sorted[0],
      maxNs: sorted.at(-1),
    });
    for (const [fraction, estimate] of [
      [0.5, row.p50Ns],
      [0.99, row.p99Ns],
    ] as [number, number][]) {
      const exact = sorted[Math.ceil(all.length * fraction) - 1];
      expect(Math.abs(estimate - exact)).toBeLessThanOrEqual(exact * 0.004);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 100 });
});

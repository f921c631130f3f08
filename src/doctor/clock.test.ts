import fc from "fast-check";
import { expect, test } from "vitest";
import { commonStep, fitDrift, judgeDurations } from "./clock.js";

const epochNs = 1_800_000_000_000_000_000n;

test("the true drift lies within the bound, whatever the stalls and the step", () => {
  const stallsNs = fc.array(fc.tuple(fc.nat(1e6), fc.nat(1e6)), { minLength: 3, maxLength: 30 });
  const property = fc.property(
    fc.integer({ min: -999_000, max: 5000 }),
    fc.integer({ min: 1, max: 1000 }),
    stallsNs,
    (ppm, stepNs, stalls) => {
      const readings = stalls.map(([beforeNs, afterNs], index) => {
        const hostNs = BigInt(index + 1) * 10_000_000n;
        const deviceNs = epochNs + (hostNs * BigInt(1e6 + ppm)) / 1_000_000n;
        return {
          deviceNs: deviceNs - (deviceNs % BigInt(stepNs)),
          notBeforeNs: hostNs - BigInt(beforeNs),
          notAfterNs: hostNs + BigInt(afterNs),
        };
      });
      const drift = fitDrift(readings, stepNs);
      return drift !== undefined && Math.abs(drift.ppm - ppm) <= drift.errorPpm;
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});

const reading = (hostMs: number, aheadNs: number, widthNs: number) => ({
  deviceNs: epochNs + BigInt(hostMs * 1e6 + aheadNs),
  notBeforeNs: BigInt(hostMs * 1e6),
  notAfterNs: BigInt(hostMs * 1e6 + widthNs),
});

test("a stalled sample does not widen the bound", () => {
  const drift = fitDrift([reading(0, 0, 1000), reading(500, 50_000, 1e6), reading(1000, 100_000, 1000)], 0);
  expect(drift?.ppm).toBe(100);
  expect(drift?.errorPpm).toBeLessThan(1.2);
});

test("a clock that jumps has no drift", () => {
  expect(fitDrift([reading(0, 0, 1000), reading(500, 0, 1000), reading(1000, 5e6, 1000)], 0)).toBeUndefined();
});

test("the step is found above 2^53, in any order and off the grid's origin", () => {
  expect(commonStep([96n, 0n, 160n].map((offset) => epochNs + 5n + offset))).toBe(32);
  expect(commonStep([epochNs, epochNs])).toBe(0);
});

test.each([
  ["pass", [2e6, 19e6], 20e6],
  ["fail", [19e6, 30e6], 20e6],
  ["fail", [0.48e6], 20e6],
  ["fail", [0], 1e6],
  ["skip", [0.1e6], 1e6],
])("durations %s with %j ns on the device for %d on the host", (status, devicesNs, hostNs) => {
  expect(
    judgeDurations(
      devicesNs.map((deviceNs) => ({ deviceNs, hostNs })),
      "work",
    ).status,
  ).toBe(status);
});

import { expect, test } from "vitest";
import type { Counts, Operations } from "./explanation.js";
import { judge, type Measured, placeOnRoofline } from "./roofline.js";

const peak = { scalar: 1e11, best: 1e12 };
const bandwidths = [
  { bytes: 2 ** 20, bytesPerSecond: 4e11 },
  { bytes: 2 ** 28, bytesPerSecond: 1e11 },
];

/** A launch of one millisecond. */
function place(bytes: number, operations: Partial<Operations> | null, more: Partial<Measured> = {}) {
  const counts = operations && {
    uncounted: operations.builtIn ? [{ name: "async_work_group_copy" }] : [],
    requested: { global: { loadBytes: 30 * bytes, storeBytes: 0 } },
    operations: { float: 0, double: 0, half: 0, integer: 0, transcendental: 0, ...operations },
  };
  const measured: Measured = {
    ...{ device: { name: "", type: "GPU", computeUnits: 10 }, medianNs: 1e6, items: 1e6, groups: 1000 },
    counts: counts as Counts | null,
    distinct: { bytes, footprintBytes: bytes, isExact: true },
    peaks: { bandwidths, float: peak, double: { scalar: 1e10, best: 1e10 }, integer: peak, transcendental: 1e9 },
    ...more,
  };
  const roofline = placeOnRoofline(measured);
  return { ...roofline, ...judge(measured, roofline) };
}

test.each<[string | null, ...Parameters<typeof place>]>([
  ["memory", 8e7, { float: 1e6 }],
  ["none", 4e7, {}],
  ["memory", 4e7, {}, { device: { name: "", type: "CPU", computeUnits: 2 } }],
  ["compute", 1e6, { float: 8e8 }],
  ["compute", 1e6, { float: 1e7, double: 8e6 }],
  ["compute", 1e6, { integer: 8e8 }],
  ["compute", 1e6, { float: 9e7 }],
  ["compute", 1e6, { transcendental: 9e5 }],
  ["none", 1e6, { integer: 9e7 }],
  ["compute", 1e5, { integer: 9e7 }],
  ["none", 1e7, { float: 1e7, integer: 1e8 }],
  ["parallelism", 1e6, { float: 9e7 }, { groups: 2 }],
  ["parallelism", 1e6, { float: 1e6 }, { groups: 20, items: 640 }],
  ["parallelism", 1e3, { float: 1e3 }, { medianNs: 4000 }],
  ["memory", 8e7, null],
  [null, 1e6, { builtIn: 1 }],
  [null, 1e7, null],
  [null, 1e10, null],
])("the bound is %s for %d bytes and %o", (bound, ...launch) => {
  expect(place(...launch).bound).toBe(bound);
});

test("data that fits a cache is set against the cache's bandwidth", () => {
  expect(place(1e6, {}).memory?.peakPerSecond).toBe(4e11);
  expect(place(1e7, {}).memory?.peakPerSecond).toBe(1e11);
});

test("no share passes 100%", () => {
  expect(place(1e9, { float: 1e10 })).toMatchObject({ memory: { share: 1 }, compute: { share: 1 } });
});

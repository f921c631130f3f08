import fc from "fast-check";
import { expect, test } from "vitest";
import { Column } from "./column.js";

const PAGE = 4096;
const FIRST_PACKED = 1 << 18;

test.each([0, -1, Number.NaN])("packed rows read as they were set, and others as %d", (initial) => {
  const spread = fc.constantFrom(0, 1, 254, 255, 256, 65_535, 2 ** 32, 2 ** 50, 0.5);
  const stretch = fc.record({
    page: fc.nat(7),
    base: fc.integer(),
    slope: fc.integer({ min: -9, max: 1e6 }),
    spread,
    stride: fc.constantFrom(1, 3, 5000),
  });
  const property = fc.property(fc.array(stretch, { minLength: 5, maxLength: 12 }), (stretches) => {
    const column = new Column(initial);
    const plain = new Float64Array(9 * PAGE).fill(initial);
    for (const { page, base, slope, spread, stride } of stretches) {
      for (let at = 0; at < PAGE; at += stride) {
        plain[page * PAGE + at] = base + slope * at + (at % 7 === 3 ? spread : 0);
        column.set(FIRST_PACKED + page * PAGE + at, plain[page * PAGE + at]);
      }
      // Readings between the writes leave rows unpacked, which must not go stale.
      for (let row = 0; row < 20; row++) expect(column.at(FIRST_PACKED + row) + 0).toBe(plain[row] + 0);
    }
    expect(plain.findIndex((value, row) => !Object.is(column.at(FIRST_PACKED + row) + 0, value + 0))).toBe(-1);
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

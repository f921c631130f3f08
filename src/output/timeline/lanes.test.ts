import fc from "fast-check";
import { expect, test } from "vitest";
import { Lanes } from "./lanes.js";

const spans = fc.array(fc.tuple(fc.nat(30), fc.nat(40)), { maxLength: 150, size: "max" });

test("in whatever order slices come, none straddles another of its lane, or encloses an earlier one", () => {
  const holds = (list, nests, isSorted) => {
    if (isSorted) list.sort((a, b) => a[0] - b[0]);
    const lanes = new Lanes(nests);
    const placed = list.map(([start, ns]) => ({ start, end: start + ns, lane: lanes.place(start, start + ns) }));
    const follows = (a, b) => b.start >= a.end || (nests && b.start >= a.start && b.end <= a.end);
    return placed.every((a, index) => placed.slice(index + 1).every((b) => a.lane !== b.lane || follows(a, b)));
  };
  fc.assert(fc.property(spans, fc.boolean(), fc.boolean(), holds), { seed: 1 });
});

test("lanes are used again, however many there are", () => {
  const lanes = new Lanes(false);
  const used = Array.from({ length: 20_000 }, (_, start) => lanes.place(start, start + 100));
  expect(Math.max(...used)).toBeLessThan(200);
  expect(lanes.place(30_000, 30_001)).toBe(0);
});

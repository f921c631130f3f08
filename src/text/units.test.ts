import { expect, test } from "vitest";
import { formatBandwidth, formatBytes, formatCount, formatDuration, formatShare } from "./units.js";

test.each([
  [null, "-"],
  [0, "0 ns"],
  [999, "999 ns"],
  [999.6, "1.00 µs"],
  [9996, "10.0 µs"],
  [99_960, "100 µs"],
  [999_600, "1.00 ms"],
  [-11_240, "-11.2 µs"],
  [600e9, "600 s"],
  [1800e9, "30.0 min"],
  [3 * 86_400e9, "72.00 h"],
])("%s ns reads as %s", (ns, text) => expect(formatDuration(ns)).toBe(text));

test("sizes are binary and rates decimal", () => {
  expect([64, 4096, 1.5 * 2 ** 30].map(formatBytes)).toEqual(["64 B", "4.00 KiB", "1.50 GiB"]);
  expect([null, 25e9].map(formatBandwidth)).toEqual(["-", "25.0 GB/s"]);
});

test("counts are exact, and a small share does not read as none", () => {
  expect([0, 999, 1000, 12_345_678].map(formatCount)).toEqual(["0", "999", "1,000", "12,345,678"]);
  expect([null, 0, 0.0001, 1].map(formatShare)).toEqual(["-", "0.0%", "<0.1%", "100.0%"]);
});

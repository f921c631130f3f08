import { expect, test } from "vitest";
import { parseTimeNs } from "./time-options.js";

test.each([
  ["2", 2e9],
  ["1.5s", 1.5e9],
  [".5 S", 5e8],
  ["200ms", 2e8],
  ["40us", 40_000],
  ["40.5 µs", 40_500],
  ["1e3ns", 1000],
  ["2min", 120e9],
  ["0", 0],
])("%s is a time", (text, ns) => expect(parseTimeNs(text)).toBe(ns));

test.each(["", "ms", "-1s", "1,5s", "3 fortnights", "1e30", "1constructor"])("'%s' is not a time", (text) => {
  expect(() => parseTimeNs(text)).toThrow("Write a time such as");
});

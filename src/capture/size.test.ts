import { expect, test } from "vitest";
import { parseSizeBytes } from "./size.js";

test.each([
  ["500M", 500e6],
  ["500 mb", 500e6],
  ["2 GiB", 2 * 2 ** 30],
  ["64Mi", 64 * 2 ** 20],
  ["1.5g", 1.5e9],
  [".5G", 5e8],
  [" 1TB ", 1e12],
  ["2048KiB", 2 ** 21],
  ["3000000", 3e6],
  ["3000000B", 3e6],
])("%s is %d bytes", (text, bytes) => expect(parseSizeBytes(text)).toBe(bytes));

test.each(["", "G", "-1G", "1,5G", "1.2.3M", "5 iB", "10 parsecs", "Infinity"])("'%s' is no size", (text) =>
  expect(parseSizeBytes(text)).toBeUndefined(),
);

import { expect, test } from "vitest";
import { judgeStamps } from "./stamp-checks.js";

const ones = 2n ** 64n - 1n;

test.each([
  [[5n, 5n, 5n, 5n, 5n], "pass", "QUEUED ≤ SUBMIT ≤ START ≤ END ≤ COMPLETE"],
  [[0n, 0n, 0n, 0n, 0n], "fail", "all stamps are zero"],
  [[0n, 2n, 3n, 4n, 4n], "warn", "QUEUED is zero"],
  [[1n, 2n, 4n, 3n, 4n], "fail", "END is before START"],
  [[1n, 2n, 3n, ones, 4n], "fail", "END is all ones"],
  [[1n, 2n, 3n, 4n, -30], "warn", "COMPLETE gives CL_INVALID_VALUE"],
  [[1n, 2n, -7, 4n, 4n], "fail", "START gives CL_PROFILING_INFO_NOT_AVAILABLE"],
  [
    [9230171918039386n, 9230171919039386n, 9230171918702511n, 9230171918713761n, 9230171918713761n],
    "warn",
    "START is before SUBMIT",
  ],
])("%s: %s, %s", (stamps, status, detail) => {
  expect(judgeStamps(stamps, true)).toEqual({ status, detail });
});

test("COMPLETE is not asked of a device that predates it", () => {
  expect(judgeStamps([1n, 2n, 3n, 4n, -30], false)).toEqual({
    status: "pass",
    detail: "QUEUED ≤ SUBMIT ≤ START ≤ END",
  });
});

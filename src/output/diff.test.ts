import { expect, test } from "vitest";
import { functionRow, kernelRow, processRow, reportWith } from "../../test/support/sample-report.js";
import { diffRuns } from "../diff/diff-runs.js";
import { sampleRun } from "../diff/run-sample.js";
import type { CommandRow } from "../report/commands/rows.js";
import { formatDiff } from "./diff.js";

function diffOf(before: CommandRow[], after: CommandRow[], label = "label") {
  const functions = [functionRow("clFinish", 1, 1e6)];
  const side = (commands: CommandRow[]) => {
    return {
      label,
      runs: [1, 2].map(() =>
        sampleRun(reportWith({ commands, functions, processes: [processRow({ deviceNs: 8e6 })] })),
      ),
    };
  };
  return diffRuns({ before: side(before), after: side(after) }, 5);
}

test("names and commands stay text in every format", () => {
  const name = "a|b\x1b[2J<img>@you`x`";
  const diff = diffOf([kernelRow(name, 1, 1e6)], [kernelRow(name, 1, 2e6)], name);
  for (const format of ["text", "markdown", "json"] as const) expect(formatDiff(diff, format)).not.toContain("\x1b");
  expect(formatDiff(diff, "markdown")).not.toMatch(/a\|b|<img|[^\\]@you|[^\\]`/);
  expect(JSON.parse(formatDiff(diff, "json")).rows[2].name).toBe(name);
});

test("a long table keeps the rows that fail or are new, and accounts for the rest", () => {
  const kernels = (ns: number) => Array.from({ length: 40 }, (_, index) => kernelRow(`k${index}`, 1, ns));
  const diff = diffOf(
    [...kernels(9e6), kernelRow("regressed", 1, 1e6)],
    [...kernels(3e6), kernelRow("regressed", 2, 2e6)],
  );
  const text = formatDiff(diff, "text");
  expect(text).toMatch(/regressed +1 → 2 +1\.00 ms +2\.00 ms +\+100% .* slower FAILS/);
  expect(text).toContain("and 20 more, which differ by 6.00 ms at most: 20 faster");
  expect(formatDiff(diff, "text", { all: true }).match(/^ {2}k\d+/gm)).toHaveLength(40);
  for (const line of formatDiff(diff, "text", { columns: 60 }).split("\n")) expect(line.length).toBeLessThanOrEqual(60);
});

test("a row with untimed commands shows no gain, and says why", () => {
  const text = formatDiff(diffOf([kernelRow("gemm", 2, 2e6)], [kernelRow("gemm", 2, 1e6, { timed: 1 })]), "text");
  expect(text).toMatch(/gemm +2 +2\.00 ms +1\.00 ms +\? untimed\n/);
  expect(text).toContain("? untimed: some commands have no times");
});

test("Markdown stresses verdicts and folds the API calls away", () => {
  const markdown = formatDiff(diffOf([kernelRow("my_gemm", 1, 2e6)], [kernelRow("my_gemm", 1, 1e6)]), "markdown");
  expect(markdown).toContain("| my_gemm | 1 | 2.00 ms | 1.00 ms | -50.0% | -50.0% to -50.0% | **faster** |");
  expect(markdown).toMatch(/<summary>API calls<\/summary>\n\n\| Function .*\n\n<\/details>/s);
});

test.each([
  [5e5, "-50.0%"],
  [2.5e6, "+150%"],
  [4e6, "×4.00"],
  [2e9, "×2,000"],
  [100, "÷10,000"],
])("a change from 1 ms to %d ns reads %s", (afterNs, change) => {
  const text = formatDiff(diffOf([kernelRow("gemm", 1, 1e6)], [kernelRow("gemm", 1, afterNs)]), "text");
  expect(text).toContain(` ${change} to ${change} `);
});

test("a pass that noise could have bought says so", () => {
  const side = (...wallsNs: number[]) => ({
    label: "",
    runs: wallsNs.map((wallNs) => sampleRun(reportWith({ wallNs }))),
  });
  const textOf = (...wallsNs: number[]) =>
    formatDiff(diffRuns({ before: side(1e9, 1e9), after: side(...wallsNs) }, 5), "text");
  expect(textOf(1e9, 2e9)).toMatch(/5%: passed.*The noise leaves room for more than the limit \(wall time /s);
  expect(textOf(1e9, 1e9)).not.toContain("noise");
});

test("a change that rests on an estimate is marked as one, in the headline too", () => {
  const sampled = (totalNs: number) => [
    kernelRow("gemm", 10, totalNs / 10, { timed: 1, estimate: { totalNs, lowNs: 0, highNs: 9e6, unsampled: 9 } }),
  ];
  const textOf = (afterNs: number) => {
    const side = (totalNs: number) => {
      const report = reportWith({ commands: sampled(totalNs) });
      report.processes[0] = { ...report.processes[0], estimate: sampled(totalNs)[0].estimate };
      return { label: "", runs: [sampleRun(report), sampleRun(report)] };
    };
    return formatDiff(diffRuns({ before: side(1e6), after: side(afterNs) }, 5), "text", { columns: 200 });
  };
  const slower = textOf(2e6);
  expect(slower).toMatch(/wall time: no clear change \([^≈]+\); device time: slower \(≈\+100%\)\n/);
  expect(slower).toContain("Over the limit: device time ≈+100%, gemm ≈+100%.");
  expect(slower).toMatch(/gemm +10 +≈1\.00 ms +≈2\.00 ms +≈\+100% /);
  expect(textOf(1e6)).toMatch(/device time: no clear change \(≈.0\.0% to .0\.0%\)\n/);
});

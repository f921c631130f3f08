import { expect, test } from "vitest";
import { functionRow, reportWith } from "../../test/support/sample-report.js";
import type { Report } from "../report/report.js";
import { formatReport } from "./formats.js";

const pti = (report: Partial<Report>) => formatReport(reportWith(report), "pti");

const tableRows = (output: string) =>
  output
    .split("\n")
    .filter((line) => /^ *cl/.test(line))
    .map((line) => line.split(",").map((cell) => cell.trim()));

test("matches cl_hot_functions byte for byte", () => {
  const functions = [
    functionRow("clGetPlatformIDs", 1, 9000, { backend: "HOST" }),
    functionRow("clGetDeviceIDs", 1, 524, { backend: "CPU", minNs: 524, maxNs: 524 }),
  ];
  expect(pti({ wallNs: 363_687_486, functions })).toBe(`
=== API Timing Results: ===

Total Execution Time (ns): 363687486
Total API Time for CPU backend (ns): 524

== CPU Backend: ==

      Function,       Calls,           Time (ns),  Time (%),        Average (ns),            Min (ns),            Max (ns)
clGetDeviceIDs,           1,                 524,    100.00,                 524,                 524,                 524

`);
});

test("backends come in a fixed order, each with its total and its own name width", () => {
  const backends = ["ACCELERATOR", "GPU", "CPU"] as const;
  const output = pti({ functions: backends.map((backend) => functionRow("clFlush", 1, 10, { backend })) });
  expect(output.match(/\w+(?= backend)/gi)?.join(" ")).toBe("CPU GPU ACCELERATOR CPU GPU ACCELERATOR");
  expect(output).toContain("\n  Function,       Calls,");
});

test("rows sort by time, calls and name, all descending, and the average truncates", () => {
  const functions = [
    functionRow("clA", 3, 20),
    functionRow("clB", 3, 20),
    functionRow("clC", 2, 20),
    functionRow("clD", 1, 580),
  ];
  expect(tableRows(pti({ functions })).map((cells) => cells.slice(0, 5))).toEqual([
    ["clD", "1", "580", "90.62", "580"],
    ["clB", "3", "20", "3.12", "6"],
    ["clA", "3", "20", "3.12", "6"],
    ["clC", "2", "20", "3.12", "10"],
  ]);
});

test("only losses of calls are added, after the tables", () => {
  const functions = [functionRow("clFlush", 1, 10)];
  const loss = (reason: string) => [{ reason, count: 3, message: "Three are missing." }];
  expect(pti({ functions, losses: loss("unfinished-commands") })).toBe(pti({ functions }));
  expect(pti({ functions, losses: loss("damaged-records") })).toBe(
    `${pti({ functions })}== Missing from these figures: ==\n\ndamaged-records (3): Three are missing.\n\n`,
  );
});

test("the overhead comes last on a terminal, and a script never gets it", () => {
  const functions = [functionRow("clFlush", 1, 10)];
  const costly = { functions, overhead: { ...reportWith({}).overhead, totalNs: 5e6, share: 0.25 } };
  expect(pti(costly)).toBe(pti({ functions }));
  expect(formatReport(reportWith(costly), "pti", { columns: 80 })).toContain(
    `${pti({ functions })}== Overhead: ==\n\nTracing added an estimated 5.00 ms of work, 25.0% of the wall time.`,
  );
});

test("a program that made no call gets no table, and a line that says so", () => {
  expect(pti({ processes: [] })).toMatch(/\(ns\): 1500000000\n\nNo OpenCL or Level Zero call was captured: .+\n\n$/);
});

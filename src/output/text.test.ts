import { describe, expect, test } from "vitest";
import {
  fullReport,
  functionRow,
  kernelRow,
  processRow,
  reportWith,
  stagesOf,
  untimedRow,
} from "../../test/support/sample-report.js";
import type { Report } from "../report/report.js";
import { displayWidth } from "../text/plain-text.js";
import { type FormatOptions, formatReport } from "./formats.js";

const text = (report: Report, options?: FormatOptions) => formatReport(report, "text", { details: true, ...options });

/** The lines under a title, each split into its cells. */
function section(output: string, title: string) {
  const found = output.split("\n\n").find((block) => block.startsWith(title));
  if (!found) throw new Error(`no section "${title}" in:\n${output}`);
  const lines = found.split("\n").filter((line) => line.startsWith("  "));
  return lines.map((line) => line.trim().split(/ {2,}/));
}

const many = <Row>(count: number, make: (index: number) => Row) => Array.from({ length: count }, (_, i) => make(i));

test("a small report holds only the sections that have something to say", () => {
  expect(text(reportWith({ functions: [functionRow("clFinish", 4, 8000)] }))).toBe(
    [
      "queuescope: gemm: 1.50 s wall time, exited with status 0",
      "",
      "API calls, GPU backend: 8.00 µs in 4 calls",
      "  Function  Calls  Errors    Total   Share     Mean      Min      p50      p99      Max",
      "  clFinish      4       0  8.00 µs  100.0%  2.00 µs  1.00 µs  2.00 µs  4.00 µs  8.00 µs",
      "",
      "Overhead",
      "  - Tracing added an estimated 2.00 ms of work, 0.2% of the wall time.",
      "",
    ].join("\n"),
  );
});

test("with no process there is one line, which names a loss if there is one", () => {
  expect(text(reportWith({ processes: [] }))).toMatch(/^queuescope: No OpenCL or Level Zero call was captured: .+\n$/);
  const losses = [{ reason: "unreadable-file", count: 1, message: "A file could not be read." }];
  expect(text(reportWith({ processes: [], losses }))).toMatch(
    /^.+ captured; unreadable-file \(1\): A file could not be read\.\n$/,
  );
});

describe("width", () => {
  test.each([50, 60, 80, 100, 200])("no line passes %i columns, wide characters included", (columns) => {
    for (const name of ["gemm", "行列".repeat(6), `_Z6kernelI${"5Large".repeat(700)}Evv`]) {
      const lines = text(fullReport(name), { columns, stages: true }).split("\n");
      const overlong = lines.filter((line) => displayWidth(line) > columns && /\S +\S/.test(line));
      expect(overlong).toEqual([]);
    }
  });

  test("the least useful columns go first", () => {
    const report = reportWith({ functions: [functionRow("clCreateProgramWithSource", 4, 8000)] });
    const titles = (columns: number) => section(text(report, { columns }), "API calls")[0].join(" ");
    expect([100, 80, 45].map(titles)).toEqual([
      "Function Calls Total Share Mean Min p50 p99 Max",
      "Function Calls Total Share Mean p50 Max",
      "Function Calls Total",
    ]);
  });

  test("kernels that would be shortened to the same text stay apart", () => {
    const commands = ["a", "b"].map((middle) => kernelRow(`${"x".repeat(80)}${middle}${"y".repeat(80)}`, 1, 1000));
    const [, [first], [second]] = section(text(reportWith({ commands })), "Commands on");
    expect(first).toMatch(/^x+…y+ #\w+$/);
    expect(second).not.toBe(first);
  });
});

test("the largest come first, and the rest are summed unless all are asked for", () => {
  const report = reportWith({ commands: many(30, (i) => kernelRow(`k${i}`, 2, 1000 * (i + 1))) });
  const rows = section(text(report), "Commands on");
  expect(rows[1][0]).toBe("k29");
  expect(rows.at(-1)).toEqual(["and 20 more: 210 µs in 40 commands"]);
  expect(section(text(report, { all: true }), "Commands on")).toHaveLength(31);
});

test("blocking and non-blocking transfers have their own rows, and HOST is explained", () => {
  const output = text(fullReport(), { columns: 120 });
  expect(section(output, "API calls, GPU").map((cells) => cells.slice(0, 5))).toEqual([
    ["Function", "Calls", "Errors", "Total", "Share"],
    ["clFinish", "10", "0", "800 ms", "80.0%"],
    ["clEnqueueWriteBuffer (blocking)", "5", "0", "197 ms", "19.7%"],
    ["clEnqueueWriteBuffer (non-blocking)", "15", "2", "3.00 ms", "0.3%"],
  ]);
  expect(output).toContain("HOST (calls with no device)");
});

test("what was not timed shows a dash, and a true zero shows as zero", () => {
  const output = text(reportWith({ commands: [kernelRow("instant", 2, 0), untimedRow("unknown", 3)] }));
  expect(section(output, "Commands on").slice(1)).toEqual([
    ["instant", "2", "2", "0 ns", "-", ...many(5, () => "0 ns")],
    ["unknown", "3", "0", ...many(7, () => "-")],
  ]);
  const noneTimed = text(reportWith({ commands: [untimedRow("unknown", 3)] }));
  expect(noneTimed).toContain("3 commands, none timed");
  expect(noneTimed).not.toContain("0 ns");
});

test("bytes that the bandwidth leaves out are explained", () => {
  const report = fullReport();
  expect(text(report)).not.toContain("leaves out maps");
  report.commands.push(
    kernelRow("clEnqueueMapBuffer", 1, 500, { kind: "transfer", direction: "device-to-host", bytes: 64 }),
  );
  expect(text(report)).toContain("Bandwidth leaves out maps");
});

test("stages that are derived, partial or missing are marked", () => {
  const stages = stagesOf(10, 1e6);
  stages.queued = { count: 0, totalNs: 0, derived: 0 };
  stages.submitted = { count: 5, totalNs: 5000, derived: 0 };
  stages.children.derived = 10;
  const report = reportWith({ commands: [kernelRow("k", 10, 1e6, { stages })] });
  const [, row, ...remarks] = section(text(report), "Mean stage times");
  expect(row).toEqual(["k", "10", "-", "~1.00 µs", "9.00 µs", "100 µs", "*0 ns"]);
  expect(remarks.map(([remark]) => remark[0])).toEqual(["*", "~"]);
  expect(text(report)).not.toContain("Total stage times");
  expect(section(text(report, { stages: true }), "Total stage times")[1]).toContain("90.0 µs");
});

test("Level Zero shows the delay from append and from submission, as host-derived", () => {
  const [titles, row, remark] = section(text(fullReport()), "Mean stage times per command, Level Zero");
  expect(row[titles.indexOf("Append→start")]).toBe("*9.00 µs");
  expect(row[titles.indexOf("Submit→start")]).toBe("*7.00 µs");
  expect(remark[0]).toContain("host-derived");
});

test.each([
  "2 processes (1 exited with status 0, 1 killed by SIGSEGV)",
  "?300 ms",
  "20.0 MiB  10.5 GB/s",
  "8 from a marker placed before the replay, 2 from the ends of the commands waited for",
  "±2.40 µs  -3.5 ppm",
  "the slowest is rank 0",
  "The timeline of rank 0 stops at 1.20 s",
  "The device was idle",
  "unfinished-commands (2): 2 commands had not finished.",
  "aligned by wall clock",
])("a full report says %j", (expected) => expect(text(fullReport("gemm"), { columns: 140 })).toContain(expected));

test("a thousand processes give a short report, which singles out the one that differs", () => {
  const processes = many(1000, (rank) =>
    processRow({
      ...{ rank, pid: 100 + rank, host: `node${rank}`, timelineStopsNs: 1e9 + rank },
      end: { how: "signal", exitCode: null, signal: "SIGTERM" },
      openCalls: [{ tid: 100 + rank, function: rank === 777 ? "clBuildProgram" : "clFinish", sinceStartNs: 5e8 }],
    }),
  );
  const { queues, clocks, commandBuffers, ...rest } = fullReport("gemm");
  const output = text({
    ...rest,
    processes,
    queues: many(1000, (process) => ({ ...queues[0], process })),
    clocks: many(1000, (process) => ({ ...clocks[0], process, errorBoundNs: process === 5 ? 9000 : 100 })),
    commandBuffers: many(1000, (process) => ({ ...commandBuffers[0], process })),
  });
  expect(output.split("\n").length).toBeLessThan(200);
  const inside = section(output, "Calls that threads were inside");
  expect(inside[1].slice(0, 3)).toEqual(["rank 777", "877", "clBuildProgram"]);
  expect(inside.at(-1)).toEqual(["and 992 more: 992 in clFinish"]);
  expect(section(output, "Device clocks")[1]).toEqual(["0", "enqueues and waits", "1,000", "±9.00 µs", "-3.5 ppm"]);
  expect(output).toContain("in 1,000 processes: 2 commands, 10,000 replays");
});

test("the first screen has the answers, the top rows and every loss in about 40 lines, and says what to try", () => {
  const { breakdown, findings, losses } = fullReport("gemm");
  const commands = [
    ...many(30, (index) => kernelRow(`kernel${index}`, 5, 1e6 * (index + 1))),
    ...many(8, (index) => kernelRow(`copy${index}`, 5, 1e5, { kind: "transfer", direction: "host-to-device" })),
  ];
  const functions = many(30, (index) => functionRow(`clCall${index}`, 3, 1e6));
  const report = reportWith({ breakdown, findings, losses, commands, functions });
  const screen = formatReport(report, "text", { trace: "my-trace" });
  expect(screen.split("\n").length).toBeLessThanOrEqual(48);
  for (const words of [
    "Where the time went",
    "device-idle",
    "kernel29",
    "copy0",
    "clCall0",
    ...losses.map(({ reason }) => reason),
  ])
    expect(screen).toContain(words);
  expect(screen).toMatch(/\nNext: .*queuescope \w+ my-trace.*\n$/);
  expect(screen).not.toContain("Overhead");
});

test("a kernel filter says that it is on, and shares stay shares of the whole", () => {
  const output = text(
    reportWith({ commands: [kernelRow("gemm", 1, 2e6)], kernelFilter: { text: "gem", deviceNs: [8e6] } }),
  );
  expect(output).toContain('2.00 ms in 1 command matching "gem", of 8.00 ms in all');
  expect(section(output, "Commands")[1]).toContain("25.0%");
});

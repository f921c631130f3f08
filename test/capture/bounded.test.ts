import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { chunksOffset } from "../../src/format/generated/layout.js";
import { readTotals } from "../../src/format/totals.js";
import { scanRecords, withTraceFile } from "../../src/format/trace-file.js";
import { formatReport } from "../../src/output/formats.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { limitsProgram, lossesOf, quietDriver, sourcesIn, traceBytes, traced, traceFiles } from "../support/limits.js";
import { modelOf } from "../support/model.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, cli, commandRow, profile, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const program = limitsProgram();
const { env } = pocl;
const fullDisk = compile("test/programs/full-disk.c", { flags: ["-shared", "-fPIC", "-ldl"] });
const BATCHES = 12;
const sum = [program, "sum", String(BATCHES)];

const onDiskOf = (bytes: number, error = constants.errno.ENOSPC) => ({
  ...env,
  LD_PRELOAD: fullDisk,
  FULL_DISK_BYTES: String(bytes),
  FULL_DISK_ERROR: String(error),
});

/** `lines` are the program's own figures, from the `sum` scenario. */
function expectExactTables(report: Report, lines: string[], batches = BATCHES) {
  expect(lines).toHaveLength(3);
  for (const own of lines.map((line) => JSON.parse(line))) {
    expect(commandRow(report, own.name)).toMatchObject({ ...own, timed: own.count, unfinished: 0 });
  }
  const [launches, reads] = [2 * batches * 500 + 1, 2 * batches];
  expect(commandRow(report, "clEnqueueReadBuffer").bytes).toBe(reads * 16);
  expect(callsOf(report, "clEnqueueNDRangeKernel")).toBe(launches);
  expect(callsOf(report, "clGetEventProfilingInfo")).toBe(2 * (launches + reads));
  expect(report.functions.filter(({ errors }) => errors)).toMatchObject([{ name: "clFinish", errors: reads }]);
  const perThread = (launches - 1 + reads) / 2;
  expect(report.queues.map(({ count, timed }) => [count, timed])).toEqual([perThread, perThread, 1].map((n) => [n, n]));
}

function expectStop(report: Report, cause: string) {
  expect(report.losses).toEqual([{ reason: "timeline-stopped", count: 1, message: expect.stringContaining(cause) }]);
  expect(report.processes[0].timelineStopsNs).toBeGreaterThan(0);
  expect(report.processes[0].timelineStopsNs).toBeLessThan(report.wallNs);
  expect(formatReport(report, "text")).toMatch(/The timeline stops at [\d.]+ .?s/);
}

test.each([
  ["status", ["clGetEventInfo"]],
  ["flush", ["clGetEventInfo", "clFlush"]],
  ["profiling", ["clGetEventProfilingInfo"]],
])("a loop that polls by %s does not grow the trace, and keeps its figures", async (way, names) => {
  const short = await traced([program, "poll", way, "100"], { env });
  const { folder, report, lines } = await traced([program, "poll", way, "500000"], { env });
  expect(traceBytes(folder)).toBe(traceBytes(short.folder));
  expect(report.losses).toEqual([]);
  for (const row of names.map((name) => report.functions.filter((row) => row.name === name)[0])) {
    expect(row).toMatchObject({ calls: 500_000, errors: way === "profiling" ? 500_000 : 0, p50Ns: null });
    expect(row.totalNs).toBeLessThan(Number(lines[0]));
    // A call can be shorter than a step of the cycle counter. The exact figures are checked below, with given times.
    expect(row.minNs).toBeGreaterThanOrEqual(0);
    expect(row.totalNs).toBeGreaterThan(0);
    expect(row.minNs).toBeLessThanOrEqual(row.meanNs);
    expect(row.maxNs).toBeGreaterThan(row.meanNs);
  }
});

function traceOfGiven(kind: string) {
  const sources = [
    "test/programs/given-calls.c",
    "native/core/routes.c",
    ...["trace", "objects", "stacks", "linux", "generated"]
      .flatMap((part) => sourcesIn(`native/core/${part}`))
      .filter((file) => !file.includes("interpose") && !file.includes("redirect")),
  ];
  const folder = scratchFolder();
  const { status, stdout } = run([compile(sources, { flags: ["-O0", "-ldl"] }), kind], {
    env: { QUEUESCOPE_DIR: folder },
  });
  expect(status).toBe(0);
  return { path: traceFiles(folder)[0], stdout };
}

test("calls are read back with exactly their objects, starts and lengths, in whichever record they are stored", () => {
  const { path, stdout } = traceOfGiven("calls");
  const read: number[][] = [];
  const calls = ({ objects, startsNs, durationsNs, length }) => {
    for (let call = 0; call < length; call++) read.push([objects[call], startsNs[call], durationsNs[call]]);
  };
  withTraceFile(path, (fd, header) => scanRecords(fd, { ...header, nsPerTick: 1 }, { calls }));
  expect(read.map(([object, start, ticks]) => `${object} ${start - read[0][1]} ${ticks}\n`).join("")).toBe(stdout);
  // Less than the 16 bytes of a call that stands alone.
  expect(readFileSync(path).subarray(chunksOffset).findLastIndex(Boolean) / read.length).toBeLessThan(14);
});

test("folded polls have exactly the count, total, least and greatest time that they were given", () => {
  const { path } = traceOfGiven("polls");
  const totals = withTraceFile(path, (fd, header) => readTotals(fd, { ...header, nsPerTick: 1 }));
  expect(modelOf(dirname(path)).calls).toHaveLength(16);
  expect(totals.calls).toMatchObject([{ calls: 984, totalNs: 982 * 1000 + 10 + 50_000, minNs: 10, maxNs: 50_000 }]);
});

test("--max-size is never passed, and the tables stay exact across it", () => {
  const { status, stdout, folder, report } = profile(sum, { env, flags: ["--max-size", "1M"] });
  const lines = stdout.trim().split("\n");
  expect(status).toBe(0);
  expect(traceBytes(folder)).toBeGreaterThan(800_000);
  expect(traceBytes(folder)).toBeLessThanOrEqual(1_000_000);
  expectExactTables(report, lines);
  expectStop(report, "--max-size");
  const bySize = summarize([folder], { splitByWorkSize: true });
  expect(bySize.losses).toEqual(report.losses);
  expect(bySize.commands.filter(({ count, timed }) => count !== timed)).toEqual([]);
});

test("many threads that reach --max-size together stay below it", async () => {
  const { folder, report } = await traced([program, "threads", "1", "64", "2000"], { env, maxBytes: 1_500_000 });
  expect(traceBytes(folder)).toBeLessThanOrEqual(1_500_000);
  expect(callsOf(report, "clGetPlatformIDs")).toBe(64 * 2000 + 32);
  expect(lossesOf(report)).toEqual({ "timeline-stopped": 1 });
});

test("--summary keeps exact tables at a constant size", async () => {
  const sizes = [];
  for (const batches of [1, BATCHES]) {
    const { folder, report, lines } = await traced([program, "sum", String(batches)], { env, summary: true });
    expectExactTables(report, lines, batches);
    expect(report).toMatchObject({ losses: [], processes: [{ timelineStopsNs: 0 }] });
    sizes.push(traceBytes(folder));
  }
  expect(sizes).toEqual([327_680, 327_680]);
});

test.each([[["--summary"]], [["--max-size", "5M"]]])(
  "with %s, busy threads look undamaged while they run and when they are killed in mid-write",
  async (flags) => {
    const folder = join(scratchFolder(), "trace");
    const command = [cli, "-o", folder, ...flags, program, "threads", "1", "4", "1000000000000"];
    const { pid, ended } = background(command, { env });
    const calls = () => callsOf(summarize([folder]), "clGetPlatformIDs");
    await vi.waitFor(() => expect(calls()).toBeGreaterThan(1_000_000), 60_000);
    const counts = Array.from({ length: 30 }, calls);
    process.kill(-pid, "SIGKILL");
    await ended;
    await vi.waitFor(() => expect(summarize([folder]).processes[0].end.how).toBe("abrupt"), 60_000);
    counts.push(calls());
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts[0]).toBeGreaterThan(1_000_000);
    expect(lossesOf(summarize([folder]))).not.toHaveProperty("damaged-records");
  },
);

describe("on a full disk", () => {
  test.each([
    ["ENOSPC", 1_000_000, "the disk was full"],
    ["ENOSPC", 330_000, "the disk was full"],
    ["EDQUOT", 500_000, "the disk was full"],
    ["EIO", 500_000, "could not be extended"],
  ] as const)("%s after %d bytes leaves the tables exact", async (error, bytes, cause) => {
    const { exitCode, report, lines } = await traced(sum, { env: onDiskOf(bytes, constants.errno[error]) });
    expect(exitCode).toBe(0);
    expectExactTables(report, lines);
    expectStop(report, cause);
  });

  test("the last of the disk is left to the program", async () => {
    // Without this margin the file would reach exactly the disk's size.
    const bytes = 327_680 + 16_384 + 32_768;
    const { folder, report } = await traced([program, "threads", "1", "1", "9000"], {
      env: { ...onDiskOf(bytes), FULL_DISK_STATED: "1" },
    });
    expect(bytes - traceBytes(folder)).toBeGreaterThanOrEqual(bytes / 16);
    expect(callsOf(report, "clGetPlatformIDs")).toBe(9000);
    expectStop(report, "the disk was full");
  });

  test("the file size limit stops the timeline, and raises no SIGXFSZ", async () => {
    // PoCL's compiler would itself pass the limit.
    const command = ["prlimit", "--fsize=900000", ...sum];
    const { exitCode, folder, report, lines } = await traced(command, { env: quietDriver() });
    expect(exitCode).toBe(0);
    expect(traceBytes(folder)).toBeLessThanOrEqual(900_000);
    expectExactTables(report, lines);
    expectStop(report, "file size limit");
  });

  test("with room for the totals but not for names, the figures stay and the names are counted as lost", async () => {
    const { report } = await traced([program, "sum", "1"], { env: onDiskOf(270_000) });
    expect(report.commands.map(({ timed }) => timed).sort((a, b) => a - b)).toEqual([1, 2, 1000]);
    // Four for the device (itself, its name, its traits, its platform's name), one for the program, three a kernel.
    expect(lossesOf(report)).toEqual({ "names-full": 11, "timeline-stopped": 1 });
  });

  test("with no room at all, the program runs untraced and the report says so", async () => {
    const { exitCode, lines, report } = await traced([program, "sum", "1"], { env: onDiskOf(0) });
    expect([exitCode, lines.length]).toEqual([0, 3]);
    expect(lossesOf(report)).toEqual({ "capture-failed": 1 });
  });

  test("a file size limit of zero on queuescope itself harms neither it nor the program", () => {
    const command = [cli, "-o", join(scratchFolder(), "trace"), program, "threads", "1", "2", "10"];
    const { status, stdout, stderr } = run(["prlimit", "--fsize=0", ...command], { env });
    expect([status, stdout.trim().split("\n").length]).toEqual([0, 2]);
    expect(stderr).toContain("could not write a trace");
  });
});

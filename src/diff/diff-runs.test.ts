import { describe, expect, test } from "vitest";
import {
  callStatistics,
  functionRow,
  kernelRow,
  launchedRow,
  processRow,
  reportWith,
  untimedRow,
} from "../../test/support/sample-report.js";
import type { Report } from "../report/report.js";
import { diffRuns } from "./diff-runs.js";
import { sampleRun } from "./run-sample.js";
import type { Diff } from "./shape.js";

const jitter = [1, 1.002, 0.998, 1.001, 0.999];

/** Repeats a run, or gives each run its own parts, with a little noise in every time. */
function runsOf(parts: Partial<Report> | ((run: number) => Partial<Report>), count = 5) {
  const runs = jitter.slice(0, count).map((factor, run) => {
    const report = reportWith(typeof parts === "function" ? parts(run) : parts);
    const scaled = <Row extends { totalNs: number }>(row: Row) => ({ ...row, totalNs: row.totalNs * factor });
    const commands = report.commands.map(scaled);
    const deviceNs = commands.reduce((sum, row) => sum + row.totalNs, 0);
    const processes = report.processes.map((process, index) => ({ ...process, deviceNs: index ? 0 : deviceNs }));
    const functions = report.functions.map(scaled);
    return sampleRun({ ...report, wallNs: report.wallNs * factor, commands, functions, processes });
  });
  return { label: "", runs };
}

const gemm = (totalNs: number, more = {}) => ({ commands: [kernelRow("gemm", 10, totalNs, more)] });
const diff = (before: Parameters<typeof runsOf>[0], after: typeof before, count = 5) =>
  diffRuns({ before: runsOf(before, count), after: runsOf(after, count) }, 5);
const rowOf = ({ rows }: Diff, name: string) => rows.find((row) => row.name === name);
const failing = ({ rows }: Diff) => rows.filter(({ fails }) => fails).map(({ name }) => name);
const loss = (reason: string) => ({ losses: [{ reason, count: 2, message: `Lost: ${reason}.` }] });
const device = { api: "opencl", backend: "CPU", name: "Other", platform: "", position: "0.0" } as const;
const vanished = processRow({ end: { how: "abrupt", exitCode: null, signal: null } });
const openCalls = [{ tid: 1, function: "clFinish", sinceStartNs: 1 }];

test("rows are matched by name and direction, with the largest change first", () => {
  const copy = (direction: "host-to-device" | "device-to-host") =>
    kernelRow("copy", 1, 1e6, { kind: "transfer", direction });
  const { rows } = diff(
    { commands: [kernelRow("gemm", 10, 8e8), kernelRow("old", 1, 2e7), copy("host-to-device")] },
    { commands: [kernelRow("fused", 1, 3e7), kernelRow("gemm", 5, 4e8), copy("device-to-host")] },
  );
  expect(rows.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    ...["wall time no-clear-change", "device time faster", "gemm faster"],
    ...["fused new", "old gone", "copy gone", "copy new"],
  ]);
  expect(rows[2]).toMatchObject({ before: { count: 10 }, after: { count: 5 }, ratio: expect.closeTo(0.5, 6) });
});

test("a kernel on two devices is one row", () => {
  const split = { commands: [kernelRow("gemm", 4, 4e8), kernelRow("gemm", 6, 6e8, { device: 1 })] };
  expect(rowOf(diff(gemm(1e9), split), "gemm")).toMatchObject({ after: { count: 10 }, verdict: "no-clear-change" });
});

test("one disturbed run does not hide a slowdown, but a second speed is not taken for a disturbance", () => {
  const disturbed = diff((run) => gemm(run === 2 ? 3e9 : 1e9), gemm(1.1e9));
  expect(rowOf(disturbed, "gemm")).toMatchObject({ verdict: "slower", ratio: expect.closeTo(1.1, 2) });
  const twoSpeeds = diff(
    (run) => gemm(run === 2 ? 2e9 : 1e9),
    (run) => gemm(run === 2 ? 1e9 : 2e9),
  );
  expect(rowOf(twoSpeeds, "gemm")?.ratio).toBeCloseTo(2 ** (3 / 5), 6);
});

describe("a run that only looks faster is never called so", () => {
  const ending = (end: object) => ({ processes: [processRow({ end: { ...processRow().end, ...end } })] });
  test.each<[string, Partial<Report>, string]>([
    ["a crash", ending({ how: "signal", signal: "SIGSEGV" }), "cut-short"],
    ["a bad status", ending({ exitCode: 1 }), "cut-short"],
    ["a script that failed", { launched: [launchedRow({ end: { ...processRow().end, exitCode: 3 } })] }, "cut-short"],
    ["a script that vanished", { launched: [launchedRow({ end: vanished.end })] }, "cut-short"],
    ["a run that goes on", ending({ how: "running" }), "cut-short"],
    ["a child that vanished in a call", { processes: [processRow(), { ...vanished, openCalls }] }, "cut-short"],
    ["only such children", { processes: [{ ...vanished, openCalls }] }, "cut-short"],
    [
      "a child that left a command",
      { ...gemm(5e8, { unfinished: 1 }), processes: [processRow(), vanished] },
      "cut-short",
    ],
    ["a missing rank", { processes: [processRow({ rank: 1 })] }, "cut-short"],
    ["failed commands", gemm(5e8, { timed: 5, failed: 5 }), "cut-short"],
    ["failed launches", { functions: [functionRow("clEnqueueNDRangeKernel", 9, 1e3, { errors: 4 })] }, "cut-short"],
    ["damage", loss("damaged-records"), "lost-records"],
    ["a loss of a later release", loss("something-new"), "lost-records"],
    ["an extension that only one side uses", loss("untraced-extension"), "lost-records"],
    ["another device", { devices: [device] }, "different-setup"],
    ["another mode", { capture: { ...reportWith().capture, summary: true } }, "different-setup"],
    ["more ranks", { processes: [processRow({ rank: 0 }), processRow({ rank: 1 })] }, "different-setup"],
  ])("%s", (_, flaw, doubt) => {
    const result = diff(gemm(1e9), { wallNs: 1e9, ...gemm(5e8), ...flaw });
    expect(result.rows.filter(({ verdict }) => verdict === "faster")).toEqual([]);
    expect(rowOf(result, "gemm")).toMatchObject({ verdict: "unknown", doubt });
    expect(result.warnings).not.toEqual([]);
    expect(result.gate?.outcome).toBe("undecided");
  });

  test.each([
    [gemm(5e8, { timed: 5 }), "untimed"],
    [{ commands: [untimedRow("gemm", 10)] }, "untimed"],
    [gemm(5e8, { doubtful: 1 }), "doubtful-times"],
    [{ ...gemm(5e8), notes: [{ id: "wrong-clock-rate", message: "" }] }, "doubtful-times"],
    [{ capture: { ...reportWith().capture, apiOnly: true } }, "different-setup"],
    [loss("totals-full"), "lost-records"],
  ])("flawed or missing device times, case %#", (after, doubt) => {
    const result = diff(gemm(1e9), after);
    for (const name of ["gemm", "device time"]) {
      expect(rowOf(result, name)).toMatchObject({ verdict: "unknown", ratio: null, doubt });
    }
  });
});

test("a worker that is killed while it is still starting is only a warning", () => {
  const starting = { ...vanished, commands: 0, openCalls: [{ tid: 1, function: "clBuildProgram", sinceStartNs: 1 }] };
  const result = diff(gemm(1e9), { ...gemm(5e8), processes: [processRow(), starting] });
  expect([result.gate?.outcome, ...result.warnings.map(({ id }) => id)]).toEqual(["passed", "vanished-child"]);
});

test("a child that vanished with nothing under way is only a warning, if the program is known to have ended well", () => {
  const result = diff(gemm(1e9), (run) => ({ ...gemm(5e8), processes: [run < 2 ? vanished : processRow()] }));
  expect([rowOf(result, "gemm")?.verdict, result.gate?.outcome]).toEqual(["faster", "passed"]);
  expect(result.warnings.map(({ message }) => message)).toEqual([
    "After: a child process ended abruptly in 2 of 5 runs, with no work under way.",
  ]);
  expect(sampleRun(reportWith({ launched: [], processes: [vanished] })).badEnd).toBe("ended abruptly");
});

test("missing times cannot hide a slowdown, or make one", () => {
  expect(rowOf(diff(gemm(1e9), gemm(2e9, { timed: 9 })), "gemm")).toMatchObject({ verdict: "slower", fails: true });
  expect(rowOf(diff(gemm(5e8, { timed: 5 }), gemm(1e9)), "gemm")).toMatchObject({ verdict: "unknown", fails: false });
});

test.each(["timeline-stopped", "untraced-extension"])("%s on both sides is shown, and leaves the verdict", (reason) => {
  const result = diff({ ...gemm(1e9), ...loss(reason) }, { ...gemm(5e8), ...loss(reason) });
  expect(rowOf(result, "gemm")?.verdict).toBe("faster");
  expect(result.warnings.map(({ id }) => id)).toEqual([reason, reason]);
});

test("a row that only some runs have is averaged over all, and not judged", () => {
  const row = rowOf(
    diff(gemm(1e9), (run) => (run === 0 ? gemm(1e9) : {})),
    "gemm",
  );
  expect(row).toMatchObject({ after: { count: 2, totalNs: 2e8 }, verdict: "unknown", doubt: "not-in-every-run" });
});

describe("the gate", () => {
  test.each([
    [1.04e9, []],
    [1.05e9, []],
    [1.06e9, ["device time", "gemm"]],
  ])("takes a clear slowdown from 1 s to %d ns", (afterNs, names) => {
    expect(failing(diff(gemm(1e9), gemm(afterNs)))).toEqual(names);
  });

  test("lets trivial changes and longer waits pass", () => {
    const program = (factor: number) => ({
      commands: [kernelRow("gemm", 1, 1e9), kernelRow("tiny", 1, 2e5 * factor)],
      functions: [
        functionRow("clCreateContext", 1, 1e6 * factor),
        functionRow("clFinish", 1, 2e8 * factor, { blocking: callStatistics(1, 1) }),
        functionRow("clBuildProgram", 1, 1e8 * factor),
      ],
    });
    const result = diff(program(1), program(2));
    expect(result.rows.filter(({ verdict }) => verdict === "slower").map(({ name }) => name)).toEqual([
      "clFinish",
      "clBuildProgram",
    ]);
    expect(failing(result)).toEqual(["clBuildProgram"]);
    expect(failing(diff(gemm(2e4), gemm(4e4)))).toEqual([]);
  });

  test("rests on the plain ratio of large rows where there is a single run", () => {
    const program = (gemmNs: number, factor: number) => ({
      commands: [kernelRow("gemm", 1, gemmNs), kernelRow("small", 1, 5e6 * factor)],
      functions: [functionRow("clBuildProgram", 1, 1e8 * factor)],
    });
    const result = diff(program(1e9, 1), program(1.2e9, 2), 1);
    expect(failing(result)).toEqual(["device time", "gemm"]);
    expect(result.gate).toEqual({ limitPercent: 5, basis: "single-run", outcome: "failed" });
    expect(result.rows.every(({ verdict, interval }) => verdict === "unknown" && interval === null)).toBe(true);
    expect(result.warnings.map(({ id }) => id)).toEqual(["single-run"]);
  });
});

test("a clear change gets no verdict where it is too small to matter, or is a wait that moved", () => {
  const wait = (name: string, ns: number) => functionRow(name, 10, ns, { blocking: callStatistics(10, ns) });
  const side = (finishNs: number, readNs: number, infoNs: number) => ({
    ...gemm(1e9),
    functions: [
      wait("clFinish", finishNs),
      wait("clEnqueueReadBuffer", readNs),
      functionRow("clGetDeviceInfo", 1, infoNs),
    ],
  });
  const moved = diff(side(9e8, 1e8, 1e4), side(1e8, 9e8, 3e4));
  expect(
    moved.rows.filter(({ kind }) => kind === "function").map(({ verdict, immaterial }) => [verdict, immaterial]),
  ).toEqual([
    ["unknown", "moved-wait"],
    ["unknown", "moved-wait"],
    ["unknown", "too-small"],
  ]);
  expect(rowOf(diff(side(9e8, 1e8, 1e4), side(2e8, 1e8, 1e4)), "clFinish")?.verdict).toBe("faster");
});

test("the breakdown's parts move, and findings come and go if most runs say so", () => {
  const parts = {
    kernelsNs: 5e8,
    transfersNs: 0,
    buildNs: 0,
    startUpNs: 0,
    launchLatencyNs: 0,
    otherApiNs: 0,
    profilerNs: 0,
  };
  const finding = (id: string) => ({ id, message: id, costNs: 1e8, gain: "wall-time" });
  const { breakdown, findings } = diff(
    (run) => ({
      breakdown: { ...parts, hostNs: 9e8 },
      findings: ["device-idle", "both", ...(run === 1 ? ["rare"] : [])].map(finding),
    }),
    { breakdown: { ...parts, hostNs: 1e8 }, findings: ["both", "kernel-bound"].map(finding) },
  );
  expect(breakdown[0]).toEqual({ part: "hostNs", beforeNs: 9e8, afterNs: 1e8 });
  expect(findings.map(({ change, id }) => `${change} ${id}`)).toEqual(["gone device-idle", "new kernel-bound"]);
});

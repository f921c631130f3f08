import { describe, expect, test } from "vitest";
import type { Report } from "../../src/report/report.js";
import { openclProgram } from "../support/compile.js";
import { modelOf } from "../support/model.js";
import { commandRow, profile, run } from "../support/run.js";
import { onConda, runtimes } from "../support/runtimes.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

const UNROLL = "--unroll-command-buffers";

function replay(env: Record<string, string>, args: string[], ...flags: string[]) {
  const result = profile([openclProgram("replays"), ...args], { env, flags });
  expect(result.status, result.stderr).toBe(0);
  return { ...result, sum: Number(/sum (\d+)/.exec(result.stdout)?.[1]) };
}

const replaysIn = (folder: string) =>
  modelOf(folder).commands.filter(({ name }) => name === "clEnqueueCommandBufferKHR");
const noteIds = (report: Report) => report.notes.map(({ id }) => id);

describe.each(runtimes.filter((runtime) => runtime.commandBuffers))("on $name", ({ env }) => {
  test("a buffer's contents and replays are listed, with no invented inner times", () => {
    const { report, sum } = replay(env, ["plain"]);
    expect(sum).toBe(31 * 10000);
    const kernel = { kind: "kernel", name: "step_up", workSize: { global: [10000], local: null } };
    expect(report.commandBuffers).toMatchObject([
      {
        replays: 10,
        spans: { marker: 10 },
        revision: expect.stringMatching(/^(0\.9\.[06]|1\.0\.0)$/),
        contents: [
          { ...kernel, waitsFor: [] },
          { ...kernel, waitsFor: [0] },
          { ...kernel, waitsFor: [1] },
          { kind: "transfer", bytes: 40000, waitsFor: [2] },
        ],
      },
    ]);
    expect(commandRow(report, "command buffer 1")).toMatchObject({ count: 10, timed: 10, doubtful: 0 });
    expect(commandRow(report, "step_up").count).toBe(1);
    expect(report.commands.filter(({ timedByCall }) => !timedByCall)).toHaveLength(3);
  });

  // How close a span comes to the program's own measurement depends on the machine's load; see the benchmark.
  test.each(["gated", "twice", "out-of-order"])("a span starts when its wait list lets it (%s)", (mode) => {
    const { folder } = replay(env, [mode]);
    const gateNs = modelOf(folder).calls.find(({ name }) => name === "clSetUserEventStatus")?.startNs;
    const [first, second] = replaysIn(folder);
    expect(first.startNs).toBeGreaterThanOrEqual(Number(gateNs) - 1);
    expect(first.stagesNs[2]).toBeGreaterThan(Number(first.stamps[3] - first.stamps[2]));
    if (mode === "twice") expect(second.startNs).toBeGreaterThanOrEqual(first.endNs);
  });

  test("unrolling times each command with its recorded arguments, and says so", () => {
    const { report, sum } = replay(env, ["plain", "rebind"], UNROLL);
    expect(sum).toBe(31 * 10000);
    expect(commandRow(report, "step_up")).toMatchObject({ count: 31, timed: 31 });
    expect(commandRow(report, "clEnqueueCopyBuffer")).toMatchObject({ timed: 10, bytes: 400000 });
    expect(report.commandBuffers).toMatchObject([{ spans: { unrolled: 10 } }]);
    expect(noteIds(report)).toContain("unrolled");
  });

  test("an unrolled buffer is queried and refused as a real one is", () => {
    const { stdout, report } = replay(env, ["queries"], UNROLL);
    expect(stdout).toBe(run([openclProgram("replays"), "queries"], { env }).stdout);
    expect(report.commandBuffers[0].spans.unrolled).toBeGreaterThan(0);
  });

  test("a buffer that cannot be unrolled is replayed whole", () => {
    const { report, sum } = replay(env, ["image"], UNROLL);
    expect(sum).toBe(4 * 10000);
    expect(report.commandBuffers).toMatchObject([{ spans: { marker: 1, unrolled: 0 } }]);
    expect(noteIds(report)).toEqual(["replayed-whole"]);
  });
});

describe("on the scripted driver, where a replay is three 10 ms kernels and a 5 µs copy", () => {
  const WORK_NS = 30_005_000;
  const scripted = (revision: string, replayEvent: "covers" | "trailing", more: Script = {}) =>
    scriptedOpencl({ loader: onConda ? "cuda" : "ocl-icd", commandBuffer: { revision, replayEvent }, ...more }).env;

  test.each(["0.9.0", "0.9.4", "0.9.5", "1.0.0"])("revision %s gets its own signatures", (revision) => {
    const { report } = replay(scripted(revision, "covers"), ["plain"]);
    expect(report.commandBuffers).toMatchObject([{ revision, spans: { event: 10 } }]);
    expect(report.commandBuffers[0].contents[3]).toMatchObject({ bytes: 40000, waitsFor: [2] });
    expect(commandRow(report, "command buffer 1").totalNs).toBe(10 * WORK_NS);
  });

  test.each([
    ["plain", 10, []],
    ["plain", 10, ["--summary"]],
    ["gated", 1, []],
    ["twice", 2, []],
  ])("the span of a trailing event is that of the work (%s, %i replays, %j)", (mode, replays, flags) => {
    const { report, stdout } = replay(scripted("0.9.6", "trailing"), [mode], ...flags);
    const row = commandRow(report, "command buffer 1");
    expect(row).toMatchObject({ timed: replays, doubtful: 0 });
    // A busy machine stretches a replay, but never beyond what the program measures around it.
    expect(row.minNs).toBeGreaterThan(0.95 * WORK_NS);
    expect(row.minNs).toBeLessThan(1.05 * Number(/^span (\d+)/m.exec(stdout)?.[1]));
  });

  test("with early markers, spans are doubtful and kernels are not", () => {
    const { report } = replay(scripted("0.9.6", "trailing", { earlyMarkers: true }), ["twice"]);
    expect(commandRow(report, "command buffer 1").doubtful).toBe(2);
    expect(commandRow(report, "step_up")).toMatchObject({ totalNs: 10_000_000, doubtful: 0 });
    expect(noteIds(report)).toContain("early-markers");
  });

  test("an unknown revision passes through, and is reported", () => {
    const { report } = replay(scripted("2.0.0", "covers"), ["plain"]);
    expect(report.commandBuffers).toEqual([]);
    expect(report.losses.find(({ reason }) => reason === "unknown-revision")?.message).toContain("2.0.0");
  });
});

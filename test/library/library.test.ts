import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { diff, openTrace, ProfilingInfoError, profilingInfo, summarize, TraceError } from "../../src/index.js";
import { compile, openclProgram } from "../support/compile.js";
import { docExamples } from "../support/doc-examples.js";
import { unpackFixture } from "../support/fixture.js";
import { levelZeroProgram, testDriver } from "../support/level-zero.js";
import { traced } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";
import { ms, TraceBuilder } from "../support/trace-builder.js";

const stages = ["queued", "submit", "start", "end", "complete"] as const;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The stamp, or else the error's status. */
function answer(command, stage) {
  try {
    return profilingInfo(command, stage);
  } catch (error) {
    if (!(error instanceof ProfilingInfoError)) throw error;
    return error.status;
  }
}
const answers = (command) => stages.map((stage) => answer(command, stage));

async function scripted(script: Script, command: string[], options = {}) {
  const driver = scriptedOpencl(script);
  const [program, ...steps] = command;
  const { folder, report } = await traced([openclProgram(program), ...steps], { env: driver.env, ...options });
  const trace = openTrace(folder);
  return { trace, report, commands: [...trace.commands()], records: driver.records() };
}

describe("the public surface", () => {
  test("is these values", () => {
    expect(Object.keys(library).sort().join(" ")).toBe(
      "CaptureError ProfilingInfoError TraceError diff levelZeroDurationNs levelZeroDurationTicks levelZeroHostNs " +
        "levelZeroTicksSinceSample openTrace profilingInfo record summarize",
    );
  });

  test("the manual's examples run", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(root, join(cwd, "node_modules/queuescope"));
    symlinkSync(compile("examples/matmul/matmul.c", { flags: ["-lOpenCL"] }), join(cwd, "app"));
    const outputs = docExamples("scripting.md", "js").map((code) => {
      writeFileSync(join(cwd, "example.mjs"), code);
      const { status, stdout, stderr } = run([process.execPath, "example.mjs"], { cwd, env: pocl.env });
      expect([status, stderr]).toEqual([0, ""]);
      return stdout;
    });
    const { totalNs } = summarize(join(cwd, "trace")).commands.find(({ name }) => name === "matmul_tiled");
    const printedNs = (text) => sum([...text.matchAll(/^matmul_tiled .* (\d+) ns$/gm)].map(([, ns]) => Number(ns)));
    expect(outputs).toHaveLength(4);
    expect(outputs[0]).toContain(`matmul_tiled: 3 timed, ${totalNs} ns`);
    expect(outputs[1]).toMatch(/^matmul_tiled: 2 to 4, .*^gate: (passed|failed)$/ms);
    expect(outputs[2]).toMatch(/^pid \d+ first blocked in cl\w+, for \d+ ns\nmatmul/);
    expect(outputs.slice(2).map(printedNs)).toEqual([totalNs, totalNs]);

    const [before, after] = ["before", "after"].map((side) => join(cwd, side));
    expect(JSON.parse(queuescope(["diff", before, after, "-f", "json"]).stdout)).toMatchObject(diff(before, [after]));
  });

  test("bad arguments are named", () => {
    const folder = new TraceBuilder().call("clFlush", 10).save(scratchFolder());
    expect(() => openTrace(join(folder, "missing"))).toThrow(TraceError);
    expect(() => openTrace(folder, { rank: 3 })).toThrow("no process of this trace has rank 3");
    for (const bad of [[], undefined, [1]]) expect(() => summarize(bad)).toThrow("name a trace's folder");
    expect(() => openTrace(folder, { pid: "1000" })).toThrow("pid must be a number");
    expect(() => diff(folder, folder, { failOverPercent: Number.NaN })).toThrow("failOverPercent must be a number");
    expect(() => openTrace(folder).calls({ fromNs: 5, toNs: 4 })).toThrow(RangeError);
  });
});

describe("iterating", () => {
  test.each(["opencl-v1", "level-zero-v1"])("%s adds up to its report", (name) => {
    const folder = unpackFixture(name, scratchFolder());
    const [trace, report] = [openTrace(folder), summarize(folder)];
    const [calls, commands] = [[...trace.calls()], [...trace.commands()]];
    expect(report.processes).toMatchObject(trace.processes.map(({ index, ...process }) => process));
    const whole = trace.processes.filter(({ index }) => report.processes[index].timelineStopsNs === null);
    expect(whole.length).toBeGreaterThan(1);
    for (const process of whole) {
      const own = commands.filter((command) => command.process === process);
      expect(own.length).toBe(report.processes[process.index].commands);
      const queues = report.queues.filter((row) => row.process === process.index);
      for (const { queue, device, stages } of queues) {
        const onQueue = own.filter((command) => command.queue === queue);
        expect(sum(onQueue.map(({ durationNs }) => durationNs))).toBe(stages.running.totalNs);
        expect(report.devices[device]).toMatchObject(onQueue[0].device);
      }
    }
    const note = trace.caveats().notes.find(({ id }) => id === "calls-in-totals");
    const folded = Number(note?.message.replace(/\D/g, "") ?? 0);
    expect(calls.length + folded).toBe(sum(report.functions.map((row) => row.calls)));
    expect(trace.caveats()).toEqual(trace.caveats());
  });

  test("loops over several chunks may interleave, and leaving one closes its file", () => {
    const builder = new TraceBuilder();
    for (let call = 0; call < 150_000; call++) builder.call("clFlush", 1 + (call % 1000));
    const folder = builder.save(scratchFolder());
    const trace = openTrace(folder);
    const openFiles = () => readdirSync("/proc/self/fd").length;
    const before = openFiles();
    const ahead = trace.calls({ fromNs: 20 * ms });
    const first = ahead.next().value;
    let [count, wrong, nextNs] = [0, 0, first.startNs + first.durationNs];
    for (const { durationNs } of trace.calls()) {
      const other = ahead.next().value;
      if (durationNs !== 1 + (count++ % 1000) || (other && other.startNs !== nextNs)) wrong++;
      nextNs += other?.durationNs ?? 0;
      if (count === 100_000) summarize(folder);
    }
    expect([count, wrong, nextNs]).toEqual([150_000, 0, builder.nowNs]);
    for (const _ of trace.calls()) {
      expect(openFiles()).toBe(before + 1);
      break;
    }
    expect(openFiles()).toBe(before);
    rmSync(join(folder, readdirSync(folder)[0]));
    expect(() => [...trace.calls()]).toThrow(TraceError);
  });

  test("a window keeps what overlaps it, whole", () => {
    const builder = new TraceBuilder();
    for (const name of ["early", "across", "late"]) builder.kernel(name, 10 * ms);
    const trace = openTrace(builder.finish().save(scratchFolder()));
    const window = { fromNs: 14 * ms, toNs: 15 * ms };
    expect([...trace.commands(window)]).toMatchObject([{ name: "across", durationNs: 10 * ms }]);
    expect([...trace.calls(window)]).toMatchObject([{ function: "clFinish", isBlocking: true, error: null }]);
  });
});

describe("profilingInfo", () => {
  test("gives an OpenCL driver's very stamps, also beyond 2^63", async () => {
    const script = { devices: [{ epochNs: 2n ** 63n + 12345n }], childrenNs: 700 };
    const { commands, records } = await scripted(script, ["scripted-work", "a:100:3"]);
    expect(records).toHaveLength(3);
    expect(commands.map(answers)).toEqual(records.map(({ stamps }) => stamps));
    expect(stages.map((_, index) => profilingInfo(structuredClone(commands[0]), 0x1280 + index))).toEqual(
      records[0].stamps,
    );
    for (const stage of ["begin", "", "toString", 0, 0x1285, undefined]) expect(answer(commands[0], stage)).toBe(-30);
    for (const other of [null, undefined, {}, 7]) expect(answer(other, "start")).toBe(-58);
  });

  test("refuses what is unfinished, failed, a user event or false, whose raw stamps stay in reach", async () => {
    const late = { afterStartNs: 50 };
    const stamps = { constant: [[0n, 1n, 2n, 3n, 3n]], odd: [[null, late, null, null, null]] };
    const steps = ["good:100:3", "constant:100", "odd:100", "failure", "@0.0", "stuck"];
    const { trace, commands, records } = await scripted({ stamps, version: "1.2" }, ["scripted-work", ...steps]);
    const named = (name) => commands.find((command) => command.name === name);
    const refusals = [named("constant"), named("failing"), named("stuck"), ...trace.userEvents()];
    expect(refusals.map((event) => event.outcome ?? event.status)).toEqual(["untimed", "failed", "unfinished", -42, 2]);
    expect(refusals.map(answers)).toEqual(Array(5).fill(Array(5).fill(-7)));
    expect(named("constant").stamps.end).toEqual({ state: "constant", ns: null, raw: 3n });
    expect(named("stuck").stamps.end).toEqual({ state: "missing", ns: null, raw: null });
    expect(named("stuck").waitsFor).toEqual([refusals[4].id]);

    const [queued, submit, start, end] = records.find(({ name }) => name === "odd").stamps;
    expect(answers(named("odd"))).toEqual([queued, -7, start, end, end]);
    expect(named("odd").stamps).toMatchObject({ submit: { raw: submit }, complete: { state: "derived", raw: null } });
    expect(() => profilingInfo(named("odd"), "submit")).toThrow(/^CL_PROFILING_INFO_NOT_AVAILABLE: .* is unordered$/);
  });

  test("refuses the stamps of a clock that runs at the wrong rate", async () => {
    const { commands } = await scripted({ devices: [{ slowdown: 40 }] }, ["scripted-work", "a:3000:40"]);
    expect(commands[0]).toMatchObject({ outcome: "timed", isDoubtful: true, stamps: { end: { ns: null } } });
    expect(answers(commands[0])).toEqual(Array(5).fill(-7));
  });

  test("gives a replay its true span, and not that of its trailing event", async () => {
    const script = { commandBuffer: { revision: "0.9.6", replayEvent: "trailing" } };
    const { commands, report } = await scripted(script, ["replays", "gated"]);
    const replay = commands.find(({ kind }) => kind === "command-buffer");
    const [queued, submit, start, end] = answers(replay);
    expect(Number(end - start)).toBe(report.commands.find(({ kind }) => kind === "command-buffer").totalNs);
    expect([submit, end, replay.stamps.start.state]).toEqual([-7, replay.stamps.end.raw, "derived"]);
    expect(queued).toBeLessThan(start);
  });

  test("follows a Level Zero timer through a wrap, whatever is in its spare bits", async () => {
    const driver = testDriver({
      JUNK: 1,
      KERNEL_BITS: 25,
      START_TICKS: 2 ** 25 - 4e6,
      FIRST_KERNEL_TICKS: 2 ** 25 - 100,
    });
    const { folder } = await traced([levelZeroProgram("ze-scenarios"), "rerun"], { env: driver.env });
    const kernels = [...openTrace(folder).commands()].filter(({ kind }) => kind === "kernel");
    const ran = driver.record().filter(({ kind }) => kind === "kernel");
    const toNs = (ticks) => (ticks * 1_000_000_000n) / 19_200_000n;
    const wraps = ran[0].startTicks - BigInt.asUintN(25, ran[0].startTicks);
    expect(ran.at(-1).startTicks - wraps).toBeGreaterThan(2n ** 25n);
    expect(kernels).toHaveLength(ran.length);
    for (const [index, { startTicks, endTicks, contextTicks }] of ran.entries()) {
      const [queued, submit, start, end, complete] = answers(kernels[index]);
      expect([start, end - start, complete]).toEqual([toNs(startTicks - wraps), toNs(endTicks - startTicks), end]);
      expect(queued <= submit && submit <= start).toBe(true);
      const context = kernels[index].contextTicks;
      expect(BigInt.asUintN(25, context.endTicks - context.startTicks)).toBe(contextTicks);
      expect(BigInt.asUintN(25, kernels[index].stamps.start.raw - startTicks)).toBe(0n);
    }
  });
});

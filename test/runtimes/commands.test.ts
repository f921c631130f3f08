import { describe, expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { modelOf } from "../support/model.js";
import { commandRow, profile, reportOf } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";

const [up, down, within] = ["host-to-device", "device-to-host", "device-to-device"];
const expected = [
  ["busy", null, 4, 0],
  ["clEnqueueFillBuffer", "fill", 1, 65536],
  ["clEnqueueWriteBuffer", up, 3, 16384],
  ["clEnqueueCopyBuffer", within, 1, 2048],
  ["clEnqueueWriteBufferRect", up, 1, 256],
  ["clEnqueueCopyBufferRect", within, 1, 256],
  ["clEnqueueReadBufferRect", down, 1, 256],
  ["clEnqueueReadBuffer", down, 1, 1024],
  ["clEnqueueMigrateMemObjects", up, 1, 65536],
  ["clEnqueueMapBuffer", down, 1, 512],
  ["clEnqueueUnmapMemObject", up, 1, 512],
  ["clEnqueueFillImage", "fill", 1, 1024],
  ["clEnqueueWriteImage", up, 1, 1024],
  ["clEnqueueCopyImage", within, 1, 1024],
  ["clEnqueueCopyImageToBuffer", within, 1, 1024],
  ["clEnqueueCopyBufferToImage", within, 1, 1024],
  ["clEnqueueReadImage", down, 1, 1024],
  ["clEnqueueSVMMemFill", "fill", 1, 65536],
  ["clEnqueueSVMMemcpy", up, 1, 100],
  ["clEnqueueSVMMemcpy", within, 1, 200],
  ["clEnqueueSVMMemcpy", down, 1, 300],
  ["clEnqueueSVMMap", down, 1, 400],
  ["clEnqueueSVMUnmap", up, 1, 0],
  ["clEnqueueMarkerWithWaitList", null, 1, 0],
  ["clEnqueueBarrierWithWaitList", null, 1, 0],
];
const expectedOfUsm = [
  ["clEnqueueMemFillINTEL", "fill", 1, 65536],
  ["clEnqueueMemcpyINTEL", up, 1, 500],
  ["clEnqueueMemcpyINTEL", down, 1, 600],
];

describe.each(timedRuntimes)("on $name", ({ env, usm }) => {
  function trace(mode: string, ...flags: string[]) {
    const result = profile([openclProgram("every-command"), mode, ...(usm ? ["usm"] : [])], { env, flags });
    expect(result.status, result.stderr).toBe(0);
    return result;
  }

  test("every kind of command is timed, with its bytes and direction, though the program asked for nothing", () => {
    const { report, folder } = trace("silent");
    const rows = report.commands.map(({ name, direction, count, bytes }) => [name, direction, count, bytes]);
    expect(rows.toSorted()).toEqual([...expected, ...(usm ? expectedOfUsm : [])].toSorted());
    expect(report.commands.filter((row) => row.timed !== row.count || row.doubtful)).toEqual([]);
    expect(report.losses.filter(({ reason }) => reason !== "flagged-stamps")).toEqual([]);
    expect(commandRow(report, "clEnqueueMapBuffer").bytesPerSecond).toBeNull();
    const read = commandRow(report, "clEnqueueReadBuffer");
    expect(read.bytesPerSecond).toBe(Math.round((1024 / read.totalNs) * 1e9));

    const call = (name: string) => report.functions.find((row) => row.name === name);
    expect(call("clEnqueueWriteBuffer")).toMatchObject({
      backend: "CPU",
      blocking: { calls: 1 },
      nonBlocking: { calls: 2 },
    });
    expect(call("clEnqueueNDRangeKernel")).toMatchObject({ calls: 5, errors: 1 });
    expect(call("clGetPlatformIDs")).toMatchObject({ backend: "HOST", calls: 1 });
    expect(call("clGetDeviceIDs")).toMatchObject({ backend: "CPU", calls: 1 });
    expect(call("clGetEventProfilingInfo")).toBeUndefined();

    const bySize = reportOf(folder, "--by-size").commands.filter(({ name }) => name === "busy");
    expect(bySize.map(({ workSize, count }) => [count, workSize]).toSorted()).toEqual([
      [1, { global: [64, 2], local: [8, 1] }],
      [3, { global: [256], local: null }],
    ]);
  });

  test.each(["timed", "out-of-order"])("totals are the sums of END - START that the program read (%s)", (mode) => {
    const { report, folder, stdout } = trace(mode);
    const sums = (pairs: [string, number][]) =>
      pairs.reduce((all, [name, ns]) => all.set(name, (all.get(name) ?? 0) + ns), new Map<string, number>());
    const own = [...stdout.matchAll(/(\w+) (\d+)/g)].map(([, name, ns]): [string, number] => [name, Number(ns)]);
    expect(sums(report.commands.map(({ name, totalNs }) => [name, totalNs]))).toEqual(sums(own));
    expect(report.queues).toMatchObject([{ outOfOrder: mode === "out-of-order", count: own.length }]);

    const { commands, calls, process } = modelOf(folder);
    const enqueues = calls.filter(({ name, result }) => name.startsWith("clEnqueue") && result === 0);
    expect(commands.map(({ callStartNs }) => callStartNs)).toEqual(enqueues.map(({ startNs }) => startNs));
    expect(new Set(enqueues.map(({ object }) => object))).toEqual(
      new Set([calls.find(({ name }) => name === "clCreateCommandQueue")?.object]),
    );
    expect(calls.filter(({ result }) => result !== 0)).toMatchObject([{ name: "clEnqueueNDRangeKernel", result: -53 }]);
    expect(commands.slice(1, -1).map(({ waits }) => waits)).toEqual(commands.slice(0, -2).map(({ id }) => [id]));
    const [clock] = process.clocks.values();
    expect(clock?.overhangNs).toBeLessThanOrEqual(clock?.errorBoundNs ?? -1);
  });
});

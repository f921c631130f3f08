import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import {
  BETWEEN_NS,
  ENQUEUE_NS,
  LATENCY_NS,
  ms,
  TraceBuilder,
  us,
  WAKE_NS,
} from "../../../test/support/trace-builder.js";
import { loadProcess } from "../../model/process.js";
import { openTrace } from "../../model/run/trace.js";
import type { Report } from "../report.js";
import { summarize } from "../summarize.js";

const reportOf = (trace: TraceBuilder) => summarize([trace.save(scratchFolder())]);
const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);
const pathOf = ({ criticalPath }: Report) =>
  Object.fromEntries(criticalPath?.steps.map(({ kind, name, totalNs }) => [name ?? kind, totalNs]) ?? []);

test("a program that sleeps 300 ms and computes 6 ms is mostly host code", () => {
  const trace = new TraceBuilder()
    .call("clGetPlatformIDs", 20 * ms)
    .build(50 * ms, 1)
    .call("clCreateKernel", 1 * ms)
    .host(300 * ms);
  trace.write(1 << 20, 2 * ms);
  trace.kernel("gemm", 6 * ms);
  const report = reportOf(trace.finish());
  expect(report.breakdown).toEqual({
    kernelsNs: 6 * ms,
    transfersNs: 2 * ms,
    buildNs: 50 * ms,
    startUpNs: 20 * ms,
    launchLatencyNs: LATENCY_NS + BETWEEN_NS + WAKE_NS,
    otherApiNs: 1 * ms,
    profilerNs: 0,
    hostNs: 300 * ms,
  });
  const [usage] = report.deviceUsage;
  expect(usage).toMatchObject({ busyNs: 8 * ms, overlapNs: 0, utilisation: (8 * ms) / report.wallNs });
  expect(usage.idleGaps).toMatchObject([
    { after: null, before: "clEnqueueWriteBuffer", hostFunction: null, durationNs: 371 * ms + LATENCY_NS },
    { after: "clEnqueueWriteBuffer", before: "gemm", hostFunction: "clFinish", durationNs: BETWEEN_NS },
  ]);
});

test("overlap counts once: between queues, between threads, and between host and device", () => {
  const trace = new TraceBuilder();
  trace.kernel("one", 100 * ms);
  trace.kernel("two", 60 * ms, { queue: 2 });
  trace.write(1 << 20, 70 * ms, { queue: 2 });
  trace
    .thread(2)
    .build(200 * ms, 1)
    .thread(1, 3 * ENQUEUE_NS)
    .build(150 * ms, 2)
    .finish(1)
    .finish(2)
    .host(50 * ms);
  const { breakdown, deviceUsage } = reportOf(trace);
  const inMs = (record: object) =>
    Object.fromEntries(Object.entries(record).map(([key, ns]) => [key, Math.round(ns / ms)]));
  expect(inMs(breakdown ?? {})).toMatchObject({ kernelsNs: 100, transfersNs: 30, buildNs: 70, hostNs: 0 });
  expect(inMs(deviceUsage[0])).toMatchObject({ busyNs: 130, kernelsNs: 100, transfersNs: 70, overlapNs: 40 });
});

test("a blocking read that waits for a kernel is split into the wait and its own work", () => {
  const trace = new TraceBuilder();
  trace.kernel("gemm", 100 * ms);
  trace.read(1 << 20, 200 * us, { blocking: true });
  const ownNs = BETWEEN_NS + 200 * us + WAKE_NS;
  const waitedNs = 100 * ms + LATENCY_NS - ENQUEUE_NS;
  expect(reportOf(trace.finish()).blockingCalls).toEqual([
    { name: "clEnqueueReadBuffer", calls: 1, totalNs: waitedNs + ownNs, waitedNs, ownNs },
    { name: "clFinish", calls: 1, totalNs: WAKE_NS, waitedNs: 0, ownNs: WAKE_NS },
  ]);
});

test("the critical path goes through wait lists and host waits, and leaves out what ran beside it", () => {
  const trace = new TraceBuilder().host(10 * ms);
  const upload = trace.write(1 << 20, 40 * ms, { queue: 2 });
  trace.kernel("beside", 5 * ms);
  trace.kernel("needs_upload", 30 * ms, { after: [upload] });
  trace
    .host(20 * ms)
    .finish()
    .build(7 * ms, 1);
  trace.kernel("last", 3 * ms);
  expect(pathOf(reportOf(trace.finish()))).toEqual({
    host: 10 * ms,
    clEnqueueWriteBuffer: 40 * ms,
    needs_upload: 30 * ms,
    clBuildProgram: 7 * ms,
    last: 3 * ms,
    "launch-latency": 2 * (LATENCY_NS + WAKE_NS) + BETWEEN_NS,
  });
});

test("the critical path changes to the thread that enqueued what was waited for", () => {
  const trace = new TraceBuilder().thread(2).build(50 * ms, 1);
  trace.kernel("gemm", 20 * ms);
  trace
    .thread(1, 0)
    .call("clCreateKernel", 55 * ms)
    .finish();
  expect(pathOf(reportOf(trace))).toEqual({
    clBuildProgram: 50 * ms,
    gemm: 20 * ms,
    "launch-latency": LATENCY_NS + WAKE_NS,
  });
});

test("a thread that waits for a user event does not turn another's host code into latency", () => {
  const trace = new TraceBuilder({ threads: 2 })
    .thread(2)
    .call("clWaitForEvents", 500 * ms, { blocking: true })
    .thread(1, 0);
  for (let step = 0; step < 20; step++) {
    trace.host(20 * ms).kernel("gemm", 5 * ms);
    trace.finish();
  }
  const { breakdown, findings } = reportOf(trace);
  expect(breakdown).toMatchObject({ hostNs: 400 * ms, launchLatencyNs: 20 * (LATENCY_NS + WAKE_NS) });
  expect(findings).toMatchObject([{ id: "device-idle", costNs: 380 * ms }]);
});

test("processes side by side share the wall time, and time with none is host code", () => {
  const folder = scratchFolder();
  const busy = (options: object, ns: number) => {
    const trace = new TraceBuilder(options);
    trace.kernel("gemm", ns);
    return trace
      .finish()
      .host(100 * ms - ns)
      .save(folder);
  };
  busy({ rank: 0 }, 100 * ms);
  busy({ rank: 1 }, 50 * ms);
  expect(Number(summarize([folder]).breakdown?.kernelsNs) / ms).toBeCloseTo(75, 2);
  busy({ startNs: 900 * ms }, 75 * ms);
  const { wallNs, breakdown } = summarize([folder]);
  expect([wallNs, breakdown?.kernelsNs, breakdown?.hostNs].map((ns) => Math.round(Number(ns) / ms))).toEqual([
    1000, 150, 850,
  ]);
});

test("whatever a program does, the breakdown and the critical path each add up to its wall time", () => {
  const step = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 300_000 }), fc.integer({ min: 1, max: 3 }));
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 60, size: "max" }), (steps) => {
    const trace = new TraceBuilder();
    let latest = trace.kernel("first", 1000);
    for (const [kind, ns, queue] of steps) {
      if (kind === 0) trace.host(ns);
      if (kind === 1) trace.call("clSetKernelArg", ns % 30_000);
      if (kind === 2) trace.finish(queue);
      if (kind === 3) latest = trace.kernel("k", ns, { queue });
      if (kind === 4) latest = trace.kernel("k", ns, { queue, after: [latest] });
      if (kind === 5) latest = trace.read(64, ns, { queue, blocking: true });
      if (kind === 6) trace.build(ns, ns);
    }
    const report = reportOf(trace.finish(1).finish(2).finish(3));
    expect(sum(Object.values(report.breakdown ?? {}))).toBe(report.wallNs);
    expect(Math.abs(sum(Object.values(pathOf(report))) - report.wallNs)).toBeLessThan(50);
    for (const row of report.blockingCalls) expect(Math.min(row.ownNs, row.waitedNs)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});

test("listing the platforms again and again is kept as runs, and is not start-up", () => {
  const trace = new TraceBuilder().call("clGetPlatformIDs", 40 * ms);
  for (let turn = 0; turn < 1000; turn++) trace.call("clGetPlatformIDs", 100);
  const folder = trace.save(scratchFolder());
  expect(summarize([folder]).breakdown).toMatchObject({ startUpNs: 40 * ms, otherApiNs: 100 * us });
  expect(loadProcess(openTrace([folder]).processes[0]).host.length).toBe(2);
});

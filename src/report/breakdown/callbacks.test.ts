import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, TraceBuilder, us, WAKE_NS } from "../../../test/support/trace-builder.js";
import { sum } from "../../math/arithmetic.js";
import { Graph } from "../../model/graph/graph.js";
import { WhatIf } from "../../model/graph/what-if.js";
import { loadProcess } from "../../model/process.js";
import { openTrace } from "../../model/run/trace.js";
import { summarize } from "../summarize.js";

const inMs = (entries: [string, number][]) =>
  Object.fromEntries(entries.flatMap(([name, ns]) => (ns >= ms / 2 ? [[name, Math.round(ns / ms)]] : [])));

/** In whole milliseconds. `withoutFirst` is what the run would win if its first command took no time. */
function answers(trace: TraceBuilder) {
  const folder = trace.save(scratchFolder());
  const { breakdown, criticalPath, findings } = summarize([folder]);
  const graph = new Graph(loadProcess(openTrace([folder]).processes[0]));
  const whatIf = new WhatIf(graph);
  whatIf.shortenCommand(graph.orders.work[0], Number.MAX_SAFE_INTEGER);
  return {
    parts: inMs(Object.entries(breakdown ?? {})),
    path: inMs(criticalPath?.steps.map(({ kind, name, totalNs }) => [name ?? kind, totalNs]) ?? []),
    findings: inMs(findings.map(({ id, costNs }) => [id, costNs])),
    withoutFirst: Math.round(whatIf.savingNs() / ms),
  };
}

const until = (trace: TraceBuilder, ns: number) => trace.host(Math.max(0, ns - trace.nowNs));

test("a callback inside a wait is host code, and its build is a step of the path", () => {
  const trace = new TraceBuilder();
  const first = trace.kernel("first", 50 * ms);
  const callback = () => trace.host(300 * ms).build(1500 * ms, 1);
  const inside = () =>
    until(trace, first.endNs + us)
      .collect(1)
      .callback("event", first.id, callback)
      .host(WAKE_NS);
  trace.around("clFinish", inside, { blocking: true, object: 1 }).kernel("second", 20 * ms);
  expect(answers(trace.finish())).toEqual({
    parts: { kernelsNs: 70, hostNs: 300, buildNs: 1500 },
    path: { first: 50, host: 300, clBuildProgram: 1500, second: 20 },
    findings: { "slow-build": 1500, "device-idle": 300 },
    withoutFirst: 50,
  });
});

test("the path runs through a callback on a driver's thread, and on through the user event that it sets", () => {
  const trace = new TraceBuilder({ threads: 2 });
  const first = trace.kernel("first", 50 * ms);
  const gate = trace.userEvent(first.endNs + us + 1800 * ms);
  trace.kernel("second", 20 * ms, { after: [gate] });
  const mainNs = trace.nowNs;
  trace.thread(2, first.endNs + us).callback("event", first.id, () =>
    trace
      .host(300 * ms)
      .build(1500 * ms, 1)
      .setUserEvent(gate),
  );
  expect(answers(trace.thread(1, mainNs).finish())).toEqual({
    parts: { kernelsNs: 70, hostNs: 300, buildNs: 1500 },
    path: { first: 50, host: 300, clBuildProgram: 1500, second: 20 },
    findings: { "slow-build": 1500, "device-idle": 300 },
    withoutFirst: 50,
  });
});

test("callbacks that hold up the next command and the wait are no launch latency", () => {
  const trace = new TraceBuilder();
  const kernels = [0, 1, 2].map((turn) => trace.kernel("step", 10 * ms, { delayNs: turn ? 100 * ms : 0 }));
  const mainNs = trace.nowNs;
  for (const { id, endNs } of kernels) trace.thread(2, endNs + us).callback("event", id, () => trace.host(100 * ms));
  const waitNs = trace.nowNs + WAKE_NS - mainNs;
  expect(answers(trace.thread(1, mainNs).call("clFinish", waitNs, { blocking: true }))).toEqual({
    parts: { kernelsNs: 30, hostNs: 300 },
    path: { step: 30, host: 300 },
    findings: { "device-idle": 300 },
    withoutFirst: 10,
  });
});

test("a chain of callbacks that each enqueue the next command is followed to the end of the run", () => {
  const trace = new TraceBuilder({ threads: 2 });
  let latest = trace.kernel("link", 30 * ms);
  for (let turn = 0; turn < 4; turn++) {
    trace
      .thread(2 + (turn % 2), latest.endNs + us)
      .collect(1)
      .callback("event", latest.id, () => {
        trace.host(5 * ms);
        if (turn < 3) latest = trace.kernel("link", 30 * ms);
      });
  }
  expect(answers(trace)).toMatchObject({ path: { link: 120, host: 20 }, withoutFirst: 30 });
});

test.each([
  ["after", 20 * us],
  ["just before", -20 * us],
])("a thread that goes on %s the return of a callback was woken by it", (_, lateNs) => {
  const trace = new TraceBuilder();
  const first = trace.kernel("first", 200 * ms);
  trace
    .thread(2, first.endNs + us)
    .collect(1)
    .callback("event", first.id, () => trace.host(40 * ms));
  trace
    .thread(1)
    .host(lateNs)
    .kernel("second", 20 * ms);
  const { path, withoutFirst } = answers(trace.finish());
  expect([path, withoutFirst]).toEqual([{ first: 200, host: 40, second: 20 }, 200]);
});

test.each(["a call", "the exit"])("a callback that ends long before %s holds nothing up", (next) => {
  const trace = new TraceBuilder();
  const first = trace.kernel("first", 50 * ms);
  trace
    .thread(2, first.endNs + us)
    .collect(1)
    .callback("event", first.id, () => trace.host(40 * ms));
  trace.thread(1, 500 * ms);
  if (next === "a call") trace.finish();
  const { path, withoutFirst } = answers(trace);
  expect([path, withoutFirst]).toEqual([{ host: 500 }, 0]);
});

test("a callback that is set after its command has ended follows the setting", () => {
  const trace = new TraceBuilder();
  const first = trace.kernel("first", 50 * ms);
  const setNs = trace.host(200 * ms).nowNs;
  const done = trace.call("clSetEventCallback", 2 * us).userEvent(0);
  const mainNs = trace.nowNs;
  trace
    .thread(2)
    .collect(1)
    .callback("event", first.id, () => trace.host(100 * ms).setUserEvent(done), { setNs });
  const waitNs = trace.nowNs + WAKE_NS - mainNs;
  trace.thread(1, mainNs).call("clWaitForEvents", waitNs, { blocking: true, object: done.id });
  const { path, withoutFirst } = answers(trace);
  expect([path, withoutFirst]).toEqual([{ host: 300 }, 0]);
});

test("callbacks inside a build and a release are host code, and a build lasts until it calls back", () => {
  const trace = new TraceBuilder();
  trace.kernel("first", 10 * ms);
  const ownCode = (ns: number) => () => trace.host(ns);
  trace
    .finish()
    .around("clBuildProgram", () => trace.host(70 * ms).callback("build", 7, ownCode(30 * ms)), { object: 7 })
    .around("clReleaseMemObject", () => trace.host(us).callback("destructor", 0, ownCode(20 * ms)))
    .call("clBuildProgram", 30 * us, { object: 8 })
    .thread(2)
    .host(200 * ms)
    .callback("build", 8, ownCode(5 * ms))
    .thread(1)
    .host(10 * us)
    .finish();
  const { parts, path, withoutFirst } = answers(trace);
  expect(parts).toEqual({ kernelsNs: 10, buildNs: 270, hostNs: 55 });
  expect([path, withoutFirst]).toEqual([{ first: 10, clBuildProgram: 270, host: 55 }, 10]);
});

test("of a quick succession of brief callbacks, only the last and those that release something are kept", () => {
  const trace = new TraceBuilder();
  const kernels = Array.from({ length: 1000 }, () => trace.kernel("tiny", 20 * us));
  const gate = trace.userEvent(0);
  for (const [index, { id, endNs }] of kernels.entries()) {
    const body = () => (index === 500 ? trace.setUserEvent(gate) : trace.call("clReleaseEvent", 100));
    trace.thread(2, endNs + us).callback("event", id, body);
  }
  const { callbacks } = loadProcess(openTrace([trace.thread(1).finish().save(scratchFolder())]).processes[0]).host;
  const kept = [...callbacks.entries.values()].flat().map((entry) => callbacks.object.at(entry));
  expect(kept).toEqual([kernels[500].id, kernels[999].id]);
});

test("a callback that never returned lasts until the end", () => {
  const trace = new TraceBuilder();
  const first = trace.kernel("first", 50 * ms);
  trace
    .thread(2, first.endNs + us)
    .collect(1)
    .callback("event", first.id, () => trace.build(80 * ms, 1).host(20 * ms), { returns: false });
  expect(answers(trace).path).toEqual({ first: 50, clBuildProgram: 80, host: 20 });
});

test.each([true, false])("a kernel that a user event holds waits for host code (out of order: %s)", (outOfOrder) => {
  const trace = new TraceBuilder();
  const gate = trace.userEvent(1000 * ms);
  trace.kernel("before", 60 * ms, { outOfOrder });
  trace.kernel("held", 60 * ms, { outOfOrder, after: [gate] });
  const { parts, path, withoutFirst } = answers(
    until(trace.call("clFlush", us), gate.endNs).setUserEvent(gate).finish(),
  );
  expect([parts, path, withoutFirst]).toEqual([{ kernelsNs: 120, hostNs: 940 }, { host: 1000, held: 60 }, 0]);
});

test("a first launch that compiles while the host works has nothing to win", () => {
  const story = (hostNs: number) => {
    const trace = new TraceBuilder();
    trace.kernel("k", 20 * us, { delayNs: 250 * ms });
    trace.call("clFlush", us).host(hostNs).finish();
    for (let turn = 0; turn < 30; turn++) trace.kernel("k", 20 * us);
    return answers(trace.finish()).findings["kernel-outlier"];
  };
  expect([story(0), story(1000 * ms)]).toEqual([250, undefined]);
});

test("wherever callbacks run, the path adds up to the wall time and no saving exceeds its cut", () => {
  const step = fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 3_000_000 }));
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 40, size: "max" }), (steps) => {
    const trace = new TraceBuilder({ threads: 2 });
    let latest = trace.kernel("first", 5 * ms);
    let driverNs = 0;
    const play = (depth: number, count: number): void => {
      for (const [kind, ns] of steps.splice(0, count)) {
        const callback = () => trace.callback("event", latest.id, () => play(depth + 1, ns % 4));
        if (kind === 0) trace.host(ns);
        if (kind === 1) trace.call("clSetKernelArg", ns % 30_000);
        if (kind === 2) trace.finish();
        if (kind === 3) latest = trace.kernel("k", ns);
        if (kind === 4)
          trace.around("clFinish", () => until(trace, latest.endNs + us) && callback(), { blocking: true });
        if (kind === 5) trace.around("clSetEventCallback", () => trace.host(100) && callback());
        if (kind === 6) trace.build(ns, ns);
        if (kind !== 7 || depth > 0) continue;
        const mainNs = trace.nowNs;
        trace.thread(2, Math.max(driverNs, latest.endNs + us));
        driverNs = callback().nowNs;
        trace.thread(1, mainNs);
      }
    };
    play(0, steps.length);
    const folder = until(trace, driverNs).finish().save(scratchFolder());
    const { criticalPath, breakdown, wallNs } = summarize([folder]);
    expect(Math.abs(sum(criticalPath?.steps ?? [], ({ totalNs }) => totalNs) - wallNs)).toBeLessThan(50);
    expect(sum(Object.values(breakdown ?? {}))).toBe(wallNs);
    expect(answers(trace).withoutFirst).toBeLessThanOrEqual(5);
  });
  fc.assert(property, { seed: 18, numRuns: 30 });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Evidence, type ObservedNs } from "./evidence.js";
import { type ClockFit, fitClock } from "./fit.js";

interface Run {
  seed: number;
  seconds: number;
  commands: number;
  toDevice: (hostNs: number) => number;
  queued?: "in-call" | "none" | "other-epoch";
  timers?: "none" | "stalling" | "other-epoch";
}

/** A program that enqueues and waits, with latencies of a few microseconds and a long tail. */
function simulate({ seed, seconds, commands, toDevice, queued = "in-call", timers = "none" }: Run) {
  let state = seed | 1;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state >>> 0) + 1) / 2 ** 32;
  };
  const delay = (leastNs: number) => leastNs * (1 - 2 * Math.log(random()));
  const [windows, enqueues, readings]: ObservedNs[][] = [[], [], []];
  const truths: { callNs: number; startNs: number; endNs: number; seenNs: number }[] = [];
  for (let index = 0; index < commands; index++) {
    const callNs = (seconds * 1e9 * index) / commands;
    const queuedNs = callNs + delay(500);
    const startNs = queuedNs + delay(5000);
    const endNs = startNs + delay(10_000);
    const seenNs = endNs + delay(4000);
    truths.push({ callNs, startNs, endNs, seenNs });
    windows.push([toDevice(startNs), toDevice(endNs), callNs, seenNs]);
    const stamp = toDevice(queuedNs) + (queued === "other-epoch" ? 3e11 : 0);
    if (queued !== "none") enqueues.push([stamp, stamp, callNs, queuedNs + delay(1000)]);
    if (timers === "none" || index % 5) continue;
    const readNs = seenNs + delay(200) + (random() < 0.3 ? 1e6 : 0);
    const reading = toDevice(readNs) + (timers === "other-epoch" ? 278e6 : 0);
    readings.push([reading, reading, seenNs, readNs + delay(200)]);
  }
  const evidence = { windows: Evidence.of(windows), enqueues: Evidence.of(enqueues), timers: Evidence.of(readings) };
  const fit = fitClock(evidence) as ClockFit;
  const place = (hostNs: number) => fit.toHostNs(toDevice(hostNs));
  const worst = (value: (truth: (typeof truths)[0]) => number) =>
    truths.reduce((most, truth) => Math.max(most, value(truth)), -Infinity);
  return {
    fit,
    evidence,
    errorNs: worst(({ startNs, endNs }) =>
      Math.max(Math.abs(place(startNs) - startNs), Math.abs(place(endNs) - endNs)),
    ),
    overhangNs: worst(({ callNs, startNs, endNs, seenNs }) => Math.max(callNs - place(startNs), place(endNs) - seenNs)),
  };
}

const drifting =
  (ppm: number, offsetNs = 0) =>
  (hostNs: number) =>
    offsetNs + hostNs * (1 + ppm / 1e6);

test("whatever the drift and the evidence, the bound holds and no command leaves its window", () => {
  const runs = fc.record({
    seed: fc.integer(),
    ppm: fc.integer({ min: -190, max: 190 }),
    offsetNs: fc.integer({ min: -4e12, max: 4e12 }),
    seconds: fc.constantFrom(0.5, 10, 600),
    commands: fc.constantFrom(1, 2, 3, 10, 400),
    queued: fc.constantFrom("in-call", "none", "other-epoch"),
    timers: fc.constantFrom("none", "stalling", "other-epoch"),
  });
  const property = fc.property(runs, ({ ppm, offsetNs, ...run }) => {
    const { fit, errorNs, overhangNs } = simulate({ ...run, toDevice: drifting(ppm, offsetNs) } as Run);
    expect(errorNs).toBeLessThanOrEqual(fit.errorBoundNs + 1);
    expect(overhangNs).toBeLessThan(1);
    expect(fit.wrongRate).toBeNull();
    expect(fit.method).toBe(run.timers === "stalling" ? "timer" : "events");
    if (fit.driftPpm !== null) expect(Math.abs(fit.driftPpm - ppm)).toBeLessThanOrEqual(1.01);
  });
  fc.assert(property, { seed: 20261225, numRuns: 400 });
});

test("100 ppm for 600 s, with timer calls that sometimes stall for 1 ms", () => {
  const { fit, errorNs, overhangNs } = simulate({
    seed: 7,
    seconds: 600,
    commands: 30_000,
    toDevice: drifting(100),
    timers: "stalling",
  });
  expect(fit.driftPpm).toBeCloseTo(100, 1);
  expect(fit.errorBoundNs).toBeLessThan(1000);
  expect(errorNs).toBeLessThanOrEqual(fit.errorBoundNs);
  expect(overhangNs).toBeLessThan(0);
});

test("a clock that a time daemon steers is followed in pieces", () => {
  const property = fc.property(fc.integer(), fc.integer({ min: 5, max: 100 }), (seed, ppm) => {
    const toDevice = (hostNs: number) => hostNs + ((ppm * 1e4) / Math.PI) * Math.sin((Math.PI * hostNs) / 1e10);
    const { fit, errorNs, overhangNs } = simulate({ seed, seconds: 60, commands: 6000, toDevice });
    expect(errorNs).toBeLessThanOrEqual(fit.errorBoundNs);
    expect(fit.errorBoundNs).toBeLessThan(6000);
    expect(overhangNs).toBeLessThan(0);
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
});

test.each([41.67, 1 / 12, 1.05])("a clock %f times too slow is noticed, and still placed", (slowdown) => {
  const { fit, overhangNs } = simulate({ seed: 5, seconds: 2, commands: 100, toDevice: (hostNs) => hostNs / slowdown });
  expect(Number(fit.wrongRate) / slowdown).toBeCloseTo(1, 3);
  expect(overhangNs).toBeLessThan(1);
});

test("the host's own clock is taken only where it fits, and its rivals widen the bound", () => {
  const { evidence } = simulate({ seed: 9, seconds: 1, commands: 3, toDevice: drifting(0) });
  const fitWith = (offsetNs: number, ...errorsNs: number[]) =>
    fitClock({ ...evidence, hostClock: { offsetNs, errorsNs } });
  expect(fitWith(0, 278e6)).toMatchObject({ method: "host-clock", errorBoundNs: 200 });
  expect(fitWith(0, 300)).toMatchObject({ method: "host-clock", errorBoundNs: 500 });
  expect(fitWith(278e6)).toMatchObject({ method: "events" });
});

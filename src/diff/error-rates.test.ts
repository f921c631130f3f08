// Seeded simulations of whole comparisons. SIMULATED_TRIALS=2000 gives the figures of docs/performance.md.
import { describe, expect, test } from "vitest";
import { reportWith } from "../../test/support/sample-report.js";
import type { Measure } from "../report/topic.js";
import { diffRuns } from "./diff-runs.js";
import { type RunSample, sampleRun } from "./run-sample.js";

const trials = Number(process.env.SIMULATED_TRIALS ?? 500);

function seeded(seed: number) {
  let state = seed;
  const uniform = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

type Random = ReturnType<typeof seeded>;

/** Each starts a run, and then gives its rows' noise, with a standard deviation of 1. */
const noises = {
  independent: (random: Random) => random.normal,
  correlated: (random: Random) => {
    const shared = random.normal();
    return () => 0.8 * shared + 0.6 * random.normal();
  },
  skewed: (random: Random) => () => -Math.log(random.uniform()) - 1,
  spiky: (random: Random) => () => (random.normal() + (random.uniform() < 0.05 ? 8 : 0) - 0.4) / 2.01,
  // As when the machine's clock speed differs from run to run.
  "two-speed": (random: Random) => {
    const shared = random.uniform() < 0.5 ? -0.95 : 0.95;
    return () => shared + 0.31 * random.normal();
  },
};

const blank = sampleRun(reportWith());
const names = Array.from({ length: 200 }, (_, row) => `kernel${row}`);

function simulateRun(sizesNs: number[], noise: () => number): RunSample {
  const measures = new Map<string, Measure>();
  const add = (kind: Measure["kind"], name: string, totalNs: number) => {
    measures.set(name, { kind, name, totalNs, direction: null, count: 1, timed: 1, isDoubtful: false, waits: false });
    return totalNs;
  };
  const deviceNs = sizesNs.reduce((sum, ns, row) => sum + add("kernel", names[row], ns * (1 + 0.03 * noise())), 0);
  add("device", "device time", deviceNs);
  add("wall", "wall time", deviceNs + 3e8 * (1 + 0.03 * noise()));
  return { ...blank, measures };
}

/** The first kernel takes 100 ms, and the others from 1 µs to 1 s. Only the first one changes. */
function simulate(noise: keyof typeof noises, rows: number, runs: [number, number], slowdown: number) {
  const random = seeded(rows * 1000 + runs[0]);
  const seen = { alarm: 0, slower: 0, failed: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const others = Array.from({ length: rows - 1 }, () => 10 ** (3 + 6 * random.uniform()));
    const side = (length: number, firstNs: number) => ({
      label: "",
      runs: Array.from({ length }, () => simulateRun([firstNs, ...others], noises[noise](random))),
    });
    const diff = diffRuns({ before: side(runs[0], 1e8), after: side(runs[1], 1e8 * slowdown) }, 5);
    const hasFailed = diff.gate?.outcome !== "passed";
    if (hasFailed) seen.failed++;
    if (hasFailed || diff.rows.some(({ verdict }) => verdict !== "no-clear-change")) seen.alarm++;
    if (diff.rows.some(({ name, verdict }) => name === names[0] && verdict === "slower")) seen.slower++;
  }
  const rates = { alarm: seen.alarm / trials, slower: seen.slower / trials, failed: seen.failed / trials };
  if (process.env.SIMULATED_TRIALS) console.log(JSON.stringify({ noise, rows, runs, slowdown, ...rates }));
  return rates;
}

describe.each(Object.keys(noises) as (keyof typeof noises)[])("with %s noise of 3 percent", (noise) => {
  // 200 rows take most of the time, so only the full simulation tries them under every noise.
  const isThorough = process.env.SIMULATED_TRIALS || noise === "independent" || noise === "skewed";
  const rowCounts = isThorough ? [1, 20, 200] : [1, 20];

  test.each(rowCounts)("an unchanged program of %d kernels rarely raises any alarm", (rows) => {
    expect(simulate(noise, rows, [10, 10], 1).alarm).toBeLessThanOrEqual(0.05);
  });

  test.each([
    [2, 2],
    [3, 10],
  ])("nor does it with %d and %d runs", (...runs) => {
    expect(simulate(noise, 20, runs, 1).alarm).toBeLessThanOrEqual(0.05);
  });

  test.each(rowCounts)("ten runs catch one kernel of %d slowing by a tenth", (rows) => {
    const { slower, failed } = simulate(noise, rows, [10, 10], 1.1);
    expect(Math.min(slower, failed)).toBeGreaterThanOrEqual(0.95);
  });
});

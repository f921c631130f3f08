import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { formatReport } from "../../output/formats.js";
import { summarize } from "../summarize.js";

const KERNELS = 200;
const ONE_IN = 20;

/** Each kernel is an independent trial. As in the capture, its first 16 launches are timed for certain. */
function trials(launches: number, durationNs: (uniform: () => number, launch: number) => number) {
  let state = launches;
  const uniform = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
  const trace = new TraceBuilder({ sample: ONE_IN });
  const truths = new Map<string, number>();
  for (let kernel = 0; kernel < KERNELS; kernel++) {
    for (let launch = 0; launch < launches; launch++) {
      const ns = Math.round(durationNs(uniform, launch));
      trace.kernel(`k${kernel}`, ns, {
        draw: launch < 16 ? undefined : uniform() * ONE_IN > 1 ? "passed-over" : "drawn",
      });
      truths.set(`k${kernel}`, (truths.get(`k${kernel}`) ?? 0) + ns);
    }
    trace.finish();
  }
  return { report: summarize([trace.save(scratchFolder())]), truths };
}

const shapes: Record<string, Parameters<typeof trials>[1]> = {
  steady: (uniform) => (5 + uniform()) * us,
  "long-tailed": (uniform) => (1 - 4 * Math.log(uniform())) * us,
  "two sizes in turn": (uniform, launch) => ((launch % 2 ? 40 : 2) + uniform()) * us,
  "slow at first": (uniform, launch) => ((launch < 3 ? 150 : 5) + uniform()) * us,
};

describe.each(Object.entries(shapes))("%s durations", (_, shape) => {
  test.each([60, 300])("of %d launches: intervals hold the truth, and the sum is not biased", (launches) => {
    const { report, truths } = trials(launches, shape);
    const held = report.commands.filter(({ name, estimate }) => {
      const truth = Number(truths.get(name));
      return estimate && estimate.lowNs <= truth && truth <= estimate.highNs;
    });
    expect(held.length / KERNELS).toBeGreaterThanOrEqual(0.92);
    const ofKernels = report.commands.reduce((all, { estimate }) => all + Number(estimate?.totalNs), 0);
    expect(report.processes[0].estimate?.totalNs).toBe(ofKernels);
    const truth = [...truths.values()].reduce((a, b) => a + b);
    expect(Math.abs(Number(report.processes[0].estimate?.totalNs) / truth - 1)).toBeLessThan(0.05);
    expect(report.commands.every(({ count }) => count === launches)).toBe(true);
  });
});

describe("a kernel with 4 slow launches timed for certain, 2 drawn and 38 passed over", () => {
  const trace = new TraceBuilder({ sample: ONE_IN });
  for (let launch = 0; launch < 44; launch++) {
    trace.kernel("mixed", launch < 4 ? 100 * us : 10 * us, {
      draw: launch < 4 ? undefined : launch < 6 ? "drawn" : "passed-over",
    });
  }
  trace.kernel("whole", 430 * us);
  trace.finish();
  const read = () => summarize([trace.save(scratchFolder())]);

  test("keeps what was measured apart from what is estimated", () => {
    const report = read();
    const [mixed, whole] = report.commands;
    expect(mixed).toMatchObject({
      name: "mixed",
      count: 44,
      timed: 6,
      totalNs: 420 * us,
      p50Ns: 10 * us,
      p99Ns: 100 * us,
    });
    expect(mixed.estimate).toMatchObject({ totalNs: 800 * us, unsampled: 38 });
    expect(mixed.estimate?.lowNs).toBeGreaterThanOrEqual(mixed.totalNs);
    expect(mixed.meanNs).toBe(Math.round((800 * us) / 44));
    expect(whole).not.toHaveProperty("estimate");
  });

  test("has a breakdown that agrees with the estimate, and says what was passed over", () => {
    const report = read();
    expect([report.breakdown?.kernelsNs, report.deviceUsage[0].busyNs]).toEqual([1230 * us, 1230 * us]);
    expect(report.criticalPath?.steps[0]).toMatchObject({ name: "mixed", count: 44, totalNs: 800 * us });
    expect(report.losses).toMatchObject([{ reason: "unsampled", count: 38 }]);
  });

  test("is labelled in every format", () => {
    const report = read();
    expect(formatReport(report, "text", { columns: 140 })).toMatch(/mixed +44 +6 +≈800 µs +\S+ µs to \S+ [µm]s/);
    expect(formatReport(report, "markdown")).toMatch(/≈800 µs/);
    const [titles, ...lines] = formatReport(report, "csv")
      .split("\r\n")
      .map((line) => line.split(","));
    const mixed = lines.find(([section, name]) => section === "command" && name === "mixed");
    expect(["totalNs", "estimateNs"].map((title) => mixed?.[titles.indexOf(title)])).toEqual(["420000", "800000"]);
  });
});

test.each([
  [10 * us, false],
  [10_000 * us, true],
])("a rare launch of %d ns that the draw missed: a warning is %s", (rareNs, warns) => {
  const trace = new TraceBuilder({ sample: ONE_IN });
  for (let launch = 0; launch < 1000; launch++) {
    const draw = launch < 16 ? undefined : launch % ONE_IN ? "passed-over" : "drawn";
    trace.kernel("k", launch % 100 === 55 ? rareNs : 10 * us, { draw });
    trace.finish();
  }
  const { notes } = summarize([trace.save(scratchFolder())]);
  expect(notes.some(({ id }) => id === "sample-falls-short")).toBe(warns);
});

test("waits for kernels that a filter left untimed are not blamed on the draw", () => {
  const trace = new TraceBuilder({ sample: ONE_IN });
  for (let launch = 0; launch < 100; launch++) {
    trace.kernel("k", 10 * us, { draw: launch % ONE_IN ? "passed-over" : "drawn" });
    trace.kernel("long", 10_000 * us, { isFiltered: true });
    trace.finish();
  }
  const ids = summarize([trace.save(scratchFolder())]).notes.map(({ id }) => id);
  expect([ids.includes("sampled"), ids.includes("sample-falls-short")]).toEqual([true, false]);
});

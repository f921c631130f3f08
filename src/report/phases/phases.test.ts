import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, TraceBuilder } from "../../../test/support/trace-builder.js";
import { formatReport } from "../../output/formats.js";
import { summarize } from "../summarize.js";

/** A warm-up launch, more builds, a loop of 100 ms and a last launch after the results were written. */
function simulation(waits: boolean) {
  const trace = new TraceBuilder().call("clGetPlatformIDs", 50 * ms).build(300 * ms, 1);
  trace.kernel("force", 1 * ms, { delayNs: 80 * ms });
  trace.finish().build(200 * ms, 2);
  for (let step = 0; step < 100; step++) {
    trace.kernel("force", 1 * ms);
    if (waits) trace.finish();
  }
  trace
    .finish()
    .host(400 * ms)
    .kernel("force", 1 * ms);
  return trace.finish().save(scratchFolder());
}

test.each([true, false])("the steady state is the loop, and can be reported alone; waits in it: %s", (waits) => {
  const folder = simulation(waits);
  const whole = summarize([folder]);
  expect(whole.phases.map(({ name, durationNs }) => [name, Math.round(durationNs / (10 * ms))])).toEqual([
    ["start-up", 63],
    ["steady", 10],
    ["shutdown", 40],
  ]);
  expect(whole.phases[1].utilisation).toBeGreaterThan(0.95);

  const steady = summarize([folder], { steady: true });
  expect(steady).toMatchObject({ wallNs: whole.phases[1].durationNs, breakdown: { kernelsNs: 100 * ms, buildNs: 0 } });
  expect(steady).toMatchObject({ commands: [{ count: 100 }], findings: [{ id: "kernel-bound" }] });
  expect(steady.criticalPath?.steps[0]).toMatchObject({ name: "force", totalNs: 100 * ms });
  expect(formatReport(steady, "text")).toMatch(/^queuescope: .* in the steady state/);
});

test("a stretch of time holds the commands that began in it, however early they were enqueued", () => {
  const folder = simulation(false);
  const { startNs } = summarize([folder]).phases[1];
  const part = summarize([folder], { fromNs: startNs + 50 * ms, toNs: startNs + 70 * ms });
  expect(part).toMatchObject({ wallNs: 20 * ms, commands: [{ count: 20 }] });
  expect(Object.values(part.breakdown ?? {}).reduce((sum, ns) => sum + ns)).toBe(20 * ms);
});

test("a run in which nothing repeats has no steady state", () => {
  const trace = new TraceBuilder();
  trace.kernel("once", 1 * ms);
  const folder = trace.finish().save(scratchFolder());
  expect(summarize([folder]).phases).toEqual([]);
  expect(() => summarize([folder], { steady: true })).toThrow(/no steady state/);
});

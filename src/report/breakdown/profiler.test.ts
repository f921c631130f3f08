import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../summarize.js";

function reportOf(turns: number, turn: (trace: TraceBuilder) => void) {
  const trace = new TraceBuilder();
  for (let left = turns; left > 0; left--) turn(trace);
  return summarize([trace.finish().save(scratchFolder())]);
}

test("the library's own work is a part and a step of its own, and not the program's code", () => {
  const { breakdown, criticalPath, findings, deviceUsage } = reportOf(100, (trace) => {
    trace.kernel("k", ms);
    trace.finish().profiler(5 * ms);
    trace
      .call("clSetKernelArg", us)
      .profiler(3 * us)
      .host(2 * us)
      .call("clSetKernelArg", us)
      .finish();
  });
  expect(breakdown?.profilerNs).toBeCloseTo(500.3 * ms, -1);
  expect(breakdown?.hostNs).toBeCloseTo(200 * us, -1);
  expect(criticalPath?.steps[0]).toMatchObject({ kind: "profiler", totalNs: 500.3 * ms });
  expect(deviceUsage[0].idleGaps[0].hostFunction).toBe("queuescope");
  expect(findings).toEqual([]);
});

test.each([2 * us, 50 * us])("a saving is the same with and without %d ns of own work after each call", (ns) => {
  const [bare, traced] = [0, ns].map(
    (profilerNs) =>
      reportOf(2000, (trace) => {
        trace.kernel("k", 20 * us);
        trace.finish().profiler(profilerNs);
      }).findings,
  );
  expect(bare[0].id).toBe("sync-per-launch");
  expect(traced[0].costNs / bare[0].costNs).toBeCloseTo(1, 2);
});

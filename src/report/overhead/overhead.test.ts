import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../summarize.js";
import { describeOverhead } from "./section.js";

function reportOf(platform: string, story: (trace: TraceBuilder) => void) {
  const trace = new TraceBuilder({ platform });
  for (let turn = 0; turn < 1000; turn++) story(trace);
  return summarize([trace.finish().save(scratchFolder())]);
}

test("a driver's name makes its events no dearer", () => {
  const report = reportOf("NVIDIA CUDA", (trace) => trace.kernel("k", 15 * us));
  expect(report.overhead).toMatchObject({ eventsNs: 0, avoidableNs: 0 });
  expect(describeOverhead(report)).toMatch(/wall time\.$/);
});

test("threads record side by side, so only the busiest counts", () => {
  const alone = reportOf("", (trace) => trace.call("clSetKernelArg", 50).call("clSetKernelArg", 50).host(100));
  const two = reportOf("", (trace) =>
    trace.thread(1).call("clSetKernelArg", 50).thread(2).call("clSetKernelArg", 50).host(100),
  );
  expect(two.overhead.callsNs / alone.overhead.callsNs).toBeCloseTo(0.5, 2);
  expect(describeOverhead(alone)).toMatch(/wall time\. 100\.0% of it is for recording calls\.$/);
});

test("recording calls cannot have taken longer than the time between them", () => {
  expect(reportOf("", (trace) => trace.call("clSetKernelArg", 50).host(10)).overhead.callsNs).toBe(1000 * 10);
});

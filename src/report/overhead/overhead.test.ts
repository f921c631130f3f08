import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../summarize.js";
import { describeOverhead } from "./section.js";

function reportOf(platform: string, story: (trace: TraceBuilder) => void) {
  const trace = new TraceBuilder({ platform });
  for (let turn = 0; turn < 1000; turn++) story(trace);
  return summarize([trace.finish().save(scratchFolder())]);
}

test("short kernels on NVIDIA's driver lead to --sample, and elsewhere do not", () => {
  const [nvidia, other] = ["NVIDIA CUDA", "Portable"].map((name) =>
    reportOf(name, (trace) => trace.kernel("k", 15 * us)),
  );
  expect(nvidia.overhead).toMatchObject({ eventsNs: 9 * ms, avoidableNs: 9 * ms });
  expect(describeOverhead(nvidia)).toMatch(/9\.00 ms of work, 50\.\d% of the wall time\. .*--sample 20/);
  expect(describeOverhead(other)).toMatch(/wall time\.$/);
});

test("long kernels cost little, and sampling could not save it", () => {
  const { overhead } = reportOf("NVIDIA CUDA", (trace) => trace.kernel("k", ms));
  expect([overhead.share < 0.01, overhead.avoidableNs]).toEqual([true, 0]);
});

test("the events of a program that times itself are its own", () => {
  const { overhead } = reportOf("NVIDIA CUDA", (trace) => {
    trace.kernel("k", 15 * us);
    trace.call("clGetEventProfilingInfo", 100).call("clGetEventProfilingInfo", 100);
  });
  expect(overhead.eventsNs).toBe(0);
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

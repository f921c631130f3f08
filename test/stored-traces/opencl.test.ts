// Every later release must read this stored trace, with these figures. Never record it again.
import { expect, test } from "vitest";
import { unpackFixture } from "../support/fixture.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, reportOf } from "../support/run.js";

// Four programs on the scripted driver, whose own log gave the device times: `limits end cross-queue read abort`,
// `replays plain`, `limits poll status 1000` and, with totals only, `limits sum 1`.
test("an OpenCL trace of version 1", () => {
  const report = reportOf(unpackFixture("opencl-v1", scratchFolder()));
  expect(report.commands).toMatchObject([
    { kind: "command-buffer", name: "command buffer 1", count: 10, timed: 10, totalNs: 300_259_282 },
    { kind: "kernel", name: "step_up", count: 1, timed: 1, totalNs: 10_000_000 },
    { kind: "kernel", name: "work", count: 1102, timed: 1102, totalNs: 1_102_000 },
    { kind: "transfer", direction: "device-to-host", count: 4, timed: 4, totalNs: 8002, bytes: 40_036 },
    { kind: "kernel", name: "late", count: 1, timed: 1, totalNs: 1000 },
  ]);
  expect(report.commandBuffers).toMatchObject([
    {
      revision: "0.9.5",
      spans: { marker: 10 },
      contents: [{ name: "step_up" }, { waitsFor: [0] }, { waitsFor: [1] }, { bytes: 40_000, waitsFor: [2] }],
    },
  ]);
  const calls = ["clEnqueueNDRangeKernel", "clGetEventInfo", "clFinish"].map((name) => callsOf(report, name));
  expect(calls).toEqual([1104, 1000, 14]);
  const exited = { how: "exit", exitCode: 0 };
  expect(report.processes).toMatchObject([
    { host: "example", program: "replays", calls: 62, end: exited },
    { calls: 1014, end: exited, timelineStopsNs: null },
    { calls: 4040, threads: 3, end: exited, timelineStopsNs: 0 },
    { calls: 115, end: { how: "signal", signal: "SIGABRT" } },
  ]);
  expect(report.processes[0].apiNs / 1e6).toBeCloseTo(314, 0);
  expect(report.devices).toMatchObject([{ api: "opencl", backend: "GPU", name: "Scripted device" }]);
  expect(report.losses).toEqual([]);
});

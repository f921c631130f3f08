import { expect, test } from "vitest";
import { loadProcess } from "../../src/model/process.js";
import { openTrace } from "../../src/model/run/trace.js";
import { traceOnDriver } from "../support/level-zero-trace.js";
import { callsOf } from "../support/run.js";

test("a Level Zero run is broken down like an OpenCL one", () => {
  const { report } = traceOnDriver(["ze-capture", "slow"], { env: { TICKS: "192000" } });
  const kernelsNs = report.commands.reduce((sum, { totalNs }) => sum + totalNs, 0);
  expect(Number(report.breakdown?.kernelsNs) / kernelsNs).toBeCloseTo(1, 1);
  expect(Object.values(report.breakdown ?? {}).reduce((sum, ns) => sum + ns)).toBe(report.wallNs);
  expect(report.blockingCalls.map(({ name }) => name)).toEqual(["zeEventHostSynchronize"]);
  expect(report.deviceUsage[0].busyNs).toBeCloseTo(Number(report.breakdown?.kernelsNs), -1);
});

test("modules made from the same code have the same fingerprint", () => {
  const { folder, report } = traceOnDriver(["ze-capture", "slow"]);
  const [first, ...others] = loadProcess(openTrace([folder]).processes[0]).programs.fingerprints.values();
  expect(others).toEqual(Array(callsOf(report, "zeModuleCreate") - 1).fill(first));
  expect(others).not.toEqual([]);
});

import { expect, test } from "vitest";
import { compile, openclProgram } from "../support/compile.js";
import { lossesOf, quietDriver, traced } from "../support/limits.js";
import { callsOf, commandRow, queuescope } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

test("Arm's and Qualcomm's functions are traced, with their commands, memory and arguments", async () => {
  const flags = ["-DVENDOR", "-shared", "-fPIC", "-Wl,--no-as-needed", "-lOpenCL"];
  const vendor = compile("test/programs/vendor-extensions.c", { name: "libvendor.so", flags });
  const program = openclProgram("vendor-extensions", [vendor]);
  const { report, exitCode, folder } = await traced([program], { env: pocl.env, args: true });
  expect([exitCode, report.losses]).toEqual([0, []]);
  expect(report.functions.filter(({ name }) => /ARM$|QCOM$/.test(name))).toHaveLength(12);
  expect(
    report.commands.map(({ name, direction, timed, bytes }) => [name, direction, timed, bytes]).toSorted(),
  ).toEqual([
    ["clEnqueueSVMFreeARM", null, 1, 0],
    ["clEnqueueSVMMapARM", "device-to-host", 1, 200],
    ["clEnqueueSVMMemFillARM", "fill", 1, 1024],
    ["clEnqueueSVMMemcpyARM", "host-to-device", 1, 100],
    ["clEnqueueSVMUnmapARM", "host-to-device", 1, 0],
  ]);
  const memory = report.memory.map(({ allocations, allocatedBytes, peakBytes }) => [
    allocations,
    allocatedBytes,
    peakBytes,
  ]);
  expect(memory).toEqual([
    [2, 4096 + 512, 4096],
    [2, 1024 + 64, 1024],
  ]);
  expect(queuescope(["log", folder]).stdout).toMatch(/clGetDeviceImageInfoQCOM\(.*width=6, height=7/);
});

test("a recordable queue gets no profiling and no events", async () => {
  const { report, exitCode } = await traced([openclProgram("scripted-work"), "recordable", "+work:1"], {
    env: quietDriver(),
  });
  expect([exitCode, callsOf(report, "clEnqueueNDRangeKernel")]).toEqual([0, 1]);
  expect(commandRow(report, "work")).toMatchObject({ count: 1, timed: 0 });
  expect(lossesOf(report)).toEqual({ "unprofiled-queue": 1 });
});

// Every later release must read these stored traces, with these figures. Never record them again.
import { expect, test } from "vitest";
import { summarize } from "../../src/index.js";
import type { Report } from "../../src/report/report.js";
import { unpackFixture } from "../support/fixture.js";
import { logOf } from "../support/log.js";
import { scratchFolder } from "../support/paths.js";

const kernelsOf = ({ commands }: Report) =>
  commands.flatMap(({ kind, program, variant, count, totalNs }) =>
    kind === "kernel" ? [[program, variant, count, totalNs]] : [],
  );
const buffersOf = ({ buffers }: Report) =>
  buffers?.map(({ name, buffers, eachBytes, direction, pinned }) => [name, buffers, eachBytes, direction, pinned]);

// `identities` four times. On the scripted driver: `options` with 5 µs of children, `creation` with --hash-transfers,
// and `creation` with --summary. On PoCL: `arguments` with --args.
test("an OpenCL trace of version 3", () => {
  const folder = unpackFixture("opencl-v3", scratchFolder());
  const report = summarize(folder);
  expect(report.processes.map(({ calls }) => calls)).toEqual([61, 29, 29, 18]);
  expect(kernelsOf(report)).toEqual([
    ["af42591702c67108", "-w -DN=2 TILE=8", 5, 30_000],
    ["4a37b460dcbaccbe", "source 3", 2, 27_441],
    ["26fd8beefa346c8f", "-w -DN=1", 4, 24_000],
    ["96ca503703c0681b", "-w -DN=3", 3, 18_000],
    ["fe565df99ec0681b", "-w -DN=2", 2, 12_000],
  ]);
  expect(report.commands[0]).toMatchObject({
    name: "clCreateBuffer",
    timedByCall: true,
    count: 14,
    totalNs: 3_229_898,
  });
  expect(buffersOf(report)?.slice(0, 2)).toEqual([
    ["buffer 2", 5, 2 ** 20, "host-to-device", false],
    ["buffer 5", 5, 2048, "host-to-device", false],
  ]);
  expect(report.uploads?.repeated).toEqual({ count: 4, bytes: 4 * 2 ** 20, totalNs: 874_538 });
  expect(report.kernels?.at(-1)?.localBytes).toBe(16384);
  expect(report.devices).toMatchObject([
    { computeUnits: 4, isDiscrete: true },
    { computeUnits: 2, isDiscrete: false },
  ]);
  expect(report.losses).toEqual([]);
  expect(logOf(folder)).toContain("with (out=mem#1, tile=local[8192], scale=1)");
});

// `ze-identities both`, on the test driver.
test("a Level Zero trace of version 3", () => {
  const report = summarize(unpackFixture("level-zero-v3", scratchFolder()));
  expect(kernelsOf(report)).toEqual([
    ["1323fb7ec0cb961a", "-O2 constant#7=5", 4, 52_083],
    ["a0a66ba14585f02d", "-O0 constant#7=5", 3, 46_875],
    ["3720dba517ca7f87", "-O2 constant#7=4294967301", 2, 20_832],
  ]);
  expect(buffersOf(report)).toEqual([
    ["buffer 2", 1, 2048, "device-to-host", true],
    ["buffer 2", 1, 2048, "host-to-device", false],
    ["buffer 1", 1, 1024, "host-to-host", null],
  ]);
  expect(report.kernels?.map(({ localBytes }) => localBytes)).toEqual([0, 4096, 0]);
  expect(report.builds?.[0]).toMatchObject({ count: 2, kernels: ["work"] });
  expect(report.devices).toMatchObject([{ computeUnits: 32, isDiscrete: true }]);
  expect(report.breakdown?.profilerNs).toBeGreaterThan(0);
  expect(report.losses).toEqual([]);
});

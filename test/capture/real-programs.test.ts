// Debian's own programs on PoCL. The right counts come from a separate layer, in a run without queuescope.
import { join } from "node:path";
import { expect, test } from "vitest";
import { countingTool, countsIn } from "../support/counting-tool.js";
import { root } from "../support/paths.js";
import { callsOf, commandRow, profile, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const env = { ...pocl.env, OPENCV_OPENCL_DEVICE: ":CPU:", OPENCV_OPENCL_CACHE_ENABLE: "0", PYOPENCL_NO_CACHE: "1" };
const script = (name: string) => ["/usr/bin/python3", join(root, "test/programs", name)];

function traceBesideWitness(command: string[], variesByRun?: string) {
  const witnessed = run(command, { env: { ...env, OPENCL_LAYERS: countingTool() } });
  const traced = profile(command, { env });
  expect(traced.status, traced.stderr).toBe(0);
  const counts = countsIn(witnessed.stderr);
  if (variesByRun) delete counts[variesByRun];
  expect(Object.fromEntries(Object.keys(counts).map((name) => [name, callsOf(traced.report, name)]))).toEqual(counts);
  const kernels = traced.report.commands.filter(({ kind }) => kind === "kernel");
  expect(kernels.reduce((sum, { timed }) => sum + timed, 0)).toBe(counts.clEnqueueNDRangeKernel);
  return { ...traced, bareOutput: witnessed.stdout };
}

test("clpeak", () => {
  const { report } = traceBesideWitness(["clpeak", "--kernel-latency"]);
  expect(callsOf(report, "clEnqueueNDRangeKernel")).toBe(20002);
  expect(report.losses).toEqual([]);
});

test("a pyopencl script, whose own sum of END - START is the kernel's total", () => {
  const { report, stdout } = traceBesideWitness(script("pyopencl-saxpy.py"));
  expect(commandRow(report, "saxpy")).toMatchObject({ count: 25, timed: 25, totalNs: Number(stdout) });
  expect(commandRow(report, "clEnqueueReadBuffer").bytes).toBe(4 << 16);
});

test("an OpenCV UMat script", () => {
  // OpenCV releases its last temporary buffer only if the kernel that uses it ends before the host lets go of it.
  const { report, stdout, bareOutput } = traceBesideWitness(script("opencv-umat.py"), "clReleaseMemObject");
  expect(stdout).toBe(bareOutput);
  expect(commandRow(report, "RGB2Gray").timed).toBe(5);
});

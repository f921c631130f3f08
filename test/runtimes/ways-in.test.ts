import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { countingTool, countsIn } from "../support/counting-tool.js";
import { scratchFolder } from "../support/paths.js";
import { profile } from "../support/run.js";
import { runtimes } from "../support/runtimes.js";

const build = (name: string, ...flags: string[]) =>
  compile("test/programs/way-in.c", { flags: [...flags, "-ldl"], name });
const linked = () => build("linked", "-DLINKED", "-lOpenCL");
const opener = () => build("opener");

const calls = {
  clGetPlatformIDs: 1,
  clGetDeviceIDs: 1,
  clCreateContext: 1,
  clCreateCommandQueue: 1,
  clCreateBuffer: 1,
  clEnqueueWriteBuffer: 7,
  clFinish: 1,
  clReleaseMemObject: 1,
  clReleaseCommandQueue: 1,
};

describe.each(runtimes)("on $name", ({ env, loader, loaderHasLayers, realTimestamps }) => {
  function expectEachCallOnce(command: string[], moreEnv = {}) {
    const { report, status, stderr } = profile(command, { env: { ...env, ...moreEnv } });
    expect(status, stderr).toBe(0);
    expect(Object.fromEntries(report.functions.map((row) => [row.name, row.calls]))).toEqual(calls);
    expect(report.commands).toMatchObject([{ count: 7, timed: realTimestamps ? 7 : 0, unfinished: 0 }]);
    return stderr;
  }

  /** A plug-in that finds its own copy of the loader beside itself, as Python wheels do. */
  function plugIn() {
    const folder = scratchFolder();
    const flags = ["-DPLUG_IN", "-shared", "-fPIC", "-lOpenCL", "-Wl,--disable-new-dtags,-rpath,$ORIGIN"];
    copyFileSync(build("plug-in.so", ...flags), join(folder, "plug-in.so"));
    copyFileSync(loader, join(folder, "libOpenCL.so.1"));
    return join(folder, "plug-in.so");
  }

  test("a linked program", () => void expectEachCallOnce([linked()]));

  test.each(["libOpenCL.so", "libOpenCL.so.1", loader])("dlopen of %s", (name) => {
    // CUDA's package has no unversioned link, so without this one the system's loader would be opened.
    const links = scratchFolder();
    symlinkSync(loader, join(links, "libOpenCL.so"));
    const LD_LIBRARY_PATH = [links, env.LD_LIBRARY_PATH].filter(Boolean).join(":");
    expectEachCallOnce([opener(), "open", name], { LD_LIBRARY_PATH });
  });

  test("a plug-in loaded with RTLD_LOCAL", () => void expectEachCallOnce([opener(), "local", plugIn()]));

  test("another preloaded library keeps working", () => {
    const stderr = expectEachCallOnce([linked()], { LD_PRELOAD: countingTool("-DPRELOAD") });
    expect(countsIn(stderr)).toEqual({ clFinish: 1 });
  });

  test("a plug-in loaded with RTLD_DEEPBIND", () => void expectEachCallOnce([opener(), "deep", plugIn()]));

  if (!loaderHasLayers) return;

  test("another layer keeps working", () => {
    const stderr = expectEachCallOnce([linked()], { OPENCL_LAYERS: countingTool() });
    expect(countsIn(stderr)).toMatchObject({ clFinish: 1, clEnqueueWriteBuffer: 7, clReleaseMemObject: 1 });
  });
});

// Programs, a loader and the scripted driver, all built for a C library that is not the system's.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Report } from "../../src/report/report.js";
import { compile } from "./compile.js";
import { sourcesIn } from "./limits.js";
import { root } from "./paths.js";
import { commandRow } from "./run.js";
import { stacksOf } from "./stacks.js";

const takeNoObjectFirst =
  /^cl(GetPlatformIDs|CreateContext(FromType)?|WaitForEvents|GetExtensionFunctionAddress|UnloadCompiler)$/;

export function programsFor(compiler: string, toolchainFlags: string[] = []) {
  const build = (sources: string | string[], name: string, ...flags: string[]) =>
    compile(sources, {
      compiler,
      name,
      flags: [
        ...toolchainFlags,
        "-Werror=implicit-function-declaration",
        "-idirafter",
        "/usr/include",
        ...flags,
        "-ldl",
      ],
    });
  const source = (name: string) => `test/programs/other-libc/${name}.c`;
  const table = readFileSync("/usr/include/CL/cl_icd.h", "utf8");
  const names = Array.from(table.matchAll(/\b(cl[A-Z]\w+);/g), ([, name]) => name);
  const forwards = [...new Set(names)]
    .filter((name) => !takeNoObjectFirst.test(name))
    .map((name) => `FORWARD(${name})`);
  const shared = ["-shared", "-fPIC"];
  const loader = build(source("loader"), "libOpenCL.so.1", ...shared, `-DFUNCTIONS=${forwards.join(" ")}`);
  const driver = build(sourcesIn("test/drivers/opencl"), "libscripted.so", ...shared, "-fvisibility=hidden");
  const library = build(source("work"), "libwork.so", ...shared, loader);
  return {
    env: { OCL_ICD_VENDORS: driver },
    opening: [build(source("host"), "host"), library],
    linked: [build(source("host"), "host", "-Wl,--no-as-needed", library), library],
    fixed: [build(source("host"), "host", "-no-pie", "-fPIC"), library],
  };
}

/** For a run of `work` with stacks. */
export function expectWorkRecorded(folder: string, report: Report) {
  expect([report.losses, commandRow(report, "work")]).toMatchObject([[], { count: 10, timed: 10 }]);
  const callers = stacksOf(folder, /^clFinish$/).map(({ frames }) => frames.map((frame) => frame.function).join(" "));
  expect(callers).toEqual([expect.stringMatching(/^launch_five\b/), expect.stringMatching(/^launch_five work main\b/)]);
}

/** Copies the built package without its native parts, and returns the command. */
export function copyPackage(folder: string) {
  for (const name of ["package.json", "bin", "dist", "native"]) {
    cpSync(join(root, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith("dist/native") });
  }
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  return join(folder, "bin/queuescope.js");
}

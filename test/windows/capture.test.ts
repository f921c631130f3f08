import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { summarize } from "../../src/report/summarize.js";
import { openclProgram } from "../support/compile.js";
import { traced as tracedOnLinux } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, queuescope, run } from "../support/run.js";
import { onDriveZ, wineEnv } from "./places.js";
import {
  crossCompile,
  importLibrary,
  launch,
  library,
  lineOf,
  loader,
  scenarios,
  steered,
  traced,
  underWine,
} from "./wine.js";

const holderLibrary = () =>
  crossCompile(
    ["test/windows/programs/holder.c", "test/windows/programs/holder.def"],
    ["-shared", loader],
    "holder.dll",
  );

describe("ways in", () => {
  const wayIn = (name: string, ...flags: string[]) => crossCompile("test/programs/way-in.c", flags, name);
  const opener = () => wayIn("opener.exe");

  test.each<[string, () => string[]]>([
    ["a linked program", () => [wayIn("linked.exe", "-DLINKED", loader)]],
    ["imports by number", () => [wayIn("numbered.exe", "-DLINKED", importLibrary("numbered"))]],
    ["delay-loading", () => [wayIn("delayed.exe", "-DLINKED", importLibrary("delayed"))]],
    ["LoadLibrary", () => [opener(), "open", "OpenCL.dll"]],
    ["a plug-in", () => [opener(), "local", onDriveZ(wayIn("plug-in.dll", "-DPLUG_IN", "-shared", loader))]],
  ])("%s: each call counts once", (_, command) => {
    const { report, status } = traced(command());
    expect(status).toBe(0);
    expect(report.processes).toMatchObject([{ calls: 15, end: { how: "exit", exitCode: 0 } }]);
    expect(callsOf(report, "clEnqueueWriteBuffer")).toBe(7);
    expect(report.commands).toMatchObject([{ count: 7, timed: 7, bytes: 7 * 8192 }]);
    expect(report.losses).toEqual([]);
  });

  test("as a layer it needs no launcher, and with one a call that comes both ways counts once", () => {
    const command = [scenarios(), "layer"];
    const { folder, env } = launch(command);
    const layers = { OPENCL_LAYERS: onDriveZ(library) };
    expect(underWine(command, { env: { ...env, ...layers } }).status).toBe(0);
    expect(callsOf(summarize([folder]), "clGetPlatformIDs")).toBe(1);
    expect(callsOf(traced(command, { env: layers }).report, "clGetPlatformIDs")).toBe(2);
  });
});

describe("the programs of the Linux tests", () => {
  const env = { TEST_WITHOUT_SVM: "1", OCL_ICD_VENDORS: wineEnv.OCL_ICD_VENDORS };
  const everyCommand = () => crossCompile(["test/programs/every-command.c", "test/windows/programs/no-svm.c"]);

  test("every kind of command gives the counts, bytes, memory and leaks that it gives on Linux", async () => {
    const reports = [
      traced([everyCommand(), "silent"], { env }).report,
      (await tracedOnLinux([openclProgram("every-command"), "silent"], { env })).report,
    ];
    const [windows, linux] = reports.map(({ commands, functions, leaks, memory }) => ({
      commands: commands
        .map(({ name, direction, count, timed, bytes }) => [name, direction, count, timed, bytes])
        .sort(),
      functions: functions.map(({ name, backend, calls, errors }) => [name, backend, calls, errors]).sort(),
      leaks,
      peaks: memory.map(({ peakBytes }) => peakBytes),
    }));
    expect(windows).toEqual(linux);
    expect([windows.commands.length, windows.leaks?.length, windows.peaks]).toEqual([19, 5, [133_120]]);
  });

  test.each([{}, { summary: true }])("totals are the sums of END - START that the program read, with %o", (mode) => {
    const { report, stdout } = traced([everyCommand(), "out-of-order"], { env, ...mode });
    const sums: Record<string, number> = {};
    for (const [, name, ns] of stdout.matchAll(/(\w+) (\d+)/g)) sums[name] = (sums[name] ?? 0) + Number(ns);
    expect(sums.busy).toBeGreaterThan(0);
    expect(Object.fromEntries(report.commands.map(({ name, totalNs }) => [name, totalNs]))).toEqual(sums);
  });

  test("ranges, a pause, arguments and saved programs", () => {
    const { report, folder } = traced([crossCompile("examples/ranges/solver.c")], { args: true, savePrograms: true });
    expect(report.ranges.map(({ path, count }) => `${path.join("/")} ${count}`).sort()).toEqual([
      "set up 1",
      "solve 1",
      "solve/check 4",
      "solve/relax 20",
    ]);
    expect(commandRow(report, "smooth")).toMatchObject({ count: 20, timed: 20 });
    expect(queuescope(["log", folder]).stdout).toMatch(/clCreateBuffer.*CL_MEM_COPY_HOST_PTR.*16384/);
    const saved = readdirSync(join(folder, "programs")).filter((name) => name.endsWith(".cl"));
    expect(saved.map((name) => readFileSync(join(folder, "programs", name), "utf8").split(/[ (]/)[2]).sort()).toEqual([
      "residual",
      "smooth",
    ]);
  });

  test("kernel patterns mean what they mean to a shell", () => {
    const names = ["gemm_a", "gemm_m", "gemm_z", "axpy", "axpby", "dot_x_x"];
    const { report } = traced([steered(), "start", ...names.map((name) => `launch=${name}`), "wait"], {
      includeKernels: ["gemm_[!b-y]", "ax?y", "*_x"],
      excludeKernels: ["*[xz]_*[yz]", "g*z"],
    });
    expect(report.commands.flatMap(({ name, timed }) => (timed ? name : [])).sort()).toEqual([
      "axpy",
      "dot_x_x",
      "gemm_a",
    ]);
  });

  test("--sample counts every launch and times some", () => {
    const { report } = traced([steered(), "start", "40{", "100{", "launch=k", "}", "wait", "}"], { sample: 20 });
    const { count, timed } = commandRow(report, "k");
    expect([count, timed > 0, timed < count]).toEqual([4000, true, true]);
  });

  test("the trace survives TerminateProcess", () => {
    const { report } = traced([steered(), "start", "5{", "launch=k", "}", "wait", "held=k", "kill"]);
    expect(report.processes).toMatchObject([{ end: { how: "exit", exitCode: 9 } }]);
    expect(commandRow(report, "k")).toMatchObject({ count: 6, timed: 5, unfinished: 1 });
  });

  test("the header compiles beside windows.h, and does nothing in a program that is not traced", () => {
    const source = "test/programs/steered/header-user.c";
    expect(underWine([crossCompile(source, [])]).stdout).toBe("done\r\n");
    for (const flags of [["-std=c89"], ["-include", "windows.h"]]) {
      const strict = ["x86_64-w64-mingw32-gcc", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", ...flags];
      expect(run([...strict, join(root, source)])).toMatchObject({ status: 0, stderr: "" });
    }
  });
});

describe("threads", () => {
  test("no call is lost or changes the last error while the file grows under them", () => {
    const { report, status } = traced([scenarios(), "threads", "2", "100000"]);
    expect([status, callsOf(report, "clGetPlatformInfo"), report.losses]).toEqual([0, 800_000, []]);
  });

  test("one that ends leaves its slot and its chunk to the next", () => {
    const { report } = traced([scenarios(), "threads", "150", "2"], { maxBytes: 1e6 });
    expect(report.processes).toMatchObject([{ threads: 601, calls: 1201, timelineStopsNs: null }]);
  });

  test("their variables fit the block that the library has for them", () => {
    // The Linux library has the same ones, and Level Zero's besides. Each takes up to 31 bytes more on Windows.
    const symbols = run(["readelf", "-sW", join(root, "dist/native/x86-64/libqueuescope.so")]).stdout;
    const sizes = [...symbols.matchAll(/ (\d+) TLS /g)].map(([, bytes]) => Number(bytes) + 31);
    const source = readFileSync(join(root, "native/core/windows/runtime.c"), "utf8");
    expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(Number(/BLOCK_BYTES = (\d+)/.exec(source)?.[1]));
  });
});

describe("ends", () => {
  test("a crash is named", () => {
    const { folder, report } = traced([scenarios(), "crash"]);
    expect(report.processes[0].end).toMatchObject({ how: "signal", exitCode: 0xc0000005 | 0 });
    expect(queuescope(["report", folder]).stdout).toMatch(/killed by STATUS_ACCESS_VIOLATION \(0xC0000005\)/);
  });

  test("ExitProcess among busy threads still collects what has finished", () => {
    const { report, status } = traced([scenarios(), "haste"]);
    expect([status, report.losses]).toEqual([7, []]);
    expect(report.commands).toMatchObject([{ count: 1, timed: 1 }]);
  });

  test("what a library releases as the process ends is never called a leak", () => {
    const holder = holderLibrary();
    const user = crossCompile("test/windows/programs/holder-user.c", [holder]);
    const opener = crossCompile("test/programs/way-in.c", [], "opener.exe");
    const reports = [[user], [opener, "local", "holder.dll"]].map(
      (command) => traced(command, { cwd: dirname(holder) }).report,
    );
    expect(reports.map((report) => [callsOf(report, "clReleaseContext"), report.leaks])).toEqual([
      [1, null],
      [1, []],
    ]);
  });
});

describe("children", () => {
  test("are traced through CreateProcess, its look-up and cmd.exe, each with all 32 bits of its status", () => {
    const cwd = scratchFolder();
    copyFileSync(scenarios(), join(cwd, "child.exe"));
    const suspended = "4";
    const viaShell = lineOf([scenarios(), "spawn-by-look-up", "cmd /c child exit 70000"]);
    const { report } = traced([scenarios(), "spawn", suspended, viaShell], { cwd });
    expect(report.processes.map(({ program, calls, end }) => [program, calls, end.exitCode])).toEqual([
      ["scenarios.exe", 1, 70000],
      ["scenarios.exe", 1, 70000],
      ["child.exe", 1, 70000],
    ]);
    expect(report.losses).toEqual([]);
  });

  test.each(["0", "1024"])("are traced with a replaced environment, under the flags %s", (flags) => {
    const { report } = traced([scenarios(), "spawn-bare", flags, lineOf([scenarios(), "exit", "5"])]);
    expect(report.processes.map(({ end }) => end.exitCode)).toEqual([5, 5]);
  });

  test("one that is taken for 32-bit runs untraced, and the report says so", () => {
    const sources = ["native/launcher/launcher-windows.c", "native/core/windows/system.c"];
    const deceived = crossCompile([...sources, "test/windows/programs/sees-32-bits.c"], ["-municode"]);
    const { folder, env, command } = launch([scenarios(), "exit", "5"], {}, deceived);
    expect(underWine(command, { env }).status).toBe(5);
    expect(queuescope(["report", folder]).stdout).toMatch(/No OpenCL .* ran untraced.*scenarios\.exe \(32-bit\)/s);
  });
});

test("the report says that Level Zero's calls are missing", () => {
  const holder = holderLibrary();
  expect(traced([scenarios(), "level-zero", onDriveZ(holder)]).report.losses).toMatchObject([
    { reason: "untraced-program", count: 1, message: expect.stringContaining("scenarios.exe (its Level Zero calls)") },
  ]);
});

// How Level Zero calls are caught, and what is kept however the program ends.
import { readdirSync, statSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { doctor } from "../support/doctor.js";
import {
  intelNoGpuEnv,
  levelZeroProgram,
  loader,
  syclAdapters,
  syclProgram,
  testDriver,
} from "../support/level-zero.js";
import { expectDriversTimes, traceOnDriver } from "../support/level-zero-trace.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, profile, run } from "../support/run.js";
import { runtimes } from "../support/runtimes.js";

const opener = () => compile("test/programs/ze-loading.c", { flags: ["-ldl"] });
const callCounts = ({ functions }) => Object.fromEntries(functions.map(({ name, calls }) => [name, calls]));

describe(`ways in on ${loader.name}`, () => {
  test("linked or in a local plug-in, each call counts once and none of ours does", () => {
    const plugin = levelZeroProgram("ze-scenarios", ["-shared", "-fPIC"]);
    const once = `Init DriverGet DeviceGet ContextCreate MemAllocShared ModuleCreate KernelCreate KernelSetGroupSize
      CommandQueueCreate CommandListCreate FenceCreate CommandListAppendLaunchKernel CommandListClose FenceDestroy
      CommandListDestroy CommandQueueDestroy KernelDestroy MemFree ContextDestroy`;
    for (const command of [["ze-scenarios"], [opener(), plugin]]) {
      const { report } = traceOnDriver([...command, "rerun"]);
      expect(callCounts(report)).toEqual({
        ...Object.fromEntries(once.split(/\s+/).map((name) => [`ze${name}`, 1])),
        zeKernelSetArgumentValue: 2,
        zeCommandQueueExecuteCommandLists: 3,
        zeFenceHostSynchronize: 3,
        zeFenceReset: 3,
      });
      const onHost = report.functions.filter(({ backend }) => backend !== "GPU").map(({ name }) => name);
      expect(onHost.sort()).toEqual(["zeContextCreate", "zeDeviceGet", "zeDriverGet", "zeInit"]);
    }
  });

  test.each(["libze_loader.so.1", loader.path])("dlopen of %s", (library) => {
    const { status, report } = traceOnDriver([opener(), library]);
    expect([status, callCounts(report)]).toEqual([0, { zeInit: 2, zeDriverGet: 1 }]);
  });

  test("a program that does not use Level Zero neither has it loaded nor finds it", () => {
    expect(traceOnDriver([opener()]).stdout).toBe("loaded: 0, found: 0\n");
  });

  test.each([
    { args: [], env: {} },
    { args: [], env: { ZE_ENABLE_TRACING_LAYER: "0" } },
    { args: [], env: { ZE_ENABLE_TRACING_LAYER: "1" } },
    { args: ["sets"], env: {} },
    ...(loader.modern ? [{ args: ["sysman"], env: {} }] : []),
  ])("a program with its own tracer finds the layer as it does bare, and is traced: %j", ({ args, env }) => {
    const bare = run([levelZeroProgram("ze-own-tracer"), ...args], { env: { ...testDriver().env, ...env } });
    const traced = traceOnDriver(["ze-own-tracer", ...args], { env });
    const startsOn = env.ZE_ENABLE_TRACING_LAYER === "1" || args[0] === "sets";
    expect(bare.stdout, bare.stderr).toMatch(startsOn ? /start: .* callbacks 1 1/ : /start: .* callbacks 0 0/);
    expect([traced.stdout, traced.losses]).toEqual([bare.stdout, {}]);
    expectDriversTimes(traced);
  });

  function traceBothApis(drivers: string[]) {
    const { env } = runtimes.find(({ realTimestamps }) => realTimestamps);
    const libraries = [env.LD_LIBRARY_PATH, loader.env.LD_LIBRARY_PATH].filter(Boolean).join(":");
    const program = levelZeroProgram("ze-with-opencl", [...drivers, "-lOpenCL"]);
    const traced = traceOnDriver([program], { env: { ...env, LD_LIBRARY_PATH: libraries } });
    expect(traced.status, traced.stderr).toBe(0);
    return traced;
  }

  const commandsOfBoth = [
    { api: "level-zero", name: "beside", count: 1, timed: 1, totalNs: 100_000 },
    { api: "opencl", name: "clEnqueueFillBuffer", count: 1, timed: 1 },
  ];
  const byApi = ({ commands }) => commands.toSorted((a, b) => a.api.localeCompare(b.api));

  test("one program can use both APIs", () => {
    expect(byApi(traceBothApis([]).report)).toMatchObject(commandsOfBoth);
  });

  test("the commands of an OpenCL driver that runs on Level Zero count once", () => {
    const driver = levelZeroProgram("opencl-on-level-zero", ["-shared", "-fPIC"]);
    const { report, record, losses } = traceBothApis([driver]);
    expect(record.filter(({ kind }) => kind === "fill")).toMatchObject([{ isStamped: false }]);
    expect([byApi(report), losses]).toMatchObject([commandsOfBoth, {}]);
  });

  test("the doctor finds that capture works", () => {
    const { devices } = doctor(["--api", "level-zero"], { env: testDriver().env });
    expect(devices[0].capture).toEqual({ works: true, wayIn: { linked: "tracing layer", dlopen: "tracing layer" } });
  });
});

describe(`what is kept on ${loader.name}`, () => {
  test.each([null, "SIGABRT", "SIGSEGV", "SIGKILL"])(
    "a sudden end (%s) loses nothing that was waited for",
    (signal) => {
      const traced = traceOnDriver(["ze-capture", "many"], { env: { ENDING: String(constants.signals[signal] ?? 0) } });
      expectDriversTimes(traced);
      expect(callsOf(traced.report, "zeCommandListAppendLaunchKernel")).toBe(100);
      expect(traced.report.processes[0].end).toMatchObject({ signal, exitCode: signal ? null : 5 });
    },
  );

  test("the call that a thread died in is named", () => {
    const { report } = traceOnDriver(["ze-capture", "killed-in-wait"]);
    expect(report.processes[0].openCalls).toMatchObject([{ function: "zeEventHostSynchronize" }]);
  });

  test("at exit, finished commands are timed and the rest are not waited for", () => {
    const { status, report } = traceOnDriver(["ze-capture", "unwaited"]);
    expect([status, commandRow(report, "finished").timed, commandRow(report, "stuck").unfinished]).toEqual([0, 1, 1]);
  });

  test("an exit handler's calls are recorded, and an event that it destroys is not touched again", () => {
    const { status, stderr, report } = traceOnDriver(["ze-capture", "exit-handler"]);
    expect([status, commandRow(report, "late").timed, callsOf(report, "zeEventDestroy")], stderr).toEqual([0, 1, 1]);
  });

  test("a thread's destructors are traced, and get the stamps that they ask for", () => {
    const traced = traceOnDriver(["ze-capture", "thread-destructors"]);
    expect([traced.stdout, callsOf(traced.report, "zeEventDestroy")], traced.stderr).toEqual(["19200\n19201\n", 2]);
    expectDriversTimes(traced);
  });

  test("an append to a synchronous list blocks, and is timed at once", () => {
    const traced = traceOnDriver(["ze-capture", "synchronous"]);
    expectDriversTimes(traced);
    expect(traced.report.functions.find(({ name }) => name.endsWith("LaunchKernel")).blocking.calls).toBe(1);
  });

  test("polls are folded, are no errors and leave errno alone", () => {
    const traced = traceOnDriver(["ze-capture", "polling"]);
    expectDriversTimes(traced);
    const waits = traced.report.functions.find(({ name }) => name === "zeEventHostSynchronize");
    expect(waits).toMatchObject({ errors: 0, blocking: { calls: 1 }, nonBlocking: { calls: 50_000 } });
    const bytes = readdirSync(traced.folder).reduce((sum, file) => sum + statSync(join(traced.folder, file)).size, 0);
    expect(bytes).toBeLessThan(500_000);
  });

  test("a forked child records its own call and none of its parent's commands", () => {
    const { status, report, losses } = traceOnDriver(["ze-capture", "forked"]);
    expect([status, losses, commandRow(report, "parent").timed]).toEqual([0, {}, 1]);
    expect(report.processes.map(({ commands }) => commands)).toEqual([1, 0]);
    expect(report.processes[1].calls).toBe(1);
  });

  test("nothing is held once the program has destroyed its objects", () => {
    const { stdout, report } = traceOnDriver(["ze-capture", "churn"], { settings: { REUSE_ADDRESSES: 1 } });
    expect(commandRow(report, "churned").timed).toBe(60 * 101);
    // One leaked step or run for each command would be over 500 kB.
    expect(Number(stdout)).toBeLessThan(100_000);
  });

  test("with --api-only the driver gets the program's commands alone", () => {
    const { report, record } = traceOnDriver(["ze-capture", "reset-while-gated"], { flags: ["--api-only"] });
    expect([report.commands, callsOf(report, "zeCommandListAppendEventReset")]).toEqual([[], 5]);
    expect(record.filter(({ kind }) => kind === "query")).toEqual([]);
  });

  test.each([[["--summary"]], [["--max-size", "1MB"]]])("with %j the totals are exact, in nanoseconds", (flags) => {
    const { report } = traceOnDriver(["ze-capture", "many"], { flags, env: { COUNT: "9999", TICKS: "12" } });
    expect(report.processes[0].timelineStopsNs).not.toBeNull();
    expect(commandRow(report, "step")).toMatchObject({ count: 9999, timed: 9999, totalNs: 9999 * 625, maxNs: 625 });
  });
});

// Only `npm run test:runtimes` fetches these two, and SYCL does not run on loader 1.8.
if (loader.modern) {
  test("on Intel's driver without a GPU, work is counted as untimed and nothing hangs", () => {
    const options = { env: intelNoGpuEnv(), cwd: scratchFolder() };
    const program = levelZeroProgram("ze-never-runs");
    const { status, stdout, report } = profile([program], options);
    expect([status, stdout]).toEqual([0, run([program], options).stdout]);
    expect(report.commands).toMatchObject(Array(3).fill({ count: 1, timed: 0 }));
    expect(report.losses).toMatchObject([{ reason: "unfinished-commands", count: 3 }]);
  });

  describe.each(syclAdapters)("SYCL's $name", ({ env }) => {
    test.each(["out-of-order", "in-order", "profiling"])("has the driver's times on its %s queue", (queue) => {
      const traced = traceOnDriver([syclProgram("sycl-work"), queue], { env, settings: { STRICT_SIGNALS: 0 } });
      expect(traced.stdout, traced.stderr).toBe(queue === "profiling" ? "105 100 0\n998400 ns\n" : "105 100 0\n");
      expectDriversTimes(traced);
      expect(commandRow(traced.report, "count_runs")).toMatchObject({ count: 5, totalNs: 5e6 });
      expect([traced.losses, traced.record.filter(({ kind }) => kind === "spin")]).toEqual([{}, []]);
    });
  });
}

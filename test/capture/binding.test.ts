// Each caller reaches what it would have reached bare, and each call counts once.
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { linuxParts, ownProcessor } from "../../src/capture/locations.js";
import { summarize } from "../../src/report/summarize.js";
import { compile } from "../support/compile.js";
import { lossesOf, quietDriver, traceFiles } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, run } from "../support/run.js";

const capture = process.env.QUEUESCOPE_LIBRARY ?? linuxParts(ownProcessor).library;
const build = (source: string, name: string, flags: string[]) =>
  compile(`test/programs/binding/${source}.c`, { name, flags: [...flags, "-ldl"] });
const library = (source: string, name: string, ...flags: string[]) =>
  build(source, name, ["-shared", "-fPIC", ...flags]);
const caller = (...flags: string[]) => library("callers", "libcaller.so", ...flags);
const host = (...flags: string[]) => build("host", "host", flags);
const linkedTo = (path: string, ...flags: string[]) => host("-DLINKED", ...flags, path, "-Wl,--allow-shlib-undefined");

// Without the layer, as under CUDA's loader, nothing makes up for a binding that was missed.
describe.each([
  ["without the layer", {}],
  ["with the layer", { OPENCL_LAYERS: capture }],
])("%s", (_, layers) => {
  function asBare(command: string[], more = {}) {
    const [folder, cwd] = [scratchFolder(), scratchFolder()];
    const env = { ...quietDriver(), ...more };
    const bare = run(command, { env, cwd });
    const traced = run(command, { cwd, env: { ...env, ...layers, LD_PRELOAD: capture, QUEUESCOPE_DIR: folder } });
    expect([bare.status, bare.stderr]).toEqual([0, ""]);
    expect([traced.status, traced.stderr, traced.stdout]).toEqual([0, "", bare.stdout]);
    return { folder, stdout: bare.stdout };
  }

  function expectCalls(command: string[], count: number, env = {}) {
    const { folder, stdout } = asBare(command, env);
    const report = summarize([folder]);
    expect(report.functions.map(({ name, calls }) => [name, calls])).toEqual([["clGetPlatformIDs", count]]);
    expect([report.processes.length, report.losses]).toEqual([1, []]);
    return stdout;
  }

  test.each(["-Wl,-z,lazy", "-Wl,-z,now", "-fno-plt", "-DTABLE", "-DWEAK"])("a reference built with %s", (flag) => {
    const user = caller(flag, "-Wl,--no-as-needed", "-lOpenCL");
    expectCalls([linkedTo(user)], 1);
    expectCalls([host(), "lazy", user, "now", user, "deep", user], 3);
  });

  test("a table that the linker copies into the program", () => {
    expectCalls([linkedTo(caller("-DTABLE", "-lOpenCL"), "-DCOPIED", "-no-pie", "-fno-pie")], 2);
  });

  test("calls from constructors, at start-up and during dlopen", () => {
    const user = caller("-DCONSTRUCTOR", "-lOpenCL");
    expectCalls([linkedTo(user)], 2);
    expectCalls([host(), "now", user], 2);
  });

  test("a program built for gprof", () => {
    const program = host("-pg", "-rdynamic");
    expectCalls([program, "now", caller("-DCONSTRUCTOR", "-lOpenCL")], 2);
  });

  test("dlopen searches the RUNPATH of its caller", () => {
    expectCalls([host(`-Wl,-rpath,${dirname(caller("-lOpenCL"))}`), "now", "libcaller.so"], 1);
  });

  test("a pointer with a function's name", () => {
    expect(expectCalls([linkedTo(caller("-DPOINTER"))], 1)).toContain("the variable is found: 1");
  });

  test("weak references without a loader stay null", () => {
    const { folder, stdout } = asBare([linkedTo(caller("-DWEAK"))]);
    expect([stdout, traceFiles(folder)]).toEqual(["OpenCL 0, Level Zero 0\n", []]);
  });

  test.each(["gnu", "sysv"])("two loaders, the second with a %s hash table", (style) => {
    const second = caller(library("callers", "libbundled.so", "-DLOADER", `-Wl,--hash-style=${style}`));
    const stdout = expectCalls([host(), "lazy", caller("-lOpenCL"), "lazy", second, "now", second], 3);
    expect(stdout).toBe("1 platforms\n77 platforms\n77 platforms\n");
  });

  test("a plug-in in a namespace of its own, beside the program's loader", () => {
    const user = caller("-lOpenCL");
    expectCalls([linkedTo(user), "apart", user], 2);
  });

  test.each(["now", "deep"])("a plug-in that is opened %s, and closed with a command unread", (mode) => {
    const { folder } = asBare([host(), mode, library("unread", "unread.so", "-lOpenCL")]);
    expect(commandRow(summarize([folder]), "clEnqueueMarkerWithWaitList").count).toBe(1);
  });

  const least = `GetPlatformIDs GetDeviceIDs CreateContext CreateCommandQueue CreateProgramWithSource BuildProgram
    CreateKernel EnqueueNDRangeKernel Finish`;
  const withEvents = `${least} GetEventProfilingInfo ReleaseEvent`;
  const forwards = (names: string) => `-DNAMES=${names.replace(/(\w+)\s*/g, "X(cl$1) ")}`;
  const stub = (names: string, loader = "libOpenCL.so.1") =>
    library("stub", "libstub.so", names, `-DLOADER="${loader}"`);

  test.each<[string, () => string[]]>([
    ["with only what the program calls", () => [stub(forwards(least))]],
    ["that cannot retain an event", () => ["-DEVENTS", stub(forwards(`${withEvents} GetDeviceInfo GetEventInfo`))]],
    ["whose other functions do nothing", () => ["-DEVENTS", stub(`${forwards(withEvents)} EMPTY(clRetainEvent)`)]],
    ["in front of another", () => ["-DEVENTS", stub(forwards(withEvents), stub(forwards(withEvents)))]],
    ["with one function", () => [library("stub", "libstub.so", forwards("GetDeviceIDs")), "-lOpenCL"]],
  ])("a forwarding stub %s", (_, flags) => {
    const report = summarize([asBare([build("launches", "launches", flags())]).folder]);
    expect(commandRow(report, "work")).toMatchObject({ count: 20, timed: 20 });
    expect([callsOf(report, "clFinish"), callsOf(report, "clGetDeviceIDs"), lossesOf(report)]).toEqual([20, 1, {}]);
  });
});

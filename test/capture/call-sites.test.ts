// From a program's known lines to the report and the flame graph.
import { copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { RecordOptions } from "../../src/capture/record.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { limitsProgram, lossesOf, quietDriver, traced } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, cli, commandRow, profile, queuescope, reportOf, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { markedLine, siteAt, stacksOf, stacksProgram, stacksSource } from "../support/stacks.js";

const sites = (...flags: string[]) => stacksProgram("sites.c", flags);
const at = (report: Report, mark: string) => siteAt(report, "sites.c", mark);
const named = ({ callSites }: Report, name: string) => callSites.filter((row) => row.name === name);
const withStacks = (command: string[], options: RecordOptions = {}) =>
  traced(command, { stacks: true, env: quietDriver(), ...options });

function copyOf(program: string, name = "program") {
  const path = join(scratchFolder(), name);
  copyFileSync(program, path);
  return path;
}

function expectKnownSites(report: Report, turns = 1) {
  const launch = { name: "clEnqueueNDRangeKernel", api: "opencl" };
  const [small, large] = ["small", "large"].map((name) => commandRow(report, name).totalNs);
  expect(at(report, "inlined")).toMatchObject({
    ...launch,
    function: "launch_inlined",
    calls: 5 * turns,
    timed: 5 * turns,
    deviceNs: small,
  });
  expect(at(report, "direct")).toMatchObject({ ...launch, function: "solve", calls: turns, deviceNs: large });
  expect(at(report, "allocation")).toMatchObject({
    name: "clCreateBuffer",
    function: "work",
    calls: turns,
    commands: 0,
  });
  const waitedNs = report.functions.find(({ name }) => name === "clFinish")?.totalNs;
  expect(at(report, "wait")).toMatchObject({ name: "clFinish", calls: turns, hostNs: waitedNs });
  expect(named(report, "clBuildProgram")).toMatchObject([{ function: "make_kernel", calls: 2 * turns }]);
  expect(report.losses).toEqual([]);
}

/** The report where these are the only programs on the PATH. */
function reportWithTools(folder: string, tools: Record<string, string>): Report {
  const PATH = scratchFolder();
  for (const [name, target] of Object.entries(tools)) symlinkSync(target, join(PATH, name));
  return JSON.parse(run([process.execPath, cli, "report", folder, "-f", "json"], { env: { PATH } }).stdout);
}

describe("call sites", () => {
  test.each([[[]], [["-no-pie"]], [["-Wl,--build-id=none"]], [["-O0"]]])(
    "of a program built with %j",
    async (flags) => {
      expectKnownSites((await withStacks([sites(...flags)])).report);
    },
  );

  test("on PoCL, through the command", () => {
    const { report, stderr } = profile([sites()], { env: pocl.env, flags: ["--stacks", "--details"] });
    expectKnownSites(report);
    expect(stderr).toMatch(new RegExp(`sites.c:${markedLine("sites.c", "wait")} +solve +clFinish +1 `));
  });

  test("a stack has its inlined frames, and a failed call has a site for its finding but no row", async () => {
    const { folder, report } = await withStacks([sites()]);
    const [{ frames }] = stacksOf(folder, /NDRange/);
    const expected = { launch_inlined: "inlined", solve: "inliner", work: "solve", main: "work" };
    expect(frames.slice(0, 4).map((frame) => [frame.function, frame.line])).toEqual(
      Object.entries(expected).map(([name, mark]) => [name, markedLine("sites.c", mark)]),
    );
    const lines = stacksOf(folder, /SetKernelArg/).map(({ site }) => site?.line);
    expect(lines).toEqual([...Array(4).fill(undefined), markedLine("sites.c", "failure")]);
    expect(named(report, "clSetKernelArg")).toEqual([]);
    const finding = report.findings.find(({ id }) => id === "failed-calls");
    expect(finding?.callSite).toMatchObject({ function: "work", line: markedLine("sites.c", "failure") });
  });

  test("are merged over threads", async () => expectKnownSites((await withStacks([sites(), "threads"])).report, 5));

  test("are merged over processes", async () => {
    expectKnownSites((await withStacks(["sh", "-c", '"$0" && "$1"', sites(), sites("-no-pie")])).report, 2);
  });

  test("survive a kill", async () => {
    const { report, signal } = await withStacks([sites(), "crash"]);
    expect(signal).toBeTruthy();
    expectKnownSites(report);
  });

  test("are right in a forked child", async () => {
    const { report, folder } = await withStacks([sites(), "fork"]);
    expect([at(report, "both").calls, at(report, "child").calls]).toEqual([2, 1]);
    const child = summarize([folder], { pid: report.processes[1].pid });
    expect([child.callSites.length, at(child, "both").calls, child.losses]).toEqual([2, 1, []]);
  });

  test.each([["-O2"], ["-O0"]])("lie above opencl.hpp and the standard library, at %s", async (level) => {
    const { report } = await withStacks([stacksProgram("wrapped.cpp", [level])], { env: pocl.env });
    const lineOf = (name: string) => named(report, name).map(({ line }) => line);
    const marked = (mark: string) => [markedLine("wrapped.cpp", mark)];
    expect(["clCreateBuffer", "clEnqueueMapBuffer", "clFinish"].map(lineOf)).toEqual(
      ["buffer", "copy", "finish"].map(marked),
    );
    expect(siteAt(report, "wrapped.cpp", "finish").function).toMatch(/^physics::Solver<float>::step\(/);
  });

  test("of a pyopencl script are its own lines, with the function that each called", async () => {
    const script = join(root, "test/programs/pyopencl-saxpy.py");
    const { report } = await withStacks(["/usr/bin/python3", script], { env: { ...pocl.env, PYOPENCL_NO_CACHE: "1" } });
    const lineWith = (text: string) =>
      readFileSync(script, "utf8")
        .split("\n")
        .findIndex((line) => line.includes(text)) + 1;
    expect(new Set(report.callSites.map(({ file }) => file))).toEqual(new Set([script]));
    expect(named(report, "clEnqueueNDRangeKernel")).toMatchObject([{ line: lineWith("saxpy(queue"), calls: 25 }]);
    expect(named(report, "clEnqueueReadBuffer")).toMatchObject([
      { function: "<module>", line: lineWith("copy(queue, values"), libraryFunction: "pyopencl.enqueue_copy" },
    ]);
  });

  test("lie above a thin wrapper that many lines share, and above what --skip-frames names", async () => {
    const { report, folder } = await withStacks([stacksProgram("host-work.c"), "0"], { env: pocl.env });
    for (const mark of ["first", "second", "third"])
      expect(siteAt(report, "host-work.c", mark)).toMatchObject({ calls: 1, libraryFunction: "allocate" });
    expect(siteAt(report, "host-work.c", "launch").function).toBe("step");
    const skipping = reportOf(folder, "--skip-frames", "step").callSites.filter(({ name }) => /NDRange/.test(name));
    expect(skipping).toMatchObject([{ line: markedLine("host-work.c", "step"), libraryFunction: "step" }]);
  });

  test("of device-idle are on either side of its typical gap, and not at the longest or at the exit", async () => {
    const { report } = await withStacks([stacksProgram("host-work.c"), "0", "sleep"], { env: pocl.env });
    expect(report.findings.find(({ id }) => id === "device-idle")).toMatchObject({
      previousCallSite: { line: markedLine("host-work.c", "wait") },
      callSite: { line: markedLine("host-work.c", "launch") },
    });
  });

  test("are absent without --stacks", async () => {
    expect((await withStacks([sites()], { stacks: false })).report.callSites).toEqual([]);
  });

  test("count the calls after the size limit as lost", async () => {
    const { report } = await withStacks([limitsProgram(), "launch", "20000", "100"], { maxBytes: 1e6 });
    const placed = report.callSites.reduce((sum, { calls }) => sum + calls, 0);
    const names = new Set(report.callSites.map(({ name }) => name));
    const all = [...names].reduce((sum, name) => sum + callsOf(report, name), 0);
    expect(placed).toBeLessThan(all);
    expect(lossesOf(report)["calls-without-stack"]).toBe(all - placed);
  });

  test("--summary refuses --stacks", async () => {
    const { status, stderr } = queuescope(["--summary", "--stacks", "true"]);
    expect([status, stderr]).toEqual([2, "queuescope: option '--stacks' cannot be used with option '--summary'\n"]);
    await expect(withStacks(["true"], { summary: true })).rejects.toThrow("stacks need the timeline");
  });
});

describe("symbols", () => {
  test("without debug information, a site has a function and an offset that addr2line takes", async () => {
    const [wait] = named((await withStacks([sites("-g0")])).report, "clFinish");
    expect(wait).toMatchObject({ function: "solve", file: null, line: null, module: sites("-g0") });
    const place = `${stacksSource("sites.c")}:${markedLine("sites.c", "wait")}`;
    expect(run(["addr2line", "-e", sites(), wait.offset]).stdout).toContain(place);
  });

  test("a stripped program has offsets alone, whichever tool reads it", async () => {
    const program = sites("-s", "-rdynamic");
    const { report, folder } = await withStacks([program]);
    for (const read of [report, reportWithTools(folder, { addr2line: "/usr/bin/addr2line" })]) {
      expect(named(read, "clFinish")).toMatchObject([{ function: null, line: null, module: program }]);
      expect(read.losses).toEqual([]);
    }
  });

  test("either tool gives the lines; with none, or a broken one, the report says so", async () => {
    const { folder } = await withStacks([copyOf(sites(), "-e @a b;\"c'")]);
    expectKnownSites(reportWithTools(folder, { addr2line: "/usr/bin/addr2line" }));
    expectKnownSites(reportWithTools(folder, { "llvm-symbolizer": "/usr/bin/llvm-symbolizer" }));
    expectKnownSites(reportWithTools(folder, { "llvm-symbolizer": "/bin/false", addr2line: "/usr/bin/addr2line" }));
    const [none, broken] = [{}, { addr2line: "/bin/false" }].map((tools) => reportWithTools(folder, tools));
    for (const read of [none, broken])
      expect(named(read, "clFinish")).toMatchObject([{ function: "solve", line: null }]);
    expect(none.notes.map(({ id }) => id)).toContain("no-symbolizer");
    expect(Object.keys(lossesOf(broken))).toEqual(["unread-binary"]);
  });

  const noId = "-Wl,--build-id=none";
  test.each([
    ["rebuilt", [], "changed-binary", (path) => copyFileSync(sites("-DMOVED"), path)],
    ["rebuilt without a build id", [noId], "changed-binary", (path) => copyFileSync(sites(noId, "-DMOVED"), path)],
    ["touched, without a build id", [noId], "changed-binary", (path) => utimesSync(path, 1, 1)],
    ["cut short", [], "changed-binary", (path) => writeFileSync(path, readFileSync(path).subarray(0, 100))],
    ["deleted", [], "missing-binary", (path) => rmSync(path)],
    ["replaced by a pipe", [], "missing-binary", (path) => run(["sh", "-c", 'rm "$0" && mkfifo "$0"', path])],
  ])("a binary that was %s gives no lines", async (_, flags, reason, change) => {
    const program = copyOf(sites(...flags));
    const { folder, report: before } = await withStacks([program]);
    change(program);
    const report = summarize([folder]);
    expect(report.losses).toEqual([{ reason, count: 1, message: expect.stringContaining(program) }]);
    expect(named(report, "clFinish")).toEqual([{ ...at(before, "wait"), function: null, file: null, line: null }]);
  });

  test("a touched binary with a build id is still the same", async () => {
    const program = copyOf(sites());
    const { folder } = await withStacks([program]);
    utimesSync(program, 1, 1);
    expectKnownSites(summarize([folder]));
  });

  test("a library opened by a relative path, then replaced by another at the same address", async () => {
    const plugins = [["-DMOVED"], []].map((flags) => copyOf(sites("-DPLUGIN", "-shared", "-fPIC", ...flags)));
    const folder = scratchFolder();
    const { report, lines } = await withStacks([stacksProgram("loading.c"), folder, ...plugins]);
    expect(lines).toEqual([lines[0], lines[0]]);
    const waits = named(report, "clFinish").map(({ line, calls, module }) => [line, calls, module]);
    const module = join(folder, "plugin.so");
    expect(waits.sort()).toEqual([
      // The replaced library has no lines, so it gives way to its caller.
      [expect.any(Number), 1, stacksProgram("loading.c")],
      [markedLine("sites.c", "wait"), 1, module],
    ]);
    expect(lossesOf(report)).toEqual({ "changed-binary": 1 });
  });
});

describe("export --format folded", () => {
  const parse = (text: string) =>
    text
      .trimEnd()
      .split("\n")
      .map((line): [string, number] => {
        const [, stack, weight] = /^(.+) (\d+)$/.exec(line) ?? [];
        return [stack, Number(weight)];
      });
  const folded = (folder: string, ...flags: string[]) => queuescope(["export", folder, "--format", "folded", ...flags]);

  test("weighs stacks by host or device time", async () => {
    const { folder, report } = await withStacks([sites()]);
    const host = folded(folder);
    expect([host.status, host.stderr]).toEqual([0, ""]);
    const hostNs = report.callSites.reduce((sum, row) => sum + row.hostNs, 0);
    expect(parse(host.stdout).reduce((sum, [, ns]) => sum + ns, 0)).toBe(hostNs);

    const launch = (mark: string) => `clEnqueueNDRangeKernel (sites.c:${markedLine("sites.c", mark)})`;
    const device = parse(folded(folder, "--weight", "device", "-o", "-").stdout);
    expect(device.map(([stack, ns]) => [stack.replace(/^sites;_start;.*;main;/, ""), ns])).toEqual([
      [`work;solve;${launch("direct")};large`, commandRow(report, "large").totalNs],
      [`work;solve;launch_inlined;${launch("inlined")};small`, commandRow(report, "small").totalNs],
    ]);

    const output = join(scratchFolder(), "out.folded");
    expect(folded(folder, "-o", output).stdout).toBe("");
    expect(readFileSync(output, "utf8")).toBe(host.stdout);
  });

  test("tells of losses, and a failure leaves the old file as it was", async () => {
    const program = copyOf(sites());
    const { folder } = await withStacks([program]);
    rmSync(program);
    expect(folded(folder).stderr).toMatch(/^queuescope: missing-binary \(1\): /);

    const place = scratchFolder();
    const output = join(place, "out.folded");
    writeFileSync(output, "old");
    const limited = run([
      "sh",
      "-c",
      'trap "" XFSZ; ulimit -f 1; exec "$@"',
      "sh",
      process.execPath,
      cli,
      "export",
      folder,
      "-f",
      "folded",
      "-o",
      output,
    ]);
    expect([limited.status, limited.stderr]).toEqual([1, `queuescope: cannot write ${output}: file too large\n`]);
    const plain = folded((await withStacks([sites()], { stacks: false })).folder, "-o", output);
    expect([plain.status, plain.stderr]).toEqual([1, "queuescope: this trace has no call stacks: run with --stacks\n"]);
    expect([readdirSync(place), readFileSync(output, "utf8")]).toEqual([["out.folded"], "old"]);
    expect(folded(folder, "-o", join(place, "no/out")).stderr).toMatch(/cannot write .*: no such file or directory\n$/);
    expect(folded(folder, "--weight", "wall").stderr).toContain("Choose from host, device.");
  });
});

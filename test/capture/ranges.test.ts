// queuescope.h, and what the report makes of ranges and pauses. test/runtimes/steering.test.ts covers each runtime.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type RecordOptions, record } from "../../src/capture/record.js";
import { summarize } from "../../src/library/summarize.js";
import { formatReport } from "../../src/output/formats.js";
import type { Report } from "../../src/report/report.js";
import { compile } from "../support/compile.js";
import { modelOf } from "../support/model.js";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, cli, commandRow, profile, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { steeredLevelZero } from "../support/steered.js";

async function trace(command: string[], { env, ...options }: RecordOptions = {}) {
  const output = join(scratchFolder(), "trace");
  const settings = { ...options, output, stdio: "ignore", env: { ...process.env, ...env } } as const;
  const { folder, captured } = await record(command, settings);
  return { folder, captured, report: summarize(folder) };
}

/** On the test driver each kernel takes exactly 10 µs. */
function steer(words: string | string[], options: RecordOptions = {}) {
  const { program, env } = steeredLevelZero.prepare();
  return trace([program, ...(Array.isArray(words) ? words : words.split(/\s+/))], { env, ...options });
}

const byPath = <Value>({ ranges }: Report, value: (row: Report["ranges"][number]) => Value) =>
  Object.fromEntries(ranges.map((row) => [row.path.join("/"), value(row)]));
const noteOf = ({ notes }: Report, id: string) => notes.find((note) => note.id === id)?.message;

describe("the header", () => {
  const source = "test/programs/steered/header-user.c";
  const strict = ["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Wconversion", "-Wundef", "-Werror"];
  const build = (flags: string[], compiler = "cc") => compile(source, { compiler, flags: [...strict, ...flags] });

  test.each([
    ["C89", () => build(["-std=c89", "-O0"])],
    ["C11, not PIE", () => build(["-std=c11", "-fno-pie", "-no-pie"])],
    ["C++98, not PIE, linked by gold", () => build(["-std=c++98", "-fno-pie", "-no-pie", "-fuse-ld=gold"], "g++")],
    [
      "C++20, with LTO",
      () => build(["-std=c++20", "-flto", "-Wold-style-cast", "-Wzero-as-null-pointer-constant"], "g++"),
    ],
    [
      "a plug-in",
      () => compile(source, { flags: [`-DLOAD_FROM="${build(["-shared", "-fPIC", "-DENTRY=use"])}"`, "-ldl"] }),
    ],
  ])("works in %s, and does nothing untraced", async (_, program) => {
    expect(run([program()])).toMatchObject({ status: 0, stdout: "done\n", stderr: "" });
    const { report } = await trace([program()]);
    expect(report).toMatchObject({ ranges: [{ path: ["outer"], open: 0 }], marks: [{ name: "here" }], losses: [] });
    expect(report.processes[0].pauses).toBe(1);
  });

  test.each([[["-static"]], [["-std=c89", "-DQUEUESCOPE_DISABLE"]]])("is inert with %j", async (flags) => {
    expect(run([build(flags)]).stdout).toBe("done\n");
    expect((await trace([build(flags)])).captured).toBe(false);
  });

  test("is in the folder that include-dir prints", () => {
    expect(existsSync(join(queuescope(["include-dir"]).stdout.trimEnd(), "queuescope.h"))).toBe(true);
  });
});

describe("the examples", () => {
  test("in C, kernels count towards the range that enqueued them", () => {
    const solver = compile("examples/ranges/solver.c", { flags: ["-lOpenCL"] });
    const { report, stderr, folder } = profile([solver], { env: pocl.env });
    const counts = { "set up": [1, 1], solve: [1, 28], "solve/relax": [20, 20], "solve/check": [4, 8] };
    expect(byPath(report, ({ count, timed }) => [count, timed])).toEqual(counts);
    expect(byPath(report, ({ deviceNs }) => deviceNs)["solve/relax"]).toBe(commandRow(report, "smooth").totalNs);
    expect(stderr).toMatch(/solve\/relax +20 .* smooth\n/);
    const { stdout } = queuescope(["report", folder, "--range", "check"]);
    expect([stdout.includes('in the range "check"'), stdout.includes("residual"), stdout.includes("smooth")]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("in Python, traced or not", async () => {
    const command = ["/usr/bin/python3", "-B", join(root, "examples/ranges/epochs.py")];
    const env = { ...pocl.env, PYOPENCL_NO_CACHE: "1" };
    expect(run(command, { env })).toMatchObject({ status: 0, stdout: "31\n" });
    const { report } = await trace(command, { env });
    expect(byPath(report, ({ count, timed }) => [count, timed])).toMatchObject({
      "epoch 2": [1, 11],
      "epoch 2/step": [10, 10],
    });
    expect([commandRow(report, "update").count, report.marks[0].name]).toEqual([30, "trained"]);
  });
});

describe("ranges", () => {
  const work = `start create=a create=b push=build build=b pop launch=a call
    push=solve 3{ push=step launch=a launch=a launch=b call mark=turn pop } thread{ launch=a call } pop
    push=run 2{ push=step replay pop } pop wait`;

  test("sum their own thread's calls and commands, with a list's counted where it is submitted", async () => {
    const { report } = await steer(work);
    expect(byPath(report, ({ count, calls, timed, deviceNs }) => [count, calls, timed, deviceNs])).toEqual({
      build: [1, 3, 0, 0],
      solve: [1, 12, 9, 90_000],
      "solve/step": [3, 12, 9, 90_000],
      run: [1, 4, 2, 20_000],
      "run/step": [2, 4, 2, 20_000],
    });
    expect(byPath(report, (row) => row.topKernels).solve).toEqual([
      { name: "a", count: 6, timed: 6, totalNs: 60_000 },
      { name: "b", count: 3, timed: 3, totalNs: 30_000 },
    ]);
    expect(report).toMatchObject({ marks: [{ name: "turn", count: 3 }], notes: [], losses: [] });
    expect(formatReport(report, "csv", {})).toMatch(/^range,step,.*,solve\/step,0,12,/m);
  });

  test("--range restricts each figure, or leaves it out and says so", async () => {
    const { folder, report: whole } = await steer(work);
    const report = summarize(folder, { range: "solve" });
    const [solve] = whole.ranges.filter(({ path }) => path.join() === "solve");
    expect(report.commands.map(({ name, count }) => [name, count])).toEqual([
      ["a", 6],
      ["b", 3],
    ]);
    expect(report.processes).toMatchObject([{ calls: 12, apiNs: solve.apiNs, commands: 9, deviceNs: 90_000 }]);
    expect([report.wallNs, report.ranges[0], report.ranges.length]).toEqual([solve.wallNs, solve, 2]);
    expect(report).toMatchObject({ range: "solve", queues: [{ count: 9 }], criticalPath: { totalNs: solve.wallNs } });
    expect(Object.values(report.breakdown ?? {}).reduce((all, ns) => all + ns)).toBe(solve.wallNs);
    expect([whole.builds?.length, report.builds, report.leaks, report.memory]).toEqual([1, [], null, null]);
    expect(noteOf(report, "range-filter")).toMatch(/Left out are .* memory, leaks/);

    const commandsIn = (range: string) => summarize(folder, { range }).processes[0].commands;
    expect(["step", "run/step", "s*/*p", "*", "build"].map(commandsIn)).toEqual([11, 2, 9, 11, 0]);
    expect(summarize(folder, { range: "run" }).marks).toEqual([]);
    expect(() => commandsIn("sol")).toThrow(/no range of this trace is named "sol"; it has "build", "solve"/);
  });

  test("take missing and huge names, and pops that do not balance", async () => {
    const huge = "é".repeat(40_000);
    const { report } = await steer([
      "pop",
      "push",
      "pop",
      `push=x${huge}`,
      "pop",
      "mark",
      "pop",
      ..."thread{ push=left } push=open kill".split(" "),
    ]);
    expect(byPath(report, ({ open }) => open)).toEqual({
      "(unnamed)": 0,
      [`x${"é".repeat(499)}…`]: 0,
      left: 0,
      open: 1,
    });
    expect([noteOf(report, "unmatched-pops"), noteOf(report, "open-ranges")]).toEqual([
      expect.stringContaining("2 pops"),
      expect.stringContaining("1 range."),
    ]);
  });

  test("that are very deep, or numbered, lose no work", async () => {
    const { report } = await steer(`start create=k push=all 1200{ push-numbered launch=k pop } pop
      70{ push=deep } launch=k 70{ pop } push=after launch=k pop wait`);
    const commands = byPath(report, ({ timed }) => timed);
    expect(commands).toMatchObject({ all: 1200, "all/turn 999": 1, "all/(others)": 200, deep: 1, after: 1 });
    expect(Math.max(...report.ranges.map(({ path }) => path.length))).toBe(64);
    expect(report.notes.map(({ id }) => id).sort()).toEqual(["deep-ranges", "many-names"]);
  });

  test("carry on in a forked child, and across a pause", async () => {
    const { report } = await steer(
      `push=parent fork{ push=child pop pop } fork{ pop } pop
       start pause push=outer push=gone pop launch=k resume launch=k pause pop resume launch=k wait`,
    );
    const rows = { parent: [2, 0, 0], "parent/child": [1, 0, 0], outer: [1, 0, 1] };
    expect(byPath(report, ({ count, open, commands }) => [count, open, commands])).toEqual(rows);
    expect([report.processes.length, report.losses]).toEqual([2, []]);
  });
});

describe("a pause", () => {
  test("is stated, and is neither idle time, host code nor a range's time", async () => {
    const { report } = await steer("start push=all launch=k wait pause call-for=300 resume launch=k wait pop");
    const { breakdown, processes, criticalPath, deviceUsage, wallNs } = report;
    const [{ pausedNs }] = processes;
    expect(pausedNs).toBeGreaterThanOrEqual(299e6);
    expect(breakdown?.pausedNs).toBeCloseTo(pausedNs, -4);
    expect(Object.values(breakdown ?? {}).reduce((sum, ns) => sum + ns)).toBe(wallNs);
    expect(criticalPath?.steps.find(({ kind }) => kind === "paused")?.totalNs).toBeCloseTo(pausedNs, -4);
    const idleNs = report.findings.find(({ id }) => id === "device-idle")?.costNs ?? 0;
    const gapsNs = deviceUsage[0].idleGaps.reduce((sum, { durationNs }) => sum + durationNs, 0);
    for (const ns of [idleNs, gapsNs, report.ranges[0].wallNs]) expect(ns).toBeLessThan(wallNs - pausedNs);
    for (const format of ["text", "json", "csv", "markdown", "pti"] as const) {
      expect(formatReport(report, format, {})).toContain("Recording was paused for");
    }
  });

  test("in one thread stops the others at once, and passes to a forked child", async () => {
    const { folder } = await steer("start keep-calling call-for=20 pause call-for=50 resume call-for=20");
    const { process, calls } = modelOf(folder);
    const [{ startNs, endNs }] = process.coverage.pauses;
    // Another thread may be between its clock reading and its record just as the pause begins or ends.
    expect(calls.filter((call) => call.startNs > startNs && call.endNs < endNs).length).toBeLessThan(3);
    expect(calls.at(-1)?.startNs).toBeGreaterThan(endNs);
    const { report } = await steer("pause fork{ mark=lost resume mark=kept } mark=lost");
    expect([report.marks.map(({ name }) => name), report.processes.map(({ pauses }) => pauses)]).toEqual([
      ["kept"],
      [1, 1],
    ]);
  });

  test("by --delay and --duration has bounds that the program cannot undo", async () => {
    const settings = { delayNs: 100e6, durationNs: 150e6 };
    const { folder, report } = await steer("start 10{ resume call-for=40 } launch=k wait", settings);
    const { process, calls } = modelOf(folder);
    const [first, second, ...others] = process.coverage.pauses;
    expect([first.startNs, others, report.commands, report.processes[0].end.exitCode]).toEqual([0, [], [], 0]);
    expect([first.endNs, second.startNs]).toEqual([expect.closeTo(100e6, -8), expect.closeTo(250e6, -8)]);
    const outside = calls.filter(({ startNs, endNs }) => endNs < first.endNs || startNs > second.startNs);
    // A call may end just before the delay does, and be written just after.
    expect(outside.length).toBeLessThan(2);
  });

  test("makes diff warn, as do other kernel filters", async () => {
    const words = "start 3{ launch=a launch=b } wait";
    const plain = await steer(words);
    const steered = await steer(`${words} pause`, { excludeKernels: ["b", "typo*"] });
    expect(noteOf(steered.report, "unmatched-pattern")).toBe("Warning: no kernel matched --exclude-kernels 'typo*'.");
    const { warnings } = JSON.parse(queuescope(["diff", plain.folder, steered.folder, "--format", "json"]).stdout);
    expect(warnings.map(({ id }) => id)).toEqual(["different-steering", "paused", "filtered-kernels", "single-run"]);
    expect(warnings[0].message).toContain("Before: none. After: 1 pause and --exclude-kernels 'b' --exclude-kernels");
  });
});

test("a range ends where the timeline stopped, and the program is not said to have left it open", async () => {
  const { report } = await steer("start push=long 200000{ call } pop call-for=50", { maxBytes: 1e6 });
  expect(report.ranges[0].wallNs).toBeLessThan(Number(report.processes[0].timelineStopsNs));
  expect([noteOf(report, "open-ranges"), noteOf(report, "cut-ranges")]).toEqual([undefined, expect.any(String)]);
});

test("env passes the same options on, also through an unquoted eval", () => {
  const { program, env } = steeredLevelZero.prepare();
  const folder = join(scratchFolder(), "trace");
  const settings = `$("$0" env -o "$1" --start-paused --duration 1h --include-kernels 'a*,c' --exclude-kernels '?2')`;
  const words = "start call resume launch=a1 launch=a2 launch=b wait";
  expect(run(["sh", "-c", `eval ${settings}; "$2" ${words}`, cli, folder, program], { env }).status).toBe(0);
  const report = summarize(folder);
  expect(["a1", "a2", "b"].map((name) => commandRow(report, name).timed)).toEqual([1, 0, 0]);
  expect(callsOf(report, "zeDeviceGetStatus")).toBe(0);
});

test.each([
  [["--start-paused", "--delay", "1s", "true"], /cannot be used with/],
  [["--duration", "0", "true"], /Nothing would be recorded/],
  [["--include-kernels", "a,,b", "true"], /A pattern is empty/],
  [["--api-only", "--exclude-kernels", "a", "true"], /cannot be used with/],
  [["pause", "no-such-folder"], /no-such-folder does not exist/],
])("%j is refused in one line", (args, message) => {
  const { status, stderr } = queuescope(args, { cwd: scratchFolder() });
  expect([status === 0, stderr.trimEnd().split("\n")]).toEqual([false, [expect.stringMatching(message)]]);
});

test.each([{ delayNs: -1 }, { durationNs: 0.5 }, { includeKernels: ["a\nb"] }])(
  "record refuses %j",
  async (options) => {
    await expect(record(["true"], { ...options, cwd: scratchFolder() })).rejects.toMatchObject({
      name: "CaptureError",
    });
  },
);

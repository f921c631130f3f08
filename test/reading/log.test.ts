// The log's order, names, filters and --follow. test/runtimes/log.test.ts has the arguments.
import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { background } from "../support/background.js";
import { compile, openclProgram } from "../support/compile.js";
import { unpackFixture } from "../support/fixture.js";
import { levelZeroProgram, testDriver } from "../support/level-zero.js";
import { entriesOf, logOf, parseLines, recorder, textsOf } from "../support/log.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope, reportOf, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

const record = recorder();
const program = openclProgram("log-opencl");
const { env } = pocl;
const ofType = (entries, type) => entries.filter((entry) => entry.type === type);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isSorted = (entries) => entries.every((entry, index) => !(entry.timeNs < entries[index - 1]?.timeNs));

function expectAllCalls(folder, entries) {
  const { functions, commands } = reportOf(folder);
  const polls = sum(ofType(entries, "polls").map(({ calls }) => calls));
  expect(ofType(entries, "call").length + polls).toBe(sum(functions.map(({ calls }) => calls)));
  expect(ofType(entries, "command").length).toBe(sum(commands.map(({ count }) => count)));
}

describe.each([[[]], [["--args"]]])("threads, callbacks and a child, under run %s", (flags) => {
  let folder: string;
  let all: ReturnType<typeof entriesOf>;
  beforeAll(() => {
    ({ folder } = record([program, "crowd"], flags, { env }));
    all = entriesOf(folder);
  });

  test("every call and command comes once, in order of time", () => {
    expectAllCalls(folder, all);
    expect(isSorted(all)).toBe(true);
    const firstNested = all.findIndex(({ isNested }) => isNested);
    expect(all[firstNested - 1].function).toBe("clReleaseMemObject");
    expect(ofType(all, "end").map(({ exitCode }) => exitCode)).toEqual([3, 0]);
    for (const call of flags.length > 0 ? ofType(all, "call") : []) {
      expect(Object.keys(call.arguments).length).toBeGreaterThan(0);
      if (call.function === "clGetContextInfo") expect(call.outputs).toEqual({ value: 1, size_ret: 4 });
    }
  });

  test("each object has a name of its own, from its creation to its release", () => {
    const created = all.filter((call) => call.function === "clCreateBuffer");
    expect(created.map((call) => call.created)).toEqual(created.map((_, index) => `mem#${index + 1}`));
    const released = all.filter((call) => call.function === "clReleaseMemObject");
    const byThread = (calls, key) => calls.map((call) => `${call.tid} ${call[key]}`).sort();
    expect(byThread(released, "object")).toEqual(byThread(created.slice(1), "created"));
    expect(all.find((call) => call.function === "clSetKernelArg").object).toBe("kernel#1 gemm");
  });

  test("a filter leaves out lines and changes none", () => {
    const calls = ofType(all, "call");
    const { tid, timeNs } = calls[5000];
    const lasting = ({ durationNs = 0, ...entry }) =>
      entry.timeNs + durationNs >= timeNs && entry.timeNs <= timeNs + 1e5;
    for (const [options, keeps] of [
      [["--function", "releasemem*,NDRange"], (entry) => /ReleaseMem|NDRange/.test(entry.function)],
      [["--exclude", "get*", "--thread", `${tid}`], (entry) => entry.tid === tid && !/^clGet/.test(entry.function)],
      [["--from", `${timeNs}ns`, "--to", `${timeNs + 1e5}ns`], lasting],
      [["--pid", `${calls.at(-1).pid}`], (entry) => entry.pid === calls.at(-1).pid],
    ]) {
      const expected = all.filter((entry) => entry.function && keeps(entry));
      expect(expected.length).toBeGreaterThan(0);
      expect(entriesOf(folder, ...options).filter((entry) => entry.function)).toEqual(expected);
    }
  });

  test("damage shows where it is, and the rest is printed", () => {
    const copy = join(scratchFolder(), "copy");
    cpSync(folder, copy, { recursive: true });
    const [path] = readdirSync(copy)
      .map((file) => join(copy, file))
      .sort((a, b) => statSync(b).size - statSync(a).size);
    const bytes = readFileSync(path);
    for (let at = 400_000; at < bytes.length; at += 20_011) bytes.fill(0xa5, at, at + 300);
    writeFileSync(path, bytes);
    const entries = entriesOf(copy);
    expectAllCalls(copy, entries);
    expect(ofType(entries, "gap").length).toBeGreaterThan(0);
    expect(ofType(entries, "loss").map(({ reason }) => reason)).toContain("damaged-records");
  });
});

test.each(["opencl-v1", "level-zero-v1"])("the stored trace %s has a log", (name) => {
  const folder = unpackFixture(name, scratchFolder());
  const entries = entriesOf(folder);
  expect(isSorted(entries)).toBe(true);
  // Another of its processes kept only totals.
  const [{ pid }] = ofType(entries, "command");
  const timedNs = sum(ofType(entries, "command").map((entry) => (entry.pid === pid ? entry.durationNs : 0)));
  expect(timedNs).toBeGreaterThan(0);
  expect(timedNs).toBe(sum(reportOf(folder, "--pid", `${pid}`).commands.map(({ totalNs }) => totalNs)));
});

test("a call that crashed is shown with its arguments", () => {
  const { folder } = record([program, "crash"], ["--args"], { env });
  expect(textsOf(folder, "--failed").join("\n")).toMatch(
    /^clSetKernelArg\(kernel#1 gemm, index=1, size=4, value=0x\w+ \(unreadable\)\) never returned\n-- the process was killed by SIGSEGV\n$/,
  );
  const onTerminal = (more) => run(["script", "-qec", `${cli} log ${folder}`, "/dev/null"], { env: more }).stdout;
  expect(onTerminal({ TERM: "xterm", NO_COLOR: "" })).toContain("\x1b[31m");
  expect(onTerminal({ TERM: "xterm", NO_COLOR: "1" }) + logOf(folder)).not.toContain("\x1b");
});

test("ranges, marks and pauses have lines", () => {
  const { folder } = record([program, "ranges"], ["--args"], { env });
  expect(textsOf(folder, "--exclude", "create*,set*,get*,build*,release*")).toEqual([
    '-- push "step"',
    "clFinish(queue#1)",
    '-- mark "half"',
    "-- recording paused",
    "-- recording resumed",
    "clFinish(queue#1)",
    expect.stringMatching(/^-- pop "step", paused for .*s of that time$/),
    "-- the process exited with status 0",
    "",
  ]);
});

test("a mistyped function gets a suggestion", () => {
  const { status, stderr } = queuescope(["log", "anywhere", "--function", "clfinsih"]);
  expect([status, stderr]).toEqual([2, "queuescope: no traced function matches 'clfinsih'; did you mean clFinish?\n"]);
});

test("in a pipe to head, it reads little and says nothing", () => {
  const { folder } = record([program, "many"], [], { env });
  // The shell's count of bytes includes those that its children have read.
  const pipeline = `set -o pipefail; ${cli} log ${folder} | head -100 && grep rchar /proc/$$/io; exit $?`;
  const { status, stdout, stderr } = run(["bash", "-c", pipeline]);
  expect([status, stdout.split("\n").length, stderr]).toEqual([0, 102, ""]);
  const readBytes = Number(/rchar: (\d+)/.exec(stdout)?.[1]);
  const traceBytes = sum(readdirSync(folder).map((file) => statSync(join(folder, file)).size));
  expect(stdout).toContain("command#1 gemm on queue#1 ran");
  // The part that places the first command is about a quarter; placing it by the whole trace would read all.
  expect(readBytes).toBeLessThan(traceBytes / 2);
  // The second command lies beyond the part that placed the first.
  const durations = ofType(entriesOf(folder, "--function", "ndrange"), "command").map(({ durationNs }) => durationNs);
  expect([durations.length, sum(durations)]).toEqual([2, reportOf(folder).commands[0].totalNs]);
});

describe("--follow", () => {
  /** Starts following before the folder exists, and then the program. */
  async function follow(command, environment, flags = []) {
    const folder = join(scratchFolder(), "trace");
    const follower = spawn(cli, ["log", folder, "--follow", "--format", "json"]);
    onTestFinished(() => void follower.kill());
    let text = "";
    follower.stdout.setEncoding("utf8").on("data", (chunk) => {
      text += chunk;
    });
    const closed = new Promise((resolve) => follower.on("close", resolve));
    await new Promise((resolve) => follower.stderr.once("data", resolve));
    const { stdin } = background([cli, "run", "-o", folder, ...flags, "--", ...command], { env: environment });
    return {
      folder,
      stdin,
      sees: (part) => expect.poll(() => text.includes(part), { timeout: 60_000 }).toBe(true),
      async ended() {
        expect(await closed).toBe(0);
        return parseLines(text);
      },
    };
  }

  /** Returns how many durations it showed. */
  function expectTrueDurations(folder, followed) {
    const key = ({ pid, command }) => `${pid} ${command}`;
    const judged = new Map(ofType(entriesOf(folder), "command").map((entry) => [key(entry), entry]));
    const commands = ofType(followed, "command");
    expect(commands.map(key).sort()).toEqual([...judged.keys()].sort());
    const shown = commands.filter(({ outcome, durationNs }) => outcome === "finished" && durationNs !== null);
    for (const entry of shown)
      expect(judged.get(key(entry))).toMatchObject({
        outcome: "timed",
        isDoubtful: false,
        durationNs: entry.durationNs,
      });
    return shown.length;
  }

  test("prints while the program runs, and all that the saved trace has", async () => {
    const { folder, stdin, sees, ended } = await follow([program, "converse"], env, ["--args"]);
    await sees('"type":"open-call","hasProcessEnded":false,"function":"clWaitForEvents"');
    stdin.write("\n");
    await sees('"exitCode":3');
    stdin.write("\n");
    const followed = await ended();
    expectAllCalls(folder, followed);
    const story = (entries) =>
      ofType(entries, "call")
        .toSorted((a, b) => a.tid - b.tid)
        .map((call) => JSON.stringify([call.tid, call.function, call.arguments, call.outputs]).replace(/mem#\d+/g, ""));
    expect(story(followed)).toEqual(story(entriesOf(folder)));
    expect(ofType(followed, "polls").map(({ calls }) => calls)).toEqual([1984]);
    expect(expectTrueDurations(folder, followed)).toBeGreaterThan(0);
  });

  test("shows Level Zero's durations", async () => {
    const { folder, stdin, sees, ended } = await follow(
      [levelZeroProgram("log-level-zero"), "converse"],
      testDriver().env,
    );
    await sees("zeEventCreate");
    stdin.write("\n");
    await sees('"command":"command#10"');
    stdin.write("\n");
    expect(expectTrueDurations(folder, await ended())).toBeGreaterThan(0);
  });

  const work = compile("test/programs/scripted-work.c", { flags: ["-lOpenCL"] });
  test.each<[string, Script]>([
    ["constant stamps", { stamps: { "*": [[5000n, 5000n, 6000n, 7000n, 7000n]] } }],
    ["a clock that is too slow", { devices: [{ slowdown: 40 }] }],
  ])("shows no duration from %s", async (_, script) => {
    const steps = ["~1000000", "a:2000:3", "~50000", "a:2000:3", "stuck", "~300000"];
    const { folder, ended } = await follow([work, ...steps], scriptedOpencl(script).env);
    const followed = await ended();
    expect(expectTrueDurations(folder, followed)).toBe(0);
    expect(ofType(followed, "command").map(({ outcome }) => outcome)).toEqual([
      ...Array(6).fill("finished"),
      "unfinished",
    ]);
  });
});

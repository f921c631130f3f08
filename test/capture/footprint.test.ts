// What the library takes from a process, and that it stays right in large and in interrupted ones.
import { join } from "node:path";
import { expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { lossesOf, pairs, quietDriver, traced } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const program = openclProgram("footprint");
const preloaded = () => ({
  LD_PRELOAD: join(root, "dist/native/x86-64/libqueuescope.so"),
  QUEUESCOPE_DIR: scratchFolder(),
});

test("a process that makes no call maps under 2 MB more, which is what mlockall and ulimit count", () => {
  const kilobytes = (env = {}) =>
    Number(/VmSize:\s*(\d+)/.exec(run(["cat", "/proc/self/status"], { env }).stdout)?.[1]);
  expect(kilobytes(preloaded()) - kilobytes()).toBeLessThan(2000);
});

test("a traced process fits in a few megabytes of data", async () => {
  const command = ["bash", "-c", 'ulimit -d 16000; ulimit -s 512; exec "$@"', "-", program, "queues", "10"];
  const { exitCode, report } = await traced(command, { env: quietDriver() });
  expect([exitCode, report.losses, commandRow(report, "work").timed]).toEqual([0, [], 10]);
});

test("Memcheck finds no error", () => {
  const env = { ...quietDriver(), ...preloaded(), QUEUESCOPE_STACKS: "1" };
  const { stderr, status } = run(["valgrind", "-q", "--error-exitcode=7", program, "queues", "3"], { env });
  expect([stderr, status]).toEqual(["", 0]);
});

test("every one of 3,000 live queues is timed, and every live event is a leak", async () => {
  const { report } = await traced([program, "queues", "3000"], { env: quietDriver() });
  expect([report.losses, commandRow(report, "work").timed]).toEqual([[], 3000]);
  expect(report.leaks?.filter(({ count }) => count === 3000)).toHaveLength(2);
});

test("copies have their direction among 4,000 allocations", async () => {
  const { report } = await traced([program, "allocations", "4000"], { env: quietDriver() });
  expect(commandRow(report, "clEnqueueMemcpyINTEL")).toMatchObject({ count: 2000, direction: "device-to-host" });
});

test.each([{}, { args: true }])("calls from a signal handler all count, once, with %j", async (options) => {
  const { lines, report } = await traced([program, "interrupted", "300"], { env: quietDriver(), ...options });
  const [[turns, handled]] = pairs(lines);
  const calls = ["clGetPlatformIDs", "clGetDeviceInfo", "clFinish"].map((name) => callsOf(report, name));
  expect(calls).toEqual([1 + 20 * turns + handled, handled, turns]);
  expect([lossesOf(report), commandRow(report, "work").timed]).toEqual([{}, turns]);
});

test("a finished event's reference count is the program's alone", async () => {
  expect((await traced([program, "references"], { env: quietDriver() })).lines).toEqual(["1"]);
});

test("with only calls recorded, those on a platform and on a replay's event have their backend", async () => {
  for (const command of [
    [program, "platform"],
    [openclProgram("replays"), "gated"],
  ]) {
    const { report } = await traced(command, { env: pocl.env, apiOnly: true, summary: true });
    expect(report.functions.filter(({ backend }) => backend !== "CPU").map(({ name }) => name)).toEqual([
      "clGetPlatformIDs",
    ]);
    expect(report.functions.length).toBeGreaterThan(5);
  }
});

import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  type DriverCommand,
  type DriverSettings,
  intelNoGpuEnv,
  levelZeroProgram,
  loader,
  skippableClockEnv,
  syclAdapters,
  syclProgram,
  testDriver,
  validationEnv,
} from "../support/level-zero.js";
import { scratchFolder } from "../support/paths.js";
import { run } from "../support/run.js";

function runOnDriver([program, ...args]: string[], settings: DriverSettings = {}, env = {}) {
  const driver = testDriver({ STRICT_SIGNALS: 1, ...settings });
  const result = run([levelZeroProgram(program), ...args], { env: { ...driver.env, ...env } });
  return { ...result, record: driver.record() };
}

function scenario(name: string, settings: DriverSettings = {}, env = {}) {
  const { status, stdout, stderr, record } = runOnDriver(["ze-scenarios", name], settings, env);
  expect(status, stderr).toBe(0);
  const printed = stdout.split("\n", stdout.split("\n").length - 1).map((line) => line.split(" ").map(BigInt));
  return { stderr, record, printed, kernels: record.filter(({ kind }) => kind === "kernel") };
}

const ticksOf = (command: DriverCommand) => Number(command.endTicks - command.startTicks);
const summary = (kernels: DriverCommand[]) => kernels.map((kernel) => `${kernel.name} ${ticksOf(kernel)}`);
const globalPairs = (printed: bigint[][]) => printed.map((stamps) => stamps.slice(0, 2));
const stampsOf = (kernels: DriverCommand[]) =>
  kernels.map(({ startTicks, endTicks }) => [BigInt.asUintN(32, startTicks), BigInt.asUintN(32, endTicks)]);

describe.each([
  { layers: "alone", env: {} },
  { layers: "with validation and wrapped handles", env: { ...validationEnv, ZE_ENABLE_LOADER_INTERCEPT: "1" } },
])(`the test driver on ${loader.name} $layers`, ({ env }) => {
  test("moves the bytes of every kind of transfer", () => {
    const { status, stderr, record } = runOnDriver(["ze-transfers"], {}, env);
    expect(status, stderr).toBe(0);
    expect(record.filter(({ bytes }) => bytes).map(({ kind, name, bytes }) => `${kind} ${name} ${bytes}`)).toEqual([
      "copy H2D 256",
      "fill D 256",
      "region-copy D2D 64",
      "image-copy D2I 256",
      "image-copy I2I 256",
      "image-copy I2I 128",
      "image-copy I2S 256",
      "copy S2M 256",
      "copy D2H 16",
    ]);
  });

  test("records each execution of a regular list", () => {
    const { record } = scenario("rerun", {}, env);
    expect(record.map(({ list, execution }) => `${list}.${execution}`)).toEqual(["1.1", "1.2", "1.3"]);
    expect(record.map(ticksOf)).toEqual([1920, 1920, 1920]);
  });

  test("holds work back until its wait events are signalled", () => {
    const { kernels, printed } = scenario("gated", {}, env);
    expect(summary(kernels)).toEqual(["first 100", "second 200"]);
    expect(kernels[1].startTicks).toBeGreaterThanOrEqual(kernels[0].endTicks);
    expect(globalPairs(printed)).toEqual(stampsOf(kernels.slice(1)));
  });

  test("copies and poisons stamps inside a list", () => {
    const { kernels, printed } = scenario("reset-in-list", {}, env);
    expect(summary(kernels)).toEqual(["short 100", "long 50000"]);
    expect(globalPairs(printed)).toEqual(stampsOf(kernels));
    expect(printed.map(([, , start, end]) => end - start)).toEqual([75n, 37500n]);
  });

  test("shares an event through an IPC pool", () => {
    expect(summary(scenario("ipc", {}, env).record)).toEqual(["ipc 100"]);
  });
});

describe(`the test driver on ${loader.name}`, () => {
  test("runs the rarer commands, and an extension's", () => {
    const { record, kernels } = scenario("other-commands", {}, validationEnv);
    expect(record.map(({ kind }) => kind)).toEqual(["kernel", "kernel", "barrier", "signal", "wait", "extension"]);
    expect(summary(kernels)).toEqual(["together 10", '"odd"\n\\ 20']);
  });

  test.each([
    [0, "another address\n"],
    [1, "same address\n"],
  ])("with REUSE_ADDRESSES=%i gives a new event %j", (reuse, message) => {
    const { kernels, printed, stderr } = scenario("recycled", { REUSE_ADDRESSES: reuse });
    expect(stderr).toBe(message);
    expect(summary(kernels)).toEqual(["old 1000", "old 1000", "new 2000", "new 2000"]);
    expect(globalPairs(printed)).toEqual(stampsOf(kernels));
  });

  const counterScenarios = ["counter-pool", "counter-extension", ...(loader.modern ? ["counter-core"] : [])];
  test.each(counterScenarios)("%s: a counter-based event follows its latest command", (name) => {
    // Loader 1.8's validation layer rejects in-order lists, which it does not know.
    const { kernels, printed } = scenario(name, {}, loader.modern ? validationEnv : {});
    expect(kernels.map(ticksOf)).toEqual([10, 19200, 38400, 57600, 76800]);
    expect(globalPairs(printed)).toEqual(stampsOf(kernels.slice(4)));
  });

  if (loader.modern) {
    test("starts through zeInitDrivers and runs the newer entry points", () => {
      const { record } = scenario("newer-commands", {}, { ...validationEnv, USE_INIT_DRIVERS: "1" });
      expect(summary(record)).toEqual(["given 300", "given 300"]);
      expect(record.map(({ execution }) => execution)).toEqual([1, 2]);
    });
  }

  test("gives every device and sub-device its own epoch", () => {
    const { kernels, printed } = scenario("every-device", { DEVICES: 2, SUBDEVICES: 2 });
    expect(kernels.map(({ device }) => device)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(new Set(kernels.map(({ startTicks }) => startTicks >> 32n)).size).toBe(6);
    expect(globalPairs(printed)).toEqual(stampsOf(kernels));
  });

  test.each([100, -100])("wraps on cue, adds junk, and drifts by %i ppm over a skipped idle period", (ppm) => {
    const settings = { FIRST_KERNEL_TICKS: 2 ** 32 - 100, JUNK: 1, DRIFT_PPM: ppm, HZ: 12_000_000 };
    const { kernels, printed } = scenario("idle", settings, skippableClockEnv());
    const [[start, end], , [hostNs, deviceTicks]] = printed;
    expect([start, end].map((stamp) => BigInt.asUintN(32, stamp))).toEqual([2n ** 32n - 100n, 50n]);
    for (const stamp of [start, end, deviceTicks]) expect(stamp >> 36n).not.toBe(0n);

    const elapsedNs = Number(hostNs - kernels[0].startNs);
    const elapsedTicks = Number(BigInt.asUintN(36, deviceTicks) - kernels[0].startTicks);
    expect(elapsedNs).toBeGreaterThan(1000e9);
    expect((elapsedTicks / (elapsedNs * 0.012) - 1) * 1e6).toBeCloseTo(ppm, 2);
  });

  test.each([
    ["destroy-event", "the event is in use"],
    ["reset-event", "has yet to signal the event"],
    ["destroy-pool", "the pool still has events"],
    ["destroy-list", "the list has unfinished work"],
    ["reset-list", "the list has unfinished work"],
    ["destroy-queue", "the queue has unfinished work"],
    ["reset-fence", "the fence is in use"],
    ["destroy-kernel", "the kernel is in use"],
    ["destroy-context", "the context has unfinished work"],
    ["free-memory", "the memory is in use"],
    ["execute-open", "the list is not closed"],
    ["execute-busy", "the list is still executing"],
    ["execute-stale", "the list signals a destroyed event"],
    ["append-closed", "the list is closed"],
    ["use-destroyed", "not a live EVENT handle"],
    ["signal-twice", "already signalled"],
    ["foreign-event", "the event belongs to another context"],
    ["query-plain", "the event has no timestamps"],
    ["query-to-stack", "not device-accessible"],
    ["query-unordered", "nothing orders the query"],
    ["ipc-timestamps", "an IPC pool cannot have timestamps"],
    ["reset-counter", "cannot be reset"],
    ["counter-unordered", "needs an in-order list"],
    ["copy-overrun", "runs past an allocation"],
  ])("aborts on %s", (name, reason) => {
    const { signal, stderr } = runOnDriver(["ze-misuse", name]);
    expect(stderr).toContain(reason);
    expect(signal).toBe("SIGABRT");
  });

  test("is lenient where it is told to be", () => {
    expect(runOnDriver(["ze-misuse", "execute-open"], { SURVIVE_MISUSE: 1 }).status).toBe(3);
    expect(runOnDriver(["ze-misuse", "execute-busy"], { ALLOW_REEXECUTE: 1 }).status).toBe(0);
    expect(runOnDriver(["ze-misuse", "signal-twice"], { STRICT_SIGNALS: 0 }).status).toBe(0);
  });

  test("stretches commands, shrinks context time and stalls its clock on request", () => {
    const { record, printed } = scenario("reset-in-list", { COMMAND_TICKS: 5000, CONTEXT_PERCENT: 10 });
    expect(Math.min(...record.filter(({ kind }) => kind !== "kernel").map(ticksOf))).toBeGreaterThanOrEqual(5000);
    expect(printed.map(([, , start, end]) => end - start)).toEqual([10n, 5000n]);

    const stalled = scenario("idle", { CLOCK_STALL_EVERY: 1, HZ: 1e9, DEVICE_BITS: 64 }, skippableClockEnv());
    const [{ startNs, startTicks }] = stalled.kernels;
    const [hostNs, deviceTicks] = stalled.printed[2];
    expect(hostNs - startNs - (deviceTicks - startTicks)).toBeGreaterThanOrEqual(999_000n);
  });

  test("can refuse to read its clock", () => {
    expect(runOnDriver(["ze-never-runs"], { CLOCK_FAILS: 1 }).stdout).toContain("clock 0x70000001");
  });
});

test.each([
  ["", []],
  ['{"endNs":"7"}\n{"kind":"ker', [{ endNs: 7n }]],
])("a record that its program left as %j gives its whole lines", (text, commands) => {
  const { env, record } = testDriver();
  writeFileSync(env.ZE_TEST_RECORD, text);
  expect(record()).toEqual(commands);
});

// Only `npm run test:runtimes` fetches these two, and SYCL does not run on loader 1.8.
if (loader.modern) {
  test(`Intel's driver without a GPU accepts work on ${loader.name}, and has no times for it`, () => {
    const { status, stdout, stderr } = run([levelZeroProgram("ze-never-runs")], {
      env: intelNoGpuEnv(),
      cwd: scratchFolder(),
    });
    expect(status, stderr).toBe(0);
    expect(stdout).toBe("vendor 0x8086, bits 32/36\nstamps 0x1\nclock 0x70000001\n");
  });

  describe.each(syclAdapters)("SYCL's $name over the test driver", ({ env }) => {
    test.each(["out-of-order", "in-order", "profiling"])("copies, fills and launches on its %s queue", (queue) => {
      const driver = testDriver();
      const { status, stdout, stderr } = run([syclProgram("sycl-work"), queue], { env: { ...driver.env, ...env } });
      expect(status, stderr).toBe(0);
      // SYCL scales by the truncated 52 ns, so it reads 1 ms as 998,400 ns.
      expect(stdout).toBe(queue === "profiling" ? "105 100 0\n998400 ns\n" : "105 100 0\n");
      const work = driver.record().filter(({ name }) => name);
      expect(work.map(({ kind, name, bytes }) => `${kind} ${name} ${bytes}`)).toEqual([
        "copy H2D 4096",
        "fill D 2048",
        ...Array(5).fill("kernel count_runs 0"),
        "copy D2H 4096",
      ]);
      // The second adapter uses immediate lists, and the first regular ones.
      expect(work.every(({ execution }) => execution === 0)).toBe(env.SYCL_UR_USE_LEVEL_ZERO_V2 === "1");
    });
  });
}

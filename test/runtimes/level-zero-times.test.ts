// Device times, against the test driver's own record.
import { describe, expect, test } from "vitest";
import { levelZeroProgram, loader, testDriver, validationEnv } from "../support/level-zero.js";
import { expectDriversTimes, timedCommands, traceOnDriver, withoutCopies } from "../support/level-zero-trace.js";
import { commandRow, run } from "../support/run.js";

const layers = [
  { layers: "alone", env: {} },
  { layers: "with validation and wrapped handles", env: { ...validationEnv, ZE_ENABLE_LOADER_INTERCEPT: "1" } },
];

describe.each(layers)(`${loader.name} $layers`, ({ env }) => {
  test.each([
    ["ze-scenarios", "rerun"],
    ["ze-scenarios", "gated"],
    ["ze-scenarios", "reset-in-list"],
    ["ze-capture", "many"],
    ["ze-capture", "reset-while-gated"],
    ["ze-capture", "reset-first"],
    ["ze-capture", "two-queues"],
    ["ze-capture", "host-reset-midway"],
    ["ze-capture", "threads"],
  ])("%s %s has the driver's times", (...command) => {
    const traced = traceOnDriver(command, { env });
    expectDriversTimes(traced);
    expect([traced.status, traced.losses]).toEqual([0, {}]);
  });

  test("a program may destroy everything the moment its last event is signalled", () => {
    const traced = traceOnDriver(["ze-capture", "hasty"], { env, settings: { COMMAND_TICKS: 50_000 } });
    expectDriversTimes(traced);
    expect([traced.status, traced.losses]).toEqual([0, {}]);
  });

  test("transfers have their bytes and directions", () => {
    const traced = traceOnDriver(["ze-transfers"], { env });
    expectDriversTimes(traced);
    const { transfers } = traced.report;
    expect(Object.fromEntries(transfers.map((row) => [row.direction, [row.timed, row.bytes]]))).toEqual({
      "host-to-device": [1, 256],
      "device-to-host": [2, 256 + 16],
      "device-to-device": [5, 64 + 256 + 256 + 128 + 256],
      fill: [1, 256],
    });
    expect(commandRow(traced.report, "zeCommandListAppendBarrier")).toMatchObject({ kind: "sync", count: 9, timed: 9 });
  });
});

describe(`events on ${loader.name}`, () => {
  test("objects at reused addresses have no old stamps or names", () => {
    const traced = traceOnDriver(["ze-scenarios", "recycled"], { settings: { REUSE_ADDRESSES: 1 } });
    expect(traced.stderr).toContain("same address");
    expectDriversTimes(traced);
  });

  test.each(["1", "2", "3"])("random signals and resets lose and confuse nothing (seed %s)", (seed) => {
    const traced = traceOnDriver(["ze-random", seed], {
      settings: { ALLOW_REEXECUTE: 1 },
      env: Number(seed) % 2 ? { IN_ORDER: "1" } : {},
    });
    expect([traced.status, traced.losses], traced.stderr).toEqual([0, {}]);
    expectDriversTimes(withoutCopies(traced));
  });

  const counters = ["counter-pool", "counter-extension", ...(loader.modern ? ["counter-core"] : [])];
  test.each(counters)("%s: launches that share an event have their own times, as has the program", (name) => {
    const traced = traceOnDriver(["ze-scenarios", name], { env: loader.modern ? validationEnv : {} });
    expectDriversTimes(traced);
    expect(timedCommands(traced.folder).map(({ runningNs }) => runningNs)).toEqual([520, 1e6, 2e6, 3e6, 4e6]);
    const [start, end] = traced.stdout.split(" ").map(BigInt);
    expect(end - start).toBe(76_800n);
  });

  test("the program's own queries of counter-based events give what they give untraced", () => {
    const settings = { SURVIVE_MISUSE: 1 };
    const traced = traceOnDriver(["ze-capture", "own-queries"], { settings });
    const bare = run([levelZeroProgram("ze-capture"), "own-queries"], { env: testDriver(settings).env });
    expect(bare.stdout).toBe("1001\n1001\n1003\n1000\n1001\n1002\n1003\n");
    expect(traced.stdout).toBe(bare.stdout);
    expectDriversTimes(traced);
    expect(traced.report.functions.find(({ name }) => name === "zeCommandListAppendLaunchKernel").errors).toBe(1);
  });

  test("rarer launches are timed, and an unknown extension is listed", () => {
    const traced = traceOnDriver(["ze-scenarios", "other-commands"]);
    expectDriversTimes(traced);
    expect(traced.report.losses).toMatchObject([{ message: expect.stringContaining("zexTestAppendMystery") }]);
  });

  test.each([
    { command: ["ze-scenarios", "ipc"], name: "ipc", count: 1, timed: 0, losses: { "shared-event": 1 } },
    { command: ["ze-capture", "cloneable"], name: "cloneable", count: 1, timed: 0, losses: { "changeable-list": 1 } },
    {
      command: ["ze-capture", "copy-engine"],
      name: "zeCommandListAppendMemoryCopy",
      count: 2,
      timed: 1,
      losses: { "reused-event": 1 },
    },
    { command: ["ze-capture", "contested"], name: "rival", count: 2, timed: 0, losses: { "reused-event": 2 } },
    {
      command: ["ze-capture", "overlapping"],
      name: "twice",
      count: 4,
      timed: 2,
      losses: { "overlapping-execution": 2 },
    },
  ])("$command.1: what cannot be timed is counted", ({ command, name, count, timed, losses }) => {
    const traced = traceOnDriver(command, { settings: { STRICT_SIGNALS: 0, ALLOW_REEXECUTE: 1 } });
    expect([traced.status, traced.losses]).toEqual([0, losses]);
    expect(commandRow(traced.report, name)).toMatchObject({ count, timed });
  });

  test("QUEUED is the append and SUBMIT the execution, and both are marked as derived", () => {
    const regular = commandRow(traceOnDriver(["ze-scenarios", "rerun"]).report, "step").stages;
    for (const stage of ["queued", "submitted", "children", "untilStart"]) {
      expect(regular[stage]).toMatchObject({ count: 3, derived: 3 });
    }
    expect(regular.running).toEqual({ count: 3, derived: 0, totalNs: 300_000 });
    // The second and third executions come after one and two runs of 100 µs.
    expect(regular.queued.totalNs).toBeGreaterThan(300_000);
    expect(regular.untilStart.totalNs).toBe(regular.queued.totalNs + regular.submitted.totalNs);
    const immediate = commandRow(traceOnDriver(["ze-scenarios", "gated"]).report, "first").stages;
    expect(immediate.queued.totalNs).toBe(0);
    expect(immediate.submitted.totalNs).toBeGreaterThan(20e6);
  });

  if (loader.modern) {
    test("the newer entry points are timed, after zeInitDrivers", () => {
      const env = { ...validationEnv, USE_INIT_DRIVERS: "1" };
      const traced = traceOnDriver(["ze-scenarios", "newer-commands"], { env });
      expectDriversTimes(traced);
      expect(traced.report.functions.filter(({ name }) => name.startsWith("zeInit"))).toMatchObject([
        { name: "zeInitDrivers", calls: 1 },
      ]);
    });

    test("a pool does not show the flags that were added to it", () => {
      expect(traceOnDriver(["ze-capture", "pool-flags"]).stdout).toBe("0\n");
    });
  }
});

describe(`clocks on ${loader.name}`, () => {
  test.each([
    { KERNEL_BITS: 32, DEVICE_BITS: 36 },
    { KERNEL_BITS: 32, DEVICE_BITS: 64, HZ: 12_000_000, CLOCK_STALL_EVERY: 2 },
    { KERNEL_BITS: 64, DEVICE_BITS: 64, START_TICKS: 2n ** 60n + 1n, DRIFT_PPM: 100 },
    { KERNEL_BITS: 32, DEVICE_BITS: 36, CLOCK_FAILS: 1 },
  ])("widths and junk change nothing: %o", (settings) => {
    const traced = traceOnDriver(["ze-capture", "many"], { settings: { JUNK: 1, ...settings } });
    expectDriversTimes(traced);
    expect(traced.losses).toEqual({});
  });

  test("devices of one name have their own rows and clocks", () => {
    const traced = traceOnDriver(["ze-scenarios", "every-device"], { settings: { DEVICES: 2, SUBDEVICES: 2 } });
    expectDriversTimes(traced);
    const positions = traced.report.devices.map(({ position }) => position);
    expect(positions).toEqual(["0.0", "0.0.0", "0.0.1", "0.1", "0.1.0", "0.1.1"]);
    expect(new Set(traced.report.clocks.map(({ offsetNs }) => BigInt(offsetNs) / 1_000_000_000n)).size).toBe(6);
  });

  // The capture reads the cycle counter, so idle time must really pass: 23 bits wrap every 437 ms.
  const period = 2 ** 23;
  test.each([0, 1])("a kernel spans a wrap, and the next comes periods later (CLOCK_FAILS=%i)", (CLOCK_FAILS) => {
    const settings = { KERNEL_BITS: 23, DEVICE_BITS: 24, START_TICKS: period - 2e6, FIRST_KERNEL_TICKS: period - 100 };
    const traced = traceOnDriver(["ze-capture", "slow"], {
      settings: { ...settings, CLOCK_FAILS },
      env: { IDLE: "1400000" },
    });
    expectDriversTimes(traced);
    expect(timedCommands(traced.folder)[0]).toMatchObject({ endTicks: 50n, runningNs: 7812 });
  });

  test("whole wraps in a kernel that was not waited for make it doubtful, or untimed in a summary", () => {
    const options = { settings: { KERNEL_BITS: 22 }, env: { TICKS: String(period + 1000), PAUSE: "600000" } };
    expect(commandRow(traceOnDriver(["ze-capture", "slow"], options).report, "first").doubtful).toBe(1);
    const { report, losses } = traceOnDriver(["ze-capture", "slow"], { ...options, flags: ["--summary"] });
    expect([commandRow(report, "first").timed, losses]).toMatchObject([0, { "wrap-in-totals": expect.any(Number) }]);
  });
});

// The habits of Intel's driver: first that the test driver has them, and then that the capture is not caught by them.
import { describe, expect, test } from "vitest";
import { type DriverCommand, levelZeroProgram, loader, testDriver } from "../support/level-zero.js";
import {
  expectDriversTimes,
  type TraceOptions,
  timedCommands,
  traceOnDriver,
  withoutCopies,
} from "../support/level-zero-trace.js";
import { commandRow, queuescope, run } from "../support/run.js";

const TIMESTAMP_POOL = "5";
const spinsIn = (record: DriverCommand[]) => record.filter(({ kind }) => kind === "spin").length;

function runBare([program, ...args]: string[], { settings, env }: TraceOptions = {}) {
  const driver = testDriver(settings);
  const result = run([levelZeroProgram(program), ...args], { env: { ...driver.env, ...env } });
  return { ...result, record: driver.record() };
}

/** The traced program prints what the bare one does, and its queries block no more often. */
function traceLikeBare(command: string[], options: TraceOptions = {}) {
  const bare = runBare(command, options);
  const traced = traceOnDriver(command, { ...options, settings: { STRICT_SIGNALS: 0, ...options.settings } });
  expect([bare.status, traced.status, traced.stdout], bare.stderr + traced.stderr).toEqual([0, 0, bare.stdout]);
  expect(spinsIn(traced.record)).toBeLessThanOrEqual(spinsIn(bare.record));
  return traced;
}

function expectAllTimed(command: string[], options: TraceOptions = {}) {
  const traced = traceLikeBare(command, options);
  expect(traced.losses).toEqual({});
  expectDriversTimes(traced);
  return traced;
}

const releases = [
  { settings: { RELEASE: 2452 }, spins: 0 },
  { settings: { RELEASE: 2509 }, spins: 2 },
  { settings: { RELEASE: 2527 }, spins: 3 },
  { settings: { RELEASE: 2631 }, spins: 2 },
  { settings: { CONVERTS_EVENTS: 0 }, spins: 0 },
];

describe(`events that the driver converts, on ${loader.name}`, () => {
  test.each(releases)("with $settings, $spins of three questions spin", ({ settings, spins }) => {
    expect(spinsIn(runBare(["ze-intel", "questions"], { settings }).record)).toBe(spins);
  });

  test.each(releases.slice(1))("with $settings, nothing waits for a list that is held back", ({ settings }) => {
    const { record, stdout } = expectAllTimed(["ze-intel", "held-back"], { settings });
    expect([spinsIn(record), stdout]).toEqual([0, "1 1\n".repeat(3)]);
  });

  test("a program that asked for timestamps is timed without a spin", () => {
    expect(spinsIn(expectAllTimed(["ze-intel", "questions"]).record)).toBe(0);
  });

  test("a query that lasts until the kernel ends gives that kernel's stamps", () => {
    expect(expectAllTimed(["ze-intel", "query-at-once"], { settings: { SPIN_MS: 20_000 } }).stdout).toBe("192000\n");
  });

  test.each([
    { settings: {}, env: {}, round: "1 1\n1\n" },
    { settings: { CONVERTS_EVENTS: 0 }, env: { TIMEOUT: "20000000000" }, round: "0 0\n0\n" },
  ])("with $settings, waits for an event that is never reset end when they do bare", ({ round, ...options }) => {
    expect(expectAllTimed(["ze-intel", "never-reset"], options).stdout).toBe(`${round.repeat(3)}1 1\n`);
  });

  test("a regular list waits for ever for a converted event with timestamps", () => {
    const env = { POOL: TIMESTAMP_POOL, TIMEOUT: "50000000" };
    expect(runBare(["ze-intel", "regular-waiter"], { env }).stdout).toBe("1\n");
  });

  test.each([{}, { BY_EXTENSION: "1" }])("timestamps that were added do not hang it: %j", (env) => {
    const traced = traceLikeBare(["ze-intel", "regular-waiter"], { env });
    expect(traced.stdout).toBe("0\n");
    expectDriversTimes(traced);
  });
});

describe(`resets by an immediate list on ${loader.name}`, () => {
  // There is room for 48 copies of stamps beside the three lists, and there are 400 resets.
  const settings = { MEMORY_MB: 6 };
  test.each([{}, { FLAGS: "2", POOL: TIMESTAMP_POOL }, { FRESH: "1" }, { TWO_LISTS: "1", FRESH: "1" }])(
    "device memory stays flat, and every launch is timed: %j",
    (env) => expect(expectAllTimed(["ze-intel", "resets"], { settings, env }).status).toBe(0),
  );
});

describe(`devices on ${loader.name}`, () => {
  test("copies that the host performs are on the clock of their own device", () => {
    const { record } = expectAllTimed(["ze-intel", "host-copies"], { settings: { DEVICES: 2 } });
    expect(record.filter(({ name }) => name === "M2D").map(({ device }) => device)).toEqual([0, 0, 1, 1]);
  });

  test("an NPU gets nothing of ours, and its commands are counted", () => {
    const options = { settings: { NPU: 0 } };
    const { record, report, losses } = traceLikeBare(["ze-intel", "untimed"], options);
    expect(record.map(({ kind, isStamped }) => `${kind} ${isStamped}`)).toEqual([
      "kernel false",
      "kernel false",
      "reset false",
    ]);
    expect([commandRow(report, "inference").count, losses]).toEqual([2, { "no-stamps": 2 }]);
  });

  test("a kernel's printf appears at the same wait as it does bare", () => {
    expect(expectAllTimed(["ze-intel", "printing"]).stdout.split("\n")).toEqual([
      ...["after other waits", "after the polls", "printing by counter", "after the counter"],
      ...["printing earlier", "after the later launches", "printing by event", "after the event"],
      ...["printing in a list", "after the list", ""],
    ]);
  });
});

describe(`replays without a wait on ${loader.name}`, () => {
  const settings = { ALLOW_REEXECUTE: 1 };
  test.each([
    ["on-queue", {}],
    ["on-queue", { RACING: "1", COUNT: "300" }],
    ["on-queue", { ZE_ENABLE_LOADER_INTERCEPT: "1" }],
    ["in-one-call", {}],
    ...(loader.modern ? [["on-immediate-list", {}]] : []),
  ])("%s %j has the driver's times", (name: string, env) => {
    const traced = traceLikeBare(["ze-replays", name], { settings, env });
    expect(traced.losses).toEqual({});
    expectDriversTimes(withoutCopies(traced));
  });

  const lengths = { bare: 100, kept: 200, first: 300, second: 301 };
  function expectRightOrCounted({ folder, report, losses }: ReturnType<typeof traceOnDriver>, count: number) {
    const timed = timedCommands(folder);
    for (const { name, startTicks, endTicks } of timed) expect(Number(endTicks - startTicks)).toBe(lengths[name]);
    expect(report.commands.map((row) => row.count)).toEqual(Array(4).fill(count));
    expect(timed.length + Object.values(losses).reduce((sum, lost) => sum + lost)).toBe(4 * count);
    return timed.length;
  }

  test("memory for a very deep backlog is bounded, and the rest is counted", () => {
    const options = { settings: { ...settings, MEMORY_MB: 1100 }, env: { COUNT: "1100" } };
    expect(expectRightOrCounted(traceLikeBare(["ze-replays", "on-queue"], options), 2200)).toBeGreaterThan(8000);
  });

  test("where the driver refuses one, no time is wrong and later ones are timed", () => {
    const traced = traceLikeBare(["ze-replays", "refused"], { settings: { SURVIVE_MISUSE: 1 } });
    expect(expectRightOrCounted(traced, 2)).toBeGreaterThanOrEqual(3);
  });
});

describe(`graphs on ${loader.name}`, () => {
  test.each([
    ["pointers", "Exp", {}],
    ["pointers", "Exp", { INTO_GRAPH: "1" }],
    ["pointers", "Exp", { ZE_ENABLE_LOADER_INTERCEPT: "1" }],
    ...(loader.modern ? [{}, { INTO_GRAPH: "1" }].map((env) => ["loader", "Ext", env]) : []),
  ])("through %s (%s, %j), each replay counts once and changes no other time", (way: string, family, env) => {
    const settings = { RELEASE: way === "pointers" ? 2531 : 2631 };
    const traced = traceLikeBare(["ze-graphs", way], { env, settings });
    expect([traced.stdout, traced.losses]).toEqual(["3000\n", {}]);
    const captured = traced.record.filter(({ name }) => name === "captured");
    // Only the program's own two events are in the graph.
    expect(captured.map(({ isStamped }) => isStamped)).toEqual(Array(3).fill([true, false, true, false]).flat());
    const outside = traced.record.filter(({ kind, name }) => kind === "lists" || (name && name !== "captured"));
    const timed = timedCommands(traced.folder).filter(({ kind }) => kind !== "sync");
    expect(timed.map(({ name, startTicks, endTicks }) => [name, endTicks - startTicks])).toEqual(
      outside.map(({ name, startTicks, endTicks }) => [
        name || `zeCommandListAppendGraph${family}`,
        endTicks - startTicks,
      ]),
    );
    expect(timed).toHaveLength(9);
  });
});

describe(`changing lists and memory on ${loader.name}`, () => {
  test.each(["virtual-memory", "ipc-memory"])("%s is the device's while it is mapped", (name) => {
    const { transfers } = expectAllTimed(["ze-changes", name]).report;
    expect(Object.fromEntries(transfers.map(({ direction, bytes }) => [direction, bytes]))).toEqual({
      "host-to-device": 100,
      "host-to-host": 7,
    });
  });

  test("an image counts with its planes and its mipmaps", () => {
    const { leaks } = traceLikeBare(["ze-changes", "images"]).report;
    expect(leaks.find(({ type }) => type === "image").bytes).toBe(128 * 1.5 + (128 + 32 + 16) * 4);
  });

  if (loader.modern) {
    test("a mutable list's launch is counted as what it has become, and leaves its stamps to no other", () => {
      const { folder, report, losses } = traceLikeBare(["ze-changes", "mutated"]);
      const counts = ["fixed", "original", "changed"].map((name) => commandRow(report, name).count);
      expect([counts, losses]).toEqual([[2, 1, 1], { "changeable-list": 4 }]);
      expect(queuescope(["log", folder]).stdout).toMatch(/changed .* global 40x6, local 8x2/);
      expect(commandRow(report, "bystander")).toMatchObject({ timed: 1, totalNs: 15_625 });
    });

    test("a clone's launches are counted", () => {
      const { report, losses } = traceLikeBare(["ze-changes", "cloned"]);
      expect([commandRow(report, "cloned").count, losses]).toEqual([2, { "changeable-list": 2 }]);
    });
  }
});

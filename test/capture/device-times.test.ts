// What only a scripted driver can show: exact stamps, bad stamps, and clocks that drift.
import { describe, expect, test } from "vitest";
import { StampState } from "../../src/model/commands/times.js";
import { openclProgram } from "../support/compile.js";
import { lossesOf } from "../support/limits.js";
import { modelOf } from "../support/model.js";
import { commandRow, profile, queuescope } from "../support/run.js";
import { type FiveStamps, type Script, scriptedOpencl } from "../support/scripted-opencl.js";

function trace(script: Script, steps: string[], flags: string[] = []) {
  const driver = scriptedOpencl(script);
  const result = profile([openclProgram("scripted-work"), ...steps], { env: driver.env, flags });
  expect(result.status, result.stderr).toBe(0);
  return { ...result, records: driver.records() };
}

const fromStart = (afterStartNs: number) => ({ afterStartNs });
const bothModes = [
  { mode: "the timeline", flags: [] },
  { mode: "totals", flags: ["--summary"] },
];

describe.each(bothModes)("from $mode", ({ flags }) => {
  test("the five stages are the driver's own, above 2^53 and whatever resolution it claims", () => {
    const script = { devices: [{ epochNs: 2n ** 63n + 1n }], childrenNs: 7001, claimedResolutionNs: 80 };
    const { report, records } = trace(script, ["work:100:5"], flags);
    const sum = (from: number, to: number) =>
      records.reduce((all, { stamps }) => all + Number(stamps[to] - stamps[from]), 0);
    const stage = (from: number, to: number) => ({ count: 5, totalNs: sum(from, to), derived: 0 });
    const stages = {
      queued: stage(0, 1),
      submitted: stage(1, 2),
      running: stage(2, 3),
      children: stage(3, 4),
      untilStart: stage(0, 2),
    };
    expect(commandRow(report, "work")).toMatchObject({ timed: 5, totalNs: 500_000 + 5 * 7001, stages });
    expect(stages.children.totalNs).toBe(5 * 7001);
    expect(report.queues).toMatchObject([{ stages }]);
    expect(report.functions.find(({ name }) => name === "clFinish")?.backend).toBe("GPU");
    expect(report.losses).toEqual([]);
  });

  test("without COMPLETE, it is derived as END", () => {
    const { report } = trace({ version: "1.2" }, ["work:10:2"], flags);
    expect(commandRow(report, "work").stages.children).toEqual({ count: 2, totalNs: 0, derived: 2 });
    expect(report.losses).toEqual([]);
  });

  test("durations of 0, 1 and 5 ns count", () => {
    const lasting = (ns: number): FiveStamps => [null, null, fromStart(0), fromStart(ns), fromStart(ns)];
    const script = { devices: [{ epochNs: 2n ** 62n }], stamps: { brief: [lasting(0), lasting(5), lasting(1)] } };
    expect(commandRow(trace(script, ["brief:1:3"], flags).report, "brief")).toMatchObject({
      timed: 3,
      totalNs: 6,
      minNs: 0,
      maxNs: 5,
    });
  });

  test("bad durations are untimed, and do not stretch the timeline", () => {
    const ones = 2n ** 64n - 1n;
    const bad: FiveStamps[] = [
      [null, null, fromStart(0), fromStart(-1000), null],
      [0n, 0n, 0n, 0n, 0n],
      [0n, 1n, 2n, 3n, 3n],
      [ones, ones, ones, ones, ones],
      [null, null, null, fromStart(3600e9), fromStart(3600e9)],
    ];
    const { report } = trace({ stamps: { bad } }, ["good:10:8", "bad:10:5"], flags);
    expect(commandRow(report, "bad")).toMatchObject({ count: 5, timed: 0, totalNs: 0, minNs: null, unfinished: 0 });
    expect(commandRow(report, "good")).toMatchObject({ timed: 8, totalNs: 80_000, doubtful: 0 });
    expect(lossesOf(report)).toEqual({ "bad-stamps": 5 });
    expect(report.wallNs).toBeLessThan(3600e9);
  });

  test("failed and unfinished commands are told apart", () => {
    const { report } = trace({}, ["failure", "@0.0", "stuck"], flags);
    expect(commandRow(report, "failing")).toMatchObject({ count: 1, timed: 0, failed: 1, unfinished: 0 });
    expect(commandRow(report, "stuck")).toMatchObject({ count: 1, timed: 0, failed: 0, unfinished: 1 });
    expect(lossesOf(report)).toEqual({ "failed-commands": 1, "unfinished-commands": 1 });
  });
});

test("a SUBMIT after START is flagged, and the raw values are kept", () => {
  const stamps: FiveStamps = [
    9230171918039386n,
    9230171919039386n,
    9230171918702511n,
    9230171918713761n,
    9230171918713761n,
  ];
  const { report, folder } = trace({ stamps: { odd: [stamps] } }, ["odd:2000"]);
  const row = commandRow(report, "odd");
  expect(row).toMatchObject({ timed: 1, totalNs: 11250 });
  expect(row.stages).toMatchObject({ queued: { count: 0 }, submitted: { count: 0 }, untilStart: { totalNs: 663125 } });
  expect(lossesOf(report)).toEqual({ "flagged-stamps": 1 });
  const { measured, unordered } = StampState;
  expect(modelOf(folder).commands).toMatchObject([
    { stamps, stampStates: [measured, unordered, measured, measured, measured] },
  ]);
});

test("the same stamps for every command are no times", () => {
  const { report } = trace({ stamps: { "*": [[1000n, 2000n, 3000n, 4000n, 4000n]] } }, ["work:10:3"]);
  expect(commandRow(report, "work").timed).toBe(0);
  expect(report.clocks).toMatchObject([{ method: "none", errorBoundNs: null }]);
});

test("a stamp from another epoch keeps its length, is doubted, and stays in its window", () => {
  const far = 2n ** 60n;
  const { report, folder } = trace({ stamps: { stray: [[far, far, far, far + 9n, far + 9n]] } }, [
    "work:10:5",
    "stray:10",
    "work:10:5",
  ]);
  expect(commandRow(report, "stray")).toMatchObject({ totalNs: 9, doubtful: 1 });
  expect(commandRow(report, "work").doubtful).toBe(0);
  const stray = modelOf(folder).commands[5];
  expect(stray.startNs).toBeGreaterThanOrEqual(stray.callStartNs);
  expect(stray.endNs).toBeLessThanOrEqual(stray.seenNs);
});

test("user events are not commands", () => {
  const { report } = trace({}, ["failure", "@0.0", "stuck"]);
  expect(report.commands).toHaveLength(2);
  expect(report.notes.map(({ message }) => message).join()).toContain("2 made, 1 set to an error, 1 never set");
});

test("a clock 41.67 times too slow gets a warning", () => {
  const { report, stderr } = trace({ devices: [{ slowdown: 41.67 }] }, ["work:5000:40"]);
  expect(report.notes.find(({ id }) => id === "wrong-clock-rate")?.message).toMatch(/41\.\d times too slow/);
  expect(commandRow(report, "work").doubtful).toBe(40);
  expect(stderr).toContain("too slow");
});

describe("every command is placed within the stated bound of when it really ran", () => {
  const steps = Array.from({ length: 6 }, () => ["work:200:30", "~150000"]).flat();

  test.each([
    { timers: "work", method: "timer" },
    { timers: "stall", method: "timer" },
    { timers: "unsupported", method: "events" },
    { timers: "other-epoch", method: "events" },
  ] as const)("at 100 ppm, with timer calls: $timers", ({ timers, method }) => {
    const { report, folder, records } = trace(
      { devices: [{ driftPpm: 100, epochNs: 18n * 10n ** 17n }], timers },
      steps,
    );
    const [clock] = report.clocks;
    expect(clock.method).toBe(method);
    // The cycle counter is tied to the host's clock only as well as the machine can read both. The drift comes to 90 µs.
    const boundNs = Number(clock.errorBoundNs) + 5000;
    const { commands, process } = modelOf(folder);
    expect(commands).toHaveLength(180);
    for (const [index, { startNs, endNs }] of commands.entries()) {
      const truth = (ns: bigint) => Number(ns - process.header.originRawNs);
      expect(Math.abs(startNs - truth(records[index].hostStartNs))).toBeLessThan(boundNs);
      expect(Math.abs(endNs - truth(records[index].hostEndNs))).toBeLessThan(boundNs);
    }
    const offsetNs = records[0].stamps[2] - records[0].hostStartNs;
    expect(Math.abs(Number(BigInt(String(clock.offsetNs)) - offsetNs))).toBeLessThan(boundNs);
  });
});

test("twins and sub-devices have rows and clocks of their own", () => {
  const script = { devices: [{ epochNs: 10n ** 12n }, { epochNs: 10n ** 15n }], subDeviceSkewNs: 10n ** 10n };
  const { report } = trace(script, ["work:10:3", "@0.1", "work:20:3", "@0.1.0", "work:30:3", "@0.1.1", "work:40:3"]);
  const position = (device: number) => report.devices[device].position;
  const totals = Object.fromEntries(report.commands.map(({ device, totalNs }) => [position(device), totalNs]));
  expect(totals).toEqual({ "0.0": 30_000, "0.1": 60_000, "0.1.0": 90_000, "0.1.1": 120_000 });
  const offsets = Object.fromEntries(report.clocks.map(({ device, offsetNs }) => [position(device), Number(offsetNs)]));
  expect((offsets["0.1"] - offsets["0.0"]) / 1e9).toBeCloseTo(999_000, 0);
  expect((offsets["0.1.1"] - offsets["0.1.0"]) / 1e9).toBeCloseTo(10, 0);
  expect(report.losses).toEqual([]);
});

test("calls go to the backend of their device, and PTI's GPU table follows the CPU's", () => {
  const devices = [{ type: "gpu" }, { type: "cpu" }, { type: "accelerator" }] as const;
  const { report, folder } = trace({ devices: [...devices] }, ["a:1", "@0.1", "b:1:2", "@0.2", "c:1:3"]);
  const finishes = report.functions
    .filter(({ name }) => name === "clFinish")
    .map(({ backend, calls }) => [backend, calls]);
  expect(Object.fromEntries(finishes)).toEqual({ GPU: 1, CPU: 2, ACCELERATOR: 3 });
  expect(queuescope(["report", folder, "--format", "pti"]).stdout).toMatch(/== CPU Backend: ==.*== GPU Backend: ==/s);
});

test("an extension function reaches its own platform, and an unknown one works and is listed", () => {
  const { report, stdout } = trace({ platforms: 2 }, ["usm", "unknown", "@1.0", "usm", "unknown", "@0.0", "usm"]);
  expect(stdout).toBe("3\n1003\n");
  const copies = report.commands.map(({ device, count }) => [report.devices[device].position, count]);
  expect(Object.fromEntries(copies)).toEqual({ "0.0": 2, "1.0": 1 });
  expect(report.losses).toMatchObject([
    { reason: "untraced-extension", count: 1, message: expect.stringContaining("clScriptedAddTEST") },
  ]);
});

test("hostile names are stored whole, and found as stored or demangled", () => {
  const mangled = `_Z${"4096"}${"k".repeat(4096)}Pf`;
  const hostile = '=cmd|"a,b"</script>\u001b[31m\n\u202e';
  const { report, folder, stderr } = trace({}, [`${mangled}:1`, `${hostile}:1`, "_ZN5outer4gemmEPf:1"]);
  expect(report.commands.map(({ name }) => name).sort()).toEqual([hostile, mangled, "_ZN5outer4gemmEPf"].sort());
  expect(stderr).not.toContain("\u001b");
  expect(Math.max(...stderr.split("\n").map((line) => line.length))).toBeLessThan(200);
  for (const text of ["outer::gemm", "_ZN5outer"]) {
    expect(
      JSON.parse(queuescope(["report", folder, "--format", "json", "--kernel", text]).stdout).commands,
    ).toHaveLength(1);
  }
});

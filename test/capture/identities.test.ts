import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { RecordOptions } from "../../src/capture/record.js";
import { openTrace, summarize } from "../../src/index.js";
import { formatReport } from "../../src/output/formats.js";
import { shareableReport } from "../../src/output/private-text.js";
import { TraceEvents } from "../../src/read/events.js";
import { pageableTransfers } from "../../src/report/findings/pageable-transfers.js";
import { Scene } from "../../src/report/findings/scene.js";
import type { Report } from "../../src/report/report.js";
import { openclProgram } from "../support/compile.js";
import { unpackFixture } from "../support/fixture.js";
import { levelZeroProgram, testDriver } from "../support/level-zero.js";
import { traced, traceFiles } from "../support/limits.js";
import { entriesOf, textsOf } from "../support/log.js";
import { modelOf } from "../support/model.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

async function succeeding(command: string[], options: RecordOptions) {
  const result = await traced(command, options);
  expect(result.exitCode, result.stderr).toBe(0);
  return result;
}

const onOpencl = (scenario: string, options: RecordOptions) =>
  succeeding([openclProgram("identities", ["-O0"]), ...scenario.split(" ")], options);
const scripted = (scenario: string, script: Script = {}, options: RecordOptions = {}) =>
  onOpencl(scenario, { ...options, env: scriptedOpencl(script).env });
const onLevelZero = (scenario: string, options: RecordOptions = {}) =>
  succeeding([levelZeroProgram("ze-identities"), scenario], { ...options, env: testDriver().env });

const launchesByVariant = ({ commands }: Report) =>
  Object.fromEntries(commands.flatMap(({ kind, variant, count }) => (kind === "kernel" ? [[variant, count]] : [])));
const idsOf = ({ findings }: Report) => findings.map(({ id }) => id);
const repeatedBuilds = (folder: string) => {
  const { fingerprints } = modelOf(folder).process.programs;
  return fingerprints.size - new Set(fingerprints.values()).size;
};

function query(folder: string, text: string) {
  const { stdout, stderr, status } = queuescope(["sql", folder, text, "--format", "csv"]);
  expect(status, stderr).toBe(0);
  return stdout.trim().split(/\r?\n/).slice(1);
}

/** By its bytes: each transfer's direction, whether its host side is pinned, and the size of its buffer. */
const endsIn = (folder: string) =>
  query(
    folder,
    "select c.bytes, direction, is_pinned, b.bytes from commands c join buffers b using (process, buffer) where c.bytes < 99 order by 1",
  );

describe("a kernel is its name and its program", () => {
  const variants = { "-DN=1": 4, "-DN=2": 2, "-DN=3": 3, "-DN=2 TILE=8": 5 };

  test("options and macros tell variants apart, through clones, rebuilds and callbacks", async () => {
    const { report, folder } = await scripted("options");
    expect(launchesByVariant(report)).toEqual(variants);
    expect(new Set(report.commands.map(({ program }) => program)).size).toBe(4);
    expect(report.builds?.find(({ variant }) => variant === "-DN=1")).toMatchObject({ count: 2, kernels: ["work"] });
    expect(repeatedBuilds(folder)).toBe(1);
    expect(formatReport(report, "text", { width: 120 })).toMatch(
      /\n {2}work +14 .*\n {4}-DN=2 TILE=8 +5 .*\n {4}-DN=1 +4 /,
    );
    expect(JSON.stringify(shareableReport(report))).not.toMatch(/DN=|TILE/);
    expect(readFileSync(traceFiles(folder)[0], "latin1")).not.toContain("5ec2e7");
    const joined = `select variant, count(*), any_value(calls.function), bool_and(calls.start_ns = enqueue_ns) from commands
      join kernels using (process, kernel, program) join programs using (process, program) join calls using (process, call) group by 1 order by 2`;
    expect(query(folder, joined)).toEqual(
      ["-DN=2,2", "-DN=3,3", "-DN=1,4", "-DN=2 TILE=8,5"].map((row) =>
        expect.stringContaining(`${row},clEnqueueNDRangeKernel,true`),
      ),
    );
  });

  test("running totals keep them apart", async () => {
    expect(launchesByVariant((await scripted("options", {}, { summary: true })).report)).toEqual(variants);
  });

  test("headers count, also through a link", async () => {
    const { report, folder } = await onOpencl("headers", { env: pocl.env });
    expect(launchesByVariant(report)).toEqual({ "build 1": 3, "build 2": 2 });
    expect(report.builds?.map(({ kernels }) => kernels)).toEqual(Array(4).fill(["work"]));
    expect(repeatedBuilds(folder)).toBe(2);
  });

  test("a rare variant is timed in full under --sample", async () => {
    const { report } = await scripted("uneven", {}, { sample: 20 });
    const [common, rare] = report.commands.toSorted((a, b) => b.count - a.count);
    expect(common.timed).toBeLessThan(100);
    expect([rare.count, rare.timed, rare.estimate]).toEqual([3, 3, undefined]);
  });

  test("Level Zero's constants count at their whole width", async () => {
    const { report, folder } = await onLevelZero("variants", { args: true });
    expect(launchesByVariant(report)).toEqual({
      "-O2 constant#7=5": 4,
      "-O2 constant#7=4294967301": 2,
      "-O0 constant#7=5": 3,
    });
    expect(repeatedBuilds(folder)).toBe(1);
    const launches = entriesOf(folder).filter(
      (entry) => entry.function === "zeCommandListAppendLaunchKernel" && entry.type === "call",
    );
    expect(launches.slice(0, 2).map((entry) => entry.kernelArguments)).toEqual([
      { arg0: 100 },
      { arg0: 200, arg1: "local[4096]" },
    ]);
  });

  test("older traces leave these facts unknown", () => {
    const report = summarize(unpackFixture("both-apis-v2", scratchFolder()));
    expect(new Set(report.commands.flatMap(({ program, variant }) => [program, variant]))).toEqual(new Set([null]));
    expect([report.buffers, report.devices[0].isDiscrete, report.devices[0].computeUnits]).toEqual([null, null, null]);
  });
});

describe("a launch's arguments", () => {
  test("count in its local memory, and are logged by name", async () => {
    const { report, folder, lines } = await onOpencl("arguments", { env: pocl.env, args: true });
    expect(report.kernels).toMatchObject([{ localBytes: Number(lines[0]) }]);
    expect(Number(lines[0])).toBeGreaterThanOrEqual(16384);
    expect(entriesOf(folder).flatMap((entry) => (entry.type === "command" ? entry.kernelArguments : []))).toEqual([
      { out: "mem#1", tile: "local[16384]", scale: 2 },
      { out: "mem#1", tile: "local[8192]", scale: 1 },
    ]);
  });

  test("count in Level Zero's local memory", async () => {
    const [first, second] =
      (await onLevelZero("variants")).report.kernels?.toSorted((a, b) => Number(b.localBytes) - Number(a.localBytes)) ??
      [];
    expect([first.variant, Number(first.localBytes) - Number(second.localBytes)]).toEqual([
      "-O2 constant#7=4294967301",
      4096,
    ]);
  });
});

describe("a kernel's children", () => {
  const childrenNs = 20e6;

  test("are device work, and START to END stays", async () => {
    const { report, folder } = await scripted("headers", { childrenNs });
    const [row] = report.commands;
    expect([row.stages.running.totalNs, row.totalNs, row.p50Ns]).toEqual([
      3000,
      3 * childrenNs + 3000,
      childrenNs + 1000,
    ]);
    expect(Number(report.breakdown?.kernelsNs) / (5 * childrenNs)).toBeCloseTo(1, 1);
    expect(report.deviceUsage[0].busyNs / (5 * childrenNs)).toBeCloseTo(1, 1);
    expect(idsOf(report)).not.toContain("sync-per-launch");
    expect(textsOf(folder)).toContainEqual(expect.stringMatching(/^command#1 work.* children ran for 20.0 ms/));
    const [command] = openTrace(folder).commands();
    expect(command.durationNs).toBe(1000);
    expect(Number(command.endNs) - Number(command.startNs)).toBeLessThan(childrenNs / 100);
  });

  test("are in the running totals", async () => {
    const { report } = await scripted("headers", { childrenNs }, { summary: true });
    expect(report.commands[0]).toMatchObject({ totalNs: 3 * childrenNs + 3000, maxNs: childrenNs + 1000 });
    expect(report.losses).toEqual([]);
  });
});

describe("a transfer", () => {
  test("goes by where its ends live", async () => {
    expect(endsIn((await onOpencl("ends", { env: pocl.env })).folder)).toEqual([
      "1,host-to-device,false,8192",
      "2,host-to-host,,65536",
      "3,host-to-device,true,8192",
      "4,device-to-host,true,32768",
      "5,device-to-device,,32768",
      "6,device-to-host,true,32768",
      "7,host-to-device,false,32768",
      "8,host-to-device,,8192",
      "9,host-to-device,false,8192",
      "10,fill,,32768",
    ]);
    expect(endsIn((await onLevelZero("ends")).folder)).toEqual([
      "1,host-to-device,false,2048",
      "2,device-to-host,true,2048",
      "3,host-to-host,,1024",
    ]);
  });

  const createdIn = ({ buffers }: Report) =>
    buffers
      ?.flatMap(({ timedByCall, name, buffers, eachBytes }) => (timedByCall ? [[name, buffers, eachBytes]] : []))
      .sort();

  test("at creation is timed by its call", async () => {
    const { report, folder } = await scripted("creation", {}, { hashTransfers: true });
    const calls = [...openTrace(folder).calls()].filter((call) => call.function === "clCreateBuffer").slice(1, 8);
    const totalNs = calls.reduce((sum, call) => sum + call.durationNs, 0);
    expect(report.commands.find(({ timedByCall }) => timedByCall)).toMatchObject({
      direction: "host-to-device",
      timed: 7,
      bytes: 5 * 2 ** 20 + 2048,
      totalNs,
    });
    expect(report.breakdown?.transfersNs).toBeGreaterThanOrEqual(totalNs);
    expect(report.queues).toMatchObject([{ queue: 1, count: 6 }]);
    expect(report.buffers?.filter(({ eachBytes }) => eachBytes === 2048)).toMatchObject([
      { name: "buffer 5", buffers: 5 },
    ]);
    expect([report.uploads?.repeated.count, report.losses]).toEqual([4, []]);
    expect(createdIn(report)).toEqual([
      ["buffer 2", 5, 2 ** 20],
      ["buffer 3", 1, 1024],
      ["buffer 4", 1, 1024],
    ]);
  });

  test("at creation is in the running totals", async () => {
    const { report } = await scripted("creation", {}, { summary: true });
    const row = report.commands.find(({ timedByCall }) => timedByCall);
    const callsNs = Number(report.functions.find(({ name }) => name === "clCreateBuffer")?.totalNs);
    expect(row?.timed).toBe(7);
    expect(row?.totalNs).toBeLessThanOrEqual(callsNs);
    expect([report.queues.length, report.losses]).toEqual([1, []]);
  });

  test("counts buffers of one size from one place together", async () => {
    const { report } = await scripted("creation", {}, { stacks: true });
    expect(createdIn(report)).toEqual([
      ["buffer 2", 5, 2 ** 20],
      ["buffer 3", 2, 1024],
    ]);
    expect(report.buffers?.[0].callSite?.file).toMatch(/identities\.c$/);
  });
});

describe("pageable-transfers", () => {
  test("promises the difference to pinned memory's rate", async () => {
    const { folder, report } = await scripted("copies 30 0");
    const events = new TraceEvents([folder], {});
    const [found] = pageableTransfers.observe?.(new Scene(events.load(events.processes[0]))) ?? [];
    expect(pageableTransfers.describe(found).message).toMatch(
      /^30 large copies of buffer 2 \(16.0 MiB\) moved 480 MiB/,
    );
    // The driver moves 10 bytes a nanosecond.
    expect(found.savingNs / (480 * 2 ** 20 * (1 / 10 - 1 / 24))).toBeCloseTo(1, 1);
    // On a slow machine the driver's real copying makes that too small a share of the run to report.
    if (found.savingNs > report.wallNs * pageableTransfers.leastShare)
      expect(idsOf(report)).toContain("pageable-transfers");
  });

  test.each([
    ["pinned memory", "copies 0 30", "gpu"],
    ["pinned copies that are no faster", "copies 30 2", "gpu"],
    ["a device in the host's memory", "copies 30 0", "cpu"],
  ] as const)("is silent about %s", async (_, scenario, type) => {
    expect(idsOf((await scripted(scenario, { devices: [{ type }] })).report)).not.toContain("pageable-transfers");
  });
});

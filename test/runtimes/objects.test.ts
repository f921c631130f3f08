import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { RecordOptions } from "../../src/capture/record.js";
import { judgedUploads } from "../../src/model/objects/uploads.js";
import type { CallSite } from "../../src/model/terms.js";
import { UploadCode } from "../../src/model/vocabulary.js";
import { formatReport } from "../../src/output/formats.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { formatDuration } from "../../src/text/units.js";
import { compile } from "../support/compile.js";
import { unpackFixture } from "../support/fixture.js";
import { levelZeroProgram, testDriver } from "../support/level-zero.js";
import { lossesOf, quietDriver, traceBytes, traced } from "../support/limits.js";
import { modelOf } from "../support/model.js";
import { root, scratchFolder } from "../support/paths.js";
import { runtimes, timedRuntimes } from "../support/runtimes.js";

const KIB = 1024;
const source = "test/programs/objects/opencl.c";

async function onOpencl(scenarios: string[], options: RecordOptions) {
  const library = compile("test/programs/objects/late-release.c", { flags: ["-shared", "-fPIC", "-lOpenCL"] });
  const program = compile(source, { flags: ["-O0", library, "-lOpenCL", "-ldl"] });
  const result = await traced([program, ...scenarios], options);
  if (!scenarios.includes("crashes")) expect(result.exitCode, result.stderr).toBe(0);
  return result;
}

async function onLevelZero(scenario: string, options: RecordOptions = {}) {
  const env = { ...testDriver().env, ...options.env };
  const result = await traced([levelZeroProgram("ze-objects"), scenario], { ...options, env });
  expect(result.exitCode, result.stderr).toBe(0);
  return result;
}

const sourceLines = readFileSync(join(root, source), "utf8").split("\n");
const commentAt = (site: CallSite | null) => site?.line && sourceLines[site.line - 1].split("// ")[1];
const leaksOf = ({ leaks }: Report) => leaks?.map(({ type, count, bytes }) => [type, count, bytes]);
const noteIds = ({ notes }: Report) => notes.map(({ id }) => id);

/** By size in KiB, the verdict on the last upload of that size. */
function verdictsIn(folder: string) {
  const { process } = modelOf(folder);
  const words = Object.keys(UploadCode);
  return Object.fromEntries(
    [...judgedUploads(process)].map(([row, code]) => [process.commands.bytes.at(row) / KIB, words[code]]),
  );
}

const leftByMemory = [
  ["buffer", 1, 200 * KIB],
  ["event", 5, null],
  ["queue", 1, null],
];

describe.each(runtimes)("$name", ({ env }) => {
  test("failed calls, builds and kernels are reported, and programs saved", async () => {
    const { report, lines, folder } = await onOpencl(["builds"], {
      env,
      stacks: true,
      savePrograms: true,
      hashTransfers: true,
    });
    expect(report.errors[0]).toMatchObject({
      name: "clCreateBuffer",
      error: "CL_INVALID_BUFFER_SIZE",
      code: -61,
      count: 3,
    });
    expect(report.errors).toContainEqual(
      expect.objectContaining({ name: "clCreateBuffer", error: "CL_INVALID_HOST_PTR", count: 1 }),
    );
    expect(report.errors).toHaveLength(9);

    const [failed, built, ...others] = report.builds ?? [];
    expect(others).toEqual([]);
    expect(failed).toMatchObject({ error: "CL_BUILD_PROGRAM_FAILURE", log: expect.stringContaining("no_such_name") });
    expect(failed.options).toBe(`-DLONG=${"x".repeat(4089)}… [cut]`);
    expect(commentAt(failed.callSite)).toBe("failed build");
    expect(formatReport(report, "text")).toMatch(
      /Failed build: clBuildProgram gave CL_BUILD_PROGRAM_FAILURE.*no_such_name/s,
    );
    expect(built).toMatchObject({ options: "-DTILE=16", count: 2, error: null, log: null });
    const buildNs = report.functions
      .filter(({ name }) => name === "clBuildProgram")
      .find(({ calls }) => calls >= 3)?.totalNs;
    expect((built.totalNs + failed.totalNs) / Number(buildNs)).toBeCloseTo(1, 2);

    const [input, binary] = built.files.map((file) => join(folder, file));
    expect(input).toBe(join(folder, "programs", `${built.sourceHash}.cl`));
    expect(readFileSync(input, "utf8")).toBe(lines[0]);
    expect(statSync(binary).size).toBeGreaterThan(100);
    expect(statSync(binary).mode & 0o777).toBe(0o600);

    const [maxWorkGroupSize, preferredMultiple, localBytes, privateBytes] = lines[1].split(" ").map(Number);
    expect(report.kernels).toMatchObject([
      {
        ...{
          name: "tiled",
          displayName: "tiled",
          device: 0,
          sourceHash: built.sourceHash,
          requiredWorkGroupSize: [4, 2, 1],
        },
        ...{ maxWorkGroupSize, preferredMultiple, localBytes, privateBytes, spillBytes: null },
      },
    ]);
    expect(report.functions.find(({ name }) => name === "clGetKernelWorkGroupInfo")?.calls).toBe(8);
  });
});

describe.each(timedRuntimes)("$name", ({ env }) => {
  test("the peak counts each byte once, and leaks are what is held after the last destructor", async () => {
    const { report, folder } = await onOpencl(["memory"], { env, stacks: true });
    const [device, host] = report.memory ?? [];
    expect(device).toMatchObject({ device: 0, allocations: 7, peakBytes: (1024 + 600 + 64) * KIB });
    expect(
      device.atPeak.map((group) => [group.type, group.count, group.bytes / KIB, commentAt(group.callSite)]),
    ).toEqual([
      ["buffer", 1, 1024, "parent"],
      ["buffer", 3, 600, "parts"],
      ["image", 1, 64, "image"],
    ]);
    expect(host).toMatchObject({ device: null, peakBytes: 300 * KIB });
    const [series, ...others] = modelOf(folder).process.allocations.memoryOverTime();
    expect(others).toEqual([]);
    expect([...series.bytes].map((bytes) => bytes / KIB)).toEqual([
      500, 0, 200, 400, 600, 1624, 1688, 664, 600, 400, 408, 208, 200,
    ]);
    expect(leaksOf(report)).toEqual(leftByMemory);
    expect(report.leaks?.map(({ callSite }) => commentAt(callSite))).toEqual(["parts", "events", "queue"]);
  });

  test("SVM counts until it is freed, by a call or by a command", async () => {
    const { report } = await onOpencl(["svm"], { env, apiOnly: true });
    expect(report.memory).toMatchObject([{ peakBytes: 96 * KIB, allocations: 3 }]);
    expect(leaksOf(report)).toEqual([
      ["SVM allocation", 1, 16 * KIB],
      ["queue", 1, null],
    ]);
  });

  test("an upload repeats only if nothing may have written there, and its data was ready", async () => {
    const { report, folder } = await onOpencl(["uploads"], { env, hashTransfers: true });
    expect(verdictsIn(folder)).toEqual({
      ...{ 1: "repeated", 2: "repeated", 3: "repeatedAfterKernel", 1024: "repeated", 10: "unknown", 11: "unknown" },
      ...Object.fromEntries([4, 5, 6, 7, 8, 9].map((size) => [size, "changed"])),
    });
    expect(report.uploads?.repeated).toMatchObject({ count: 501, bytes: (499 * 1024 + 3) * KIB });
    const finding = report.findings.find(({ id }) => id === "repeated-upload");
    expect(finding?.message).toContain("501 uploads sent 499 MiB");
    const runningNs = Number(report.uploads?.repeated.totalNs);
    expect(finding?.message).toContain(`which took ${formatDuration(runningNs)}.`);
    // Their calls and launches go too, and those take as long as the machine lets them.
    expect(finding?.costNs).toBeGreaterThan(runningNs * 0.95);
    expect(finding?.costNs).toBeLessThan(report.wallNs);
  });
});

describe("whatever is recorded", () => {
  const { env } = timedRuntimes[0];

  test("--summary has the leaks and a failed build's log, and says that it has no memory", async () => {
    const { report } = await onOpencl(["memory", "builds"], { env, summary: true });
    expect(leaksOf(report)).toEqual(leftByMemory);
    expect(report).toMatchObject({
      memory: null,
      uploads: null,
      builds: [{ log: expect.stringContaining("no_such_name") }],
    });
    expect(report.kernels).toHaveLength(1);
    expect(report.errors[0]).toMatchObject({ name: "clCreateBuffer", error: null, count: 4 });
    expect(noteIds(report)).toEqual(expect.arrayContaining(["memory-not-recorded", "builds-not-recorded"]));
  });

  test("a trace of version 1 says that it has none of this", () => {
    const report = summarize([unpackFixture("opencl-v1", scratchFolder())]);
    expect(report).toMatchObject({ builds: null, kernels: null, memory: null, leaks: null, uploads: null });
    expect(formatReport(report, "text")).toContain("Builds, kernels, memory and leaks were not recorded");
    expect(formatReport(report, "csv")).toContain("not-recorded,leaks");
  });

  test("memory and leaks stay right across a pause", async () => {
    const { report } = await onOpencl(["paused"], { env: quietDriver(), stacks: true });
    expect(report.memory).toMatchObject([{ peakBytes: 110 * KIB }]);
    expect(report.leaks?.[0]).toMatchObject({ type: "buffer", count: 1, bytes: 30 * KIB });
    expect(commentAt(report.leaks?.[0].callSite ?? null)).toBe("in a pause");
  });

  test("a forked child answers only for its own objects, and a killed process for none", async () => {
    const { report } = await onOpencl(["forks", "crashes"], { env: quietDriver() });
    expect(leaksOf(report)).toEqual([["buffer", 1, 2 * KIB]]);
    expect(report.notes).toContainEqual({
      id: "leaks-not-checked",
      severity: "info",
      message: expect.stringContaining("of 1 process "),
    });
  });

  test("saved programs count towards --max-size", async () => {
    const maxBytes = 1_000_000;
    const { report, folder } = await onOpencl(["sources"], { env: quietDriver(), savePrograms: true, maxBytes });
    const saved = readdirSync(join(folder, "programs")).map((name) => statSync(join(folder, "programs", name)).size);
    expect(saved.reduce((sum, bytes) => sum + bytes, traceBytes(folder))).toBeLessThanOrEqual(maxBytes);
    expect(lossesOf(report)["unsaved-programs"]).toBe(20 - saved.length);
    expect(saved.length).toBeGreaterThan(3);
  });
});

describe("Level Zero", () => {
  test.each([{}, { apiOnly: true }])("memory and leaks leave out our own, with %j", async (options) => {
    const { report } = await onLevelZero("memory", options);
    expect(report.memory).toMatchObject([
      {
        device: 0,
        allocations: 4,
        peakBytes: 664 * KIB,
        atPeak: ["device allocation", "shared allocation", "image"].map((type) => ({ type })),
      },
      { device: null, allocations: 1, peakBytes: 300 * KIB },
    ]);
    expect(leaksOf(report)).toEqual([
      ["device allocation", 1, 400 * KIB],
      ["context", 1, null],
      ["event", 1, null],
      ["event pool", 1, null],
    ]);
  });

  test("a failed build has the log that the program did not ask for, and a kernel its spills", async () => {
    const { report, folder } = await onLevelZero("builds", { savePrograms: true });
    const [failed, built] = report.builds ?? [];
    expect(failed).toMatchObject({
      error: "ZE_RESULT_ERROR_MODULE_BUILD_FAILURE",
      options: "-O3",
      files: [`programs/${failed.sourceHash}.spv`],
    });
    expect(failed.log).toBe(`${"error: no such name\n".padEnd(16384, "x")}… [cut]`);
    expect(built.files.map((file) => readFileSync(join(folder, file), "utf8"))).toEqual(["none", "native\0"]);
    expect(report.kernels).toMatchObject([
      { name: "spilling", localBytes: 512, privateBytes: 64, spillBytes: 96, maxWorkGroupSize: 256 },
    ]);
    const finding = report.findings.find(({ id }) => id === "work-group-size");
    expect(finding?.message).toContain("such as 4, where the device prefers multiples of 16, up to 256");
    expect(Number(finding?.costNs) / report.commands[0].totalNs).toBeCloseTo(0.75, 2);
  });

  test("a loader that wraps handles is not asked for a failed build's log", async () => {
    const { report } = await onLevelZero("builds", { env: { ZE_ENABLE_LOADER_INTERCEPT: "1" } });
    expect(report.builds?.[0]).toMatchObject({ error: "ZE_RESULT_ERROR_MODULE_BUILD_FAILURE", log: null });
  });

  test("uploads are compared in immediate lists, and in regular ones at each execution", async () => {
    const { folder } = await onLevelZero("uploads", { hashTransfers: true });
    expect(verdictsIn(folder)).toEqual({
      1: "repeated",
      2: "repeatedAfterKernel",
      3: "changed",
      4: "changed",
      5: "repeated",
    });
  });
});

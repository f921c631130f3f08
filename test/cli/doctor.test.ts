import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { checksOf, doctor, expectDrift, idsWith } from "../support/doctor.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope } from "../support/run.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

const openclOnly = ["--api", "opencl", "--no-capture"];

function examine(script: Script, ...flags: string[]) {
  const result = doctor([...openclOnly, ...flags], { env: scriptedOpencl(script).env });
  return { ...result, device: result.devices[0], checks: result.devices[0] && checksOf(result.devices[0]) };
}

/** A slow machine may not reach the hang in time. The limit then doubles, until `hasReached` says that it did. */
function underShortLimit<Result>(attempt: (seconds: number) => Result, hasReached: (result: Result) => boolean) {
  for (let seconds = 1; ; seconds *= 2) {
    const result = attempt(seconds);
    if (hasReached(result) || seconds === 16) return { ...result, seconds };
  }
}

test("a sound device passes every check, and its twin with a wrong rate does not", () => {
  const { status, devices } = examine({
    devices: [
      { epochNs: 2n ** 60n, driftPpm: 100 },
      { type: "accelerator", slowdown: 41.67 },
    ],
    claimedResolutionNs: 80,
    timers: "stall",
    childrenNs: 500,
    commandBuffer: { revision: "0.9.6", replayEvent: "covers" },
  });
  const [sound, slow] = devices;
  expect(sound.checks.filter((check) => check.status !== "pass")).toEqual([]);
  expect(sound).toMatchObject({ position: "0.0", type: "GPU", timestamps: "trusted" });
  expect(sound.clock).toMatchObject({
    hostClocks: [],
    near: null,
    claimedResolutionNs: 80,
    measuredResolutionNs: 1,
    timerCalls: "agree",
  });
  expectDrift(sound, 100);
  expect(slow).toMatchObject({ position: "0.1", type: "ACCELERATOR", timestamps: "untrusted" });
  expect(idsWith(slow, "fail")).toEqual(["durations", "clock-rate"]);
  expect(checksOf(slow)["clock-rate"]).toMatch(/runs 4[12]\.\d times too slow/);
  expect(status).toBe(1);
});

test("a device that behaves as NVIDIA's is trusted, with a warning for its barriers", () => {
  const { status, device, checks } = examine({
    devices: [{ epochNs: BigInt(Date.now() - 20_000) * 1_000_000n }],
    stepNs: 32,
    timers: "unsupported",
    stamps: { clEnqueueBarrierWithWaitList: [[0n, 0n, 0n, 0n, 0n]] },
  });
  expect([status, device.timestamps]).toEqual([0, "trusted"]);
  expect(idsWith(device, "warn")).toEqual(["order-barrier"]);
  expect(checks["order-barrier"]).toBe("warn: all stamps are zero");
  expect(device.clock).toMatchObject({
    hostClocks: [],
    near: { hostClock: "CLOCK_REALTIME" },
    measuredResolutionNs: 32,
    timerCalls: "unsupported",
  });
});

test("each fault is laid at its own check", () => {
  const { status, device, checks } = examine({
    timers: "other-epoch",
    earlyMarkers: true,
    stamps: { clEnqueueReadBuffer: [[null, null, null, { afterStartNs: -5 }, null]] },
    commandBuffer: { revision: "2.0.0", replayEvent: "covers" },
  });
  expect([status, device.timestamps, device.clock.timerCalls]).toEqual([1, "untrusted", "disagree"]);
  expect(idsWith(device, "fail")).toEqual(["order-read"]);
  expect(idsWith(device, "warn")).toEqual(["timer-calls", "marker-after-work"]);
  expect(checks["order-read"]).toBe("fail: END is before START");
  expect(checks["command-buffer"]).toBe("skip: revision 2.0.0 of cl_khr_command_buffer is not known");
});

test("a hang names its call, and the other platform is still probed", () => {
  const { status, devices, seconds } = underShortLimit(
    (seconds) => examine({ platforms: 2, hangIn: "clEnqueueFillBuffer" }, "--timeout", `${seconds}s`),
    ({ devices }) => devices.filter((device) => checksOf(device).probe?.includes("FillBuffer")).length === 2,
  );
  expect(devices.map(({ platform, timestamps }) => `${platform} ${timestamps}`)).toEqual([
    "Scripted A unknown",
    "Scripted B unknown",
  ]);
  expect(checksOf(devices[1])).toMatchObject({
    probe: `error: the probe was still in clEnqueueFillBuffer after ${seconds} s, and was stopped`,
    "order-copy": expect.stringMatching(/^pass/),
    durations: "skip: the probe did not get this far",
  });
  expect(status).toBe(1);
});

test("a crash late in the probe keeps what came before", () => {
  const { status, device, checks } = examine({ crashIn: "clGetDeviceAndHostTimer" });
  expect(checks.probe).toBe("error: the probe died of SIGSEGV in clGetDeviceAndHostTimer");
  expect([status, device.timestamps, device.clock.timerCalls]).toEqual([1, "trusted", null]);
});

test("a hang in the search for devices is a failure of its own", () => {
  const { status, loaders, devices } = underShortLimit(
    (seconds) => examine({ hangIn: "clGetPlatformIDs" }, "--timeout", String(seconds)),
    ({ loaders }) => /clGetPlatformIDs/.test(loaders[0].failure ?? ""),
  );
  expect(loaders[0].path).toMatch(/libOpenCL/);
  expect(loaders[0].failure).toMatch(/still in clGetPlatformIDs/);
  expect([status, devices]).toEqual([1, []]);
});

test.each([
  ["sees nothing", {}, /^error: nothing was captured$/],
  [
    "hangs",
    { DEAF_CAPTURE_HANGS: "1" },
    /^error: the probe was still before its first call after \d+ s, and was stopped$/,
  ],
])("a capture that %s is not said to work", (_, settings, pattern) => {
  const QUEUESCOPE_LIBRARY = compile("test/programs/deaf-capture.c", { flags: ["-shared", "-fPIC"] });
  const env = { ...scriptedOpencl().env, QUEUESCOPE_LIBRARY, ...settings };
  const outcome = expect.stringMatching(pattern);
  const { status, devices } = underShortLimit(
    (seconds) => doctor(["--api", "opencl", "--timeout", String(seconds)], { env }),
    ({ devices }) =>
      devices.flatMap(({ checks }) => checks).filter(({ status, detail }) => pattern.test(`${status}: ${detail}`))
        .length === 2,
  );
  expect(devices[0].capture).toEqual({ works: false, wayIn: { linked: null, dlopen: null } });
  expect(checksOf(devices[0])).toMatchObject({ "capture-linked": outcome, "capture-dlopen": outcome });
  expect(status).toBe(1);
});

test("an interrupted doctor leaves no files", async () => {
  const { env, records } = scriptedOpencl({ hangIn: "clEnqueueFillBuffer" });
  const TMPDIR = scratchFolder();
  const child = spawn(cli, ["doctor", "--api", "OpenCL"], { env: { ...process.env, ...env, TMPDIR } });
  await expect.poll(() => records().length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([143, null]);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("with no platform it names the driver that does not load, as plain text", () => {
  const vendors = scratchFolder();
  writeFileSync(join(vendors, "gone.icd"), "/nonexistent/lib\x1b[2Jgone.so\n");
  const { status, stdout } = queuescope(["doctor", ...openclOnly], { env: { OCL_ICD_VENDORS: vendors } });
  expect(stdout).toMatch(/no platform: no registered driver offers one/);
  expect(stdout).toContain("the driver /nonexistent/lib\\x1b[2Jgone.so does not load");
  expect(stdout).toMatch(/No device was found\.\n$/);
  expect(status).toBe(3);
});

test("loaders that do not load are reported with the reason", () => {
  const folder = scratchFolder();
  for (const file of ["libOpenCL.so.1", "libze_loader.so.1"]) writeFileSync(join(folder, file), "");
  const { status, loaders } = doctor([], { env: { LD_LIBRARY_PATH: folder } });
  expect(loaders).toMatchObject([
    { api: "opencl", path: null, notes: [expect.stringMatching(/file too short\. Install an OpenCL loader/)] },
    { api: "level-zero", path: null, notes: [expect.stringMatching(/file too short/)] },
  ]);
  expect(status).toBe(3);
});

test("the text ends with a table of the devices", () => {
  const { env } = scriptedOpencl({ version: "1.2", devices: [{ epochNs: "raw" }] });
  const { status, stdout } = queuescope(["doctor", ...openclOnly], { env });
  expect(stdout).toMatch(/skip +timer-calls: needs OpenCL 2.1; the device has 1.2\n/);
  expect(stdout).toMatch(/\nOpenCL 0\.0 +Scripted device +trusted +0 +- +MONOTONIC_RAW +1 ns +-?\d+ ± \d+ ppm\n$/);
  expect(status).toBe(0);
});

test.each(["--timeout=0", "--timeout=soon", "--format=csv", "--api=cuda"])("%s is refused in one line", (flag) => {
  const { status, stdout, stderr } = queuescope(["doctor", flag]);
  expect(stderr).toMatch(/^queuescope: option .* is invalid\. .*\n$/);
  expect([status, stdout]).toEqual([2, ""]);
});

import { realpathSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checksOf, doctor, expectDrift, idsWith } from "../support/doctor.js";
import { intelNoGpuEnv, loader, testDriver, validationEnv } from "../support/level-zero.js";
import { scratchFolder } from "../support/paths.js";
import { onConda, runtimes } from "../support/runtimes.js";

const replays = ["command-buffer", "command-buffer-simultaneous"];
const laxErrors = ["error-plain-queue", "error-pending-event"];
const constants = ["map", "unmap", "migrate", "marker", "barrier"].map((kind) => `order-${kind}`);
const expected = {
  pocl: { hostClock: "CLOCK_MONOTONIC_RAW", warnings: replays },
  intel: {
    hostClock: "CLOCK_MONOTONIC",
    warnings: ["order-marker", "order-barrier", "error-pending-event", ...replays],
  },
  oclgrind: { hostClock: "CLOCK_REALTIME", warnings: laxErrors },
  rusticl: { hostClock: undefined, warnings: [...constants, ...laxErrors, "capture-linked", "capture-dlopen"] },
};

test.each(runtimes)("on $name the doctor finds the known quirks and no others", (runtime) => {
  const { status, loaders, devices } = doctor(["--api", "opencl"], { env: runtime.env });
  expect(loaders).toMatchObject([{ path: realpathSync(runtime.loader), layers: runtime.loaderHasLayers }]);
  expect(loaders[0].kind).toBe(runtime.loaderHasLayers ? "ocl-icd" : "CUDA toolkit");
  expect(devices).toHaveLength(1);
  const [device] = devices;
  const checks = checksOf(device);
  expect(idsWith(device, "warn")).toEqual(expected[runtime.driver].warnings);
  expect(idsWith(device, "error")).toEqual([]);
  expect(device.capture).toEqual({ works: true, wayIn: { linked: "preloaded symbols", dlopen: "dlsym hook" } });
  for (const id of replays) {
    expect(checks[id]).toMatch(
      runtime.commandBuffers ? /complete, ordered and non-zero; .* does not cover/ : /^skip: .* lacks/,
    );
  }
  if (runtime.realTimestamps) {
    expect([status, device.timestamps]).toEqual([0, "trusted"]);
    expect(checks["order-kernel"]).toMatch(/^pass: QUEUED ≤ SUBMIT ≤ START ≤ END/);
    expect(device.clock.hostClocks).toContain(expected[runtime.driver].hostClock);
    expect(device.clock.timerCalls).toBe(runtime.usm ? "agree" : "unsupported");
  } else {
    expect([status, device.timestamps]).toEqual([1, "untrusted"]);
    expect(checks["order-kernel"]).toBe("fail: the stamps are constants: 0, 1, 2, 3, 3");
    expect(device.clock).toMatchObject({ hostClocks: null, driftPpm: null, measuredResolutionNs: null });
  }
});

describe(`Level Zero on ${loader.name}`, () => {
  const flags = ["--api", "level-zero", "--no-capture"];

  test("drift is measured across wraps, junk bits and stalls", () => {
    // 23 bits wrap every 437 ms, so the probe meets a wrap.
    const settings = { KERNEL_BITS: 23, DEVICE_BITS: 24, JUNK: 1, DRIFT_PPM: -300, CLOCK_STALL_EVERY: 5 };
    const { status, loaders, devices } = doctor(flags, { env: { ...testDriver(settings).env, ...validationEnv } });
    expect(loaders).toMatchObject([{ path: realpathSync(loader.path), layers: true }]);
    expect(loaders[0].version).toMatch(loader.modern ? /^1\.33\./ : /^1\.8\./);
    expect(devices).toMatchObject([{ timestamps: "trusted", clock: { timerCalls: "agree" } }]);
    expect(devices[0].clock.ticks).toEqual({
      hz: 19.2e6,
      kernelValidBits: 23,
      deviceValidBits: 24,
      wrapSeconds: 2 ** 23 / 19.2e6,
    });
    expect(checksOf(devices[0])["timer-calls"]).toMatch(/host time is CLOCK_MONOTONIC_RAW/);
    expectDrift(devices[0], -300);
    expect(status).toBe(0);
  });

  test("a clock that belies its frequency is untrusted, also without the timer call", () => {
    const settings = { KERNEL_BITS: 64, DEVICE_BITS: 64, DRIFT_PPM: -750_000, CLOCK_FAILS: 1 };
    const { status, devices } = doctor(flags, { env: testDriver(settings).env });
    expect(devices).toMatchObject([{ timestamps: "untrusted", clock: { timerCalls: "fail" } }]);
    expect(checksOf(devices[0])["clock-rate"]).toBe("fail: the device's clock runs 4.0 times too slow");
    expect(status).toBe(1);
  });

  if (onConda) {
    test("Intel's driver without a GPU gives no verdict, and says why", () => {
      const { status, devices } = doctor(flags, { env: intelNoGpuEnv(), cwd: scratchFolder() });
      expect([status, devices[0].timestamps]).toEqual([1, "unknown"]);
      expect(checksOf(devices[0]).durations).toBe("error: zeEventQueryKernelTimestamp gave ZE_RESULT_NOT_READY");
    });
  }
});

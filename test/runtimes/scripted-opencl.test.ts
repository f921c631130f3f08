// Other tests trust the scripted driver's record, so it is checked here with no profiler in the way.
import { expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { run } from "../support/run.js";
import { onConda } from "../support/runtimes.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

function tour(script: Script, ...kernels: string[]) {
  const { env, records } = scriptedOpencl({ loader: onConda ? "cuda" : "ocl-icd", ...script });
  const { status, stdout, stderr } = run([openclProgram("scripted-tour"), ...kernels], { env });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const ran = records().filter(({ name }) => kernels.includes(name));
  expect(ran.map(({ stamps }) => `${stamps.join(" ")}\n`).join("")).toBe(stdout);
  return ran;
}

test("twins and sub-devices of a second platform keep their own exact clocks", () => {
  const devices = [{ epochNs: 2n ** 60n }, { epochNs: 2n ** 61n }];
  const ran = tour({ platforms: 2, devices, subDeviceSkewNs: 10n ** 12n, childrenNs: 7 }, "a name\nof two lines");
  expect(ran.map(({ device }) => device)).toEqual(["1.0", "1.1", "1.0.0", "1.0.1"]);
  const offsets = ran.map(({ stamps, hostStartNs }) => stamps[2] - hostStartNs);
  expect(offsets.map((offset) => offset - offsets[0])).toEqual([0n, 2n ** 60n, 10n ** 12n, 2n * 10n ** 12n]);
  for (const { stamps } of ran) expect([stamps[3] - stamps[2], stamps[4] - stamps[3]]).toEqual([2_000_000n, 7n]);
});

test("drift and a wrong rate change the stamps and not the host time", () => {
  const [fast, slow] = tour({ devices: [{ driftPpm: 100 }, { slowdown: 40 }] }, "work");
  expect(Number(fast.stamps[3] - fast.stamps[2])).toBeCloseTo(2_000_200, -1);
  expect(Number(slow.stamps[3] - slow.stamps[2])).toBeCloseTo(50_000, -1);
  expect(slow.hostEndNs - slow.hostStartNs).toBe(2_000_000n);
});

test("scripted stamps are used in turn", () => {
  const ones = 2n ** 64n - 1n;
  const stamps: Script["stamps"] = {
    odd: [
      [0n, 1n, 2n, 3n, ones],
      [null, null, null, { afterStartNs: -5 }, { afterStartNs: 5 }],
    ],
  };
  const [first, second, third] = tour({ stamps }, "odd").map((record) => record.stamps);
  expect(first).toEqual([0n, 1n, 2n, 3n, ones]);
  expect([second[3] - second[2], second[4] - second[2]]).toEqual([-5n, 5n]);
  expect(third).toEqual(first);
});

import { expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { profile } from "../support/run.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";

test("hashing uploads counts as the profiler's time, and not as the program's code", () => {
  const { env } = scriptedOpencl();
  const { breakdown, findings } = profile([openclProgram("scripted-work"), "upload=64", "upload=64", "k:1"], {
    env,
    flags: ["--hash-transfers"],
  }).report;
  // No processor hashes 128 MB in a millisecond.
  expect(breakdown?.profilerNs).toBeGreaterThan(1e6);
  expect(findings.map(({ id }) => id)).not.toContain("device-idle");
});

import { describe, expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { commandRow, profile, queuescope, reportOf } from "../support/run.js";
import { onConda, pocl } from "../support/runtimes.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";
import { steeredLevelZero, steeredOpencl } from "../support/steered.js";

describe.each([steeredOpencl(pocl), steeredLevelZero])("$name", (api) => {
  test("counts stay exact, and the launches that are passed over reach the driver with no event", () => {
    const { program, env, launchEvents } = api.prepare();
    const words = "start 10{ launch=rare wait } push=loop 400{ 10{ launch=often } wait } pop".split(" ");
    const { report, stderr, folder } = profile([program, ...words], { env, flags: ["--sample", "20", "--stacks"] });
    const [rare, often] = [commandRow(report, "rare"), commandRow(report, "often")];
    expect([rare.count, rare.timed, rare.estimate]).toEqual([10, 10, undefined]);
    expect([often.count, often.timed + Number(often.estimate?.unsampled)]).toEqual([4000, 4000]);
    expect(often.timed).toBeGreaterThan(120);
    // On a real driver, a launch that the scheduler holds up makes its kernel pass for a long one for a while.
    expect(often.timed).toBeLessThan(api === steeredLevelZero ? 400 : 4000);
    expect(launchEvents(stderr)).toBe(often.timed + 10);
    expect(report.ranges[0].estimate).toEqual(often.estimate);
    expect(reportOf(folder, "--range", "loop").commands[0].estimate).toEqual(often.estimate);
    expect(report.callSites.find(({ estimate }) => estimate)?.estimate?.unsampled).toBe(often.estimate?.unsampled);
    const folded = queuescope(["export", folder, "--format", "folded", "--weight", "device"]);
    expect(folded.stdout).toContain(`often (estimated) ${often.estimate?.totalNs}\n`);
  });
});

test("a program whose period is that of the sampling is estimated rightly, and long kernels are all timed", () => {
  const { env } = scriptedOpencl({ loader: onConda ? "cuda" : "ocl-icd" });
  const turns = Array.from({ length: 1500 }, () => ["+periodic:1", "+periodic:1", "+periodic:1", "periodic:37"]).flat();
  const steps = [...turns, ...Array.from({ length: 60 }, () => "+long:300"), "long:300:60"];
  const { report } = profile([openclProgram("scripted-work"), ...steps], { env, flags: ["--sample=1/4"] });
  expect(commandRow(report, "long")).toMatchObject({ count: 120, timed: 120, totalNs: 120 * 300_000 });
  const { timed, estimate } = commandRow(report, "periodic");
  // Each bound is over five standard deviations wide. Every fourth launch would give 6 ms or 222 ms.
  expect(Math.abs(timed - 1512)).toBeLessThan(200);
  expect(Math.abs(Number(estimate?.totalNs) - 60e6)).toBeLessThan(12e6);
});

test("diff compares the estimates of sampled runs, and warns of them", () => {
  const { env } = scriptedOpencl({ loader: onConda ? "cuda" : "ocl-icd" });
  const [before, after] = ["k:10:300", "k:30:300"].map(
    (step) => profile([openclProgram("scripted-work"), step], { env, flags: ["--sample", "10"] }).folder,
  );
  const { rows, warnings } = JSON.parse(queuescope(["diff", before, after, "--format", "json"]).stdout);
  expect(rows.find(({ name }: { name: string }) => name === "k")).toMatchObject({
    ratio: 3,
    before: { totalNs: 3e6, isEstimate: true },
  });
  expect(warnings.map(({ id }: { id: string }) => id)).toContain("unsampled");
});

test.each([["0"], ["2.5"], ["5%"], ["10001"], ["20", "--summary"], ["20", "--api-only"]])(
  "--sample %s %s is refused",
  (...words) => {
    expect(queuescope(["--sample", ...words, "--", "true"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--sample"),
    });
  },
);

describe("what a draw could get wrong", () => {
  const sampled = (oneIn: string, ...steps: string[]) => {
    const { env } = scriptedOpencl({ loader: onConda ? "cuda" : "ocl-icd" });
    return profile([openclProgram("scripted-work"), ...steps], { env, flags: ["--sample", oneIn] }).report;
  };

  test("a kernel's new work size is timed afresh", () => {
    const { timed, estimate } = commandRow(sampled("10000", "k:1:100", "k:100:100"), "k");
    expect([timed >= 32, estimate?.totalNs]).toEqual([true, 100 * 1000 + 100 * 100_000]);
  });

  test("launches that nothing shows to have run are unfinished, and not in the estimate", () => {
    const row = commandRow(sampled("10000", "k:1:100", "stuck", ...Array.from({ length: 40 }, () => "+k:1")), "k");
    expect(row).toMatchObject({ count: 140, unfinished: 40, estimate: { totalNs: 100 * 1000 } });
  });
});

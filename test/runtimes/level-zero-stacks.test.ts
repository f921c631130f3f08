import { expect, test } from "vitest";
import { syclAdapters, syclProgram, testDriver } from "../support/level-zero.js";
import { commandRow, profile } from "../support/run.js";
import { onConda } from "../support/runtimes.js";
import { siteAt, stacksProgram } from "../support/stacks.js";

test("Level Zero calls have their lines, and a list's commands have those of their appends", () => {
  const { report, status } = profile([stacksProgram("ze-sites.c")], { env: testDriver().env, flags: ["--stacks"] });
  const at = (mark: string) => siteAt(report, "ze-sites.c", mark);
  const launch = { api: "level-zero", name: "zeCommandListAppendLaunchKernel", function: "main", calls: 1 };
  expect([status, report.losses]).toEqual([0, []]);
  expect(at("immediate")).toMatchObject({ ...launch, timed: 1, deviceNs: commandRow(report, "at_once").totalNs });
  expect(at("append")).toMatchObject({ ...launch, timed: 3, deviceNs: commandRow(report, "listed").totalNs });
  expect(at("execute")).toMatchObject({ name: "zeCommandQueueExecuteCommandLists", calls: 3, commands: 0 });
  expect(at("wait")).toMatchObject({ name: "zeCommandQueueSynchronize", calls: 3 });
  expect(at("allocation").name).toBe("zeMemAllocHost");
  expect(report.callSites.filter(({ name }) => name === "zeModuleCreate")).toMatchObject([{ calls: 2 }]);
  expect(report.callSites.map(({ name }) => name)).not.toContain("zeEventHostSynchronize");
});

// SYCL needs the newer loader.
if (onConda) {
  test.each(syclAdapters)("a SYCL launch's site is in the program, under the $name", ({ env }) => {
    const program = syclProgram("sycl-work");
    const { report } = profile([program], { env: { ...testDriver().env, ...env }, flags: ["--stacks"] });
    const launches = report.callSites.filter(({ name }) => name.includes("LaunchKernel"));
    expect(launches).toMatchObject([{ function: "main", module: program, calls: 5, timed: 5 }]);
  });
}

import { expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { profile } from "../support/run.js";
import { oclgrind, pocl } from "../support/runtimes.js";

test.each([
  { shape: "in-wait", ...pocl },
  { shape: "in-wait", ...oclgrind },
  { shape: "user-event", ...pocl },
  { shape: "destructor", ...pocl },
  { shape: "build", ...pocl },
])("a callback's sleep is host code, and its build is on the path: $shape on $name", ({ shape, env }) => {
  const { status, report } = profile([openclProgram("callback-work"), shape], { env });
  const onPath = (kind: string, name: string | null) =>
    report.criticalPath?.steps.find((step) => step.kind === kind && step.name === name);
  expect([status, report.losses]).toEqual([0, []]);
  expect(report.breakdown?.hostNs).toBeGreaterThan(199e6);
  expect(onPath("host", null)?.totalNs).toBeGreaterThan(199e6);
  // The callback's build follows that of the kernel. One that has a callback is on the path before and after it.
  expect(onPath("api", "clBuildProgram")?.count).toBe(shape === "build" ? 4 : 2);
  // The path comes to an event's callback from one kernel, and goes on to another.
  if (["in-wait", "user-event"].includes(shape)) expect(onPath("kernel", "spin")?.count).toBeGreaterThan(1);
});

import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { levelZeroProgram, loader, testDriver } from "../support/level-zero.js";
import { callsOf, profile, run } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";

const survived = { status: 0, stdout: "the last call gave 0\n" };

describe(`a thread that is in a call during exit, on ${loader.name}`, () => {
  const command = () => [levelZeroProgram("exit-race"), "inside"];

  test("survives without the tracing layer, and crashes in it", () => {
    const { env } = testDriver();
    expect(run(command(), { env })).toMatchObject(survived);
    expect(run(command(), { env: { ...env, ZE_ENABLE_TRACING_LAYER: "1" } }).signal).toBe("SIGSEGV");
  });

  test("survives when traced, and its call is recorded", () => {
    const traced = profile(command(), { env: testDriver().env });
    expect(traced).toMatchObject(survived);
    expect(callsOf(traced.report, "zeDriverGetApiVersion")).toBe(2);
  });
});

test.each(["inside", "between"])("an OpenCL thread goes on after the destructors, from %s calls", (moment) => {
  const program = compile("test/programs/exit-race.c", { flags: ["-DOPENCL", "-lOpenCL"] });
  const traced = profile([program, moment], { env: timedRuntimes[0].env });
  expect(traced).toMatchObject(survived);
  expect(callsOf(traced.report, "clGetDeviceInfo")).toBe(2);
});

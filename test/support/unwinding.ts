// Runs of test/programs/stacks/frames.c, for the tests of the shipped library and of its other builds.
import { expect, test } from "vitest";
import { quietDriver, traced } from "./limits.js";
import { stacksOf, stacksProgram } from "./stacks.js";

export const shared = ["-shared", "-fPIC"];
export const framesProgram = (flags: string[] = []) => stacksProgram("frames.c", ["-rdynamic", ...flags]);

export async function walk(command: string[], env = {}) {
  const result = await traced(command, { stacks: true, env: { ...quietDriver(), ...env } });
  expect([result.stderr, result.exitCode]).toEqual(["", 0]);
  return result;
}

/** `flags` are the program's, and `env` can choose a library. */
export function testUnwindingUnderStress(flags: string[], env: Record<string, string>) {
  test("stores each stack once while threads race, load libraries and fork", async () => {
    const { folder, report } = await walk([framesProgram(flags), "contended"], env);
    const stacks = stacksOf(folder, /^clFinish$/);
    expect([stacks.length, new Set(stacks.map(({ id }) => id)).size]).toEqual([2000, 1500]);
    expect(stacks.every(({ isWhole }) => isWhole)).toBe(true);
    expect(Object.fromEntries(report.callSites.map((row) => [row.function, row.calls]))).toEqual({
      finish: 2000,
      contended: 10,
    });
    expect(report.losses).toEqual([]);
  });

  test("takes a stack while another thread is inside dlopen", async () => {
    const TEST_LIBRARY = stacksProgram("constructor.c", shared);
    const { report } = await walk([framesProgram(flags), "inside_dlopen"], { ...env, TEST_LIBRARY });
    expect(report.callSites).toMatchObject([{ function: "finish" }]);
  });

  test("takes a stack in a child that was forked while the linker was locked", async () => {
    const { report } = await walk([framesProgram(flags), "linker_locked"], env);
    expect(report.callSites).toMatchObject([{ function: "linker_locked" }]);
    expect(report.notes.map(({ id }) => id)).toEqual(["leaks-not-checked"]);
  });

  test("walks out of signal handlers", async () => {
    const { folder } = await walk([framesProgram(flags), "signals"], env);
    const reachesMain = stacksOf(folder, /^clFinish$/).map(({ frames }) => frames.some((f) => f.function === "main"));
    expect(reachesMain).toEqual([true, true]);
  });
}

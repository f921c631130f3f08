// The unwinder, against glibc's and against stacks that no unwinder can follow.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Frame } from "../../src/model/symbols/call-site.js";
import { compile } from "../support/compile.js";
import { onArm } from "../support/emulator.js";
import { lossesOf } from "../support/limits.js";
import { root } from "../support/paths.js";
import { run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { stacksOf, stacksProgram, stacksSource } from "../support/stacks.js";
import { framesProgram, shared, testUnwindingUnderStress, walk } from "../support/unwinding.js";

async function scenario(name: string, env = {}) {
  const result = await walk([framesProgram(), name], env);
  return { ...result, stacks: stacksOf(result.folder, /^clFinish$/) };
}

/** As backtrace() gives them: the return address, or that of the instruction which a signal interrupted. */
function returnOffsets(frames: Frame[], signalReturn?: string) {
  // Inlined functions share an offset with the next frame; a recursion repeats the function too.
  const physical = frames.filter((frame) => {
    const outermost = frames.findLast(({ offset, module }) => offset === frame.offset && module === frame.module);
    return frame.function === outermost?.function && frame.line === outermost?.line;
  });
  return physical.map(
    ({ offset }, at) => Number(offset) + (at > 0 && physical[at - 1].offset === signalReturn ? 0 : 1),
  );
}

async function besideBacktrace(command: string[], env = {}) {
  const LD_PRELOAD = `${stacksProgram("witness.c", [...shared, "-g0"])}:${pocl.loader}`;
  const { lines, folder } = await walk(command, { ...env, LD_PRELOAD });
  const theirs = lines.filter((line) => line.startsWith("stack")).map((line) => line.split(" ").slice(1).map(Number));
  const stacks = stacksOf(folder, /^cl(Finish|WaitForEvents)$/);
  const frames = stacks.flatMap((stack) => stack.frames);
  const signalReturn = frames.find((_, at) => frames[at - 1]?.function === "on_signal")?.offset;
  expect(theirs.length).toBeGreaterThan(0);
  return { theirs, stacks, ours: stacks.map((stack) => returnOffsets(stack.frames, signalReturn)) };
}

describe("the frames are those of glibc's backtrace", () => {
  test.each([
    ["ordinary", []],
    ["ordinary", ["-no-pie", "-fno-omit-frame-pointer", "-O0"]],
    ["signals", []],
  ])("%s %j", async (name, flags) => {
    const { ours, theirs, stacks } = await besideBacktrace([framesProgram(flags), name]);
    expect(ours).toEqual(theirs);
    expect(stacks.every(({ isWhole }) => isWhole)).toBe(true);
  });

  test.each(["coroutines", "generated"])("%s", async (name) => {
    const { ours, theirs } = await besideBacktrace([framesProgram(), name]);
    expect(ours).toEqual(theirs);
  });

  test("wherever a signal stops the C library, but for the linker's stubs", async () => {
    const { ours, theirs, stacks } = await besideBacktrace([framesProgram(), "interrupted"]);
    expect(ours).toEqual(
      theirs.map((offsets, at) => (stacks[at].isWhole ? offsets : offsets.slice(0, ours[at].length))),
    );
    expect(stacks.filter(({ isWhole }) => isWhole).length).toBeGreaterThan(150);
  });

  if (onArm) return;

  test("in pyopencl, as far as the interpreter", async () => {
    const script = ["/usr/bin/python3", join(root, "test/programs/pyopencl-saxpy.py")];
    const { ours, theirs, stacks } = await besideBacktrace(script, { ...pocl.env, PYOPENCL_NO_CACHE: "1" });
    const native = stacks[0].frames.findIndex(({ module }) => module === "[python]");
    expect(native).toBeGreaterThan(1);
    expect(ours[0].slice(0, native)).toEqual(theirs[0].slice(0, native));
  });
});

test("missing and lying unwind tables end the stack, on a thread's own and on a coroutine's", async () => {
  const { stacks, report } = await scenario("lies");
  const liars = ["without_table", "far_above", "wild_base", "standing_still", "other_register", "endless"];
  const functions = stacks.map(({ frames }) => [...new Set(frames.map((frame) => frame.function))]);
  expect(functions).toEqual([...liars, ...liars, "just_above"].map((name) => ["finish", name]));
  expect(stacks.some(({ isWhole }) => isWhole)).toBe(false);
  expect(report.notes.map(({ id }) => id)).toContain("short-stacks");
});

test("damaged unwind tables are read without a fault", () => {
  const sources = [stacksSource("damaged-tables.c"), "native/core/stacks/eh-frame.c", "native/core/linux/os-stacks.c"];
  // The linker drops the functions that are not used, and that would need the rest of the library.
  const flags = ["-fsanitize=undefined", "-fno-sanitize-recover=all", "-ffunction-sections", "-Wl,--gc-sections"];
  const { stdout, stderr } = run([compile(sources, { flags })]);
  const [whole, damaged] = stdout.split(" ").map(Number);
  expect(stderr).toBe("");
  // On aarch64 the segment of code holds constants too.
  expect(whole).toBeGreaterThan(onArm ? 0.6 : 0.9);
  expect(damaged).toBeGreaterThan(0.01);
  expect(damaged).toBeLessThan(0.7);
});

test("a very deep stack keeps its innermost frames", async () => {
  const [{ frames, isWhole, site }] = (await scenario("deep")).stacks;
  expect([frames.length, isWhole, site?.function]).toEqual([128, false, "finish"]);
});

test("calls past the limit on distinct stacks are counted as lost", async () => {
  const { report } = await walk([framesProgram(), "countless"]);
  const lost = lossesOf(report)["calls-without-stack"];
  expect(lost).toBeGreaterThanOrEqual(70_000 - 65_536);
  expect(report.callSites).toMatchObject([{ name: "clFinish", calls: 70_000 - lost }]);
  expect(lost).toBeLessThan(20_000);
});

test("errno and dlerror stay as they were", async () => {
  expect((await scenario("unnoticed")).stacks.every(({ id }) => id > 0)).toBe(true);
});

describe("the library as shipped", () => testUnwindingUnderStress([], {}));

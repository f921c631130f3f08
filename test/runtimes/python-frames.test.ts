// Python frames against Python's own traceback.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { armRoot, onArm } from "../support/emulator.js";
import { quietDriver, traced } from "../support/limits.js";
import { runtimePrefix } from "../support/paths.js";
import { onConda } from "../support/runtimes.js";
import { stacksOf, stacksSource } from "../support/stacks.js";

const condaPython = (version: string) => join(runtimePrefix(`python-${version}`), "bin/python");
const debianPython = onArm ? join(armRoot, "usr/bin/python3.11") : "/usr/bin/python3";
const pythons = onConda ? ["3.9", "3.10", "3.11", "3.12", "3.13", "3.14"].map(condaPython) : [debianPython];
const trace = (python: string) => traced([python, stacksSource("frames.py")], { stacks: true, env: quietDriver() });
const isPython = ({ module }) => module === "[python]";

test.each(pythons)("%s has the frames of its traceback, in order with the native ones", async (python) => {
  const { folder, lines, report, exitCode } = await trace(python);
  expect([exitCode, report.losses, report.processes.length]).toEqual([0, [], 2]);
  expect(report.notes.map(({ id }) => id)).not.toContain("unknown-python");
  const printed = lines.map((line) => JSON.parse(line));
  for (const [index, { pid }] of report.processes.entries()) {
    const ours = stacksOf(folder, /clFinish/, index).map(({ frames }) =>
      frames.filter(isPython).map((frame) => [frame.function, frame.file, frame.line]),
    );
    expect(ours).toEqual(printed.filter(([of]) => of === pid).map(([, frames]) => frames));
  }

  const sorting = stacksOf(folder, /clFinish/).find(({ frames }) => frames.some((frame) => frame.function === "sort"));
  const order = sorting.frames.map((frame) => (isPython(frame) ? frame.function : "C")).join(" ");
  expect(order).toMatch(/^(C )+wait compare (C )+sort <module>( C)+$/);
  expect(sorting.isWhole).toBe(true);
});

describe.runIf(onConda)("a free-threaded build", () => {
  test("has native frames and a note", async () => {
    const { folder, report, exitCode } = await trace(condaPython("3.14t"));
    const frames = stacksOf(folder, /clFinish/).flatMap((stack) => stack.frames);
    expect([exitCode, frames.filter(isPython)]).toEqual([0, []]);
    expect(frames.map(({ module }) => module)).toContainEqual(expect.stringMatching(/python3\.14t?$/));
    expect(report.notes.find(({ id }) => id === "unknown-python")?.message).toMatch(/3\.14\.\d+, free-threaded/);
  });
});

// Debian's clpeak, recorded by busybox's shell. test/cli/board.test.ts has the rest of the script's behaviour.
import { copyFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarize } from "../../src/report/summarize.js";
import { armRoot, qemu } from "../support/emulator.js";
import { lossesOf, quietDriver } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { commandRow, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { siteAt, stacksProgram } from "../support/stacks.js";

function record(cwd: string, env: Record<string, string>, ...words: string[]) {
  expect(queuescope(["board", "-o", "kit", "--processor", "aarch64"], { cwd }).stderr).toBe("");
  const result = run([join(armRoot, "bin/busybox"), "sh", "kit/record", "-o", "trace", ...words], { cwd, env });
  expect(result.status, result.stderr).toBe(0);
  return { ...result, folder: join(cwd, "trace") };
}

test("a program that nobody here wrote", () => {
  const clpeak = [qemu, join(armRoot, "bin/clpeak"), "--kernel-latency"];
  // It also fills PoCL's cache, as the board's folder has no library for this machine's linker.
  const bare = run(clpeak, { env: pocl.env });
  const { folder, stdout, stderr } = record(scratchFolder(), pocl.env, ...clpeak);
  expect(stderr).toBe(bare.stderr);
  const report = summarize([folder]);
  expect(stdout).toMatch(/Kernel launch latency : [\d.]+ us/);
  expect(commandRow(report, "global_bandwidth_v1_local_offset")).toMatchObject({ count: 20_002, unfinished: 0 });
  expect(report.processes).toMatchObject([{ program: "clpeak", end: { how: "exit", exitCode: 0 } }]);
});

test("stacks get their lines from a copy of the board's files", () => {
  const [cwd, copy] = [scratchFolder(), scratchFolder()];
  copyFileSync(stacksProgram("sites.c", ["-mbranch-protection=standard"]), join(cwd, "app"));
  const { folder } = record(cwd, { ...quietDriver(), QEMU_CPU: "max" }, "--stacks", qemu, "./app");
  renameSync(join(cwd, "app"), join(copy, "app"));
  expect(lossesOf(summarize([folder]))).toEqual({ "missing-binary": 1 });
  symlinkSync(copy, join(folder, "sysroot"));
  const report = summarize([folder]);
  expect(siteAt(report, "sites.c", "inlined")).toMatchObject({ function: "launch_inlined", calls: 5, timed: 5 });
  expect(report.losses).toEqual([]);
});

import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import type { Explanation } from "../../src/kernel/explain/explanation.js";
import { galleryRecipe } from "../support/known-kernels.js";
import { Workbench } from "../support/made-launch.js";
import { scratchFolder } from "../support/paths.js";
import { cli, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

// Two compute units on any machine.
const env = { ...pocl.env, POCL_MAX_PTHREAD_COUNT: "2" };
const bench = new Workbench(env);
const cache = mkdtempSync(join(tmpdir(), "queuescope-cache-"));
afterAll(() => {
  bench.close();
  rmSync(cache, { recursive: true });
});

function explain(folder: string, format: string, more: Record<string, string> = {}) {
  const command = [process.execPath, cli, "kernel", "explain", folder, "--format", format];
  const result = run(command, { env: { ...env, XDG_CACHE_HOME: cache, ...more } });
  expect(result.status, result.stderr).toBe(0);
  return result;
}

test("explains a launch, and measures the peaks only once", async () => {
  const { folder } = await bench.make(galleryRecipe("too-few-groups", "slow", 256));
  const first = explain(folder, "json");
  expect(first.stderr).toContain("measuring the peaks");
  const result: Explanation = JSON.parse(first.stdout);
  const n = 256 * 256;
  expect(result).toMatchObject({ flops: 32 * n, globalLoadBytes: 4 * n, globalStoreBytes: 4 * n, outputs: "same" });
  expect(result).toMatchObject({
    distinct: { bytes: 8 * n, isExact: true },
    findings: [{ id: "too-few-groups", line: 8 }],
  });
  expect(result.lines[0]).toMatchObject({ line: 4, executions: 16 * n });

  const second = explain(folder, "text");
  expect(second.stderr).toBe("");
  expect(second.stdout).toMatch(/too-few-groups, kernel.cl:8.*2,097,152 float.*kernel.cl:4 .* 1,048,576 /s);
});

test("without clang, says how to install it and gives the rest", async () => {
  const { folder } = await bench.make(galleryRecipe("too-few-groups", "slow", 256));
  const path = join(scratchFolder(), "bin");
  mkdirSync(path);
  symlinkSync("/usr/bin/ld", join(path, "ld"));
  const result: Explanation = JSON.parse(explain(folder, "json", { PATH: path }).stdout);
  expect(result).toMatchObject({ flops: null, lines: [], distinct: { bytes: 8 * 256 * 256, isExact: false } });
  expect(result.findings).toMatchObject([{ id: "too-few-groups", line: 8 }]);
  expect(result.missing).toContain("apt-get install clang");
  expect(result.medianNs).toBeGreaterThan(0);
});

test("withholds the counts of a copy whose outputs differ", async () => {
  const source = "kernel void k(global int *p) { *p = __builtin_LINE(); }";
  const { folder } = await bench.make({ source, global: [1], args: [new Int32Array(1)] });
  const result: Explanation = JSON.parse(explain(folder, "json").stdout);
  expect(result).toMatchObject({ outputs: "same", counts: null, missing: expect.stringContaining("other outputs") });
});

test("source text cannot act on the terminal", async () => {
  const source = "kernel void k(global int *p) { *p = 1; /* \x1b[2J */ }";
  const { folder } = await bench.make({ source, global: [1], args: [new Int32Array(1)] });
  writeFileSync(join(folder, "kernel.cl"), `#line 1 "\\033[1m"\n${source}`);
  const { stdout } = explain(folder, "text");
  expect(stdout).toContain("\\x1b[2J");
  expect(stdout).not.toContain("\x1b");
});

import { afterAll, describe, expect, test } from "vitest";
import { countedRun } from "../../src/kernel/explain/counted-run.js";
import { totalCounts } from "../../src/kernel/explain/counts.js";
import { sampledFindings } from "../../src/kernel/explain/findings/find.js";
import { cases, type Figures, figuresOf, recipeOf } from "../support/counted-cases.js";
import { galleryRecipe, matrixMultiply, stencil } from "../support/known-kernels.js";
import { Workbench } from "../support/made-launch.js";
import { timedRuntimes } from "../support/runtimes.js";

describe.each(timedRuntimes)("the counted copy on $name", ({ env, driver }) => {
  const bench = new Workbench(env);
  afterAll(() => bench.close());

  test("counts every construct as arithmetic does", async () => {
    const all = Object.values(cases);
    const expected: Figures = {};
    for (const [name, amount] of all.flatMap(([, figures]) => Object.entries(figures))) {
      expected[name] = (expected[name] ?? 0) + amount;
    }
    const run = await countedRun(bench.driver, await bench.make(recipeOf(all.map(([body]) => `{${body}}`).join("\n"))));
    expect(run.outputs).toBe("same");
    expect(figuresOf(totalCounts(run))).toEqual(expected);
  });

  test("follows a local variable that is used only once", async () => {
    const source = "kernel void k(global float *g) { local float one; one = 1; }";
    const run = await countedRun(bench.driver, await bench.make({ source, global: [16], args: [new Float32Array(1)] }));
    expect(figuresOf(totalCounts(run))).toEqual({ localStore: 4 });
  });

  test("has room for the counters of a large work-group", async () => {
    const source = `kernel void k(global float *g) { int i = get_global_id(0); float x = 0;
      barrier(CLK_LOCAL_MEM_FENCE); ${"if (i) x += g[0]; ".repeat(40)} barrier(CLK_LOCAL_MEM_FENCE); g[i + 1] = x; }`;
    const recipe = { source, global: [16384], local: [4096], args: [new Float32Array(16385)] };
    const run = await countedRun(bench.driver, await bench.make(recipe));
    expect(totalCounts(run).operations.float).toBe(40 * 16383);
  });

  test.runIf(driver === "intel")("counts generic pointers into buffers, and names the others", async () => {
    const source = `float get(const float *p) { return *p; }
      kernel void k(global float *g) {
        local float shared; float own = 1; shared = 0;
        g[16 + get_global_id(0)] = get(g) + get(&shared) + get(&own) + vload2(0, g).x; }`;
    const recipe = { source, options: "-cl-std=CL2.0", global: [16], local: [1], args: [new Float32Array(32)] };
    const run = await countedRun(bench.driver, await bench.make(recipe));
    const counts = totalCounts(run);
    expect(figuresOf(counts).globalLoad).toBe(12);
    expect(counts.uncounted).toMatchObject([{ name: "a generic pointer", line: 1, executions: 32 }]);
  });

  test.each([
    [
      "a transpose",
      galleryRecipe("strided-access", "slow", 64),
      [{ line: 6, strideBytes: 256, contiguousDimension: 1 }],
    ],
    ["a matrix multiply", matrixMultiply(64, 0), [{ line: 5, strideBytes: 256, contiguousDimension: 1 }]],
    ["a stencil", stencil(64), []],
  ])("finds the strided lines of %s", async (_, recipe, expected) => {
    const run = await countedRun(bench.driver, await bench.make(recipe));
    expect(sampledFindings(run, await bench.device, 32)).toMatchObject(expected);
  });
});

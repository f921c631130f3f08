import { afterAll, expect, test } from "vitest";
import { countedRun } from "../../src/kernel/explain/counted-run.js";
import { sampledFindings } from "../../src/kernel/explain/findings/find.js";
import { galleryRecipe, matrixMultiply } from "../support/known-kernels.js";
import { type Recipe, Workbench } from "../support/made-launch.js";
import { oclgrind, pocl } from "../support/runtimes.js";

// Oclgrind builds fast and runs slowly.
const [small, large] = [new Workbench(oclgrind.env), new Workbench(pocl.env)];
afterAll(() => {
  small.close();
  large.close();
});

const over = (body: string): Recipe => ({
  source: `kernel void k(global const float *in, global float *out) { int i = get_global_id(0), l = get_local_id(0);
    float x = 0; local float t[64];
    ${body}
    out[i] = x; }`,
  ...{ global: [256], local: [64], args: [new Float32Array(1 << 14), new Float32Array(256)] },
});
const work = "for (int j = 0; j < 50; j++) x = x * x + 1;";

// Addresses and branches are the same on any device, so one run shows what a GPU and a CPU would be told.
test.each<[string, Recipe, string[], string[]]>([
  ["the tiled transpose", galleryRecipe("strided-access", "fixed", 64), [], []],
  ["an unpadded tile", galleryRecipe("bank-conflicts", "slow", 64), ["bank-conflicts 9"], []],
  ["alternating work", galleryRecipe("divergence", "slow", 32), ["divergence 3"], []],
  ["sorted work", galleryRecipe("divergence", "fixed", 32), [], []],
  ["a matrix multiply along rows", matrixMultiply(64, 1), [], []],
  ["a strided one with a local size that suits it", { ...matrixMultiply(64, 0), local: [1, 64] }, [], []],
  ["a stretch for each work-item", over("for (int j = 0; j < 64; j++) x += in[i * 64 + j];"), ["strided-access 3"], []],
  ["one field of four", over("x = in[4 * i];"), ["strided-access 3"], ["strided-access 3"]],
  ["all fields of three", over("x = in[3 * i] + in[3 * i + 1] + in[3 * i + 2];"), [], []],
  ["an early return", over(`if (i % 4) return; ${work}`), ["divergence 3"], []],
  ["uneven loops", over("for (int j = 0; j < l * l % 32 * 4 + 1; j++) x = x * x + 1;"), ["divergence 3"], []],
  ["a switch", over(`switch (i % 2) { case 0: ${work} break; default: ${work} }`), ["divergence 3"], []],
])("%s", async (_, recipe, onGpu, onCpu) => {
  const bench = recipe.global.join() === "256" ? small : large;
  const run = await countedRun(bench.driver, await bench.make(recipe));
  const found = (type: string) =>
    sampledFindings(run, { type, hasLocalMemory: type === "GPU", computeUnits: 1 }, 32).map(
      ({ id, line }) => `${id} ${line}`,
    );
  expect([found("GPU"), found("CPU")]).toEqual([onGpu, onCpu]);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { countedRun } from "../../src/kernel/explain/counted-run.js";
import { distinctBytes, lineCounts, totalCounts } from "../../src/kernel/explain/counts.js";
import { groupDependence } from "../../src/kernel/explain/group-dependence.js";
import { cases, figuresOf, recipeOf } from "../support/counted-cases.js";
import { generatedBody } from "../support/generated-kernel.js";
import { type Recipe, Workbench } from "../support/made-launch.js";
import { oclgrindFigures } from "../support/oclgrind-counts.js";
import { oclgrind, pocl } from "../support/runtimes.js";

// Oclgrind builds fastest, so it runs most of the counted copies too.
const [quick, real] = [new Workbench(oclgrind.env), new Workbench(pocl.env)];
afterAll(() => {
  quick.close();
  real.close();
});

async function count(recipe: Recipe, bench = quick) {
  const launch = await bench.make(recipe);
  const run = await countedRun(bench.driver, launch);
  expect(run.outputs).toBe("same");
  return { launch, run, counts: totalCounts(run) };
}

const simple = (source: string, more: Partial<Recipe> = {}): Recipe => ({
  ...{ source, global: [16], local: [8], args: [new Float32Array(256)] },
  ...more,
});

describe("counts", () => {
  test.each(Object.entries(cases))("of %s equal arithmetic", async (_, [body, expected]) => {
    expect(figuresOf((await count(recipeOf(body))).counts)).toEqual(expected);
  });

  test("equal Oclgrind's", async () => {
    // Oclgrind tells no lanes, loads a whole vector for one lane, and does not look into math functions or copies.
    const unlike = /vectors|lanes|built-in|through pointers|structs|named constants/;
    const bodies = Object.entries(cases).flatMap(([name, [body]]) => (unlike.test(name) ? [] : `{${body}}`));
    const { launch, counts } = await count(recipeOf(bodies.join("\n")));
    expect(figuresOf(counts)).toEqual(oclgrindFigures(launch.folder));
  });

  test("of vectors' bytes equal Oclgrind's", async () => {
    const { launch, counts } = await count(recipeOf(cases.vectors[0]));
    expect(figuresOf(counts)).toEqual({ ...oclgrindFigures(launch.folder), float: 8 });
  });

  const seeds = [...Array(Number(process.env.QUEUESCOPE_TEST_SEEDS ?? 2)).keys()];
  test.each(seeds)("of generated kernel %i equal Oclgrind's", async (seed) => {
    const { launch, counts } = await count(recipeOf(generatedBody(seed)), real);
    expect(figuresOf(counts)).toEqual(oclgrindFigures(launch.folder));
  });

  test("pass 32 bits", async () => {
    const source = `typedef struct { char bytes[1 << 14]; } page;
      kernel void k(global page *p) { local page copy; for (int i = 0; i < 20000; i++) if (p->bytes[0] == 0) copy = copy; }`;
    const { counts } = await count(simple(source, { local: [1] }), real);
    expect(counts.requested.local.loadBytes).toBe(16 * 20000 * 2 ** 14);
  });

  test("follow a kernel that a kernel calls, and a program of two units", async () => {
    const inner = "kernel void inner(global float *p) { p[get_global_id(0)] += 1; }";
    const launch = await real.make(simple(`${inner} kernel void k(global float *p) { inner(p); }`));
    writeFileSync(join(launch.folder, "inner.cl"), inner);
    writeFileSync(
      join(launch.folder, "kernel.cl"),
      "kernel void inner(global float *); kernel void k(global float *p) { inner(p); }",
    );
    const [unit] = launch.program.units;
    launch.program = { identity: null, linkOptions: "", units: [unit, { ...unit, file: "inner.cl" }] };
    const run = await countedRun(real.driver, launch);
    expect(run.outputs).toBe("same");
    expect(lineCounts(run).lines[0]).toMatchObject({ file: "inner.cl", flops: 16, globalBytes: 128 });
  });

  test("name what they leave out, if it ran", async () => {
    const { counts, launch, run } = await count(
      simple(`kernel void k(global float *p) { local float l[8];
        event_t e = async_work_group_copy(l, p, 8, 0); wait_group_events(1, &e);
        if (p[0] > 1) async_work_group_strided_copy(l, p, 4, 2, 0); }`),
    );
    expect(counts.uncounted).toEqual([{ name: "async_work_group_copy", file: "kernel.cl", line: 2, executions: 16 }]);
    expect(distinctBytes(launch, { run, counts }).isExact).toBe(false);
  });

  test("take the branch of #if that the device takes", async () => {
    const source = `#pragma OPENCL EXTENSION cl_khr_fp64 : enable
      kernel void k(global float *p) {
      #if defined cl_khr_fp64 && __OPENCL_VERSION__ >= 120 && !defined __NV_CL_C_VERSION && FLT_RADIX == 2 && defined M_PI
      p[get_global_id(0)] = M_PI * TWO(p[16]);
      #endif
      }`;
    const { counts } = await count(simple(source, { options: "-D TWO(x)=(x+x) -cl-std=CL1.1" }));
    expect(counts.operations).toMatchObject({ double: 16, float: 16 });
  });
});

test("distinct bytes count each byte once, also through aliased arguments", async () => {
  const source = `kernel void k(global uchar *p, global uchar *same) {
    int i = get_global_id(0); p[100 + 3 * i] = p[i] + same[i + 1] + vload4(0, p + 30).x; }`;
  const launch = await quick.make(simple(source, { args: [new Float32Array(64), new Float32Array(64)] }));
  launch.arguments[1] = launch.arguments[0];
  const run = await countedRun(quick.driver, launch);
  expect(run.distinct).toEqual({ loadBytes: 17 + 4, storeBytes: 16, eitherBytes: 37 });
});

test("lines have the user's own names and numbers, hottest first", async () => {
  const source = `/* é */\r\n#include "sub/hé.h"\r\n#line 40 "solver.cl"\r\nkernel void k(global float *p) {\r
  for (int j = 0; j < 5; j++)\r
    p[get_global_id(0)] = cube(j);\r
}`;
  const headers = { "sub/hé.h": "// cube\nfloat cube(float x) {\n  return x * x\n    * x * x * x;\n}" };
  const { lines } = lineCounts((await count(simple(source, { headers }))).run);
  expect(lines.map(({ file, line, executions, flops, text }) => [file, line, executions, flops, text.trim()])).toEqual([
    ["sub/hé.h", 4, 80, 240, "* x * x * x;"],
    ["sub/hé.h", 3, 80, 80, "return x * x"],
    ["solver.cl", 42, 80, 0, "p[get_global_id(0)] = cube(j);"],
    ["solver.cl", 41, 16, 0, "for (int j = 0; j < 5; j++)"],
  ]);
});

test.each([
  ["p[get_global_id(0)] = get_global_size(0) + INFINITY;", null],
  ["*p = far();", "calls get_num_groups, line 1"],
  ["float far(void); *p = far();", "calls get_num_groups, line 1"],
  ["*p = get_local_size(0);", "calls get_local_size, line 3"],
  ["barrier(CLK_GLOBAL_MEM_FENCE);", "calls barrier, line 3"],
  ["local_float shared;", "has local memory (shared), line 3"],
  ["} __attribute__((reqd_work_group_size(8, 1, 1))) kernel void other() {", null],
])("dependence on the work-group size of %s", async (body, reason) => {
  const source = `float near(void) { return get_num_groups(0); } float far(void) { return near(); }
    typedef local float local_float;
    kernel void k(global float *p) { ${body} }`;
  expect(await groupDependence(await quick.make(simple(source)), quick.driver)).toBe(reason);
});

// Pieces of a kernel, with what each does for one work-item on average, worked out by hand.
import type { Counts } from "../../src/kernel/explain/explanation.js";
import type { Recipe } from "./made-launch.js";

export const ITEMS = 16;

export type Figures = Record<string, number>;

/** `i` is the global id. `in` holds 0, 1, 2, …, and `out` has room for 16 floats of each work-item at `o`. */
export const cases: Record<string, [string, Figures]> = {
  "plain arithmetic": ["*o = in[i] * 2 + (1.0f / 3 - 1);", { float: 2, globalLoad: 4, globalStore: 4 }],
  "compound assignment": ["*o += 1; (*o)++; --ints[i];", { float: 2, integer: 1, globalLoad: 12, globalStore: 12 }],
  vectors: [
    "global float4 *v = (global float4 *)o; v[1] = v[0] * 2 + (float4)(in[i], 1, 2, 3);",
    { float: 8, globalLoad: 20, globalStore: 16 },
  ],
  lanes: [
    "global float8 *v = (global float8 *)o; v[0].x = v[1].hi.y; v[0].s13 += (float2)v[1].s7; (v[0]).even = 1;",
    { float: 2, globalLoad: 16, globalStore: 28 },
  ],
  "built-in arithmetic": [
    "float4 v = i; *o = dot(mad(v, v, v), cross(v, v)) + sqrt(fma(v.x, 2, 1)) + exp(-v).x;",
    { float: 8 + 7 + 9 + 2 + 2, builtIn: 1, transcendental: 4, globalStore: 4 },
  ],
  "vload and vstore": [
    "int j = 0; vstore4(vload4(j++, in), j, o); vstore3(vload3(i, in), 0, o); vstore_half(1.0f, 0, (global half *)o);",
    { integer: 1, globalLoad: 28, globalStore: 30 },
  ],
  "results through pointers": [
    "*o = fract(1.5f, o + 1) + as_float(ints[i]);",
    { float: 1, builtIn: 1, globalLoad: 4, globalStore: 8 },
  ],
  atomics: ["atomic_inc(ints + 16); atomic_max(&ints[17], i);", { atomic: 2, globalLoad: 8, globalStore: 8 }],
  images: [
    "write_imagef(to, (int2)(i, 0), read_imagef(from, nearest, (int2)(i, 0)));",
    { imageRead: 1, imageWrite: 1 },
  ],
  "helper functions": ["*o = twice(in, i) + twice(in, 1) + none();", { float: 4, globalLoad: 16, globalStore: 4 }],
  macros: ["*o = SQUARE(in[i]) + SCALE + M_PI_F;", { float: 3, globalLoad: 8, globalStore: 4 }],
  structs: [
    "global pair *p = (global pair *)o; p[1] = p[0]; p->second[1] = p[1].first;",
    { globalLoad: 16, globalStore: 16 },
  ],
  "constant memory": ["*o = weights[i & 1];", { integer: 1, constantLoad: 4, globalStore: 4 }],
  switch: [
    "switch (i % 4) { case 0: *o = 1; case 1: o[1] = 2; break; case 2: case 7: break; default: *o = in[i] * 3; }",
    { integer: 1, float: 1 / 4, globalLoad: 1, globalStore: 4 },
  ],
  "?: and short circuits": [
    "*o = i < 4 ? in[i] * 2 : 0; if (i < 8 && in[i] > 3 || i > 13 && in[0] == 0) o[1] = 1;",
    { float: 1 / 4, globalLoad: 1 + 2 + 1 / 2, globalStore: 4 + 24 / 16 },
  ],
  "?: of vectors": ["float2 v = i; vstore2(v > 3 ? v * 2 : v + 1, 0, o);", { float: 4, globalStore: 8 }],
  loops: [
    `int j = 0; while (in[j] < 2) j++; do *o += 1; while (--j);
     #pragma unroll SCALE
     for (int k = 0; k < 4; k++) { if (k == 1) continue; else if (k == 3) break; o[k] = 1; }`,
    { float: 2, integer: 2 + 2 + 3, globalLoad: 12 + 8, globalStore: 8 + 8 },
  ],
  goto: ["int qs = 0; again: o[qs] = 1; if (++qs < 3) goto again;", { integer: 3, globalStore: 12 }],
  "what is not evaluated": [
    "float z[8] = {in[i], 1}; *o = z[0] + sizeof(in[i] * 2);",
    { float: 1, globalLoad: 4, globalStore: 4 },
  ],
  "named constants": [
    "const int m = 2, n = m > 1 ? m * 2 : 1; float z[n]; z[0] = half_one * m; *o = z[0];",
    { globalStore: 4 },
  ],
  barriers: [
    "tile[get_local_id(0)] = i; barrier(CLK_LOCAL_MEM_FENCE); *o = tile[7 - get_local_id(0)];",
    { integer: 1, barrier: 1, localLoad: 4, localStore: 4, globalStore: 4 },
  ],
  "early returns": ["if (i >= 12) return; *o = clipped(i);", { float: 4 / 16, globalStore: 3 }],
};

export const kernelOf = (body: string): string => `#define SQUARE(x) ((x) * (x))
typedef struct { float first, second[2]; } pair;
constant float weights[] = {1, 2}, half_one = 0.5f;
const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
float none(void);
static float twice(global const float *p, int at) { return p[at] + p[at]; }
float none(void) { return 0; }
float clipped(float x) {
#pragma OPENCL FP_CONTRACT OFF
  if (x >= 4) return 4; return x * 2; }
kernel void unused(global float *p) { *p = twice(p, 0); }
kernel void k(global const float *in, global float *out, global int *ints ${/image/.test(body) ? ", read_only image2d_t from, write_only image2d_t to" : ""}) {
  local float tile[8];
  int i = get_global_id(0);
  global float *o = (global float *)((global float16 *)out + i);
  ${body}
}`;

export const recipeOf = (body: string): Recipe => ({
  ...{ source: kernelOf(body), options: "-D SCALE=2", global: [ITEMS], local: [8] },
  args: [
    Float32Array.from({ length: 64 }, (_, index) => index),
    new Float32Array(16 * ITEMS),
    new Int32Array(32),
    ...(/image/.test(body) ? [0, 1].map(() => ({ image: [ITEMS, 1] as [number, number] })) : []),
  ],
});

/** Those that are not zero, for one work-item. */
export function figuresOf({ operations, requested }: Counts): Figures {
  const bytes = Object.entries(requested).flatMap(([space, { loadBytes, storeBytes }]): [string, number][] => [
    [`${space}Load`, loadBytes],
    [`${space}Store`, storeBytes],
  ]);
  return Object.fromEntries(
    [...Object.entries(operations), ...bytes].flatMap(([name, n]) => (n ? [[name, n / ITEMS]] : [])),
  );
}

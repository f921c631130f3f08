// Launches whose findings are known: the gallery's pairs, a plain matrix multiply, and a healthy stencil.
import { readFileSync } from "node:fs";
import type { Recipe } from "./made-launch.js";

export const galleryIds = ["strided-access", "bank-conflicts", "divergence", "too-few-groups"];

const matrix = (n: number): Float32Array => new Float32Array(n * n).map((_, index) => (index % 251) / 251);

/** With the sizes that examples/gallery/kernels/launch.c gives. */
export function galleryRecipe(id: string, kernel: "slow" | "fixed", n: number): Recipe {
  const source = readFileSync(new URL(`../../examples/gallery/kernels/${id}.cl`, import.meta.url), "utf8");
  const isSlow = kernel === "slow";
  const sizes = /strided|bank/.test(id)
    ? { global: [n, id === "strided-access" && isSlow ? n : n / 4], local: [32, 8] }
    : { global: [id === "too-few-groups" && isSlow ? 256 : n * n], local: [256] };
  return { source, kernel, ...sizes, args: [matrix(n), new Float32Array(n * n), n] };
}

/** The sum is on line 5. */
export const matrixMultiply = (n: number, rowDimension: number): Recipe => ({
  source: `kernel void k(global const float *a, global const float *b, global float *c, int n) {
  int row = get_global_id(${rowDimension}), column = get_global_id(${1 - rowDimension});
  float sum = 0;
  for (int k = 0; k < n; k++)
    sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}`,
  global: [n, n],
  args: [matrix(n), matrix(n), new Float32Array(n * n), n],
});

export const stencil = (n: number): Recipe => ({
  source: `kernel void k(global const float *in, global float *out, int n) {
  int x = get_global_id(0), y = get_global_id(1), at = y * n + x;
  if (x == 0 || y == 0 || x == n - 1 || y == n - 1) return;
  out[at] = 0.2f * (in[at] + in[at - 1] + in[at + 1] + in[at - n] + in[at + n]);
}`,
  global: [n, n],
  args: [matrix(n), new Float32Array(n * n), n],
});

import { expect, test } from "vitest";
import { parameterNames } from "./kernel-arguments.js";

test.each([
  ["a,b", 2, ["a", "b"]],
  ["global float *restrict out, /* a, b */ int n // (c), d\n", 2, ["out", "n"]],
  [
    "local float tile[MAX(1, 2)], global int *__attribute__((aligned(16))) in, int x __attribute__((unused))",
    3,
    ["tile", "in", "x"],
  ],
  ["global int *a, MORE_PARAMETERS", 3, null],
  ["global int *a,\n#ifdef B\nint b\n#endif\n", 2, null],
])("the names in %j", (list, count, names) => expect(parameterNames(list, count)).toEqual(names));

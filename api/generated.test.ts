import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../test/support/paths.js";
import { declare } from "./c-signature.js";
import { tracedOpenclFunctions } from "./generate-opencl.js";
import { generatedFiles } from "./generated-files.js";

test.each(generatedFiles())("%s is current", (path, text) => {
  expect(readFileSync(join(root, path), "utf8")).toBe(text);
});

const realHeaders = `#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#include <CL/cl_layer.h>
#include <CL/cl_ext.h>
#include <stddef.h>
`;
const gcc = (source: string, ...flags: string[]) =>
  execFileSync("cc", ["-xc", "-", "-w", ...flags], { input: realHeaders + source, encoding: "utf8", stdio: "pipe" });
const declared = gcc("", "-E", "-P");
const ourTypes = ["types.h", "launches-linux/common.h"]
  .map((file) => readFileSync(join(root, "native/opencl", file), "utf8"))
  .join("");
const ourTypedefs = ourTypes.match(/^typedef .*/gm)?.join("\n");
const isDeclared = (name: string) => new RegExp(`\\b${name}\\s*\\(`).test(declared);

test("every function of cl.h and cl_gl.h has a wrapper", () => {
  const header = ["cl", "cl_gl"].map((name) => readFileSync(`/usr/include/CL/${name}.h`, "utf8")).join();
  const names = [...header.matchAll(/CL_API_CALL\s+(cl\w+)\s*\(/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(120);
  expect(tracedOpenclFunctions.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test("the wrappers' signatures are those of the real headers", () => {
  const known = tracedOpenclFunctions.filter(({ name }) => isDeclared(name) && name !== "clUpdateMutableCommandsKHR");
  expect(known.length).toBeGreaterThan(165);
  const prototypes = known.map(({ returns, name, parameters, command }) => {
    // Debian's headers describe command buffers before revision 0.9.5, which is the wrappers' legacy form.
    const isLegacy = name.startsWith("clCommand") && command !== "kernel";
    return `${returns}${name}(${declare(parameters.filter((item) => !isLegacy || item.name !== "properties"))});`;
  });
  expect(() => gcc(`${ourTypedefs}\n${prototypes.join("\n")}`, "-fsyntax-only")).not.toThrow();
  expect(() => gcc("cl_int clFinish(cl_context context);", "-fsyntax-only")).toThrow("conflicting types");
});

test("function ids follow the loader's dispatch table", () => {
  const inTable = tracedOpenclFunctions.filter(({ id }) => id <= 149);
  const checks = inTable.map(
    ({ name, id }) => `_Static_assert(offsetof(cl_icd_dispatch, ${name}) == ${id - 1} * 8, "");`,
  );
  expect(() => gcc(checks.join("\n"), "-fsyntax-only")).not.toThrow();
});

test("the constants are those of the real headers", () => {
  const checks = [...ourTypes.matchAll(/(CL_\w+) = (\S+),/g)].map(
    ([, name, value]) => `_Static_assert(${name} == ${value}, "");`,
  );
  expect(checks.length).toBeGreaterThan(30);
  expect(() => gcc(checks.join("\n"), "-fsyntax-only")).not.toThrow();
});

// The tables of --args, and the log's names of constants, against Debian's headers.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { levelZeroConstants } from "../src/log/level-zero-constants.js";
import { openclConstants } from "../src/log/opencl-constants.js";
import { errorNames } from "../src/model/error-names.js";
import { describedFunctions } from "./generate-parameters.js";
import { levelZeroDeclarations } from "./level-zero-parameters.js";
import { handleTypes, layoutOf, structures } from "./parameters.js";

const headers = `#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
#include <level_zero/ze_api.h>
#include <stddef.h>
`;
const cc = (source: string, ...flags: string[]) =>
  execFileSync("cc", ["-xc", "-", "-w", ...flags], { input: headers + source, encoding: "utf8", stdio: "pipe" });
const declared = cc("", "-E", "-dD", "-P");
const words = new Set(declared.match(/\w+/g));
const assertInC = (conditions: string[]) =>
  cc(conditions.map((condition) => `_Static_assert(${condition}, "${condition}");`).join("\n"), "-fsyntax-only");
const constants = { ...openclConstants, ...levelZeroConstants };

test("constants and errors have the values of the real headers", () => {
  const all = [...Object.values(constants).flatMap((set) => [...(set?.names ?? [])]), ...errorNames];
  const missing = all.filter(([, name]) => !words.has(name)).map(([, name]) => name);
  // Debian's Level Zero header is some years old.
  expect(missing.filter((name) => !name.startsWith("ZE_"))).toEqual([]);
  expect(missing.length).toBeLessThan(30);
  assertInC(all.filter(([, name]) => words.has(name)).map(([value, name]) => `${name} == ${value}`));
  expect(() => assertInC(["CL_MAP_READ == 2"])).toThrow("static assertion failed");
});

test("structures are laid out as the real ones", () => {
  const known = Object.keys(structures).filter((name) => words.has(name));
  expect(known.length).toBeGreaterThan(25);
  assertInC(
    known.flatMap((structure) => {
      const { members, bytes } = layoutOf(structure);
      const offsets = members.map(({ name, offset }) => `offsetof(${structure}, ${name}) == ${offset}`);
      return [`sizeof(${structure}) == ${bytes}`, ...offsets];
    }),
  );
});

test("every type can be shown", () => {
  const scalars = "_ u32 i32 u64 hex bool8 address timeout status text chars bytes argument info properties".split(" ");
  const members = Object.keys(structures).flatMap((structure) => layoutOf(structure).members);
  const used = new Set([...describedFunctions.flatMap(({ meanings }) => meanings), ...members].map(({ type }) => type));
  for (const type of [...scalars, ...handleTypes, ...Object.keys({ ...structures, ...constants })]) used.delete(type);
  expect([...used]).toEqual([]);
});

test("Level Zero's parameters have the real ones' number, size and direction", () => {
  const traced = describedFunctions.filter(({ name }) => levelZeroDeclarations.has(name));
  expect(traced).toHaveLength(levelZeroDeclarations.size);
  const conditions = traced.flatMap(({ name, meanings }) => {
    const real = new RegExp(`\\b${name}\\(([^)]*)\\);`).exec(declared)?.[1].split(",");
    if (!real) return [];
    expect(meanings, name).toHaveLength(real.length);
    return meanings.flatMap(({ type, bytes, isPointer, isOutput, counts }, index) => {
      const realType = real[index].replace(/\w+\s*$/, "").trim();
      if (isOutput && type !== "text") expect(realType, name).not.toMatch(/^const/);
      if (type in structures) expect(realType, name).toContain(type);
      if (handleTypes.includes(type)) expect(realType, name).toMatch(new RegExp(`${type}(_mem)?_handle_t`));
      const itemBytes = type === "text" && counts.length > 0 ? 8 : bytes;
      return type === "_" ? [] : [`sizeof(${isPointer ? "*" : ""}(${realType})0) == ${itemBytes}`];
    });
  });
  expect(conditions.length).toBeGreaterThan(350);
  assertInC(conditions);
});

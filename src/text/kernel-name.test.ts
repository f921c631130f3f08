import fc from "fast-check";
import { expect, test } from "vitest";
import { demangle, distinctShortNames, shortName } from "./kernel-name.js";

const lambda = "_ZTSZZ4mainENKUlRN4sycl3_V17handlerEE_clES2_EUlNS0_2idILi1EEEE_";
const rounded =
  "_ZTSN4sycl3_V16detail18RoundedRangeKernelINS0_4itemILi1ELb1EEELi1EZZ4mainENKUlRNS0_7handlerEE_clES6_EUlNS0_2idILi1EEEE_EE";
const nested = "_ZN4blas6detail4gemmINS_4TileIfLi16EEEEEvPf";

test.each([
  ["_Z3addPfS_", "add(float*, float*)"],
  ["_ZTSZ4mainE9VectorAdd", "main::VectorAdd"],
  [nested, "blas::detail::gemm<blas::Tile<float, 16> >(float*)"],
  ["_plain_kernel", "_plain_kernel"],
  ["_Zbroken", "_Zbroken"],
  ["_Z3é\u001b", "_Z3é\u001b"],
  ["", ""],
])("demangles %j", (name, expected) => expect(demangle(name)).toBe(expected));

test.each([
  [nested, 48, "blas::detail::gemm<blas::Tile<float, 16> >(…)"],
  [nested, 35, "blas::detail::gemm<blas::Tile<…> >"],
  [nested, 20, "gemm<Tile<…> >"],
  [nested, 10, "gemm<Ti… >"],
  [lambda, 40, "main::{lambda#1}::{lambda#1}"],
  [rounded, 40, "main::{lambda#1}::{lambda#1} (rounded)"],
  [
    "_ZTSN4sycl3_V16detail19__pf_kernel_wrapperIZZ4mainENKUlRNS0_7handlerEE_clES4_E3addEE",
    40,
    "main::{lambda#1}::add (rounded)",
  ],
  ["_ZN3FooltIiEEbRKS_", 15, "operator< <int>"],
  ["global_bandwidth_v16_local_offset", 21, "global_ban…cal_offset"],
])("folds %s to %i characters", (name, width, expected) => expect(shortName(name, width)).toBe(expected));

test("a 4 KB mangled name is demangled whole and shown short", () => {
  const name = `_Z6kernelI${"5Large".repeat(700)}Evv`;
  expect(demangle(name)).toBe(`kernel<${Array(700).fill("Large").join(", ")}>()`);
  expect(shortName(name, 30)).toBe("kernel<Large, Larg…rge, Large>");
});

test("a name that expands without bound stays mangled, and later names still work", () => {
  const doublings = Array.from({ length: 30 }, (_, level) => `S${level.toString(36).toUpperCase()}_`);
  const name = `_Z1f1AIiiE${doublings.map((previous) => `S_I${previous}${previous}E`).join("")}`;
  expect(demangle(name)).toBe(name);
  expect(demangle("_Z5laterv")).toBe("later()");
});

test("kernels that fold to the same text get tags that do not depend on the table", () => {
  const names = ["_Z4gemmIfLi16EfEvv", "_Z4gemmIfLi32EfEvv", "copy", "_Z4gemmIfLi16EfEvv"];
  const short = distinctShortNames(names, 12);
  const tagged = expect.stringMatching(/^gemm<… #[\da-f]{4}$/);
  expect(short).toEqual([tagged, tagged, "copy", short[0]]);
  expect(short[1]).not.toBe(short[0]);
  expect(distinctShortNames(names.slice(1), 12)).toEqual(short.slice(1));
});

test("short names fit, and are alike only where the names are", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "aaaaaa", "…", " #", "b"), maxLength: 6 });
  const property = fc.property(fc.array(name, { maxLength: 30 }), fc.integer({ min: 8, max: 20 }), (names, width) => {
    const short = distinctShortNames(names, width);
    expect(short.map((text) => short.indexOf(text))).toEqual(names.map((text) => names.indexOf(text)));
    expect(short.filter((text) => text.length > width)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

// A captured launch replays with the captured outputs, and the program cannot tell that it was captured.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { capture, driverOn, folderWith, kernelOf, launcher, wholeSize } from "../support/captured-launch.js";
import { runtimePrefix } from "../support/paths.js";
import { run } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";

/** k(a) stores specialization constant 1 in a[0]. */
const specialized = `
OpCapability Addresses
OpCapability Kernel
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %k "k"
OpDecorate %value SpecId 1
%void = OpTypeVoid
%int = OpTypeInt 32 0
%value = OpSpecConstant %int 5
%pointer = OpTypePointer CrossWorkgroup %int
%signature = OpTypeFunction %void %pointer
%k = OpFunction %void None %signature
%a = OpFunctionParameter %pointer
%start = OpLabel
OpStore %a %value
OpReturn
OpFunctionEnd`;

describe.each(timedRuntimes)("$name", ({ env, usm, driver: kind }) => {
  async function roundTrip(words: string[], options = {}) {
    const captured = await capture(words, { env, ...options });
    expect(captured.stdout).toBe(run([launcher(), ...words], { env, ...options }).stdout);
    expect(captured.launch.memories.some(({ after }) => after)).toBe(true);
    return captured;
  }
  const outputsOf = async (launch) => (await driverOn(env).run(launch, {}, { repeats: 2, check: true })).outputs;

  test.each(["images", "svm", "linked", "binary", "held-back", ...(usm ? ["usm"] : [])])("%s", async (scenario) => {
    expect(await outputsOf((await roundTrip([scenario])).launch)).toBe("same");
  });

  test("values, in the third successful launch, which is a clone's", async () => {
    const { launch } = await roundTrip(["values"], { number: 3, env: { ...env, ...(usm && { CLONES: "1" }) } });
    expect(launch).toMatchObject({ global: [1024], local: [16], offset: [32], run: { launches: 3 } });
    expect(launch.arguments[1]).toMatchObject({ kind: "value", hex: "03000000" });
    expect(launch.arguments[4]).toMatchObject({ kind: "local", bytes: 64 });
    expect(await outputsOf(launch)).toBe("same");
  });

  test("aliases and overlapping sub-buffers share a memory, which holds no more than they do", async () => {
    const { launch } = await roundTrip(["aliases"]);
    const places = launch.arguments.map(({ memory, offset }) => `${memory}+${offset}`);
    expect(places).toEqual(["0+0", "0+0", "1+0", "1+1024", "2+0"]);
    expect(launch.memories.map(({ bytes }) => bytes)).toEqual([16384, 3072, 16384]);
    expect(await outputsOf(launch)).toBe("same");
  });

  test("headers, however they are found, outlive the program's folder", async () => {
    const far = folderWith({ "far.h": "#define FAR 4\n" });
    const cwd = join(
      folderWith({
        "my work/own.cl": `#include <a.h>\n#include "${far}/far.h"\n#if 0\n#include "none.h"\n#endif\n${kernelOf("out[i] = A + B + C + FAR;")}`,
        "my work/inc/a.h": '#ifndef A\n#define A 1\n#include "sub/b.h"\n#endif\n',
        "my work/inc/sub/b.h": '#define B 2\n#include "../a.h"\n# include "../../c.h"\n',
        "my work/c.h": "#define C 3\n",
      }),
      "my work",
    );
    const { launch } = await roundTrip(["file", "own.cl", "-I inc", ...wholeSize], { cwd });
    for (const folder of [cwd, far]) rmSync(folder, { recursive: true });
    expect(launch.program.units[0].file).toBe("own.cl");
    expect(await outputsOf(launch)).toBe("same");
  });

  test("an #include of a macro gives the binary", async () => {
    const cwd = folderWith({
      "k.cl": `#define NAME "a.h"\n#include NAME\n${kernelOf("out[i] = A;")}`,
      "a.h": "#define A 1\n",
    });
    const { launch, remarks } = await roundTrip(["file", "k.cl", "-I .", ...wholeSize], { cwd });
    expect(remarks).toEqual([expect.stringContaining("binary is saved in place of the source")]);
    expect(await outputsOf(launch)).toBe("same");
  });

  if (usm) {
    test("SPIR-V with a specialization constant", async () => {
      const cwd = folderWith({ "k.txt": specialized });
      execFileSync(join(runtimePrefix("pocl"), "bin/spirv-as"), ["--target-env", "spv1.1", "k.txt", "-o", "k.spv"], {
        cwd,
      });
      const { launch } = await roundTrip(["il", "k.spv"], { cwd });
      expect(launch.program.units[0]).toMatchObject({ kind: "il", constants: [{ id: 1, hex: "d2040000" }] });
      expect(await outputsOf(launch)).toBe("same");
    });
  }

  test.each([
    ["pointers", /argument 0.* holds a pointer into SVM or USM, at byte 16000/],
    ...(kind === "intel" ? [["pipe", /argument 0.* is a pipe/]] : []),
  ])("%s is refused by name", async (scenario, reason) => {
    await expect(capture([scenario], { env })).rejects.toThrow(reason);
  });
});

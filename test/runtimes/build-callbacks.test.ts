// A build with a callback can fail although its call returns success.
import { describe, expect, test } from "vitest";
import type { RecordOptions } from "../../src/capture/record.js";
import { formatReport } from "../../src/output/formats.js";
import { compile } from "../support/compile.js";
import { traced } from "../support/limits.js";
import { run } from "../support/run.js";
import { runtimes } from "../support/runtimes.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";

async function buildsOf(words: string, env: Record<string, string>, options: RecordOptions = {}) {
  const program = compile("test/programs/objects/build-callbacks.c", { flags: ["-lOpenCL"] });
  const command = [program, ...words.split(" ")];
  const bare = run(command, { env });
  const { report, lines, exitCode } = await traced(command, { ...options, env });
  expect([bare.status, exitCode, report.losses]).toEqual([0, 0, []]);
  expect(bare.stdout).toContain("callback: ");
  expect(`${lines.join("\n")}\n`).toBe(bare.stdout);
  const rows = report.builds ?? [];
  const outcomes = rows.map(({ name, options, count, error, log }) => [`${name} ${options}`.trim(), count, error, log]);
  return { report, rows, outcomes: outcomes.sort() };
}

const log = expect.stringContaining("no_such_name");
const buildFailed = [1, "CL_BUILD_PROGRAM_FAILURE", log];
const succeeded = [1, null, null];

describe.each(runtimes)("$name", ({ env, driver }) => {
  test("a failed build has its log, and its callback runs as it does untraced", async () => {
    const { report, rows, outcomes } = await buildsOf("good bad rejected mended release", env);
    expect(outcomes).toEqual([
      ["clBuildProgram -DFAIL -Dbad", ...buildFailed],
      ["clBuildProgram -DFAIL -Drelease", ...buildFailed],
      ["clBuildProgram -Dgood", ...succeeded],
      // Intel's runtime fails again whatever the options, also without a callback.
      ["clBuildProgram -Dmended", ...(driver === "intel" ? buildFailed : succeeded)],
    ]);
    // Each of these drivers calls back before it returns.
    expect(rows.filter(({ asynchronous }) => asynchronous)).toEqual([]);
    expect(formatReport(report, "text")).toMatch(/Failed build: clBuildProgram.*no_such_name/s);
  });

  test("so do a failed compilation and link, and a build whose callback ends the process", async () => {
    const { outcomes } = await buildsOf("compile link exit", env);
    // Oclgrind reports a build's error for a compilation, and links what is undefined.
    const isOclgrind = driver === "oclgrind";
    expect(outcomes).toEqual([
      ["clBuildProgram", ...buildFailed],
      ["clCompileProgram -DFAIL -Dcompile", 1, `CL_${isOclgrind ? "BUILD" : "COMPILE"}_PROGRAM_FAILURE`, log],
      ["clCompileProgram", ...succeeded],
      ["clLinkProgram", ...(isOclgrind ? succeeded : [1, "CL_LINK_PROGRAM_FAILURE", log])],
    ]);
  });
});

describe.each(["inside", "early", "held", "twice"])("a scripted callback that comes %s", (when) => {
  const env = () => ({ ...scriptedOpencl({ devices: [{}, {}] }).env, SCRIPTED_CL_BUILDS: when });

  test.each([{}, { args: true, stacks: true }])("gives each build its outcome once, with %j", async (options) => {
    const { report, rows, outcomes } = await buildsOf("bad mended bad compile link", env(), options);
    expect(outcomes).toEqual([
      ["clBuildProgram -DFAIL -Dbad", 2, "CL_BUILD_PROGRAM_FAILURE", log],
      ["clBuildProgram -Dmended", ...succeeded],
      ["clCompileProgram -DFAIL -Dcompile", 1, "CL_COMPILE_PROGRAM_FAILURE", log],
      ["clCompileProgram", ...succeeded],
      ["clLinkProgram -DFAIL", 1, "CL_LINK_PROGRAM_FAILURE", log],
    ]);
    expect([report.errors, rows.filter((row) => row.asynchronous).length]).toEqual([[], when === "held" ? 4 : 0]);
  });

  test("does not take one device's old failure for another's", async () => {
    expect((await buildsOf("devices", env())).outcomes).toEqual([
      ["clBuildProgram -DFAIL", ...buildFailed],
      ["clBuildProgram", ...succeeded],
    ]);
  });

  test("leaves a failure's log under --summary", async () => {
    expect((await buildsOf("good bad", env(), { summary: true })).outcomes).toEqual([
      ["clBuildProgram", ...buildFailed],
    ]);
  });
});

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readLaunch } from "../../src/kernel/read-launch.js";
import { replay } from "../../src/kernel/replay.js";
import { capture, driverOn, folderWith, kernelOf, launcher, wholeSize } from "../support/captured-launch.js";
import { levelZeroProgram, testDriver } from "../support/level-zero.js";
import { root, scratchFolder } from "../support/paths.js";
import { profile, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const { env } = pocl;

const captureSource = (source: string, number = 1) =>
  capture(["file", "k.cl", "", ...wholeSize, ...wholeSize], { cwd: folderWith({ "k.cl": source }), number });

async function replayEdit(source: string, edits: string[], number?: number) {
  const { launch } = await captureSource(source, number);
  const driver = driverOn();
  const results = [];
  for (const edit of edits) results.push(await replay(launch, driver, { driver, variant: { source: edit } }));
  return results;
}

function storedLaunch(name: string) {
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", join(root, "test/fixtures", `${name}.tar.gz`), "-C", folder]);
  return folder;
}

describe("kernel capture", () => {
  const command = (words: string[], scenario = ["values"]) => {
    const folder = join(scratchFolder(), "launch");
    return {
      folder,
      ...queuescope(["kernel", "capture", ...words, "-o", folder, "--", launcher(), ...scenario], { env }),
    };
  };
  const untraced = () => run([launcher(), "values"], { env }).stdout;

  test("saves a private folder, says so, and explains the launch", () => {
    const { folder, status, stdout, stderr } = command(["k", "--launch", "2"]);
    expect([status, stdout]).toEqual([0, untraced()]);
    expect(stderr).toMatch(/launch 2 of k is in .*holds your source and data.*Operations:/s);
    const modes = [".", ...readdirSync(folder)].map((name) => [name, statSync(join(folder, name)).mode & 0o77]);
    expect(modes).toEqual(
      [".", "kernel.cl", "launch.json", "memory-0.after", "memory-0.before"].map((name) => [name, 0]),
    );
  });

  test.each([
    [["other"], /no kernel named other ran. These did:\n {2}k \(3 launches\)/],
    [["k", "--launch", "4"], /no launch 4 of k: it ran 3 times/],
  ])("%j leaves nothing behind", (words, message) => {
    const { folder, status, stdout, stderr } = command(words);
    expect([status, stdout, existsSync(folder)]).toEqual([1, untraced(), false]);
    expect(stderr).toMatch(message);
  });

  test("a Level Zero kernel is refused by name", () => {
    const program = [levelZeroProgram("ze-scenarios"), "rerun"];
    const options = { env: testDriver().env };
    const { name } = profile(program, options).report.commands.find(({ kind }) => kind === "kernel");
    const { stderr } = queuescope(
      ["kernel", "capture", name, "-o", join(scratchFolder(), "launch"), ...program],
      options,
    );
    expect(stderr).toContain(`${name} is a Level Zero kernel`);
  });

  test("what is too large for the limit or for the disk is refused, and the program runs on", () => {
    const large = [launcher(), "large"];
    const expected = run(large, { env }).stdout;
    const limited = command(["k", "--max-size", "1M"], ["large"]);
    expect([limited.stdout, limited.stderr]).toEqual([expected, expect.stringMatching(/takes 32.0 MiB.*--max-size/)]);
    const folder = join(scratchFolder(), "launch");
    const full = run(
      ["prlimit", "--fsize=8000000", join(root, "bin/queuescope.js"), "kernel", "capture", "k", "-o", folder, ...large],
      { env },
    );
    expect([full.stdout, full.stderr]).toEqual([expected, expect.stringContaining("no room for it on the disk")]);
  });
});

describe("kernel replay", () => {
  test("tells the same, close and wrong outputs apart, by the type behind a typedef", async () => {
    const source = (value: string) => `typedef float real;\n${kernelOf(`out[i] = ${value};`, "real")}`;
    const edits = ["1.0f + in[i]", "nextafter(in[i] + 1.0f, 0.0f)", "in[i] + (i == 70 ? 1.5f : 1.0f)"];
    const [same, close, wrong] = await replayEdit(source("in[i] + 1.0f"), edits.map(source));
    expect([same, close, wrong].map(({ outputs, right }) => `${outputs} ${right}`)).toEqual([
      "same true",
      "close true",
      "different false",
    ]);
    const first = { index: 70, expected: "331", actual: "331.5" };
    expect(wrong.differences).toMatchObject([
      { argument: "out", type: "float", differing: 1, first, largestError: 0.5 },
    ]);
  });

  test("an edit that skips an output is caught, though an earlier launch had already written it", async () => {
    const edits = ["out[i] = in[i] + in[i];", "if (i < 4000) out[i] = 2 * in[i];"];
    const results = await replayEdit(
      kernelOf("out[i] = 2 * in[i];"),
      edits.map((body) => kernelOf(body)),
      2,
    );
    expect(results.map(({ right }) => right)).toEqual([true, false]);
  });

  test("a kernel whose own runs differ is not taken for a wrong edit, but for its steady outputs", async () => {
    const source = (steady: number) =>
      `kernel void k(global uint *out, global int *in) { if (!get_global_id(0) && !get_global_id(1)) { uint now; __asm__ volatile("rdtsc" : "=a"(now) : : "edx"); *out = now * 2654435761u; *in = ${steady}; } }`;
    const [same, wrong] = await replayEdit(source(1), [source(1), source(2)]);
    expect(same).toMatchObject({ varying: ["out"], outputs: "different", right: null });
    expect(wrong.right).toBe(false);
  });

  test("a build error, a crash and a hang are messages, and the driver goes on", async () => {
    const { launch } = await captureSource(kernelOf("out[i] = 1;"));
    const driver = driverOn();
    const attempt = (body: string, limitMs?: number) =>
      driver.run(launch, { source: kernelOf(body), sourceFile: "/my/edit.cl" }, { check: true }, limitMs);
    await expect(attempt("out[i] = nothing;")).rejects.toThrow(/build failed.*\/my\/edit.cl:3:.*nothing/s);
    await expect(attempt("out[i + (1L << 44)] = 1;")).rejects.toThrow(
      "the driver crashed (SIGSEGV) while it ran the kernel",
    );
    await expect(attempt("while (((volatile global int *)in)[0] == 0) out[i]++;", 500)).rejects.toThrow(
      "stopped after 0.5 s",
    );
    expect((await attempt("out[i] = 1;")).outputs).toBe("same");
  });

  test.each(["launch-v1", "intercept-layer-launch"])("the stored %s replays", (name) => {
    const result = JSON.parse(queuescope(["kernel", "replay", storedLaunch(name), "-f", "json"], { env }).stdout);
    expect(result).toMatchObject({ kernel: "k", outputs: "same", baseline: null });
    expect(result.intervalNs[0] <= result.medianNs && result.medianNs <= result.intervalNs[1]).toBe(true);
  });

  test("a damaged folder is named", () => {
    const folder = storedLaunch("launch-v1");
    const manifest = JSON.parse(readFileSync(join(folder, "launch.json"), "utf8"));
    const reading = (change: object) => () => {
      writeFileSync(join(folder, "launch.json"), JSON.stringify({ ...manifest, ...change }));
      return readLaunch(folder);
    };
    expect(reading({ format: 2 })).toThrow("has format 2");
    expect(reading({ local: [1, 2, 3] })).toThrow('"local" is missing or wrong');
    expect(reading({ memories: [{ ...manifest.memories[0], before: "../secret" }] })).toThrow('"memories"');
    truncateSync(join(folder, manifest.memories[0].before), 5);
    expect(reading({})).toThrow("has 5 bytes");
  });
});

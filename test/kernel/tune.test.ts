import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { summarize } from "../../src/index.js";
import { tune } from "../../src/kernel/tune/tune.js";
import { readTuningFile, saveEntry } from "../../src/kernel/tune/tuning-file.js";
import { capture, driverOn, folderWith, kernelOf, launcher, wholeSize } from "../support/captured-launch.js";
import { root } from "../support/paths.js";
import { cli, profile, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const { env } = pocl;

async function captureSource(source: string, options = "", sizes = wholeSize) {
  const cwd = folderWith({ "k.cl": source });
  return { cwd, ...(await capture(["file", "k.cl", options, ...sizes], { cwd })) };
}

const settings = { budgetMs: 60_000, choices: [], stop: new AbortController().signal, onProgress() {} };

/** MODE 0 wastes time and 1 does not. The others are wrong, do not build, and crash. */
const modes = kernelOf(`
#if MODE == 3
#error no
#endif
  for (volatile int turn = 0; turn < (MODE ? 0 : 3000); turn++);
  out[i + (MODE == 4 ? 1L << 44 : 0)] = in[i] + 1 + (MODE == 2) + (get_local_id(0) > 9999);`);

describe("kernel tune", () => {
  test("skips and counts bad candidates, and its file changes the program's launches but not its results", async () => {
    const { folder, cwd } = await captureSource(modes, "-D MODE=0");
    const { stdout } = queuescope(
      ["kernel", "tune", folder, "--define", "MODE=2,3,4,1", "-o", "t.tuning", "-f", "json"],
      { env, cwd },
    );
    expect(JSON.parse(stdout)).toMatchObject({
      ...{ best: { local: null, options: "-DMODE=1" }, tried: 4, skipped: { wrong: 1, build: 1, crash: 1 } },
      sizeKept: expect.stringContaining("get_local_id"),
    });
    const program = [launcher(), "file", "k.cl", "-D MODE=0", ...wholeSize];
    const applied = profile(program, { env, cwd, flags: ["--apply", "t.tuning"] });
    expect(applied.stdout).toBe(run(program, { env, cwd }).stdout);
    expect(applied.report.applied).toMatchObject([{ kernel: "k", launches: 1, changes: ["options"] }]);
    expect(applied.report.leaks).toEqual([]);
  });

  test("changes the size of a kernel that depends on it only when forced, and still checks the outputs", async () => {
    const { launch } = await captureSource(kernelOf("out[i] = get_local_size(0);"), "", ["2", "1", "2", "1"]);
    const driver = driverOn();
    expect(await tune(launch, driver, settings)).toMatchObject({ candidates: 0, best: null });
    expect(await tune(launch, driver, { ...settings, forceSizes: true })).toMatchObject({
      skipped: { wrong: 1 },
      best: null,
    });
  });

  test("keeps the best so far when it is stopped", async () => {
    const { launch } = await captureSource(modes, "-DMODE=0");
    const stop = new AbortController();
    const options = { ...settings, choices: [["-DMODE=1", "-DMODE=5", "-DMODE=6"]], stop: stop.signal };
    const tuning = await tune(launch, driverOn(), { ...options, onProgress: (tried) => tried === 1 && stop.abort() });
    expect(tuning).toMatchObject({ tried: 1, candidates: 3, best: { options: expect.stringContaining("-DMODE=1") } });
  });

  test("relaxed arithmetic needs a tolerance", () => {
    const { status, stderr } = queuescope(["kernel", "tune", "x", "--options", "-cl-fast-relaxed-math"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("needs a --tolerance")]);
  });
});

describe("--apply", () => {
  const showsSize = kernelOf("out[i] = get_local_size(0);");
  const sizes = (local: string, global = "64") => [global, "64", local, "1"];

  test("changes only launches of the same program, device and shape, also where there is no Node", async () => {
    const { launch, cwd } = await captureSource(showsSize, "", sizes("8"));
    const file = join(cwd, "t.tuning");
    saveEntry(file, launch, launch.device.name, { useLocal: [2, 1] });
    saveEntry(file, launch, launch.device.name, { useLocal: [4, 1] });
    saveEntry(file, launch, "another device", { useLocal: [1, 1] });
    const plain = (options: string, ...words: string[]) =>
      run([launcher(), "file", "k.cl", options, ...words], { env, cwd }).stdout;
    const others = [...sizes("16"), ...sizes("8", "32")];
    const script = `eval $(${cli} env -o trace --apply t.tuning); for o in "" -DOTHER; do "$0" file k.cl "$o" "$@"; done`;
    const { stdout } = run(["sh", "-c", script, launcher(), ...sizes("8"), ...others], { env, cwd });
    expect(stdout).toBe(plain("", ...sizes("4"), ...others) + plain("-DOTHER", ...sizes("8"), ...others));
    expect(summarize(join(cwd, "trace")).applied).toMatchObject([
      { launches: 1, changes: ["local 4,1"] },
      { launches: 0 },
    ]);
    const report = queuescope(["report", "trace"], { cwd }).stdout;
    expect(report).toMatch(/Execution was changed.*never matched.*queuescope compare --apply t.tuning/s);
  });

  test("an edited source runs in place of the program's, and what the driver refuses falls back to that", async () => {
    const { launch, cwd } = await captureSource(kernelOf("out[i] = ONE;"), "-DONE=1");
    const program = (file: string) => [launcher(), "file", file, "-DONE=1", ...wholeSize];
    const applying = (text: string) => {
      writeFileSync(join(cwd, "edit.cl"), text);
      return profile(program("k.cl"), { env, cwd, flags: ["--apply", "t.tuning"] });
    };
    saveEntry(join(cwd, "t.tuning"), launch, launch.device.name, { useSource: join(cwd, "edit.cl") });
    expect(applying(`\ufeff${kernelOf("out[i] = 2 * ONE;").replaceAll("\n", "\r\n")}`).stdout).toBe(
      run(program("edit.cl"), { env, cwd }).stdout,
    );
    const refused = applying("kernel void k(global int *out) {}");
    expect(refused.stdout).toBe(run(program("k.cl"), { env, cwd }).stdout);
    expect(refused.report.applied).toMatchObject([{ launches: 0, refused: 1 }]);

    writeFileSync(join(cwd, "edit.cl"), kernelOf("out[i] = nothing;"));
    const { stdout, stderr } = queuescope(["run", "--apply", "t.tuning", ...program("k.cl")], { env, cwd });
    expect([stdout, stderr]).toEqual(["", expect.stringMatching(/t.tuning, line 10: the build failed.*edit.cl:3/s)]);
  });

  const stored = readFileSync(join(root, "test/fixtures/tuning-v1.tuning"), "utf8");
  const entriesOf = (text: string | Buffer) => readTuningFile(join(folderWith({ "t.tuning": text }), "t.tuning"));

  test.each([
    ["as it was written", stored],
    ["as Windows saves it", `\ufeff${stored.replaceAll("\n", "\r\n")}`],
    ["as people type it", stored.replace("use-local = 1,128", "\tUse-Local=1 x 128  # was 16,16")],
    ["with quotes and no-break spaces", stored.replace(/= (.*)/g, '=\u00a0"$1"')],
  ])("a tuning file of format 1 is read %s", (_, text) => {
    expect(entriesOf(text)).toMatchObject([
      { kernel: "multiply", global: [1024, 1024], local: null, useLocal: [1, 128], useOptions: undefined },
      { kernel: "blur", offset: [8], useOptions: "-DTILE=16", useSource: expect.stringMatching(/^\/.*\/blur.cl$/) },
    ]);
  });

  test.each([
    ["format = 1", "format = 2", "line 2: this version of queuescope reads format 1"],
    ["use-local = 1,128", "use-local = 1,100", "line 9: the work-group size 1,100 must divide"],
    ["use-local = 1,128", "uselocal = 1,128", "line 9: 'uselocal' is not a key"],
    ["use-local = 1,128", "local = 1,128", "line 9: local is already set on line 8"],
    ["use-local = 1,128", "", "line 4: [multiply] changes nothing"],
    ["global = 1024,1024", "global = 1,024", "line 7: global must be sizes"],
  ])("writing over '%s' with '%s' is a mistake with a line", (right, wrong, message) => {
    expect(() => entriesOf(stored.replace(right, wrong))).toThrow(message);
  });
});

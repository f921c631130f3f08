import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { record } from "../../src/capture/record.js";
import type { Diff } from "../../src/diff/shape.js";
import { background } from "../support/background.js";
import { openclProgram } from "../support/compile.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope } from "../support/run.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";

const work = openclProgram("scripted-work");
const oneLine = /^queuescope: [^\n]+\n$/;

/** The scripted driver's kernels take exactly a microsecond an item, so their verdicts do not depend on timing. */
function workshop() {
  const [cwd, temporary] = [scratchFolder(), scratchFolder()];
  const env = { ...scriptedOpencl({ devices: [{}, { type: "cpu" }] }).env, TMPDIR: temporary };
  const command = (...args: string[]) => queuescope(args, { cwd, env });
  return {
    ...{ cwd, env, command },
    leftovers: () => readdirSync(temporary),
    json: (...args: string[]): Diff => JSON.parse(command(...args, "-f", "json").stdout),
    trace: (output: string, steps: string, more = {}) =>
      record([work, ...steps.split(" ")], { cwd, output, env: { ...process.env, ...env, ...more } }),
  };
}

const rowOf = ({ rows }: Diff, name: string) => rows.find((row) => row.name === name);

describe("diff", () => {
  test("takes several runs in every form", async () => {
    const { trace, json, command } = workshop();
    for (const run of [1, 2]) {
      await trace(`old/${run}`, "gemm:1000:2 dropped:100");
      await trace(`new,er/${run}`, "gemm:1000:3 added:100");
      await trace(`new${run}`, "gemm:1000:3 added:100");
    }
    for (const sides of ["old new,er", "old/1,old/2 new1,new2", "--before old/1 old/2 --after new1 new2"]) {
      const diff = json("diff", ...sides.split(" "));
      expect(diff).toMatchObject({ version: 1, before: { runs: 2 }, after: { runs: 2 }, warnings: [], gate: null });
      expect(rowOf(diff, "gemm")).toMatchObject({
        ...{ before: { count: 2, totalNs: 2e6 }, after: { count: 3, totalNs: 3e6 } },
        ...{ ratio: 1.5, verdict: "slower" },
      });
      expect([rowOf(diff, "dropped")?.verdict, rowOf(diff, "added")?.verdict]).toEqual(["gone", "new"]);
    }
    for (const limit of ["5%", "5", "0.5%"])
      expect(command("diff", "old", "new,er", "--fail-over", limit).status).toBe(3);
    expect(command("diff", "old", "old", "--fail-over=5%").status).toBe(0);

    const single = command("diff", "old/1", "new1", "--fail-over", "5");
    expect(single).toMatchObject({ status: 3, stdout: expect.stringContaining("run-to-run noise is unknown") });
    expect(single.stdout).toContain("rests on a single run");
  });

  test("passes a script that kills an idle worker, unless the script fails too", async () => {
    const { cwd, env, json } = workshop();
    // The worker's line comes after its kernel has ended.
    const script = `stdbuf -oL "$0" gemm:1000 unknown '~600000000' >"$2" & read -r <"$2"; kill -9 $!; wait; exit $1`;
    for (const status of ["0", "1"]) {
      const pipe = join(scratchFolder(), "pipe");
      const command = ["bash", "-c", `mkfifo "$2"; ${script}`, work, status, pipe];
      await record(command, { cwd, output: status, env: { ...process.env, ...env }, stdio: "ignore" });
    }
    const [passed, failed] = ["0", "1"].map((run) => json("diff", run, run, "--fail-over", "5"));
    expect([passed.gate?.outcome, failed.gate?.outcome]).toEqual(["passed", "undecided"]);
    expect(passed.warnings.map(({ id }) => id)).toContain("vanished-child");
  });

  test("keeps a kernel's row on another device, and will not decide", async () => {
    const { trace, command } = workshop();
    await trace("gpu", "gemm:2000");
    await trace("cpu", "@0.1 gemm:1000");
    const { status, stdout } = command("diff", "gpu", "cpu", "--fail-over", "5%");
    expect(status).toBe(4);
    expect(stdout).toMatch(/gemm +1 +2\.00 ms +1\.00 ms +-50\.0% +\? other setup/);
    expect(stdout).toContain("The devices differ");
  });

  test("tells the folders of one job from repeated runs", async () => {
    const { trace, json, command } = workshop();
    for (const job of [1, 2]) {
      for (const rank of ["0", "1"]) {
        await trace(`jobs/${job}/node${rank}`, "gemm:1000", { OMPI_COMM_WORLD_RANK: rank, OMPI_COMM_WORLD_SIZE: "2" });
      }
    }
    const diff = json("diff", "jobs/1/node0,jobs/1/node1", "jobs");
    expect(diff).toMatchObject({ before: { runs: 1 }, after: { runs: 2 } });
    expect(rowOf(diff, "gemm")).toMatchObject({ before: { count: 2 }, after: { count: 2 } });
    expect(diff.warnings.map(({ id }) => id)).toEqual(["one-job", "one-job", "single-run"]);
    expect(command("diff", "jobs/1/node0,jobs/1/node1,jobs/2/node0", "jobs").stderr).toContain("hold different ranks");
  });

  test("says when folders without ranks were recorded at the same time", async () => {
    const { cwd, env, json } = workshop();
    const meet = (own: string, other: string) =>
      record(["sh", "-c", `touch ${own}; until [ -e ${other} ]; do sleep 0.01; done; ${work} gemm:1`], {
        ...{ cwd, output: `job/${own}`, env: { ...process.env, ...env } },
      });
    await Promise.all([meet("a", "b"), meet("b", "a")]);
    expect(json("diff", "job", "job").warnings[0].id).toBe("simultaneous-runs");
  });

  test("names the cause of bad input in one line", async () => {
    const { cwd, trace, command } = workshop();
    await trace("all/runs/a", "gemm:1");
    await trace("all/runs/b", "gemm:1");
    await record(["true"], { cwd, output: "idle" });
    cpSync(join(cwd, "all/runs/a"), join(cwd, "copy"), { recursive: true });
    mkdirSync(join(cwd, "empty"));
    for (const [args, status, cause] of [
      ["copy", 2, "name two sides"],
      ["copy copy copy", 2, "--before A B"],
      ["--before copy", 2, "name two sides"],
      ["copy copy --fail-over 5ms", 2, "Write a percentage"],
      ["copy copy --fail-over -5", 2, "Write a percentage"],
      ["copy copy -f csv", 2, "Choose from"],
      ["copy missing", 1, "missing does not exist"],
      ["copy empty", 1, "empty holds no queuescope trace"],
      ["copy idle", 1, "idle holds no OpenCL or Level Zero call"],
      ["copy all", 1, "itself a folder of runs"],
      ["copy copy,all/runs/a", 1, "are the same run"],
    ] as const) {
      const result = command("diff", ...args.split(" "));
      expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(oneLine) });
      expect(result.stderr).toContain(cause);
    }
  });
});

describe("compare", () => {
  const logged = (letter: string, step: string) => `printf ${letter} >>order; echo chatter; ${work} ${step}`;

  test("warms up, takes turns, hides the commands' output and keeps runs that diff reads", () => {
    const { cwd, command, json, leftovers } = workshop();
    const commands = [logged("A", "gemm:1000"), logged("B", "gemm:2000")];
    const args = ["compare", "--runs", "4", "-o", "kept", "-f", "json", "--fail-over", "5%", ...commands];
    const { status, stdout, stderr } = command(...args);
    expect(status).toBe(3);
    expect(readFileSync(join(cwd, "order"), "utf8")).toBe("ABABBAABBA");
    expect(stderr).toMatch(/^(queuescope: [ -~]+\n){11}$/);
    expect(stderr).toContain("run 8 of 8");
    const diff: Diff = JSON.parse(stdout);
    expect(rowOf(diff, "gemm")).toMatchObject({ ratio: 2, verdict: "slower", fails: true });
    expect(json("diff", "kept", "--fail-over", "5%").rows).toEqual(diff.rows);
    expect(leftovers()).toEqual([]);
    expect(command(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already holds a comparison"),
    });
  });

  test.for(["markdown", "json", "text"])("as %s, it names the programs and not what was typed", (format) => {
    const commands = [`TOKEN=SECRET ${work} gemm:1`, `: --key SECRET; ${work} gemm:1`];
    const args = ["compare", "--runs", "2", "--warmup", "0", "-f", format, ...commands];
    const { stdout, stderr } = workshop().command(...args);
    expect(stdout).toMatch(/(runs\): |"label": ?")scripted-work/);
    expect(stdout + stderr).not.toContain("SECRET");
    if (format === "markdown")
      expect(workshop().command(...args, "--include-private").stdout).toContain("TOKEN=SECRET");
  });

  test.each([
    ["echo out; echo err >&2; exit 3", "exited with status 3; its output ended with:\n  out\n  err\n"],
    ["kill -TERM $$", "was killed by SIGTERM\n"],
    ["true", "made no OpenCL or Level Zero call\n"],
  ])("stops at %j", (bad, message) => {
    const { command, leftovers } = workshop();
    const result = command("compare", `${work} gemm:1`, bad);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(`'${bad}' ${message}`) });
    expect(leftovers()).toEqual([]);
  });

  test.each([
    [["./app", "1", "./app", "2"], "each in quotes"],
    [["./app", " "], "each in quotes"],
    [["--runs", "1", "a", "b"], "at least 2 runs"],
  ])("refuses %j", (args, cause) => {
    expect(queuescope(["compare", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test.each([
    ["SIGINT", -1],
    ["SIGTERM", 1],
  ] as const)("%s ends the command and keeps only whole runs", async (signal, groupOrProcess) => {
    const { cwd, env, leftovers } = workshop();
    // Not by `touch`: bash ignores a SIGINT that comes just as a child ends well.
    const commands = [`${work} gemm:1`, ": >waiting; sleep 600"];
    const running = background([cli, "compare", "--warmup", "0", "-o", "kept", ...commands], { cwd, env });
    await vi.waitUntil(() => existsSync(join(cwd, "waiting")), { timeout: 60_000 });
    process.kill(groupOrProcess * running.pid, signal);
    expect(await running.ended).toMatchObject({ signal, stderr: expect.stringContaining("interrupted") });
    // No process is left in the group, once the system has reaped those that ended.
    await vi.waitFor(() => expect(() => process.kill(-running.pid, 0)).toThrow("ESRCH"), 30_000);
    expect(["before", "after"].map((side) => readdirSync(join(cwd, "kept", side)))).toEqual([["01"], []]);
    expect(leftovers()).toEqual([]);
  });
});

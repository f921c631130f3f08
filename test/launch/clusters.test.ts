import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, cli, queuescope, reportOf, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const env = { ...pocl.env, OMPI_ALLOW_RUN_AS_ROOT: "1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: "1" };
const reportsIn = (stderr: string) => stderr.split("=== API Timing Results").length - 1;
const traceFiles = (folder: string) => readdirSync(folder).filter((name) => name.endsWith(".qst"));

function expectFourRanks(folder: string) {
  const report = reportOf(folder);
  expect(report.processes.flatMap(({ rank }) => rank ?? []).sort()).toEqual([0, 1, 2, 3]);
  expect(callsOf(report, "clFinish")).toBe(1 + 2 + 3 + 4);
  return report;
}

describe.each([
  { name: "openmpi", flags: ["--oversubscribe"] },
  { name: "mpich", flags: [] },
])("$name", ({ name, flags }) => {
  const mpirun = [`mpirun.${name}`, ...flags, "-n", "4"];
  const app = compile("test/programs/mpi-ranks.c", { compiler: `mpicc.${name}`, flags: ["-lOpenCL"] });

  test("ranks share a folder and print one report, and a second job is refused", () => {
    const folder = join(scratchFolder(), "trace");
    const job = [...mpirun, cli, "run", "-o", folder, "--format", "pti", "--", app];
    const first = run(job, { env });
    expect(first).toMatchObject({ status: 0, stdout: "sum of ranks: 6\n" });
    expect(reportsIn(first.stderr)).toBe(1);
    expect(first.stderr).toMatch(/clFinish, +10,/);
    expectFourRanks(folder);
    expect(callsOf(reportOf(folder, "--rank", "2"), "clFinish")).toBe(3);

    const files = readdirSync(folder);
    const second = run(job, { env });
    expect(second.status).not.toBe(0);
    expect(second.stderr).toContain("already holds a trace");
    expect(readdirSync(folder)).toEqual(files);
  });

  test("each job has one default folder, also behind a wrapper script", () => {
    const cwd = scratchFolder();
    const job = [...mpirun, "sh", "-c", '"$@"; exit', "sh", cli, app];
    for (let count = 1; count <= 2; count++) {
      expect(run(job, { env, cwd }).status).toBe(0);
      expect(readdirSync(cwd)).toHaveLength(count);
    }
    for (const folder of readdirSync(cwd)) expectFourRanks(join(cwd, folder));
  });

  test("queuescope can start the launcher", () => {
    const folder = join(scratchFolder(), "trace");
    const result = queuescope(["run", "-o", folder, "--format", "pti", "--", ...mpirun, app], { env });
    expect(result).toMatchObject({ status: 0, stdout: "sum of ranks: 6\n" });
    expect(reportsIn(result.stderr)).toBe(1);
    expectFourRanks(folder);
  });

  test("a report says how many of the job's ranks it covers", () => {
    const folder = join(scratchFolder(), "trace");
    const traced = ["-n", "1", cli, "-o", folder, app];
    const { stderr } = run([`mpirun.${name}`, ...flags, ...traced, ":", "-n", "2", app, ":", ...traced], { env });
    expect(stderr).toContain(`queuescope report ${folder}`);
    const message = expect.stringContaining("2 of the job's 4 ranks");
    expect(reportOf(folder).losses).toContainEqual({ reason: "missing-ranks", count: 2, message });
  });

  test("a rank's death harms nobody's data", () => {
    const folder = join(scratchFolder(), "trace");
    expect(run([...mpirun, cli, "-o", folder, app, "2"], { env }).status).not.toBe(0);
    const end = expectFourRanks(folder).processes.find(({ rank }) => rank === 2)?.end;
    // MPICH kills the whole job at once, sometimes before the dead rank's launcher has recorded the signal.
    expect(end?.signal ?? end?.how).toMatch(name === "mpich" ? /^(SIGKILL|abrupt)$/ : /^SIGKILL$/);
  });
});

describe("Slurm", () => {
  const app = [compile("examples/matmul/matmul.c", { flags: ["-lOpenCL"] }), "16", "1"];
  const batch = { ...env, SLURM_JOB_ID: "77", SLURM_NTASKS: "3", SLURM_PROCID: "0" };
  const task = (step: number, rank: number) => ({
    ...batch,
    SLURM_STEP_ID: `${step}`,
    SLURM_STEP_NUM_TASKS: "3",
    SLURM_PROCID: `${rank}`,
  });

  test("a step's tasks may run one after another; another step or a repeated rank may not join", () => {
    const cwd = scratchFolder();
    const folder = join(cwd, "queuescope-matmul-job-77.0");
    const runTask = (variables: Record<string, string>, ...flags: string[]) =>
      queuescope([...flags, "--format", "pti", ...app], { env: variables, cwd });

    expect(runTask(task(0, 2)).stderr).toMatch(/^queuescope: rank 2 has ended; .*queuescope-matmul-job-77.0\n$/);
    for (const stranger of [task(1, 0), task(0, 2), batch]) expect(runTask(stranger, "-o", folder).status).toBe(125);
    expect(runTask(task(0, 0))).toMatchObject({ status: 0, stderr: "" });
    expect(runTask(task(0, 1)).stderr).toMatch(/clEnqueueNDRangeKernel, +6,/);
    expect(traceFiles(folder)).toHaveLength(3);
  });

  test("a rank that makes no call is missing only if nothing shows that it was traced", () => {
    const cwd = scratchFolder();
    for (const rank of [0, 1, 2]) queuescope(["-o", "each", ...(rank ? app : ["true"])], { env: task(0, rank), cwd });
    expect(reportOf(join(cwd, "each")).losses).toEqual([]);
    queuescope(["-o", "outer", "env", "SLURM_STEP_NUM_TASKS=3", ...app], { env: batch, cwd });
    expect(reportOf(join(cwd, "outer")).losses).toMatchObject([{ reason: "missing-ranks", count: 2 }]);
  });

  test("a plain run in a batch script prints its report", () => {
    const { stderr } = queuescope(["--format", "pti", ...app], { env: batch, cwd: scratchFolder() });
    expect(reportsIn(stderr)).toBe(1);
  });

  test("the last task removes a default folder in which nothing was captured", () => {
    const cwd = scratchFolder();
    for (const rank of [0, 1, 2]) queuescope(["true"], { env: task(0, rank), cwd });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

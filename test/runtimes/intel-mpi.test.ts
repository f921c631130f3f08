import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runtimePrefix, scratchFolder } from "../support/paths.js";
import { cli, reportOf, run } from "../support/run.js";
import { callsIn, noDrivers, someCalls } from "../support/some-calls.js";

test.runIf(process.env.QUEUESCOPE_TEST_RUNTIMES === "conda")("each job of Intel MPI has a folder and a report", () => {
  const prefix = runtimePrefix("intel-mpi");
  const cwd = scratchFolder();
  const env = { ...noDrivers, I_MPI_ROOT: prefix, PATH: `${prefix}/bin:${process.env.PATH}` };
  for (const calls of ["1", "2"]) {
    const result = run(["mpiexec.hydra", "-n", "2", cli, someCalls, calls], { cwd, env });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining("Spread over 2 ranks") });
  }
  const reports = readdirSync(cwd).map((folder) => reportOf(join(cwd, folder)));
  expect(reports.map(callsIn).sort()).toEqual([2, 4]);
  expect(reports.flatMap(({ losses }) => losses)).toEqual([]);
});

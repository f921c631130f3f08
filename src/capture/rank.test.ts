import { expect, test } from "vitest";
import { findRank } from "./rank.js";

const rankIn = (env: Record<string, string>) => findRank((name) => env[name]);
const batchScript = { SLURM_JOB_ID: "77", SLURM_PROCID: "0", SLURM_NTASKS: "4" };
const step = { ...batchScript, SLURM_STEP_ID: "0", SLURM_STEP_NUM_TASKS: "2", SLURM_PROCID: "1" };

test("a batch script and a job of one are no ranks", () => {
  expect(rankIn(batchScript)).toBeUndefined();
  expect(rankIn({ ...step, SLURM_PROCID: "0", SLURM_STEP_NUM_TASKS: "1" })).toBeUndefined();
  expect(rankIn({ ...step, OMPI_COMM_WORLD_RANK: "0", OMPI_COMM_WORLD_SIZE: "1" })).toBeUndefined();
});

test("an srun's size is its step's, with or without PMI", () => {
  const expected = { rank: 1, size: 2, job: "job-77.0" };
  expect(rankIn(step)).toEqual(expected);
  expect(rankIn({ ...step, PMI_RANK: "1", PMI_SIZE: "2" })).toEqual(expected);
  expect(rankIn({ ...step, PMIX_RANK: "1", PMIX_NAMESPACE: "slurm.pmix.77.0" })).toEqual(expected);
});

test("mpirun's rank wins over that of its daemon under Slurm", () => {
  const mpi = { OMPI_COMM_WORLD_RANK: "5", OMPI_COMM_WORLD_SIZE: "8", PMIX_NAMESPACE: "prterun-node/1@1" };
  expect(rankIn({ ...step, ...mpi })).toEqual({ rank: 5, size: 8, job: "job-prterun-node-1-1" });
});

test("values that are not numbers are no ranks", () => {
  expect(rankIn({ PMI_RANK: "../x", PMI_SIZE: "4" })).toBeUndefined();
  expect(rankIn({ PMI_RANK: "", PMI_SIZE: "4" })).toBeUndefined();
});

test("Intel MPI names its job, also under Slurm", () => {
  const intel = { PMI_RANK: "1", PMI_SIZE: "2", I_MPI_HYDRA_UUID: "2f4b0000-a1b2" };
  expect(rankIn({ ...step, ...intel })).toEqual({ rank: 1, size: 2, job: "job-2f4b0000-a1b2" });
});

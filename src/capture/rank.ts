import { readFileSync } from "node:fs";

/** This process's place in a parallel job. */
export interface Rank {
  rank: number;
  size: number;
  /** The same for all ranks of a job and, as far as the launcher tells, different for the next. Fit for a file name. */
  job: string;
}

type Variables = (name: string) => string | undefined;

/** MPICH's launcher names no job in the environment, but all of a job's proxies are told one address to report to. */
function hydraControlAddress() {
  try {
    for (let pid = process.ppid; pid > 1; ) {
      const args = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0");
      const option = args.indexOf("--control-port");
      if (args[0].endsWith("hydra_pmi_proxy") && option > 0) return args[option + 1];
      pid = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
    }
  } catch {
    // An ancestor that has ended, or is hidden from us, ends the search.
  }
  return undefined;
}

const slurmStep = (get: Variables) => get("SLURM_STEP_ID") && `${get("SLURM_JOB_ID")}.${get("SLURM_STEP_ID")}`;

/** Open MPI's job number comes from a process id, which repeats in containers, so its random key is added. */
const openMpiJob = (get: Variables) =>
  [get("PMIX_NAMESPACE"), get("OMPI_MCA_orte_precondition_transports")?.slice(0, 8)].filter(Boolean).join("-");

const pmiJob = (get: Variables) => get("I_MPI_HYDRA_UUID") ?? hydraControlAddress() ?? slurmStep(get);

/** MPI comes first: under Slurm, mpirun's ranks inherit the Slurm variables of its one daemon on each host. */
const launchers = [
  { rank: "OMPI_COMM_WORLD_RANK", size: "OMPI_COMM_WORLD_SIZE", job: openMpiJob },
  { rank: "PMI_RANK", size: "PMI_SIZE", job: pmiJob },
  // A batch script has SLURM_PROCID too, but only the tasks of an srun have a step's size.
  { rank: "SLURM_PROCID", size: "SLURM_STEP_NUM_TASKS", job: slurmStep },
  // PMIx keeps the size in its server, so no rank can know that it is the last.
  { rank: "PMIX_RANK", size: undefined, job: openMpiJob },
];

/** Undefined outside a parallel job, and in a job of one, such as an interactive `srun --pty`. */
export function findRank(get: Variables): Rank | undefined {
  const number = (name: string) => (/^\d+$/.test(get(name) ?? "") ? Number(get(name)) : undefined);
  for (const launcher of launchers) {
    const rank = number(launcher.rank);
    const size = launcher.size ? number(launcher.size) : Number.POSITIVE_INFINITY;
    if (rank === undefined || size === undefined) continue;
    const job = (launcher.job(get) || `of-${size}`).replace(/[^\w.-]/g, "-").slice(-100);
    return size > 1 ? { rank, size, job: `job-${job}` } : undefined;
  }
  return undefined;
}

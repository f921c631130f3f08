import { existsSync } from "node:fs";
import { join } from "node:path";
import { armLibraries, armPoclEnvironment, onArm } from "./emulator.js";
import { runtimePrefix } from "./paths.js";

export interface Runtime {
  name: string;
  driver: "pocl" | "intel" | "rusticl" | "oclgrind";
  /** Selects this runtime as the only platform, and its loader. */
  env: Record<string, string>;
  /** The loader's full path. */
  loader: string;
  loaderHasLayers: boolean;
  realTimestamps: boolean;
  commandBuffers: boolean;
  usm: boolean;
}

const debianLoader = join(onArm ? armLibraries : "/usr/lib/x86_64-linux-gnu", "libOpenCL.so.1");
const plain = { loader: debianLoader, loaderHasLayers: true, realTimestamps: true, commandBuffers: false, usm: false };

export const pocl: Runtime = {
  ...plain,
  name: "PoCL 3.1",
  driver: "pocl",
  env: onArm ? armPoclEnvironment : { OCL_ICD_VENDORS: "/etc/OpenCL/vendors/pocl.icd" },
  commandBuffers: true,
};

export const rusticl: Runtime = {
  ...plain,
  name: "rusticl",
  driver: "rusticl",
  env: { OCL_ICD_VENDORS: "/etc/OpenCL/vendors/rusticl.icd", RUSTICL_ENABLE: "llvmpipe" },
  realTimestamps: false,
};

export const oclgrind: Runtime = {
  ...plain,
  name: "Oclgrind",
  driver: "oclgrind",
  env: { OCL_ICD_VENDORS: "/usr/lib/oclgrind/liboclgrind-rt-icd.so" },
};

function condaRuntime(name: string, driver: "pocl" | "intel"): Runtime {
  const prefix = runtimePrefix(driver);
  const env = { OCL_ICD_VENDORS: join(prefix, "etc/OpenCL/vendors"), LD_LIBRARY_PATH: join(prefix, "lib") };
  return { ...plain, name, driver, env, loader: join(prefix, "lib/libOpenCL.so.1"), commandBuffers: true, usm: true };
}

const cudaLibraries = join(runtimePrefix("cuda"), "targets/x86_64-linux/lib");
const poclUnderCuda: Runtime = {
  ...pocl,
  name: "PoCL 3.1 under CUDA's loader",
  env: { LD_LIBRARY_PATH: cudaLibraries, OCL_ICD_FILENAMES: "libpocl.so.2", OCL_ICD_VENDORS: "/nonexistent" },
  loader: join(cudaLibraries, "libOpenCL.so.1"),
  loaderHasLayers: false,
};

export const onConda = process.env.QUEUESCOPE_TEST_RUNTIMES === "conda";

/** The runtimes of this pass: Debian's for `npm test`, conda-forge's for `npm run test:runtimes`. */
export const runtimes = onConda
  ? [condaRuntime("PoCL 7.1", "pocl"), condaRuntime("Intel CPU", "intel"), poclUnderCuda]
  : [pocl, ...(onArm ? [] : [rusticl, oclgrind])];

/** Those that run OpenCL 3.0 programs and give real device times. */
export const timedRuntimes = runtimes.filter(({ driver }) => driver === "pocl" || driver === "intel");

// Without this check a missing prefix would quietly test the system's loader instead.
for (const { name, loader } of runtimes) {
  if (!existsSync(loader)) throw new Error(`${name} is not installed: ${loader} is missing`);
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile } from "./compile.js";
import { root, runtimePrefix, scratchFolder } from "./paths.js";
import { onConda } from "./runtimes.js";

export interface LevelZeroLoader {
  name: string;
  path: string;
  env: Record<string, string>;
  /** Whether it has entry points beyond API 1.4, such as zeInitDrivers. */
  modern: boolean;
}

const condaLibraries = join(runtimePrefix("level-zero"), "lib");
const intelLibraries = join(runtimePrefix("intel-gpu"), "usr/lib/x86_64-linux-gnu");

/** The loader of this pass: Debian's for `npm test`, conda-forge's for `npm run test:runtimes`. */
export const loader: LevelZeroLoader = onConda
  ? {
      name: "loader 1.33",
      path: join(condaLibraries, "libze_loader.so.1"),
      env: { LD_LIBRARY_PATH: condaLibraries },
      modern: true,
    }
  : { name: "loader 1.8", path: "/usr/lib/x86_64-linux-gnu/libze_loader.so.1", env: {}, modern: false };

function installed(path: string) {
  if (!existsSync(path)) throw new Error(`${path} is missing: scripts/setup.sh installs it`);
  return path;
}

// Without this check a missing prefix would quietly test the system's loader instead.
installed(loader.path);

const driverFolder = "test/drivers/level-zero";
const sharedLibrary = ["-shared", "-fPIC", "-ldl"];

export function testDriverLibrary() {
  const sources = readdirSync(join(root, driverFolder))
    .filter((file) => file.endsWith(".c") && file !== "host-clock.c")
    .map((file) => join(driverFolder, file));
  return compile(sources, { flags: [...sharedLibrary, "-fvisibility=hidden"], name: "libze_test.so" });
}

/** Merge into an environment to let the program and the driver skip idle time. */
export const skippableClockEnv = () => ({
  LD_PRELOAD: compile(join(driverFolder, "host-clock.c"), { flags: sharedLibrary, name: "libhost-clock.so" }),
});

/** A program of test/programs, linked to the Level Zero loader. The environment decides which loader it runs on. */
export const levelZeroProgram = (name: string, flags: string[] = []) =>
  compile(`test/programs/${name}.c`, { flags: ["-lze_loader", "-ldl", ...flags] });

export const validationEnv = {
  ZE_ENABLE_VALIDATION_LAYER: "1",
  ZE_ENABLE_PARAMETER_VALIDATION: "1",
};

/** One line of the driver's record; test/drivers/level-zero/driver.h explains the fields. */
export interface DriverCommand {
  kind: string;
  name: string;
  bytes: number;
  pid: number;
  device: number;
  list: number;
  execution: number;
  isStamped: boolean;
  startTicks: bigint;
  endTicks: bigint;
  contextTicks: bigint;
  startNs: bigint;
  endNs: bigint;
}

/** The variables listed in driver.h, without their ZE_TEST_ prefix. */
export type DriverSettings = Record<string, number | bigint>;

/** The test driver on this pass's loader: an environment to run in, and what the driver has run in it so far. */
export function testDriver(settings: DriverSettings = {}) {
  const recordPath = join(scratchFolder(), "driver.jsonl");
  const env: Record<string, string> = {
    ...loader.env,
    ZE_ENABLE_ALT_DRIVERS: testDriverLibrary(),
    ZE_TEST_RECORD: recordPath,
    // Tests look for spins in the record, and need not sit them out.
    ZE_TEST_SPIN_MS: "20",
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [`ZE_TEST_${name}`, String(value)])),
  };
  // A program may end while the driver's thread is opening the file or writing to it, so only whole lines count.
  const record = (): DriverCommand[] =>
    (existsSync(recordPath) ? readFileSync(recordPath, "utf8").split("\n").slice(0, -1) : []).map((line) =>
      JSON.parse(line, (key, value) => (/(Ticks|Ns)$/.test(key) ? BigInt(value) : value)),
    );
  return { env, record };
}

/** Intel's own driver, accepting work and running none. Conda pass only. Run in a scratch folder. */
export const intelNoGpuEnv = () => ({
  LD_LIBRARY_PATH: [dirname(loader.path), intelLibraries].join(":"),
  ZE_ENABLE_ALT_DRIVERS: installed(join(intelLibraries, "libze_intel_gpu.so.1")),
  NEOReadDebugKeys: "1",
  SetCommandStreamReceiver: "1",
  ProductFamilyOverride: "tgllp",
});

/** SYCL's two Level Zero adapters. Conda pass only: SYCL does not run on loader 1.8. */
export const syclAdapters = [
  { name: "first adapter", v2: "0" },
  { name: "second adapter", v2: "1" },
].map(({ name, v2 }) => ({ name, env: { ONEAPI_DEVICE_SELECTOR: "level_zero:gpu", SYCL_UR_USE_LEVEL_ZERO_V2: v2 } }));

/** A SYCL program of test/programs. It is built with plain g++, so its kernels come through Level Zero interop. */
export const syclProgram = (name: string) =>
  compile(`test/programs/${name}.cpp`, {
    compiler: "g++",
    flags: [
      ...["-std=c++17", "-O0", "-g0", "-DSYCL_DISABLE_FSYCL_SYCLHPP_WARNING"],
      ...["-isystem", join(runtimePrefix("level-zero"), "include")],
      ...[`-L${condaLibraries}`, `-Wl,-rpath-link,${condaLibraries}`, "-lsycl", loader.path],
    ],
  });

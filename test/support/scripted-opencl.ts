// Builds and scripts the OpenCL driver of test/drivers/opencl. Its header, driver.h, says how it behaves.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile } from "./compile.js";
import { root, runtimePrefix, scratchFolder } from "./paths.js";

export interface ScriptedDevice {
  type?: "gpu" | "accelerator" | "cpu";
  /** The clock's reading when the driver loads, or the host clock to take it from. By default, a second per index. */
  epochNs?: bigint | "raw" | "monotonic" | "realtime";
  driftPpm?: number;
  /** How many times too slow the clock runs. */
  slowdown?: number;
}

/** A literal value, a distance from the true START, or null for the true value. */
export type ScriptedStamp = bigint | { afterStartNs: number } | null;
/** QUEUED, SUBMIT, START, END and COMPLETE. */
export type FiveStamps = [ScriptedStamp, ScriptedStamp, ScriptedStamp, ScriptedStamp, ScriptedStamp];

export interface Script {
  /** CUDA's loader is installed only for `npm run test:runtimes`. */
  loader?: "ocl-icd" | "cuda";
  /** The devices of each platform; one GPU by default. */
  devices?: ScriptedDevice[];
  platforms?: 1 | 2;
  subDeviceSkewNs?: bigint;
  claimedResolutionNs?: number;
  stepNs?: number;
  timers?: "work" | "unsupported" | "stall" | "other-epoch";
  childrenNs?: number;
  version?: "1.2" | "3.0";
  /** By kernel name, enqueue function, or "*" for all others. A name's vectors are used in turn. */
  stamps?: Record<string, FiveStamps[]>;
  earlyMarkers?: boolean;
  eventCostNs?: number;
  likeNvidia?: boolean;
  hangIn?: string;
  crashIn?: string;
  commandBuffer?: { revision: string; replayEvent: "covers" | "trailing" };
}

/** The driver's own record of a command that ran. */
export interface DriverRecord {
  pid: number;
  /** As in the report: "0.1" is platform 0, device 1, and "0.1.2" its sub-device 2. */
  device: string;
  /** The kernel's name, or else the enqueue function's. */
  name: string;
  /** QUEUED, SUBMIT, START, END and COMPLETE, as the driver hands them out. */
  stamps: bigint[];
  /** When it really ran, on CLOCK_MONOTONIC_RAW. */
  hostStartNs: bigint;
  hostEndNs: bigint;
}

function buildDriver() {
  const folder = "test/drivers/opencl";
  const sources = readdirSync(join(root, folder)).filter((file) => file.endsWith(".c"));
  return compile(
    sources.map((file) => join(folder, file)),
    // nodelete: a loader may unload its drivers at exit, while the driver's thread still runs.
    { flags: ["-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-z,nodelete"], name: "libscripted-opencl.so" },
  );
}

function loaderEnvironment(loader: Script["loader"], driver: string): Record<string, string> {
  if (loader !== "cuda") return { OCL_ICD_VENDORS: driver, OCL_ICD_PLATFORM_SORT: "none" };
  const libraries = join(runtimePrefix("cuda"), "targets/x86_64-linux/lib");
  if (!existsSync(libraries)) throw new Error(`CUDA's loader is not installed: ${libraries} is missing`);
  return { LD_LIBRARY_PATH: libraries, OCL_ICD_FILENAMES: driver, OCL_ICD_VENDORS: dirname(driver) };
}

/** The environment for the driver as it is by default, also outside a test. */
export const scriptedDriverAlone = () => loaderEnvironment("ocl-icd", buildDriver());

function stampText(stamp: ScriptedStamp) {
  if (stamp === null) return ".";
  if (typeof stamp === "bigint") return String(stamp);
  return `${stamp.afterStartNs < 0 ? "" : "+"}${stamp.afterStartNs}`;
}

const deviceText = ({ type = "gpu", epochNs, driftPpm = 0, slowdown = 1 }: ScriptedDevice, index: number) =>
  [type, epochNs ?? (index + 1) * 1e9, driftPpm, slowdown].join(",");

function readRecords(log: string): DriverRecord[] {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\0").slice(0, -1) : [];
  return lines.map((line) => {
    const [pid, device, ...fields] = line.split(" ");
    const times = fields.slice(0, 7).map(BigInt);
    const name = fields.slice(7).join(" ");
    return { pid: Number(pid), device, name, stamps: times.slice(0, 5), hostStartNs: times[5], hostEndNs: times[6] };
  });
}

/** Call it inside a test. `env` makes this the only driver; `records()` reads what has run, in order of ending. */
export function scriptedOpencl(script: Script = {}) {
  const log = join(scratchFolder(), "driver.log");
  const settings = {
    DEVICES: script.devices?.map(deviceText).join(";"),
    PLATFORMS: script.platforms,
    SUBDEVICE_SKEW: script.subDeviceSkewNs,
    RESOLUTION: script.claimedResolutionNs,
    STEP: script.stepNs,
    TIMERS: script.timers,
    CHILDREN: script.childrenNs,
    VERSION: script.version,
    STAMPS: Object.entries(script.stamps ?? {})
      .flatMap(([name, vectors]) => vectors.map((stamps) => `${name}=${stamps.map(stampText).join(",")}`))
      .join(";"),
    EARLY_MARKERS: script.earlyMarkers ? 1 : undefined,
    EVENT_COST: script.eventCostNs,
    LIKE_NVIDIA: script.likeNvidia ? 1 : undefined,
    HANG: script.hangIn,
    CRASH: script.crashIn,
    COMMAND_BUFFER: script.commandBuffer?.revision,
    REPLAY: script.commandBuffer?.replayEvent,
    LOG: log,
  };
  const env = loaderEnvironment(script.loader, buildDriver());
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined) env[`SCRIPTED_CL_${name}`] = String(value);
  }
  return { env, records: () => readRecords(log) };
}

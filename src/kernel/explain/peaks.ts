// Measures what a device can do at best, with short kernels of our own, and keeps the answer.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../capture/locations.js";
import type { Driver } from "../driver.js";
import { blankLaunch } from "../launch.js";
import type { DeviceFacts } from "../protocol.js";
import type { ComputePeak, Peaks } from "./explanation.js";

const READS = 16;
const STEPS = 1024;
const MiB = 2 ** 20;

// The buffer holds zeros, which the compiler cannot know. So nothing is stored, and nothing can be left out.
const source = `
#define READ(type) __kernel void read_##type(__global type *data) { \\
  size_t at = get_group_id(0) * get_local_size(0) * ${READS} + get_local_id(0); \\
  type sum = 0; \\
  ${Array.from({ length: READS }, (_, index) => `sum += data[at + ${index} * get_local_size(0)];`).join(" ")} \\
  if (any(sum != 0)) data[0] = sum; \\
}
#define FOUR(step) step step step step
#define CHAIN(name, type, step) __kernel void chain_##name(__global type *data) { \\
  type x = data[0], y = data[1] + (type)(get_local_id(0) & 1); \\
  for (int i = 0; i < ${STEPS / 32}; i++) { FOUR(FOUR(x = step(y, x); y = step(x, y);)) } \\
  if (get_global_id(0) == *(__global ulong *)(data + 2) - 1) data[0] = y; \\
}
#define FUSED(a, b) mad(a, b, a)
#define PLAIN(a, b) a * b + a
#define EXP(a, b) exp(-a)
READ(float4) READ(float16)
CHAIN(float, float, FUSED) CHAIN(float16, float16, FUSED) CHAIN(exp, float, EXP)
CHAIN(uint, uint, PLAIN) CHAIN(uint16, uint16, PLAIN)
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
CHAIN(double, double, FUSED) CHAIN(double16, double16, FUSED)
#endif`;

async function measure(driver: Driver, device: DeviceFacts): Promise<Peaks> {
  const groupSize = 2 ** Math.floor(Math.log2(Math.min(256, device.maxGroupSize)));
  const leastSeconds = async (kernel: string, items: number, bytes: number, repeats: number): Promise<number> => {
    const variant = { source, local: [Math.min(groupSize, items)] };
    const { timesNs } = await driver.run(blankLaunch(kernel, [items], [bytes]), variant, { repeats });
    return Math.min(...timesNs) / 1e9;
  };

  const bandwidths: Peaks["bandwidths"] = [];
  const largest = Math.min(device.maxAllocationBytes / 4, (device.type === "GPU" ? 2048 : 512) * MiB);
  for (let bytes = MiB / 2; bytes <= largest; bytes *= 4) {
    const repeats = bytes > 64 * MiB ? 4 : 8;
    const narrow = await leastSeconds("read_float4", bytes / 16 / READS, bytes, repeats);
    const seconds = Math.min(narrow, await leastSeconds("read_float16", bytes / 64 / READS, bytes, repeats));
    bandwidths.push({ bytes, bytesPerSecond: bytes / seconds });
    // A simulator would take hours over the large sizes.
    if (seconds > 0.2 || (bytes < 64 * MiB && seconds > 0.02)) break;
  }

  // Other programs share a CPU, and one of many short launches is the likeliest to have it to itself.
  const [enoughSeconds, tries] = device.type === "CPU" ? [0.001, 24] : [0.005, 8];
  /** Steps a second, in a launch long enough to hide its own start. */
  const chain = async (name: string): Promise<number> => {
    let items = groupSize * device.computeUnits;
    while ((await leastSeconds(`chain_${name}`, items, 512, tries / 4)) < enoughSeconds && items < 2 ** 28) items *= 4;
    return (items * STEPS) / (await leastSeconds(`chain_${name}`, items, 512, tries));
  };
  const compute = async (type: string): Promise<ComputePeak> => {
    const scalar = 2 * (await chain(type));
    return { scalar, best: Math.max(scalar, 2 * 16 * (await chain(`${type}16`))) };
  };
  return {
    bandwidths,
    float: await compute("float"),
    double: device.extensions.includes("cl_khr_fp64") ? await compute("double") : null,
    integer: await compute("uint"),
    transcendental: await chain("exp"),
  };
}

export interface PeakOptions {
  /** Measure even if the peaks are known. */
  measurePeaks?: boolean;
  /** Called before the seconds that measuring takes. */
  onMeasuring?(device: string): void;
}

export async function devicePeaks(driver: Driver, device: DeviceFacts, options: PeakOptions): Promise<Peaks> {
  const identity = [device.platform, device.name, device.driverVersion, device.computeUnits, source];
  const file = join(
    cacheFolder(),
    `peaks-${createHash("sha256").update(identity.join()).digest("hex").slice(0, 16)}.json`,
  );
  try {
    const known: Peaks = JSON.parse(readFileSync(file, "utf8"));
    if (!options.measurePeaks && known.bandwidths[0].bytesPerSecond > 0) return known;
  } catch {
    // Missing or damaged, so measured again.
  }
  options.onMeasuring?.(device.name);
  const peaks = await measure(driver, device);
  try {
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(peaks));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A full disk only means measuring again next time.
  }
  return peaks;
}

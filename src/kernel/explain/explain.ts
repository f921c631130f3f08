// Times the untouched kernel, counts a copy of it, and sets both against the device's peaks.
import type { Driver } from "../driver.js";
import type { Launch } from "../launch.js";
import { mainUnit, unitText } from "../program.js";
import { type DeviceFacts, DriverError, type KernelFacts, type Outputs } from "../protocol.js";
import { timeInTurns, timingOf } from "../timing.js";
import { CannotCount } from "./clang.js";
import { type CountedRun, countedRun } from "./counted-run.js";
import { distinctBytes, flopsOf, lineCounts, totalCounts } from "./counts.js";
import type { Counts, Explanation, Place, Resources } from "./explanation.js";
import { sampledFindings, tooFewGroups } from "./findings/find.js";
import { devicePeaks, type PeakOptions } from "./peaks.js";
import { judge, placeOnRoofline } from "./roofline.js";
import { offsetOf } from "./syntax.js";

const TIMING_MS = 500;
/** How much longer than the kernel its counted copy may take. */
const COUNTING_SLOWDOWN = 200;

const product = (values: number[]): number => values.reduce((result, value) => result * value, 1);

async function time(driver: Driver, launch: Launch, device: DeviceFacts) {
  const isNvidia = device.extensions.includes("cl_nv_compiler_options");
  const variant = isNvidia ? { options: `${mainUnit(launch)?.options} -cl-nv-verbose` } : {};
  const { kernel, outputs } = await driver.run(launch, variant, { check: true });
  const endMs = performance.now() + TIMING_MS;
  const once = async (): Promise<number> => (await driver.run(launch, variant)).timesNs[0];
  const [timesNs] = await timeInTurns([once], () => performance.now() < endMs);
  return { kernel, outputs: outputs as Outputs, medianNs: timingOf(timesNs).medianNs };
}

function resourcesOf({ buildLog, spillBytes, privateBytes, localBytes }: KernelFacts, name: string): Resources {
  const log = buildLog.split("Compiling entry function ").find((part) => part.startsWith(`'${name}'`)) ?? "";
  const figure = (pattern: RegExp): number | null => (pattern.test(log) ? Number(pattern.exec(log)?.[1]) : null);
  const spills = figure(/(\d+) bytes spill stores/) ?? spillBytes;
  return { registers: figure(/Used (\d+) registers/), spillBytes: spills, privateBytes, localBytes };
}

/** Returns the reason if there are no counts to be trusted. */
async function count(
  driver: Driver,
  launch: Launch,
  { outputs, medianNs }: { outputs: Outputs; medianNs: number },
): Promise<{ run: CountedRun; counts: Counts } | string> {
  try {
    const run = await countedRun(driver, launch, driver.timeLimitMs + (COUNTING_SLOWDOWN * medianNs) / 1e6);
    const counts = totalCounts(run);
    // The order of atomics may decide the outputs, and counting changes that order.
    const mayDiffer = outputs === "different" || counts.operations.atomic > 0;
    if (run.outputs !== "different" || mayDiffer) return { run, counts };
    return "the counted copy gave other outputs than the kernel, which may have a race or read undefined memory";
  } catch (error) {
    if (error instanceof CannotCount) return error.message;
    if (!(error instanceof DriverError)) throw error;
    const [what, ...log] = error.message.split("\n");
    return [`for the counted copy, ${what}`, ...log.filter((line) => /error/i.test(line)).slice(0, 1)].join(": ");
  }
}

function kernelPlace(launch: Launch, run: CountedRun | undefined): Place {
  if (run) return run.program.kernel.unit.placeAt(offsetOf(run.program.kernel.node.loc));
  const unit = mainUnit(launch);
  const lines = unit?.kind === "source" ? unitText(launch, unit).split("\n") : [];
  return { file: unit?.file ?? "", line: lines.findIndex((line) => line.includes(`${launch.kernel}(`)) + 1 };
}

/** @throws a DriverError if the untouched kernel cannot be run. */
export async function explain(launch: Launch, driver: Driver, options: PeakOptions = {}): Promise<Explanation> {
  const facts = await driver.device();
  const timed = await time(driver, launch, facts);
  const result = await count(driver, launch, timed);
  const peaks = await devicePeaks(driver, facts, options);

  const counted = typeof result === "string" ? undefined : result;
  const { run, counts = null } = counted ?? {};
  const { global } = launch;
  const local = launch.local ?? run?.local.slice(0, global.length) ?? null;
  const groups = local && product(global.map((size, dimension) => Math.ceil(size / local[dimension])));
  const device = { name: facts.name, type: facts.type, computeUnits: facts.computeUnits };
  const distinct = distinctBytes(launch, counted);
  const measured = { device, medianNs: timed.medianNs, items: product(global), groups, counts, distinct, peaks };
  const roofline = placeOnRoofline(measured);
  const sampled = run ? sampledFindings(run, facts, timed.kernel.preferredMultiple) : [];
  // Waiting lanes and banks cost nothing while memory is the limit.
  const isAtPeak = (roofline.memory?.share ?? 0) > 0.8;
  return {
    ...{ kernel: launch.kernel, device, global, local, medianNs: timed.medianNs, outputs: timed.outputs },
    ...judge(measured, roofline),
    flops: counts && flopsOf(counts.operations),
    globalLoadBytes: counts?.requested.global.loadBytes ?? null,
    globalStoreBytes: counts?.requested.global.storeBytes ?? null,
    ...{ counts, missing: typeof result === "string" ? result : null, distinct, peaks, roofline },
    findings: [
      ...tooFewGroups(groups, facts, kernelPlace(launch, run)),
      ...sampled.filter(({ id }) => !isAtPeak || id === "strided-access"),
    ],
    resources: resourcesOf(timed.kernel, launch.kernel),
    ...(run ? lineCounts(run) : { lines: [], sources: [] }),
  };
}

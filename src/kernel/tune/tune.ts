// Runs the search on a device, with every candidate's outputs checked.
import { Checker } from "../checker.js";
import type { Driver } from "../driver.js";
import { groupDependence } from "../explain/group-dependence.js";
import type { Launch } from "../launch.js";
import { canRebuild, mainUnit } from "../program.js";
import { DriverError, type Outputs, worstOutputs } from "../protocol.js";
import type { Change, Timing } from "../timing.js";
import { type Bench, type Outcome, search } from "./search.js";
import { candidatesOf, groupSizes, relaxedOptions, type Setting } from "./space.js";

export interface TuneOptions {
  budgetMs: number;
  /** For each macro or group of options, the alternatives to the captured one. */
  choices: string[][];
  /** Without it, outputs must match bit for bit. */
  tolerance?: number;
  /** Try other sizes even where the kernel may depend on its size. */
  forceSizes?: boolean;
  /** Ends the search early. The best so far is still confirmed. */
  stop: AbortSignal;
  onProgress(tried: number, candidates: number, bestNs: number | undefined): void;
}

export interface Tuning extends Pick<Outcome, "tried" | "skipped" | "trials"> {
  kernel: string;
  device: string;
  baseline: Setting & Timing;
  /** Null unless it is clearly faster. */
  best: (Setting & Timing) | null;
  /** The search's winner against the original, measured afresh. */
  change: Change | null;
  candidates: number;
  /** Why no other work-group size was tried. */
  sizeKept: string | null;
}

/** The share of the budget by which each stage ends. */
const stageEnds = { search: 0.75, race: 0.85, confirm: 0.97 };
/** The launches that follow the search, at the least. */
const finalLaunches = 14;

function requireCheckable(checker: Checker, accepts: (outputs: Outputs | null) => boolean) {
  const own = worstOutputs(checker.own.map(({ outputs }) => outputs));
  const cannot = "no candidate could be checked, as";
  if (checker.isBlind) throw new Error(`${cannot} this launch changes no memory; capture another with --launch`);
  if (accepts(own)) return;
  const why =
    checker.varying.length > 0
      ? `the kernel's own runs differ in ${checker.varying.join(", ")}`
      : "the unchanged kernel does not give the captured outputs";
  throw new Error(
    `${cannot} ${why}; 'queuescope kernel replay' shows by how much, and --tolerance allows for rounding`,
  );
}

export async function tune(launch: Launch, driver: Driver, options: TuneOptions): Promise<Tuning> {
  const { budgetMs, tolerance, stop } = options;
  const startMs = performance.now();
  const accepts = (outputs: Outputs | null) => outputs === "same" || (outputs === "close" && tolerance !== undefined);
  const original = { local: launch.local, options: mainUnit(launch)?.options ?? "" };
  const choices = [...options.choices, ...(tolerance !== undefined && canRebuild(launch) ? [relaxedOptions] : [])];
  if (choices.length > 0 && !canRebuild(launch)) {
    throw new Error("macros and options can be tuned only for a program that was built from source in one step");
  }
  const device = await driver.device();
  const checker = await Checker.create(launch, driver, tolerance);
  await checker.findStaleOutputs(driver);
  requireCheckable(checker, accepts);

  // A macro can change whether the kernel depends on its size, so each build is asked.
  const reasons = new Map<string, string | null>();
  const whySizeMatters = async (build: string) => {
    if (!reasons.has(build))
      reasons.set(build, options.forceSizes ? null : await groupDependence(launch, driver, build));
    return reasons.get(build) ?? null;
  };
  const {
    kernel,
    timesNs: [ownNs],
  } = checker.own[checker.own.length - 1];
  const risk = kernel.requiredLocal ? null : await whySizeMatters(original.options);
  const sizeKept = kernel.requiredLocal
    ? "the kernel requires its own"
    : risk && `it may change the results (${risk}); --force-sizes overrides that`;
  const sizes = sizeKept ? [] : groupSizes(launch, device, kernel);
  const candidates = candidatesOf(
    original,
    sizes,
    choices.map((list) => ["", ...list]),
    kernel.preferredMultiple,
  );

  const leftMs = (stage: keyof typeof stageEnds) =>
    startMs +
    budgetMs * stageEnds[stage] -
    performance.now() -
    (stage === "confirm" ? 0 : (finalLaunches * ownNs) / 1e6);
  // A candidate that hangs must not use up the search, but a build has a right to some seconds.
  const trialLimitMs = Math.min(driver.timeLimitMs, Math.max(budgetMs / 6, 3000) + (20 * ownNs) / 1e6);
  const abandonTrial = () => driver.close();
  const bench: Bench = {
    async trial({ local, options: build }) {
      if (local !== original.local && (await whySizeMatters(build))) return "unsafe";
      const limitMs = Math.min(trialLimitMs, Math.max(leftMs("race"), 1));
      stop.addEventListener("abort", abandonTrial);
      try {
        const { outputs, timesNs } = await checker.check(driver, { local, options: build }, 3, limitMs);
        if (accepts(outputs)) return Math.min(...timesNs);
        // It may also have written out of bounds, over the inputs of later candidates.
        driver.close();
        return "wrong";
      } catch (error) {
        if (!(error instanceof DriverError)) throw error;
        return stop.aborted || (error.failure === "hang" && limitMs < trialLimitMs) ? undefined : error.failure;
      } finally {
        stop.removeEventListener("abort", abandonTrial);
      }
    },
    time: async ({ local, options }) => (await driver.run(launch, { local, options })).timesNs[0],
    hasTime: (stage) => !stop.aborted && leftMs(stage) > 0,
    onProgress: (tried, bestNs) => options.onProgress(tried, candidates.length, bestNs),
  };
  const { baseline, winner, tried, skipped, trials } = await search(original, candidates, bench);

  const setting = winner?.change.verdict === "faster" && {
    local: winner.setting.local,
    options: winner.setting.options,
  };
  const isStillRight = setting && accepts((await checker.check(driver, setting)).outputs);
  if (setting && !isStillRight) skipped.wrong = (skipped.wrong ?? 0) + 1;
  return {
    ...{ kernel: launch.kernel, device: device.name, baseline: { ...original, ...baseline } },
    best: isStillRight ? { ...setting, ...winner.timing } : null,
    change: setting && !isStillRight ? null : (winner?.change ?? null),
    ...{ candidates: candidates.length, tried, skipped, trials, sizeKept },
  };
}

import { Checker } from "./checker.js";
import type { Driver } from "./driver.js";
import type { Launch, Variant } from "./launch.js";
import { type Difference, type Outputs, type RunResult, worstOutputs } from "./protocol.js";
import { type Change, changeOf, type Timing, timeInTurns, timingOf } from "./timing.js";

export interface Version extends Timing {
  device: string;
  /** Against the captured outputs. */
  outputs: Outputs;
  differences: Difference[];
}

/** The fields of Version are the changed version's, if there is one. */
export interface Replay extends Version {
  kernel: string;
  /** The arguments in which the captured kernel's own runs differ from each other. */
  varying: string[];
  /** Null without a change, and where the captured outputs cannot tell. */
  right: boolean | null;
  baseline: Version | null;
  change: Change | null;
}

const timingBudgetMs = 2000;
const leastChange = 0.02;

async function versionOf(driver: Driver, samplesNs: number[], runs: RunResult[]): Promise<Version> {
  const outputs = worstOutputs(runs.map((run) => run.outputs));
  const differences = runs.find((run) => run.outputs === outputs)?.differences ?? [];
  return { device: (await driver.device()).name, ...timingOf(samplesNs), outputs, differences };
}

/** The runs that check the outputs are also the warm-up. */
export async function replay(
  launch: Launch,
  driver: Driver,
  changed?: { driver: Driver; variant: Variant },
  tolerance?: number,
): Promise<Replay> {
  // A mistake in the edit shows before any time is spent.
  await changed?.driver.run(launch, changed.variant, { repeats: 0 });
  const checker = await Checker.create(launch, driver, tolerance);
  if (changed) await checker.findStaleOutputs(driver);
  const checked =
    changed &&
    (await checker.check(changed.driver, changed.variant, 2).catch((error) => {
      throw new Error(`the original runs, but with the change ${error.message}`);
    }));
  const versions = [{ driver, variant: {} }, ...(changed ? [changed] : [])];
  const endMs = performance.now() + timingBudgetMs;
  const [originalNs, changedNs] = await timeInTurns(
    versions.map((version) => async () => (await version.driver.run(launch, version.variant)).timesNs[0]),
    () => performance.now() < endMs,
  );
  const original = await versionOf(driver, originalNs, checker.own);
  const common = { kernel: launch.kernel, varying: checker.varying };
  if (!checked) return { ...common, ...original, right: null, baseline: null, change: null };
  return {
    ...common,
    ...(await versionOf(changed.driver, changedNs, [checked])),
    right: checker.isRight(checked.differences),
    baseline: original,
    change: changeOf(originalNs, changedNs, leastChange),
  };
}

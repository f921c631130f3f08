// Decides whether a variant of a launch is still right, knowing how the captured kernel itself behaves.
import type { Driver } from "./driver.js";
import type { Launch, Variant } from "./launch.js";
import { type Difference, DriverError, type RunOptions, type RunResult, worstOutputs } from "./protocol.js";

/** Runs of the captured kernel, to see whether they agree. */
const ownRuns = 4;
/** An error this many times the kernel's own is the variant's fault. */
const beyondNoise = 10;

export class Checker {
  /** The result of each of the captured kernel's own runs. */
  readonly own: RunResult[] = [];
  /**
   * Outputs that already held their results before the launch, as in the second pass of a loop. A variant that skips
   * them would pass, so it is also run with them set to zero.
   */
  #blank: number[] = [];

  private constructor(
    private readonly launch: Launch,
    private readonly tolerance?: number,
  ) {}

  static async create(launch: Launch, driver: Driver, tolerance?: number): Promise<Checker> {
    const checker = new Checker(launch, tolerance);
    for (let run = 0; run < ownRuns; run++) checker.own.push(await driver.run(launch, {}, { check: true, tolerance }));
    return checker;
  }

  /** Call it before any variant is checked. */
  async findStaleOutputs(driver: Driver): Promise<void> {
    const limitMs = Math.min(driver.timeLimitMs, 5000 + this.own[0].timesNs[0] / 1e5);
    // The kernel may crash or hang on zeros where it expects an input.
    const attempt = (options: RunOptions) =>
      driver.run(this.launch, {}, options, limitMs).catch((error) => {
        if (!(error instanceof DriverError)) throw error;
      });
    const blank = [];
    for (const [index, { after }] of this.launch.memories.entries()) {
      if (after === null && (await attempt({ blank: [index] }))?.wroteBlank) blank.push(index);
    }
    if (blank.length > 0 && (await attempt({ blank, check: true }))?.outputs === "same") this.#blank = blank;
  }

  /** The launch changes no memory, so matching outputs prove nothing. */
  get isBlind(): boolean {
    return this.#blank.length === 0 && this.launch.memories.every(({ after }) => after === null);
  }

  /** The arguments that came out differently from one of the kernel's own runs to the next. */
  get varying(): string[] {
    const names = new Set(this.own.flatMap(({ differences }) => differences.map(({ argument }) => argument)));
    const results = (name: string) =>
      new Set(this.own.map(({ differences }) => JSON.stringify(differences.find(({ argument }) => argument === name))));
    return [...names].filter((name) => results(name).size > 1);
  }

  async check(driver: Driver, variant: Variant, repeats = 1, timeLimitMs?: number): Promise<RunResult> {
    const options = { check: true, tolerance: this.tolerance };
    const result = await driver.run(this.launch, variant, { ...options, repeats }, timeLimitMs);
    if (this.#blank.length === 0 || result.outputs === "different") return result;
    const blanked = await driver.run(this.launch, variant, { ...options, blank: this.#blank }, timeLimitMs);
    const outputs = worstOutputs([result.outputs, blanked.outputs]);
    return outputs === result.outputs ? result : { ...result, outputs, differences: blanked.differences };
  }

  /** Null where the kernel's own runs differ as much from the capture, or there is nothing to compare. */
  isRight(differences: Difference[]): boolean | null {
    const own = this.own.flatMap((run) => run.differences);
    const wrong = differences.filter(({ outputs }) => outputs === "different");
    const isExplained = ({ argument, largestRelativeError, notFinite }: Difference) =>
      own.some(
        (noise) =>
          noise.argument === argument &&
          largestRelativeError <= beyondNoise * noise.largestRelativeError &&
          (noise.notFinite > 0 || notFinite === 0),
      );
    if (!wrong.every(isExplained)) return false;
    return wrong.length > 0 || this.isBlind ? null : true;
  }
}

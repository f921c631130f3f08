// What `kernel tune` may try.
import type { Launch } from "../launch.js";
import { withOptions } from "../program.js";
import type { DeviceFacts, KernelFacts } from "../protocol.js";

export interface Setting {
  /** Null lets the driver choose. */
  local: number[] | null;
  /** All of the build options. */
  options: string;
}

export interface Candidate extends Setting {
  /** Where it lies among the others. Near ones are likely to take a similar time. */
  point: number[];
  /** Its groups leave much of the device's lanes empty, so it is tried last. */
  isUnlikely: boolean;
}

export const relaxesArithmetic = (options: string) =>
  /fast-relaxed-math|mad-enable|unsafe-math|finite-math|no-signed-zeros|denorms-are-zero|single-precision-constant|fast-math|fp-contract=fast/.test(
    options,
  );

export const relaxedOptions = ["-cl-mad-enable", "-cl-fast-relaxed-math"];

const mostCandidates = 200_000;

const product = (sizes: number[]) => sizes.reduce((total, size) => total * size, 1);

/** Every way to take one item from each list. */
const combinations = <Item>(lists: Item[][]): Item[][] =>
  lists.reduce<Item[][]>((all, list) => all.flatMap((head) => list.map((item) => [...head, item])), [[]]);

/** The work-group sizes that divide the global size, and that the device takes for this kernel. */
export function groupSizes({ global }: Pick<Launch, "global">, device: DeviceFacts, kernel: KernelFacts): number[][] {
  const largest = kernel.maxGroupSize || device.maxGroupSize;
  const divisors = global.map((size, axis) =>
    Array.from({ length: Math.min(size, largest, device.maxLocal[axis]) }, (_, index) => index + 1).filter(
      (divisor) => size % divisor === 0,
    ),
  );
  return combinations(divisors).filter((local) => product(local) <= largest);
}

/** `choices` has a list of alternatives for each macro or group of options, where "" leaves it as it was. */
export function candidatesOf(original: Setting, sizes: number[][], choices: string[][], multiple: number): Candidate[] {
  const locals = [original.local, ...sizes.filter((local) => `${local}` !== `${original.local}`)];
  const dimensions = sizes[0]?.length ?? 0;
  const count = product([locals, ...choices].map((list) => list.length));
  if (count > mostCandidates)
    throw new Error(`that makes ${count} candidates, and at most ${mostCandidates} are searched; give fewer values`);
  const builds = combinations(choices.map((list) => [...list.keys()]));
  const all = builds.flatMap((picks) => {
    const added = picks
      .map((pick, index) => choices[index][pick])
      .filter(Boolean)
      .join(" ");
    const options = added ? withOptions(original.options, added) : original.options;
    return locals.map((local) => ({
      local,
      options,
      point: [
        ...Array.from({ length: dimensions }, (_, axis) => Math.log2(local?.[axis] ?? 8)),
        ...picks.map((pick) => 2 * pick),
      ],
      isUnlikely: local !== original.local && product(local ?? []) % (multiple || 1) !== 0,
    }));
  });
  return all.filter(({ local, options }) => local !== original.local || options !== original.options);
}

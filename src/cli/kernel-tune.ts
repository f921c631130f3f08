import { constants } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { formatDuration } from "../text/units.js";
import {
  addKernelOptions,
  type KernelFlags,
  openLaunch,
  parseLimitNs,
  parseTolerance,
  printResult,
} from "./kernel-options.js";
import { ProgressLine } from "./progress.js";
import { onEndingSignal } from "./signals.js";
import { messageOf, say } from "./terminal.js";

interface TuneFlags extends KernelFlags {
  output?: string;
  define?: string[][];
  options?: string[];
  tolerance?: number;
  forceSizes?: boolean;
  /** In nanoseconds. */
  budget: number;
}

function addDefine(text: string, earlier: string[][] = []) {
  const [, name, list] = /^\s*([A-Za-z_]\w*)\s*=(.*)$/.exec(text) ?? [];
  const values = list?.split(",").map((value) => value.trim());
  if (!values?.every((value) => /^\S+$/.test(value)))
    throw new InvalidArgumentError("Write a macro and its values, such as TILE=8,16,32.");
  return [...earlier, [...new Set(values)].map((value) => `-D${name}=${value}`)];
}

async function tuneCommand(folder: string, flags: TuneFlags, command: Command) {
  const { relaxesArithmetic } = await import("../kernel/tune/space.js");
  const { tune } = await import("../kernel/tune/tune.js");
  const { tuningLines } = await import("../kernel/tune/text.js");
  const { requireSavable, saveEntry } = await import("../kernel/tune/tuning-file.js");
  const { output, tolerance, forceSizes, define = [], options } = flags;
  const relaxing = tolerance === undefined && options?.find(relaxesArithmetic);
  if (relaxing) command.error(`'${relaxing}' relaxes arithmetic, so it needs a --tolerance, such as 1e-4`);
  const { launch, driver } = await openLaunch(folder, flags);
  if (output) requireSavable(output, launch);

  const progress = new ProgressLine("tuning");
  const stop = new AbortController();
  const stopListening = onEndingSignal((signal) => {
    if (stop.signal.aborted) process.exit(128 + constants.signals[signal]);
    progress.clear();
    say("stopping, once the best so far has been confirmed");
    stop.abort();
  });
  const tuning = await tune(launch, driver, {
    ...{ budgetMs: flags.budget / 1e6, tolerance, forceSizes, stop: stop.signal },
    choices: options ? [...define, options] : define,
    onProgress: (tried, candidates, bestNs) =>
      progress.isDue() && progress.show(`${tried} of ${candidates}, best ${formatDuration(bestNs ?? null)}`),
  }).finally(() => {
    progress.clear();
    stopListening();
    driver.close();
  });

  const { baseline, best } = tuning;
  printResult(flags, tuning, tuningLines(launch, tuning));
  try {
    (await import("../kernel/tune/last-search.js")).keepSearch(folder, tuning);
  } catch (error) {
    say(`'view' will lack this search: ${messageOf(error)}`);
  }
  if (!output) return;
  saveEntry(output, launch, tuning.device, {
    useLocal: best && best.local !== baseline.local ? best.local : undefined,
    useOptions: best && best.options !== baseline.options ? best.options : undefined,
  });
  if (best && flags.format === "text")
    say(`or leave the program as it is: queuescope run --apply ${output} -- PROGRAM`);
}

export function addTuneCommand(kernel: Command) {
  addKernelOptions(kernel.command("tune"))
    .description("search for a faster work-group size or build options, checking every candidate's outputs")
    .option("-o, --output <file>", "add the result to this tuning file, for 'run --apply'")
    .option("--define <macro=values>", "also try these values, as in TILE=8,16,32; may be repeated", addDefine)
    .option(
      "--options <text>",
      "also try with these build options; may be repeated",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option("--tolerance <error>", "accept this relative error, and try options that relax arithmetic", parseTolerance)
    .option("--force-sizes", "try other sizes even if the kernel may depend on its size, or has no source")
    .addOption(new Option("--budget <time>", "how long to take").argParser(parseLimitNs).default(30e9, "30s"))
    .action(tuneCommand);
}

import { resolve } from "node:path";
import type { Command } from "commander";
import type { Launch, Variant } from "../kernel/launch.js";
import { addKernelOptions, type KernelFlags, openLaunch, parseTolerance, printResult } from "./kernel-options.js";
import { say } from "./terminal.js";

interface ReplayFlags extends KernelFlags {
  source?: string;
  options?: string;
  local?: string;
  tolerance?: number;
  output?: string;
}

async function variantOf(launch: Launch, { source, options, local }: ReplayFlags, command: Command): Promise<Variant> {
  const { mainUnit, readText, withOptions } = await import("../kernel/program.js");
  const { localMistake, parseSizes } = await import("../kernel/sizes.js");
  const variant: Variant = source === undefined ? {} : { source: readText(source), sourceFile: resolve(source) };
  const unit = mainUnit(launch);
  if (options !== undefined) {
    if (unit?.kind === "binary" && !source) throw new Error("--options needs --source, as the program is a binary");
    variant.options = withOptions(unit?.options ?? "", options);
  }
  if (local === "auto") variant.local = null;
  else if (local !== undefined) {
    const sizes = parseSizes(local) ?? command.error(`--local takes sizes such as 16,16, or auto, and not '${local}'`);
    // Dimensions that the launch lacks may be given as 1.
    variant.local = sizes.filter((size, axis) => size !== 1 || axis < launch.global.length);
    const mistake = localMistake(launch.global, variant.local);
    if (mistake) command.error(mistake);
  }
  return variant;
}

async function replayCommand(folder: string, flags: ReplayFlags, command: Command) {
  const { replay } = await import("../kernel/replay.js");
  const { replayLines } = await import("../kernel/replay-text.js");
  const { requireSavable, saveEntry } = await import("../kernel/tune/tuning-file.js");
  const { launch, driver } = await openLaunch(folder, flags);
  const variant = await variantOf(launch, flags, command);
  const isEdited = Object.keys(variant).length > 0;
  const { output } = flags;
  if (output && !isEdited) command.error("-o saves a change: give --source, --options or --local");
  if (output) requireSavable(output, launch, variant);
  const home = flags.device ? (await openLaunch(folder, { ...flags, device: undefined })).driver : driver;
  try {
    const [chosen, captured] = [await driver.device(), await home.device()];
    const isMoved = chosen.position !== captured.position && captured.name === (launch.device ?? captured).name;
    const changed = isEdited || isMoved ? { driver, variant } : undefined;
    const result = await replay(launch, isMoved ? home : driver, changed, flags.tolerance);
    printResult(flags, result, replayLines(launch, result));
    if (!output) return;
    if (!result.right) throw new Error(`${output} is left as it was, as the change is not known to be right`);
    saveEntry(output, launch, chosen.name, {
      useLocal: variant.local,
      useOptions: variant.options,
      useSource: variant.sourceFile,
    });
    say(`the change is in ${output}, for 'queuescope run --apply'`);
  } finally {
    driver.close();
    home.close();
  }
}

export function addReplayCommand(kernel: Command) {
  addKernelOptions(kernel.command("replay"))
    .description("time a captured launch and check its outputs, or those of a changed version")
    .option("--source <file>", "an edited source to run in turns with the captured one")
    .option("--options <text>", "build options to add")
    .option("--local <sizes>", "another work-group size, such as 16,16, or auto")
    .option("--tolerance <error>", "the relative error that counts as close (default: 1e-5 for float)", parseTolerance)
    .option("-o, --output <file>", "if the change is right, add it to this tuning file")
    .action(replayCommand);
}

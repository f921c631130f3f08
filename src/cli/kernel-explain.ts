import type { Command } from "commander";
import type { Driver } from "../kernel/driver.js";
import type { Launch } from "../kernel/launch.js";
import { plainJson } from "../output/json.js";
import { addKernelOptions, type KernelFlags, openLaunch } from "./kernel-options.js";
import { say, stdout, terminalColumns, write } from "./terminal.js";

interface ExplainFlags {
  all?: boolean;
  measurePeaks?: boolean;
}

/** The explanation, and its text for the terminal at `descriptor`. */
export async function explained(launch: Launch, driver: Driver, descriptor: number, flags: ExplainFlags = {}) {
  const { explain } = await import("../kernel/explain/explain.js");
  const { explanationText } = await import("../kernel/explain/text.js");
  const onMeasuring = (device: string): void => say(`measuring the peaks of ${device}, which are then kept`);
  const json = await explain(launch, driver, { measurePeaks: flags.measurePeaks, onMeasuring });
  return { json, text: explanationText(json, { columns: await terminalColumns(descriptor), all: flags.all }) };
}

export function addExplainCommand(kernel: Command): void {
  addKernelOptions(kernel.command("explain"))
    .description("count what a captured launch does, and say what bounds it")
    .option("--all", "show every line")
    .option("--measure-peaks", "measure the device's peaks again")
    .action(async (folder: string, flags: KernelFlags & ExplainFlags) => {
      const { launch, driver } = await openLaunch(folder, flags);
      const { json, text } = await explained(launch, driver, stdout, flags).finally(() => driver.close());
      write(stdout, flags.format === "json" ? plainJson(json) : text);
    });
}

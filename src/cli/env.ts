import { resolve } from "node:path";
import type { Command } from "commander";
import { tracingScript } from "../capture/environment.js";
import { requireLinux } from "../capture/locations.js";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";
import { stdout, write } from "./terminal.js";

async function printEnvironment(flags: CaptureFlags & { output: string }) {
  const { findNativeParts } = await import("../capture/native-parts.js");
  const { prepareFolder } = await import("../capture/trace-folder.js");
  requireLinux("env");
  const settings = await captureSettings(flags);
  const { library } = await findNativeParts();
  const folder = resolve(flags.output);
  prepareFolder(folder);
  write(stdout, tracingScript(library, folder, settings));
}

export function addEnvCommand(program: Command) {
  const command = program
    .command("env")
    .description("print shell settings that trace programs where there is no Node")
    .requiredOption("-o, --output <dir>", "the trace's folder", parseFolder)
    .addHelpText("after", '\nExample:\n  (eval "$(queuescope env -o trace)"; ./app)\n  queuescope report trace');
  addCaptureOptions(command).action(printEnvironment);
}

import type { Command } from "commander";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";
import { say } from "./terminal.js";

interface RunFlags extends CaptureFlags {
  output?: string;
}

async function run(command: string[], flags: RunFlags) {
  const { StandIn } = await import("./stand-in.js");
  const standIn = new StandIn();
  const recording = await standIn.record(command, { output: flags.output, ...captureSettings(flags) });
  standIn.allowInterruption();
  recording.warnings.forEach(say);
  await standIn.endLike(recording);
}

export function addRunCommand(program: Command) {
  const command = program
    .command("run")
    .description("run a program, save its trace and print the report on stderr")
    .usage("[options] [--] <program> [args...]")
    .argument("<program...>", "the program and its arguments")
    .option("-o, --output <dir>", "the trace's folder (default: queuescope-<program>-<time>)", parseFolder)
    .passThroughOptions();
  addCaptureOptions(command).action(run);
}

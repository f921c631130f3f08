import type { Command } from "commander";
import { addCaptureCommand } from "./kernel-capture.js";
import { addExplainCommand } from "./kernel-explain.js";
import { addReplayCommand } from "./kernel-replay.js";
import { addTuneCommand } from "./kernel-tune.js";

const adders = [addCaptureCommand, addReplayCommand, addExplainCommand, addTuneCommand];

const examples = `
Examples:
  queuescope kernel capture gemm -o gemm -- ./app  save one launch
  queuescope kernel explain gemm                   what bounds it, and on which line?
  queuescope kernel replay gemm --source new.cl    is the edit faster, and still right?
  queuescope kernel tune gemm -o app.tuning        search for a faster work-group size`;

export function addKernelCommands(program: Command) {
  const kernel = program
    .command("kernel")
    .description("capture one launch of a kernel; replay, explain or tune it")
    .helpCommand(false)
    .addHelpText("after", examples);
  for (const add of adders) add(kernel);
}

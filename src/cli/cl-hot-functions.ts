// The second command, a replacement for the tool of that name in Intel's PTI: it has no options and leaves no files.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CaptureError } from "../capture/capture-error.js";
import type { FinishedRun } from "../capture/supervise.js";
import { printReport } from "./report-options.js";
import { StandIn } from "./stand-in.js";
import { say, sayError, stderr, stdout, write } from "./terminal.js";

const usage = `Usage: cl_hot_functions <program> [args...]

Runs the program and prints its time in each OpenCL function on stderr. For more, see queuescope --help.
`;

async function hotFunctions(command: string[]) {
  // It holds off signals from before the folder exists until after it is gone.
  const standIn = new StandIn();
  const output = mkdtempSync(join(tmpdir(), "cl_hot_functions-"));
  let recording: FinishedRun;
  try {
    recording = await standIn.record(command, { output, summary: true, apiOnly: true });
    await printReport(stderr, [output], { format: "pti" }).catch(sayError);
  } finally {
    // Windows keeps a file that a child of the program still has mapped. That must not change the exit status.
    await rm(output, { recursive: true, force: true }).catch(sayError);
  }
  if (recording.hasLeftProcesses)
    say("processes that the program started are still running; their later calls are missing");
  else recording.warnings.forEach(say);
  await standIn.endLike(recording);
}

const args = process.argv.slice(2);
const command = args[0] === "--" ? args.slice(1) : args;
if (args[0] === "-h" || args[0] === "--help") {
  write(stdout, usage);
} else if (command.length === 0) {
  write(stderr, usage);
  process.exitCode = 2;
} else {
  hotFunctions(command).catch((error) => {
    sayError(error);
    process.exitCode = error instanceof CaptureError ? error.exitCode : 1;
  });
}

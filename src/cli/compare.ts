import { type Command, InvalidArgumentError } from "commander";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";
import { addDiffOptions, type DiffFlags, printDiff } from "./diff-options.js";
import { parseWholeNumber } from "./report-options.js";
import { say } from "./terminal.js";
import { partOf } from "./time-options.js";

interface CompareFlags extends CaptureFlags, DiffFlags {
  runs: number;
  warmup: number;
  output?: string;
  includePrivate?: boolean;
}

const examples = `
Examples:
  queuescope compare './old 1024' './new 1024'
  queuescope compare --apply app.tuning './app 1024'    without the tuning file, and with it
  queuescope compare --runs 20 --fail-over 5% -f markdown 'TILE=8 ./app' 'TILE=16 ./app'`;

function parseRuns(text: string) {
  const runs = parseWholeNumber(text);
  if (runs < 2) throw new InvalidArgumentError("It takes at least 2 runs to see the noise.");
  return runs;
}

async function compare(given: string[], flags: CompareFlags, command: Command) {
  const commands = flags.apply !== undefined && given.length === 1 ? [...given, ...given] : given;
  if (commands.length !== 2 || commands.some((text) => text.trim() === "")) {
    command.error("give two commands, each in quotes: compare './old 1024' './new 1024'");
  }
  const [before, after] = commands;
  const { runs, warmup, output, includePrivate } = flags;
  const { runInTurns } = await import("./compare-runs.js");
  const sides = await runInTurns({
    commands: { before, after },
    runs,
    warmup,
    output,
    includePrivate,
    part: partOf(flags),
    capture: await captureSettings(flags),
  });
  await printDiff(sides, flags);
  if (output) say(`the runs are in ${output}; 'queuescope diff' reads that folder`);
}

export function addCompareCommand(program: Command) {
  const command = program
    .command("compare")
    .description("run two commands in turns, and tell whether the second is faster")
    .usage("[options] <before> <after>")
    .argument("[commands...]", "two shell commands, each in quotes")
    .option("-n, --runs <count>", "measured runs of each command", parseRuns, 10)
    .option("--warmup <count>", "runs of each command that come first and are not measured", parseWholeNumber, 1)
    .option("-o, --output <dir>", "keep the traces in this folder", parseFolder)
    .option("--include-private", "show the commands as typed, and not only their programs' names")
    .addHelpText("after", examples);
  addCaptureOptions(addDiffOptions(command)).action(compare);
}

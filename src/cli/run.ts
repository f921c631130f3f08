import { type Command, Option } from "commander";
import type { FinishedRun } from "../capture/supervise.js";
import { shellWord } from "../text/shell.js";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";
import { isReaderProcess, mayRunOutOfMemory, rerunInReaderProcess } from "./reader-process.js";
import { addReportOptions, printReport, type ReportFlags, shortPath } from "./report-options.js";
import { messageOf, say, sayError, stderr } from "./terminal.js";
import { viewUntilStopped } from "./view.js";

interface RunFlags extends CaptureFlags, ReportFlags {
  output?: string;
  open?: boolean;
  cpu?: boolean;
}

const whereabouts = (folder: string) => `the trace is in ${shortPath(folder)}`;

async function showTrace(folder: string, flags: RunFlags) {
  await printReport(stderr, [folder], flags);
  if (flags.format === "text") say(whereabouts(folder));
  if (flags.open)
    await viewUntilStopped([folder], { open: true, skipFrames: flags.skipFrames }, (url) => say(`view it at ${url}`));
}

/** The exit status is the program's, whatever becomes of the report or the viewer. */
async function reportOn(folder: string, flags: RunFlags) {
  try {
    if (!mayRunOutOfMemory([folder])) return await showTrace(folder, flags);
    const { exitCode } = await rerunInReaderProcess(folder);
    if (exitCode !== 0) say(`the report was cut short; ${whereabouts(folder)}`);
  } catch (error) {
    say(`${messageOf(error)}; ${whereabouts(folder)}`);
  }
}

async function tellOutcome(
  { folder, captured, rank, warnings, hasFolder, hasLeftProcesses }: FinishedRun,
  flags: RunFlags,
) {
  if (rank?.finished === "first") {
    // No rank knows that it is the last if another is killed, is not traced or writes to another disk.
    say(`rank ${rank.rank} has ended; once the job has, see its report with: queuescope report ${shortPath(folder)}`);
  }
  if (rank && rank.finished !== "last") return;
  // A script may be reading a report in another format, whose notes and losses say the same.
  const isForPeople = !captured || flags.format === "text";
  if (isForPeople) warnings.forEach(say);
  if (!hasFolder) return;
  if (captured) await reportOn(folder, flags);
  else await printReport(stderr, [folder], flags).catch(sayError);
  if (hasLeftProcesses && isForPeople)
    say(`once all its processes have ended, run: queuescope report ${shortPath(folder)}`);
}

async function run(command: string[], flags: RunFlags) {
  const recorded = isReaderProcess && process.env.QUEUESCOPE_READER_FOLDER;
  if (recorded) return reportOn(recorded, flags);
  const { StandIn } = await import("./stand-in.js");
  const options = { output: flags.output, cpu: flags.cpu, ...(await captureSettings(flags)) };
  const standIn = new StandIn();
  const onEnd = async (finished: FinishedRun) => {
    if (finished.captured) standIn.allowInterruption();
    await tellOutcome(finished, flags);
    // A trace holds no arguments, so its report cannot give the whole command.
    if (flags.apply && flags.format === "text" && finished.captured && !finished.rank) {
      say(
        `to confirm the gain: queuescope compare --apply ${shellWord(flags.apply)} ${shellWord(command.map(shellWord).join(" "))}`,
      );
    }
  };
  await standIn.endLike(await standIn.record(command, options, { onEnd }));
}

const examples = `
Examples:
  queuescope run ./app --size 1024            options after the program are its own
  queuescope run -o trace --stacks ./app      name the folder; show time by source line
  queuescope run --delay 30s --duration 5s ./train
  queuescope run --summary ./server           for hours, at constant size
  queuescope run -f json ./app 2>report.json  the program's own stderr goes there too`;

export function addRunCommand(program: Command) {
  const command = program
    .command("run")
    .description("run a program, save its trace and print the report on stderr")
    .usage("[options] [--] <program> [args...]")
    .argument("<program...>", "the program and its arguments")
    .option("-o, --output <dir>", "the trace's folder (default: queuescope-<program>-<date>-<time>)", parseFolder)
    .option("--open", "after the report, show the trace in the viewer until Ctrl-C")
    .addHelpText("after", examples)
    .passThroughOptions();
  const cpu = new Option("--cpu", "sample the host's code with perf, to name what ran while the device idled");
  addReportOptions(addCaptureOptions(command).addOption(cpu.conflicts(["summary", "apiOnly"]))).action(run);
}

import { relative } from "node:path";
import type { Command } from "commander";
import type { Recording } from "../capture/record.js";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";
import { addReportOptions, printReport, type ReportFlags } from "./report-options.js";
import { messageOf, say, stderr } from "./terminal.js";
import { viewUntilStopped } from "./view.js";

interface RunFlags extends CaptureFlags, ReportFlags {
  output?: string;
  open?: boolean;
}

function shortPath(folder: string) {
  const path = relative(".", folder);
  return path === "" || path.startsWith("..") ? folder : path;
}

async function tellOutcome({ folder, captured, rank, warnings }: Recording, flags: RunFlags) {
  if (rank?.finished === "first") {
    // No rank knows that it is the last if another is killed, is not traced or writes to another disk.
    say(`rank ${rank.rank} has ended; once the job has, see its report with: queuescope report ${shortPath(folder)}`);
  }
  if (rank && rank.finished !== "last") return;
  warnings.forEach(say);
  const whereabouts = `the trace is in ${shortPath(folder)}`;
  try {
    await printReport(stderr, [folder], flags);
    if (captured && flags.format === "text") say(whereabouts);
    if (captured && flags.open) await viewUntilStopped([folder], { open: true }, (url) => say(`view it at ${url}`));
  } catch (error) {
    // The exit status is the program's, whatever becomes of the report or the viewer.
    say(captured ? `${messageOf(error)}; ${whereabouts}` : messageOf(error));
  }
}

async function run(command: string[], flags: RunFlags) {
  const { StandIn } = await import("./stand-in.js");
  const standIn = new StandIn();
  const onEnd = (recording: Recording) => {
    if (recording.captured) standIn.allowInterruption();
    return tellOutcome(recording, flags);
  };
  await standIn.endLike(await standIn.record(command, { output: flags.output, ...captureSettings(flags), onEnd }));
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
  addReportOptions(addCaptureOptions(command)).action(run);
}

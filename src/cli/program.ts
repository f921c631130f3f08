// The list of commands, and the help that introduces them.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addBoardCommand } from "./board.js";
import { addCompareCommand } from "./compare.js";
import { addDiffCommand } from "./diff.js";
import { registerDoctor } from "./doctor.js";
import { addEnvCommand } from "./env.js";
import { addExportCommand } from "./export.js";
import { addIncludeDirCommand } from "./include-dir.js";
import { addKernelCommands } from "./kernel.js";
import { addLogCommand } from "./log.js";
import { addPauseCommands } from "./pause.js";
import { addReportCommand } from "./report.js";
import { addRunCommand } from "./run.js";
import { addSqlCommand } from "./sql.js";
import { addViewCommand } from "./view.js";

export const readingGroup = "Read a trace:";

const groups = {
  "Record:": [addRunCommand, addPauseCommands, addEnvCommand, addBoardCommand],
  [readingGroup]: [addReportCommand, addViewCommand, addLogCommand, addSqlCommand, addExportCommand],
  "Compare runs:": [addDiffCommand, addCompareCommand],
  "Look inside a kernel:": [addKernelCommands],
  "Set up:": [registerDoctor, addIncludeDirCommand],
};

const examples = `
Examples:
  queuescope ./app --size 1024           profile a program; its options stay its own
  queuescope run -o trace -- ./app       choose the trace's folder
  queuescope view trace                  see its timeline
  queuescope report trace --format json  read it from a script
  queuescope compare ./old ./new         is the change faster?
  mpirun -n 4 queuescope -o trace ./app  profile every rank of an MPI job

With no command, the options are those of 'run'. 'queuescope help run' lists them.`;

/** Commands copy their settings as they are added, so `configure` comes first. */
export function createProgram(configure?: (program: Command) => void): Command {
  const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("queuescope")
    .description(description)
    .usage("[options] [--] <program> [args...]\n       queuescope <command> [options] [args...]")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .enablePositionalOptions()
    .showSuggestionAfterError(false)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", examples);
  configure?.(program);
  for (const [heading, adders] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program);
  }
  return program.helpCommand("help [command]", "print a command's options, with examples");
}

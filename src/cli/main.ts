import { readFileSync } from "node:fs";
import { Command } from "commander";
import { CaptureError } from "../capture/capture-error.js";
import { restoreProcessEnv } from "../capture/inherited.js";
import { addCompareCommand } from "./compare.js";
import { addDiffCommand } from "./diff.js";
import { registerDoctor } from "./doctor.js";
import { addEnvCommand } from "./env.js";
import { addExportCommand } from "./export.js";
import { commandNames, objectionToRunning } from "./first-word.js";
import { addIncludeDirCommand } from "./include-dir.js";
import { addLogCommand } from "./log.js";
import { addPauseCommands } from "./pause.js";
import { addReportCommand } from "./report.js";
import { addRunCommand } from "./run.js";
import { addSqlCommand } from "./sql.js";
import { similarCommand } from "./suggest.js";
import { say, sayError } from "./terminal.js";
import { addViewCommand } from "./view.js";

const examples = `
Examples:
  queuescope ./app --size 1024           profile a program; its options stay its own
  queuescope run -o trace -- ./app       choose the trace's folder
  queuescope report trace --format json  read a saved trace
  mpirun -n 4 queuescope -o trace ./app  profile every rank of an MPI job`;

const usageExitCode = 2;
const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("queuescope")
  .description(description)
  .usage("[command] [options] [--] <program> [args...]")
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text) => say(text.replace(/^error: |\n$/g, "").replaceAll("\n", " ")) })
  .exitOverride(({ exitCode }) => process.exit(exitCode && usageExitCode))
  .addHelpText("after", examples);
for (const addCommand of [
  addRunCommand,
  addReportCommand,
  addViewCommand,
  addLogCommand,
  addSqlCommand,
  addExportCommand,
  addDiffCommand,
  addCompareCommand,
  addPauseCommands,
  addEnvCommand,
  addIncludeDirCommand,
  registerDoctor,
])
  addCommand(program);

const args = process.argv.slice(2);
const commands = commandNames(program);
const runIsImplied = args.length > 0 && ![...commands, "-h", "--help", "-V", "--version"].includes(args[0]);
const objection = runIsImplied && objectionToRunning(program, args);
if (objection) program.error(objection);

try {
  restoreProcessEnv();
  await program.parseAsync(runIsImplied ? ["run", ...args] : args, { from: "user" });
} catch (error) {
  const notFound = error instanceof CaptureError && error.exitCode === 127;
  const meant = notFound && !args[0].includes("/") && runIsImplied && similarCommand(args[0], commands);
  if (meant) say(`${error.message}; did you mean 'queuescope ${meant}'?`);
  else sayError(error);
  process.exitCode = error instanceof CaptureError ? error.exitCode : 1;
}

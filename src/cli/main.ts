import type { Command } from "commander";
import { CaptureError } from "../capture/capture-error.js";
import { restoreProcessEnv } from "../capture/inherited.js";
import { commandNames, objectionToRunning } from "./first-word.js";
import { mendOptionValues } from "./option-values.js";
import { createProgram, readingGroup } from "./program.js";
import { becomeReaderProcess, isReaderProcess, mayRunOutOfMemory, rerunInReaderProcess } from "./reader-process.js";
import { similarCommand } from "./suggest.js";
import { letGoOf, say, sayError, stderr, stdin, stdout } from "./terminal.js";
import { describeUnknownOption, objectionToOptions } from "./unknown-option.js";

const usageExitCode = 2;

function sayUsageError(text: string) {
  const unknown = /^error: unknown option '(.*)'\n$/s.exec(text)?.[1];
  const message = unknown && command ? describeUnknownOption(program, innerCommand ?? command, unknown) : text;
  say(message.replace(/^error: |\n$/g, "").replaceAll("\n", " "));
}

const program = createProgram((root) =>
  root
    .configureOutput({ outputError: sayUsageError })
    .exitOverride(({ exitCode }) => process.exit(exitCode && usageExitCode)),
);

const args = process.argv.slice(2);
const commands = commandNames(program);
const runIsImplied = args.length > 0 && ![...commands, "-h", "--help", "-V", "--version"].includes(args[0]);
const isNamed = commands.includes(args[0]);
const command = program.commands.find((command) => command.name() === (isNamed ? args[0] : "run"));
const innerCommand = command?.commands.find((inner) => inner.name() === args[1]);
const ownArgs = args.slice(isNamed ? 1 : 0);
const mendedArgs =
  command && (isNamed || runIsImplied) ? [command.name(), ...mendOptionValues(command, ownArgs)] : args;
const objection =
  (runIsImplied && objectionToRunning(program, args)) || (command && objectionToOptions(program, command, ownArgs));
if (objection) program.error(objection);

/** Where it hands the command over, this does not return. */
async function guardReading(_program: Command, action: Command) {
  if (action.helpGroup() !== readingGroup && action.name() !== "diff") return;
  const { before = [], after = [] } = action.opts<{ before?: string[]; after?: string[] }>();
  const places = [...action.args, ...before, ...after].flatMap((place) => [...new Set([place, ...place.split(",")])]);
  if (!mayRunOutOfMemory(places)) return;
  const { exitCode, signal } = await rerunInReaderProcess();
  // A pager may have taken over the terminal by now.
  [stdin, stdout, stderr].forEach(letGoOf);
  if (signal) process.kill(process.pid, signal);
  process.exit(exitCode);
}

async function main() {
  try {
    restoreProcessEnv();
    if (isReaderProcess) becomeReaderProcess();
    await program.hook("preAction", guardReading).parseAsync(mendedArgs, { from: "user" });
  } catch (error) {
    const notFound = error instanceof CaptureError && error.exitCode === 127;
    const meant = notFound && !args[0].includes("/") && runIsImplied && similarCommand(args[0], commands);
    if (meant) say(`${error.message}; did you mean 'queuescope ${meant}'?`);
    else sayError(error);
    process.exitCode = error instanceof CaptureError ? error.exitCode : 1;
  }
}

main();

import { CaptureError } from "../capture/capture-error.js";
import { restoreProcessEnv } from "../capture/inherited.js";
import { commandNames, objectionToRunning } from "./first-word.js";
import { createProgram } from "./program.js";
import { similarCommand } from "./suggest.js";
import { say, sayError } from "./terminal.js";
import { describeUnknownOption, objectionToOptions } from "./unknown-option.js";

const usageExitCode = 2;

function sayUsageError(text: string) {
  const unknown = /^error: unknown option '(.*)'\n$/s.exec(text)?.[1];
  const message = unknown && command ? describeUnknownOption(program, command, unknown) : text;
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
const objection =
  (runIsImplied && objectionToRunning(program, args)) ||
  (command && objectionToOptions(program, command, args.slice(isNamed ? 1 : 0)));
if (objection) program.error(objection);

async function main() {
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
}

main();

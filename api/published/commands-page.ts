import type { Command, Option } from "commander";
import { peerAdvice } from "../../src/cli/peer-flags.js";
import { createProgram } from "../../src/cli/program.js";
import { code, page, table } from "./markdown.js";

/** Commander has these fields, but leaves them out of its types. */
type Conflicting = Option & { conflictsWith: string[] };

function optionTable(command: Command, options: Option[]): string {
  const help = command.createHelp();
  const rows = (options as Conflicting[]).map((option) => {
    const conflicts = command.options.filter((other) => option.conflictsWith.includes(other.attributeName()));
    const refusal = conflicts.length ? `; not with ${conflicts.map(({ long }) => code(long ?? "")).join(" or ")}` : "";
    return [code(option.flags), help.optionDescription(option) + refusal];
  });
  return options.length ? table(["Option", "Meaning"], rows) : "";
}

/** The examples and remarks that a command's help prints after its options. */
function closingHelp(command: Command): string {
  let printed = "";
  command.configureOutput({ writeOut: (text) => (printed += text) }).outputHelp();
  return printed.slice(command.helpInformation().length).trim();
}

const CAPTURE = "Capture options:";
const isCapture = (option: Option): boolean => option.helpGroupHeading === CAPTURE;

function commandBlocks(command: Command, path: string): string[] {
  const description = command.description();
  const inputs = command.registeredArguments.map((input) => `${code(input.name())}: ${input.description}.`);
  const own = command.options.filter((option) => !isCapture(option) && !option.hidden);
  const shared = command.options.some(isCapture) ? ["It takes the [capture options](#capture-options)."] : [];
  return [
    `## ${path}`,
    [`${description[0].toUpperCase()}${description.slice(1)}.`, ...inputs, ...shared].join(" "),
    `\`\`\`\n${`queuescope ${path} ${command.usage()}\n\n${closingHelp(command)}`.trim()}\n\`\`\``,
    optionTable(command, own),
    ...command.commands.flatMap((child) => commandBlocks(child, `${path} ${child.name()}`)),
  ];
}

export function commandsPage(): string {
  const { commands } = createProgram();
  const [run] = commands;
  const peerRows = peerAdvice.map(([flags, instead]) => [flags.split(" ").map(code).join(", "), instead]);
  return page("Commands and options", "the definitions in src/cli", [
    "`queuescope help COMMAND`, or `-h` after a command, prints the same. `-V` prints the version. Without a command, " +
      "the options are those of `run`. [Recording a run](../running.md) says how to write times and sizes.",
    ...commands.flatMap((command) => commandBlocks(command, command.name())),
    "## Capture options",
    optionTable(run, run.options.filter(isCapture)),
    "## Options of other profilers",
    "`run` gives this advice for the options of `cliloader`, `onetrace`, `unitrace` and `iprof`.",
    table(["Option", "Advice"], peerRows),
  ]);
}

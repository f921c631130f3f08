import { randomUUID } from "node:crypto";
import { closeSync, existsSync, openSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Report } from "../analysis/report.js";
import type { Weight } from "../analysis/weighted-stacks.js";
import { errorCode, systemReason } from "../capture/system-error.js";
import { say, stdout, write } from "./terminal.js";

interface ExportFlags {
  format: string;
  output?: string;
  weight: Weight;
}

interface Export extends Pick<Report, "losses" | "notes"> {
  pieces: Iterable<string>;
}

/** Each loads its own code, so that starting a program need not. */
const formats: Record<string, (folders: string[], flags: ExportFlags) => Promise<Export>> = {
  async folded(folders, { weight }) {
    const { weighStacks } = await import("../analysis/weighted-stacks.js");
    const folded = new (await import("../output/folded.js")).FoldedStacks();
    const caveats = weighStacks(folders, weight, (stack) => folded.add(stack));
    return { ...caveats, pieces: folded.lines() };
  },
};

function writeFile(path: string, pieces: Iterable<string>) {
  const descriptor = openSync(path, "w");
  try {
    for (const piece of pieces) write(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

/** The file appears whole or not at all. A pipe or a device must not be replaced, so it is written in place. */
function writeWhole(path: string, pieces: Iterable<string>) {
  if (existsSync(path) && (path.startsWith("/dev/std") || !statSync(path).isFile())) return writeFile(path, pieces);
  const target = existsSync(path) ? realpathSync(path) : path;
  const partial = join(dirname(target), `.queuescope-${randomUUID()}`);
  try {
    writeFile(partial, pieces);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

async function exportTrace(folders: string[], flags: ExportFlags) {
  const { pieces, losses, notes } = await formats[flags.format](folders, flags);
  const { output = "-" } = flags;
  try {
    if (output === "-") for (const piece of pieces) write(stdout, piece);
    else writeWhole(output, pieces);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new Error(`cannot write ${output === "-" ? "to stdout" : output}: ${systemReason(error)}`);
  }
  for (const { reason, count, message } of losses) say(`${reason} (${count}): ${message}`);
  for (const { message } of notes) say(message);
}

const oneOf = (choices: string[]) => (word: string) => {
  if (!choices.includes(word.toLowerCase())) throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  return word.toLowerCase();
};

function parsePath(text: string) {
  if (text === "") throw new InvalidArgumentError("The file's name is empty.");
  return text;
}

export function addExportCommand(program: Command) {
  const names = Object.keys(formats);
  program
    .command("export")
    .description("convert a saved trace for another tool")
    .argument("<dir...>", "trace folders")
    .requiredOption("-f, --format <format>", names.join(", "), oneOf(names))
    .option("-o, --output <path>", "the file to write (default: -, for stdout)", parsePath)
    .addOption(
      new Option("--weight <time>", "what folded stacks measure: host or device")
        .argParser(oneOf(["host", "device"]))
        .default("host", "host"),
    )
    .addHelpText(
      "after",
      "\nExample:\n  queuescope export trace --format folded --weight device | flamegraph.pl >device.svg",
    )
    .action(exportTrace);
}

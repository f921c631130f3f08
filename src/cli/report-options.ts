import { relative } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReportFormat } from "../output/formats.js";
import { shellWord } from "../text/shell.js";
import { stderr, terminalColumns, write } from "./terminal.js";
import type { PartFlags } from "./time-options.js";
import { addPartOptions, partOf } from "./time-options.js";

export interface ReportFlags extends PartFlags {
  format: ReportFormat;
  bySize?: boolean;
  stages?: boolean;
  details?: boolean;
  all?: boolean;
  pid?: number;
  rank?: number;
  kernel?: string;
  skipFrames?: string[];
}

/** The words for each format. They are listed here so that starting a program need not load the formatters. */
const formatWords: Record<ReportFormat, string[]> = {
  text: ["text", "txt"],
  json: ["json"],
  csv: ["csv"],
  markdown: ["markdown", "md"],
  pti: ["pti"],
};
const formats = Object.keys(formatWords) as ReportFormat[];

function parseFormat(word: string) {
  const format = formats.find((name) => formatWords[name].includes(word.toLowerCase()));
  if (!format) throw new InvalidArgumentError(`Choose from ${formats.join(", ")}.`);
  return format;
}

export function parseWholeNumber(text: string) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Write a whole number.");
  return Number(text);
}

function addText(text: string, earlier: string[] = []) {
  if (text === "") throw new InvalidArgumentError("The text is empty.");
  return [...earlier, text];
}

export const skipFramesOption = () =>
  new Option("--skip-frames <text>", "put call sites above functions and paths that hold this text").argParser(addText);

export const addReportOptions = (command: Command) =>
  addPartOptions(command.optionsGroup("Report options:"))
    .addOption(new Option("-f, --format <format>", formats.join(", ")).argParser(parseFormat).default("text", "text"))
    .option("--by-size", "split kernels by work size")
    .option("--stages", "show the time that commands spent in each stage")
    .option("--details", "show every section, not only the first screen")
    .option("--all", "show every section and every row")
    .option("--kernel <text>", "only kernels whose name holds this text")
    .addOption(skipFramesOption())
    .option("--rank <rank>", "only this rank", parseWholeNumber);

export function shortPath(folder: string) {
  try {
    const path = relative(".", folder);
    return path === "" || path.startsWith("..") ? folder : path;
  } catch {
    // The working folder has been deleted.
    return folder;
  }
}

const WRITTEN_AT_ONCE = 65536;

export async function printReport(descriptor: number, folders: string[], flags: ReportFlags) {
  const [{ reportOn }, { reportPieces }] = await Promise.all([import("./reading.js"), import("../output/formats.js")]);
  const { format, bySize, stages, details, all, pid, rank, skipFrames, kernel } = flags;
  const report = reportOn(
    folders,
    { splitByWorkSize: bySize, pid, rank, skipFrames, kernel, ...partOf(flags) },
    descriptor === stderr,
  );
  const [columns, trace] = [
    await terminalColumns(descriptor),
    folders.map((folder) => shellWord(shortPath(folder))).join(" "),
  ];
  let text = "";
  for (const piece of reportPieces[format](report, { columns, trace, details, all, stages })) {
    text += piece;
    if (text.length < WRITTEN_AT_ONCE) continue;
    if (!write(descriptor, text)) return;
    text = "";
  }
  write(descriptor, text);
}

import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReportFormat } from "../output/formats.js";
import { stderr, terminalColumns, write } from "./terminal.js";

export interface ReportFlags {
  format: ReportFormat;
  bySize?: boolean;
  stages?: boolean;
  all?: boolean;
  pid?: number;
  rank?: number;
  kernel?: string;
  range?: string;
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

export const addReportOptions = (command: Command) =>
  command
    .optionsGroup("Report options:")
    .addOption(new Option("-f, --format <format>", formats.join(", ")).argParser(parseFormat).default("text", "text"))
    .option("--by-size", "split kernels by work size")
    .option("--stages", "show the time that commands spent in each stage")
    .option("--all", "show every row, not only the largest")
    .option("--kernel <text>", "only kernels whose name holds this text")
    .option("--range <name>", "only the work of the ranges with this name or path; * is any text")
    .option("--rank <rank>", "only this rank", parseWholeNumber);

export async function printReport(descriptor: number, folders: string[], flags: ReportFlags) {
  const [{ reportOn }, { formatReport }] = await Promise.all([import("./reading.js"), import("../output/formats.js")]);
  const { format, bySize, stages, all, pid, rank, kernel, range } = flags;
  const report = reportOn(folders, { splitByWorkSize: bySize, pid, rank, kernel, range }, descriptor === stderr);
  write(descriptor, formatReport(report, format, { columns: await terminalColumns(descriptor), all, stages }));
}

import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { systemReason } from "../capture/system-error.js";
import type { ProcessChoice } from "../model/run/trace.js";
import type { Omissions } from "../read/caveats.js";
import type { TimeWindow } from "../read/selection.js";
import type { Weight } from "../report/call-sites/weighted-stacks.js";
import { refuseOwnTrace } from "./own-trace.js";
import { parseWholeNumber, skipFramesOption } from "./report-options.js";
import { say, stdout } from "./terminal.js";
import { addWindowOptions, type WindowFlags, windowOf } from "./time-options.js";
import { writeWholeFile, writeWholeFolder } from "./whole-file.js";

interface Format {
  shape: "text" | "binary" | "folder";
  /** Those of an output's name that mean this format. */
  extensions: string[];
}

/** Each has its writer in export-thread.ts. */
export type ExportFormat = "perfetto" | "chrome" | "parquet" | "html" | "folded";

const formats: Record<ExportFormat, Format> = {
  perfetto: { shape: "binary", extensions: [".pftrace", ".perfetto", ".perfetto-trace"] },
  chrome: { shape: "text", extensions: [".json"] },
  parquet: { shape: "folder", extensions: [".parquet"] },
  html: { shape: "text", extensions: [".html", ".htm"] },
  folded: { shape: "text", extensions: [".folded", ".collapsed"] },
};
const formatNames = Object.keys(formats) as ExportFormat[];

export interface ExportJob {
  format: ExportFormat;
  folders: string[];
  options: TimeWindow & ProcessChoice & { weight: Weight; includePrivate?: boolean };
  /** A file, an empty folder, or "-" for stdout. */
  path: string;
}

interface ExportFlags extends WindowFlags, ProcessChoice {
  format?: ExportFormat;
  output?: string;
  weight: Weight;
  includePrivate?: boolean;
}

/** A thread that waits for a symbolizer cannot be stopped until that ends. */
const STOP_TIMEOUT_MS = 500;

/** Gives nothing where the output's reader left before the end. */
async function exportInThread(job: ExportJob, stop?: AbortSignal) {
  const { startThread } = await import("../thread.js");
  const { wipeProgressLine } = await import("./progress.js");
  const thread = startThread(new URL("export-thread.js", import.meta.url), { workerData: job });
  return new Promise<Omissions | undefined>((resolve, reject) => {
    const interrupt = async () => {
      await Promise.race([thread.terminate(), sleep(STOP_TIMEOUT_MS)]);
      wipeProgressLine();
      reject(new Error("interrupted"));
    };
    thread.on("message", resolve).on("error", reject);
    thread.on("exit", () => stop?.aborted || resolve(undefined));
    if (stop?.aborted) interrupt();
    else stop?.addEventListener("abort", interrupt);
  });
}

async function chooseFormat(flags: ExportFlags, command: Command) {
  const extension = extname(flags.output ?? "").toLowerCase();
  const format = flags.format ?? formatNames.find((name) => formats[name].extensions.includes(extension));
  if (!format) return command.error(`name a format with --format: ${formatNames.join(", ")}`);
  const { shape } = formats[format];
  if ((flags.output ?? "-") === "-") {
    if (shape === "folder") command.error(`${format} fills a folder: name one with -o`);
    if (shape === "binary" && (await import("node:tty")).isatty(stdout))
      command.error(`${format} is binary, and stdout is a terminal: name a file with -o`);
  }
  if (format === "folded" && (flags.from ?? flags.to) !== undefined)
    command.error("folded stacks are sums over the whole run, so they take no --from or --to");
  if (format !== "folded" && command.getOptionValueSource("weight") === "cli")
    command.error("--weight is only for --format folded");
  if (format !== "html" && flags.includePrivate) command.error("--include-private is only for --format html");
  return { format, shape };
}

async function exportTrace(folders: string[], flags: ExportFlags, command: Command) {
  const { format, shape } = await chooseFormat(flags, command);
  const { output = "-", pid, rank, skipFrames, weight, includePrivate } = flags;
  const options = { ...windowOf(flags), pid, rank, skipFrames, weight, includePrivate };
  let omissions: Omissions | undefined;
  const fill = async (path: string, stop?: AbortSignal) => {
    omissions = await exportInThread({ format, folders, options, path }, stop);
  };
  refuseOwnTrace(output, folders);
  try {
    if (output === "-") await fill(output);
    else await (shape === "folder" ? writeWholeFolder : writeWholeFile)(output, fill);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Error(`cannot write ${output === "-" ? "to stdout" : output}: ${systemReason(error)}`);
  }
  for (const { reason, count, message } of omissions?.losses ?? []) say(`${reason} (${count}): ${message}`);
  for (const { message } of omissions?.notes ?? []) say(message);
}

const oneOf = (choices: string[]) => (word: string) => {
  if (!choices.includes(word.toLowerCase())) throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  return word.toLowerCase();
};

function parsePath(text: string) {
  if (text === "") throw new InvalidArgumentError("The file's name is empty.");
  return text;
}

const examples = `
Examples:
  queuescope export trace -o run.pftrace                       for Perfetto
  queuescope export trace -o run.json --from 1.5s --to 1.6s    a tenth of a second, in Chrome's format
  queuescope export trace --format chrome --rank 0 | gzip >rank0.json.gz
  queuescope export trace --format parquet -o tables           for DuckDB, pandas or Spark
  queuescope export trace -o run.html                          the viewer with its data, up to a million events
  queuescope export trace --format folded --weight device | flamegraph.pl >device.svg`;

export function addExportCommand(program: Command) {
  const command = program
    .command("export")
    .description("convert a saved trace for another tool")
    .argument("<dir...>", "trace folders")
    .option("-f, --format <format>", `${formatNames.join(", ")} (default: by the extension of -o)`, oneOf(formatNames))
    .option("-o, --output <path>", "the file or folder to write (default: -, for stdout)", parsePath);
  addWindowOptions(command)
    .addOption(skipFramesOption())
    .option("--pid <pid>", "only this process", parseWholeNumber)
    .option("--rank <rank>", "only this rank", parseWholeNumber)
    .addOption(
      new Option("--weight <time>", "what folded stacks measure: host or device")
        .argParser(oneOf(["host", "device"]))
        .default("host", "host"),
    )
    .option("--include-private", "put build options, build logs and folder names in the html file")
    .addHelpText("after", examples)
    .action(exportTrace);
}

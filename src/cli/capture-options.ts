import { type Command, InvalidArgumentError, Option } from "commander";
import { type CaptureSettings, largestSample, minimumMaxBytes } from "../capture/environment.js";
import { requireLinux } from "../capture/locations.js";
import { parseSizeBytes } from "../capture/size.js";
import { parseTimeNs } from "./time-options.js";

export interface CaptureFlags extends Omit<CaptureSettings, "maxBytes" | "delayNs" | "durationNs" | "hooks"> {
  delay?: number;
  duration?: number;
  maxSize?: number;
  apply?: string;
}

export function parseMaxSize(text: string) {
  const bytes = parseSizeBytes(text);
  if (bytes === undefined) throw new InvalidArgumentError("Write a size such as 500M, 1.5G or '2 GiB'.");
  if (bytes < minimumMaxBytes) throw new InvalidArgumentError("The least is 1 MB; a bare number counts bytes.");
  return Math.min(bytes, Number.MAX_SAFE_INTEGER);
}

export function parseFolder(text: string) {
  if (text === "") throw new InvalidArgumentError("The folder's name is empty.");
  return text;
}

function parseDurationNs(text: string) {
  const ns = parseTimeNs(text);
  if (ns === 0) throw new InvalidArgumentError("Nothing would be recorded.");
  return ns;
}

function parseSample(text: string) {
  const oneIn = Number(/^(?:1[/:])?(\d+)$/.exec(text.trim())?.[1]);
  if (oneIn >= 1 && oneIn <= largestSample) return oneIn;
  throw new InvalidArgumentError(`Write a whole number up to ${largestSample}: 20 times one launch in twenty.`);
}

function addPatterns(text: string, earlier: string[] = []) {
  const patterns = text.split(",").map((pattern) => pattern.trim());
  if (patterns.includes("")) throw new InvalidArgumentError("A pattern is empty; write one such as 'gemm*'.");
  return [...earlier, ...patterns];
}

const kernelFilter = (flags: string, description: string) =>
  new Option(flags, description).argParser(addPatterns).conflicts("apiOnly");

export const addCaptureOptions = (command: Command) =>
  command
    .optionsGroup("Capture options:")
    .option("--max-size <size>", "most that a process writes, then totals only (default: 4 GB)", parseMaxSize)
    .addOption(new Option("--stacks", "record call stacks, to show time by source line").conflicts("summary"))
    .addOption(new Option("--args", "record arguments and outputs, for 'queuescope log'").conflicts("summary"))
    .addOption(
      new Option("--hash-transfers", "find data that is uploaded again unchanged").conflicts(["summary", "apiOnly"]),
    )
    .option("--save-programs", "keep source, SPIR-V and device binaries beside the trace")
    .addOption(
      new Option("--sample <n>", "time 1 in n short launches (default: as many as cost about 3% of the run)")
        .argParser(parseSample)
        .conflicts(["summary", "apiOnly"]),
    )
    .option("--apply <file>", "run with the sizes, options or sources in this tuning file")
    .option("--summary", "keep only totals, at constant size")
    .option("--api-only", "record calls, but no device commands")
    .option("--unroll-command-buffers", "issue a command buffer's commands singly, to time each")
    .addOption(
      new Option("--start-paused", "record nothing until the program, or 'queuescope resume', says so").conflicts(
        "delay",
      ),
    )
    .option("--delay <time>", "start recording after this time, such as 10s", parseTimeNs)
    .option("--duration <time>", "stop recording after this long; the program runs on", parseDurationNs)
    .addOption(kernelFilter("--include-kernels <glob>", "time only these kernels; may be repeated"))
    .addOption(kernelFilter("--exclude-kernels <glob>", "do not time these kernels; may be repeated"));

async function applyHooks(file: string) {
  requireLinux("--apply");
  const { planOf } = await import("../kernel/tune/plan.js");
  return { QUEUESCOPE_APPLY: await planOf(file) };
}

export async function captureSettings(flags: CaptureFlags): Promise<CaptureSettings> {
  const { maxSize, stacks, summary, apiOnly, unrollCommandBuffers, args, hashTransfers, savePrograms } = flags;
  const { startPaused, delay, duration, includeKernels, excludeKernels, sample } = flags;
  return {
    hooks: flags.apply === undefined ? undefined : await applyHooks(flags.apply),
    ...{ maxBytes: maxSize, stacks, summary, apiOnly, unrollCommandBuffers, args, hashTransfers, savePrograms },
    ...{ startPaused, delayNs: delay, durationNs: duration, includeKernels, excludeKernels, sample },
  };
}

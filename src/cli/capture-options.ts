import { type Command, InvalidArgumentError, Option } from "commander";
import { type CaptureSettings, minimumMaxBytes } from "../capture/environment.js";
import { parseSizeBytes } from "../capture/size.js";

export interface CaptureFlags extends Omit<CaptureSettings, "maxBytes"> {
  maxSize?: number;
}

function parseMaxSize(text: string) {
  const bytes = parseSizeBytes(text);
  if (bytes === undefined) throw new InvalidArgumentError("Write a size such as 500M, 1.5G or '2 GiB'.");
  if (bytes < minimumMaxBytes) throw new InvalidArgumentError("The least is 1 MB; a bare number counts bytes.");
  return Math.min(bytes, Number.MAX_SAFE_INTEGER);
}

export function parseFolder(text: string) {
  if (text === "") throw new InvalidArgumentError("The folder's name is empty.");
  return text;
}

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
    .option("--summary", "keep only totals, at constant size")
    .option("--api-only", "record calls, but no device commands")
    .option("--unroll-command-buffers", "issue a command buffer's commands singly, to time each");

export function captureSettings(flags: CaptureFlags): CaptureSettings {
  const { maxSize, stacks, summary, apiOnly, unrollCommandBuffers, args, hashTransfers, savePrograms } = flags;
  return { maxBytes: maxSize, stacks, summary, apiOnly, unrollCommandBuffers, args, hashTransfers, savePrograms };
}

import { chmodSync, existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { requireLinux } from "../capture/locations.js";
import type { FinishedRun } from "../capture/supervise.js";
import { systemReason } from "../capture/system-error.js";
import { plainJson } from "../output/json.js";
import { parseFolder, parseMaxSize } from "./capture-options.js";
import { explained } from "./kernel-explain.js";
import { formatOption, type KernelFlags, openLaunch, timeoutOption } from "./kernel-options.js";
import { parseWholeNumber } from "./report-options.js";
import { messageOf, say, sayError, stderr, write } from "./terminal.js";

interface CaptureFlags extends KernelFlags {
  launch: number;
  output: string;
  maxSize: number;
}

/** Inside the launch's folder, until the launch has been saved. */
const runFolderName = ".run";
/** The run is traced only to list its kernels and to learn this one's share. */
const traceBytes = 200e6;

function parseLaunchNumber(text: string) {
  const number = parseWholeNumber(text);
  if (number < 1) throw new InvalidArgumentError("The first launch is number 1.");
  return number;
}

/** Returns what leaves the folder as it was found. */
function prepareFolder(folder: string): () => void {
  const existed = existsSync(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (readdirSync(folder).some((name) => name !== runFolderName)) throw new Error("it is not empty");
    chmodSync(folder, 0o700);
  } catch (error) {
    throw new Error(`cannot save the launch in ${folder}: ${systemReason(error)}`);
  }
  const ours = /^(\.run|files|launch\.json|.*\.cl|(kernel|unit-\d+)(\.\w+|-headers)|memory-\d+\.\w+)$/;
  return () => {
    if (!existsSync(folder)) return;
    for (const name of readdirSync(folder)) if (ours.test(name)) rmSync(join(folder, name), { recursive: true });
    if (!existed && readdirSync(folder).length === 0) rmdirSync(folder);
  };
}

async function describe(flags: CaptureFlags) {
  const { launch, driver } = await openLaunch(flags.output, flags);
  try {
    const { json, text } = await explained(launch, driver, stderr);
    write(stderr, flags.format === "json" ? plainJson(json) : text);
  } finally {
    driver.close();
  }
}

async function capture(kernel: string, words: string[], flags: CaptureFlags, command: Command) {
  if (process.argv.slice(-words.length).join("\0") !== words.join("\0"))
    command.error("the program goes last, after --");
  requireLinux("kernel");
  const { StandIn } = await import("./stand-in.js");
  const { saveLaunch } = await import("../kernel/capture/save-launch.js");
  const wanted = { kernel, number: flags.launch, maxBytes: flags.maxSize };
  const folder = resolve(flags.output);
  const discard = prepareFolder(folder);
  const standIn = new StandIn();
  let isMissed = false;
  const onEnd = async (run: FinishedRun) => {
    if (run.rank && run.rank.finished !== "last") return;
    try {
      if (!run.captured) throw new Error(run.warnings[0] ?? "the program made no OpenCL call");
      saveLaunch(folder, run.folder, wanted).forEach(say);
      rmSync(run.folder, { recursive: true, maxRetries: 2 });
    } catch (error) {
      isMissed = true;
      sayError(error);
      return discard();
    }
    standIn.allowInterruption();
    if (flags.format === "text")
      say(`launch ${flags.launch} of ${kernel} is in ${flags.output}, which holds your source and data`);
    await describe(flags).catch((error) => say(`it is saved, but cannot be explained: ${messageOf(error)}`));
  };
  const hooks = { QUEUESCOPE_CAPTURE: `${wanted.number},${wanted.maxBytes},${kernel}` };
  const options = { output: join(folder, runFolderName), maxBytes: traceBytes, hooks };
  const end = await standIn.record(words, options, { onEnd }).catch((error) => {
    discard();
    throw error;
  });
  await standIn.endLike(isMissed && end.exitCode === 0 ? { exitCode: 1, signal: null } : end);
}

export function addCaptureCommand(kernel: Command) {
  kernel
    .command("capture")
    .description("run a program, save one launch of a kernel, and explain it on stderr")
    .usage("<name> [options] -o <dir> -- <program> [args...]")
    .argument("<name>", "the kernel's name")
    .argument("<program...>", "the program and its arguments")
    .requiredOption("-o, --output <dir>", "a new folder for the launch", parseFolder)
    .option("--launch <n>", "which of the process's launches of that name, from 1", parseLaunchNumber, 1)
    .addOption(
      new Option("--max-size <size>", "most memory to save, before and after together")
        .argParser(parseMaxSize)
        .default(4e9, "4 GB"),
    )
    .addOption(timeoutOption())
    .addOption(formatOption())
    .action(capture);
}

// The thread that does an export. Reading is synchronous, so on the main thread it would be deaf to Ctrl-C.
import { closeSync, openSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { parentPort, workerData } from "node:worker_threads";
import { chooseProcesses, openTrace } from "../model/run/trace.js";
import type { Put, TimelineWriter } from "../output/timeline/events.js";
import type { Omissions } from "../read/caveats.js";
import { readingProgress } from "../read/read.js";
import type { ExportFormat, ExportJob } from "./export.js";
import { ProgressLine } from "./progress.js";
import { stdout, write } from "./terminal.js";

const { format, folders, options, path }: ExportJob = workerData;
const progress = new ProgressLine("exporting");

/** For work that goes through the trace `passes` times. Reading counts by itself; the result counts other work. */
function followProgress(passes: number) {
  const files = chooseProcesses(openTrace(folders), options);
  const totalBytes = passes * files.reduce((sum, file) => sum + statSync(file.path).size, 0);
  const sharesTerminal = path === "-" && isatty(stdout);
  let doneBytes = 0;
  readingProgress.onBytes = (bytes) => {
    doneBytes += bytes;
    if (!sharesTerminal) progress.update(doneBytes / totalBytes);
  };
  return readingProgress.onBytes;
}

/** For the formats that are one file. */
function toFile(produce: (put: Put) => Omissions): Omissions {
  const descriptor = path === "-" ? stdout : openSync(path, "w");
  try {
    return produce((data) => {
      if (write(descriptor, data)) return;
      // The reader has left, as `head` does. This ends only the thread.
      progress.clear();
      process.exit();
    });
  } finally {
    if (descriptor !== stdout) closeSync(descriptor);
  }
}

async function exportTimeline(Writer: new (put: Put) => TimelineWriter) {
  const { writeTimeline } = await import("../output/timeline/write-timeline.js");
  const advance = followProgress(3);
  const onCommands = (file: string, share: number) => advance(statSync(file).size * share);
  return toFile((put) => writeTimeline(folders, { ...options, onCommands }, new Writer(put)));
}

const writers: Record<ExportFormat, () => Promise<Omissions>> = {
  perfetto: async () => exportTimeline((await import("../output/perfetto.js")).PerfettoWriter),
  chrome: async () => exportTimeline((await import("../output/chrome.js")).ChromeWriter),
  async parquet() {
    const { writeParquet } = await import("../output/parquet.js");
    followProgress(2);
    return writeParquet(folders, options, path);
  },
  async html() {
    const { htmlPage } = await import("../viewer/html.js");
    followProgress(1);
    const { pieces, ...omissions } = htmlPage(folders, options);
    return toFile((put) => {
      for (const piece of pieces) put(piece);
      return omissions;
    });
  },
  async folded() {
    const { weighStacks } = await import("../report/call-sites/weighted-stacks.js");
    const folded = new (await import("../output/folded.js")).FoldedStacks();
    followProgress(1);
    const omissions = weighStacks(folders, options, (stack) => folded.add(stack));
    return toFile((put) => {
      for (const line of folded.lines()) put(line);
      return omissions;
    });
  },
};

parentPort?.postMessage(await writers[format]().finally(() => progress.clear()));

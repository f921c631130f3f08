// The thread that does an export. Reading is synchronous, so on the main thread it would be deaf to Ctrl-C.
import { closeSync, openSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import type { Omissions } from "../analysis/trace-walk.js";
import type { ExportFormat, ExportJob } from "./export.js";
import { stdout, write } from "./terminal.js";

const { format, folders, options, path }: ExportJob = workerData;

/** For the formats that are one file. */
function toFile(produce: (put: (data: string | Uint8Array) => void) => Omissions): Omissions {
  const descriptor = path === "-" ? stdout : openSync(path, "w");
  try {
    // Where the reader has left, as `head` does, this ends the thread.
    return produce((data) => write(descriptor, data) || process.exit());
  } finally {
    if (descriptor !== stdout) closeSync(descriptor);
  }
}

const writers: Record<ExportFormat, () => Promise<Omissions>> = {
  async folded() {
    const { weighStacks } = await import("../analysis/weighted-stacks.js");
    const folded = new (await import("../output/folded.js")).FoldedStacks();
    const omissions = weighStacks(folders, options, (stack) => folded.add(stack));
    return toFile((put) => {
      for (const line of folded.lines()) put(line);
      return omissions;
    });
  },
};

parentPort?.postMessage(await writers[format]());

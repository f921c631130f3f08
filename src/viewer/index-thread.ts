// The thread that indexes a trace for the server. All that it reads is freed when it ends.
import { statSync, writeFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import type { ProcessChoice, Trace } from "../model/run/trace.js";
import { chooseProcesses } from "../model/run/trace.js";
import { readingProgress } from "../read/read.js";
import type { Index } from "./engine/contents.js";
import { buildIndex } from "./indexing/build-index.js";

export interface IndexJob {
  trace: Trace;
  choice: ProcessChoice;
  /** Of the store's file. */
  descriptor: number;
}

export type IndexNews = { share: number } | { index: Index };

const { trace, choice, descriptor }: IndexJob = workerData;
const tell = (news: IndexNews) => parentPort?.postMessage(news);

const allBytes = chooseProcesses(trace, choice).reduce((sum, { path }) => sum + statSync(path).size, 0);
let readBytes = 0;
let percent = 0;
readingProgress.onBytes = (bytes) => {
  readBytes += bytes;
  const now = Math.min(99, Math.floor((readBytes / allBytes) * 100));
  if (now > percent) tell({ share: now / 100 });
  percent = now;
};

tell({ index: buildIndex(trace, (bytes) => writeFileSync(descriptor, bytes), choice).index });

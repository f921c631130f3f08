// The thread that reads a trace for the server. All that it reads is freed when it ends.

import { statSync, writeFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { chooseProcesses } from "../model/run/trace.js";
import { readingProgress } from "../read/read.js";
import type { TraceQueries } from "./engine/queries.js";
import { buildIndex } from "./indexing/build-index.js";
import type { TraceSource } from "./indexing/trace-queries.js";
import { traceQueries } from "./indexing/trace-queries.js";

/** It writes the store to `descriptor`, or else answers one question. */
export type IndexJob = TraceSource & ({ descriptor: number } | { name: keyof TraceQueries; request: never });

export type IndexNews = { share: number } | { answer: unknown };

const job: IndexJob = workerData;
const { trace, choice } = job;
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

tell({
  answer:
    "name" in job
      ? traceQueries(job)[job.name](job.request)
      : buildIndex(trace, (bytes) => writeFileSync(job.descriptor, bytes), choice).index,
});

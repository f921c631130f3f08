// An index whose store is a file without a name, so that nothing is left behind however the server ends.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { systemReason } from "../capture/system-error.js";
import type { ProcessChoice, Trace } from "../model/run/trace.js";
import { startThread } from "../thread.js";
import { OpenIndex } from "./engine/open-index.js";
import type { IndexJob, IndexNews } from "./index-thread.js";

const storeError = (error: unknown) =>
  new Error(`cannot write the viewer's index in ${tmpdir()}: ${systemReason(error)}; TMPDIR chooses another folder`);

function openNameless(): number {
  const path = join(tmpdir(), `queuescope-index-${randomUUID()}`);
  try {
    const descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    return descriptor;
  } catch (error) {
    throw storeError(error);
  }
}

export class TemporaryIndex {
  /** Of the trace's bytes, from 0 to 1. */
  shareRead = 0;
  readonly ready: Promise<OpenIndex>;
  private readonly descriptor = openNameless();
  private readonly thread: Worker;

  constructor(trace: Trace, choice: ProcessChoice) {
    const { descriptor } = this;
    const read = (offset: number, length: number) => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(descriptor, bytes, 0, length, offset);
      return bytes;
    };
    const workerData: IndexJob = { trace, choice, descriptor };
    this.thread = startThread(new URL("../../dist/viewer/index-thread.bundle.cjs", import.meta.url), {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    this.ready = new Promise((resolve, reject) => {
      this.thread.on("error", (error: NodeJS.ErrnoException) =>
        reject(error.syscall === "write" ? storeError(error) : error),
      );
      this.thread.on("message", (news: IndexNews) => {
        if ("index" in news) resolve(new OpenIndex(news.index, { read }));
        else this.shareRead = news.share;
      });
    });
  }

  async close(): Promise<void> {
    await this.thread.terminate();
    closeSync(this.descriptor);
  }
}

// An index whose store is a file without a name, so that nothing is left behind however the server ends.

import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { systemReason } from "../capture/system-error.js";
import { startThread } from "../thread.js";
import type { Index } from "./engine/contents.js";
import { OpenIndex } from "./engine/open-index.js";
import type { TraceQueries } from "./engine/queries.js";
import type { IndexJob, IndexNews } from "./index-thread.js";
import type { TraceSource } from "./indexing/trace-queries.js";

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
  private readonly threads = new Set<Worker>();

  constructor(private readonly source: TraceSource) {
    const { descriptor } = this;
    const read = (offset: number, length: number) => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(descriptor, bytes, 0, length, offset);
      return bytes;
    };
    this.ready = this.inThread({ ...source, descriptor }).then((index) => new OpenIndex(index as Index, { read }));
  }

  askTrace(name: keyof TraceQueries, request: never): Promise<unknown> {
    return this.inThread({ ...this.source, name, request });
  }

  private inThread(workerData: IndexJob): Promise<unknown> {
    const thread = startThread(new URL("../../dist/viewer/index-thread.bundle.cjs", import.meta.url), {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    this.threads.add(thread);
    return new Promise((resolve, reject) => {
      thread.on("exit", () => this.threads.delete(thread));
      thread.on("error", (error: NodeJS.ErrnoException) =>
        reject(error.syscall === "write" ? storeError(error) : error),
      );
      thread.on("message", (news: IndexNews) => {
        if ("answer" in news) resolve(news.answer);
        else this.shareRead = Math.max(this.shareRead, news.share);
      });
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
    closeSync(this.descriptor);
  }
}

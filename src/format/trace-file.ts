// One process's file, read from its start to its end.

import { closeSync, fstatSync, openSync } from "node:fs";
import { CallBatch } from "./call-batch.js";
import type { RecordSink } from "./decoder.js";
import { Decoder } from "./decoder.js";
import { chunkAt, loadChunk } from "./framing.js";
import { chunksOffset, maxChunkBytes, pageBytes } from "./generated/layout.js";
import type { Header } from "./header.js";
import { readHeader } from "./header.js";
import { TraceError } from "./trace-error.js";
import { WORD_BYTES } from "./words.js";

export interface ScanResult {
  records: number;
  /** Places where bytes had to be passed over. */
  gaps: number;
  fileBytes: number;
}

/** Told of every chunk that is read, so that long work can show its progress. */
export const readingProgress: { onBytes?: (bytes: number) => void } = {};

export function openTraceFile(path: string): number {
  try {
    return openSync(path, "r");
  } catch (error) {
    throw new TraceError(`cannot read ${path}: ${(error as Error).message}`);
  }
}

export function withTraceFile<Result>(path: string, read: (fd: number, header: Header) => Result): Result {
  const fd = openTraceFile(path);
  try {
    return read(fd, readHeader(fd, path));
  } finally {
    closeSync(fd);
  }
}

/** Passes a file's intact records to the sink, in constant memory. It stops after each chunk, when other scans may run. */
export function* scanChunks(
  fd: number,
  header: Header,
  sink: RecordSink,
  mostBytes = Infinity,
): Generator<void, ScanResult> {
  const fileBytes = Math.min(fstatSync(fd).size, mostBytes);
  const decoder = new Decoder(header, sink);
  for (let offset = chunksOffset; offset < fileBytes; ) {
    let end = loadChunk(fd, offset, 0, pageBytes);
    let length = chunkAt(0, end);
    if (length) {
      end = loadChunk(fd, offset, end * WORD_BYTES, length);
    } else {
      // Without its first record, a chunk runs up to the next one that has its own.
      for (length = pageBytes; length < maxChunkBytes && end * WORD_BYTES === length; length += pageBytes) {
        const longer = loadChunk(fd, offset, length, length + pageBytes);
        if (chunkAt(end, longer)) break;
        end = longer;
      }
      decoder.switchThread(0);
    }
    decoder.decodeRest(0, end);
    offset += length;
    readingProgress.onBytes?.(length);
    yield;
  }
  return { records: decoder.records, gaps: decoder.gaps, fileBytes };
}

export function scanRecords(...scan: Parameters<typeof scanChunks>): ScanResult {
  for (const steps = scanChunks(...scan); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A file's calls, for a reader that pulls. Each batch is valid until the next is asked for. */
export function* callBatches(path: string, knownHeader?: Header): Generator<CallBatch, void> {
  const fd = openTraceFile(path);
  try {
    const [spare, filled]: CallBatch[][] = [[], []];
    const calls = (batch: CallBatch) => filled.push((spare.pop() ?? new CallBatch()).copyFrom(batch));
    for (const _ of scanChunks(fd, knownHeader ?? readHeader(fd, path), { calls })) {
      yield* filled;
      spare.push(...filled.splice(0));
    }
  } finally {
    closeSync(fd);
  }
}

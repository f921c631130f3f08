// Reads chunks in any order and a slice at a time, also while they are being written.

import { fstatSync } from "node:fs";
import type { RecordSink } from "./decoder.js";
import { Decoder } from "./decoder.js";
import { chunkAt, chunkFields, loadChunk } from "./framing.js";
import { chunkRecordLayout, chunksOffset, maxChunkBytes, pageBytes } from "./generated/layout.js";
import type { Header } from "./header.js";
import { WORD_BYTES } from "./words.js";

export interface Chunk {
  offset: number;
  bytes: number;
  /** Null where damage has taken its first record. */
  tid: number | null;
  /** When its first record was written. */
  begunNs: number;
}

const LONGEST_RECORD_BYTES = 1 << 17;
const LONGEST_SLICE_BYTES = 1 << 14;

/** The chunks from an offset on. In a growing file the list ends at one that is claimed but not yet begun. */
export function listChunks(fd: number, header: Header, isGrowing: boolean, from = chunksOffset): Chunk[] {
  const chunks: Chunk[] = [];
  const fileBytes = fstatSync(fd).size;
  for (let offset = from; offset < fileBytes; ) {
    const bytes = chunkAt(0, loadChunk(fd, offset, 0, chunkRecordLayout.size));
    const last = chunks.at(-1);
    if (bytes) {
      const begunNs = Math.round(chunkFields.since(header.originTicks, chunkRecordLayout.ticks) * header.nsPerTick);
      chunks.push({ offset, bytes, tid: chunkFields.u32(chunkRecordLayout.tid), begunNs });
    } else if (isGrowing) {
      break;
    } else if (last?.tid === null && last.bytes < maxChunkBytes) {
      last.bytes += pageBytes;
    } else {
      chunks.push({ offset, bytes: pageBytes, tid: null, begunNs: 0 });
    }
    offset += bytes || pageBytes;
  }
  return chunks;
}

/** A thread's records depend on those before them, so one reader takes all of its chunks in turn. */
export class ChunkReader {
  readonly decoder: Decoder;

  /** Small at first, as thousands of threads may be open at once. */
  private sliceBytes = pageBytes;

  constructor(
    private readonly fd: number,
    header: Header,
    sink: RecordSink,
    private current: Chunk,
    private at = 0,
  ) {
    this.decoder = new Decoder(header, sink);
  }

  get chunk(): Chunk {
    return this.current;
  }

  /** The word of its chunk at which it stands. */
  get position(): number {
    return this.at;
  }

  moveTo(chunk: Chunk): void {
    this.current = chunk;
    this.at = 0;
  }

  /** Passes on some whole records; false if the next is not whole. */
  readSlice(isGrowing: boolean): boolean {
    const { at } = this;
    this.readWhole(this.sliceBytes, isGrowing);
    if (this.at === at && chunkFields.words[at]) this.readWhole(LONGEST_RECORD_BYTES, isGrowing);
    this.sliceBytes = Math.min(this.sliceBytes * 2, LONGEST_SLICE_BYTES);
    return this.at > at;
  }

  /** Passes on all that is left in a chunk that no longer grows, past any damage. */
  readRest(): void {
    const { offset, bytes } = this.current;
    this.decoder.decodeRest(this.at, loadChunk(this.fd, offset, this.at * WORD_BYTES, bytes));
    this.at = bytes / WORD_BYTES;
  }

  private readWhole(mostBytes: number, isGrowing: boolean): void {
    const { offset, bytes } = this.current;
    const from = this.at * WORD_BYTES;
    const end = loadChunk(this.fd, offset, from, Math.min(bytes, from + mostBytes));
    this.at = this.decoder.decodeWhole(this.at, end, isGrowing);
  }
}

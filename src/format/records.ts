import { fstatSync, readSync } from "node:fs";
import { CallBatch } from "./call-batch.js";
import { tracedFunctions } from "./generated/functions.js";
import {
  briefCallRecordLayout,
  callRecordLayout,
  checkMultiplier,
  checkShift,
  chunkMagic,
  chunkRecordLayout,
  chunksOffset,
  extendedType,
  functionBits,
  longCallRecordLayout,
  maxChunkBytes,
  pageBytes,
  pollingRecordLayout,
  RecordType,
  shortestRecordBytes,
  threadRecordLayout,
  typeBits,
} from "./generated/layout.js";
import type { Header } from "./header.js";
import { upgradeRecord } from "./upgrades.js";
import { checkWords, Fields, FUNCTION_MASK, type SplitTime, WORD_BYTES } from "./words.js";

/** Receives one thread's records in their order; threads are interleaved a chunk at a time. */
export interface RecordSink {
  /** The thread of the records that follow: 0 for those of no thread, or where damage has hidden it. */
  thread(tid: number): void;
  /** `stack` is 0 for none. */
  call(detail: number, object: number, startTicks: number, ticks: number, result: number, stack: number): void;
  /** Takes the place of `call` for the calls that it can. The batch is valid only until this returns. */
  calls?(batch: CallBatch): void;
  /** Any other record. `fields` is valid only until this returns. */
  record(type: number, fields: Fields): void;
  /** Records are missing here. */
  gap(): void;
}

export interface ScanResult {
  records: number;
  /** Places where bytes had to be passed over. */
  gaps: number;
  fileBytes: number;
}

const TYPE_MASK = (1 << typeBits) - 1;
const HEAD_MASK = (1 << checkShift) - 1;
const CALL_WORDS = callRecordLayout.size / WORD_BYTES;
const BRIEF_CALL_WORDS = briefCallRecordLayout.size / WORD_BYTES;
const CHUNK_WORDS = chunkRecordLayout.size / WORD_BYTES;
const PAGE_WORDS = pageBytes / WORD_BYTES;
/** A check has 12 bits, so after damage one match is not enough to go on from. */
const MATCHES_TO_RESUME = 3;

const isTraced = Uint8Array.from({ length: 1 << functionBits }, (_, id) => (tracedFunctions[id] ? 1 : 0));

// One buffer serves every file, as a job may have thousands.
export const fields = new Fields(new ArrayBuffer(maxChunkBytes));
const { words } = fields;
const signedWords = new Int32Array(words.buffer);
const batch = new CallBatch();

/** The length in words of the whole and checked record at `at`; 0 if there is none. */
function wholeRecordAt(at: number, end: number): number {
  const head = words[at] & HEAD_MASK;
  const type = head & TYPE_MASK;
  const callWords = type === RecordType.call ? CALL_WORDS : type === RecordType.briefCall ? BRIEF_CALL_WORDS : 0;
  const length = callWords || head >>> typeBits;
  // An extended type that this release does not know needs only its first two words.
  const shortest =
    type === extendedType ? (shortestRecordBytes[Math.max(words[at + 1], type)] ?? 8) : shortestRecordBytes[type];
  if (!(length * WORD_BYTES >= shortest) || at + length > end) return 0;
  if (callWords && !isTraced[(head >>> typeBits) & FUNCTION_MASK]) return 0;
  const checked = type === RecordType.polling ? pollingRecordLayout.end / WORD_BYTES : length;
  return checkWords(head, words, at + 1, checked - 1) >>> checkShift === words[at] >>> checkShift ? length : 0;
}

/** Where records go on after damage at `at`. The chunk is all zeros from `used`. */
function resume(at: number, used: number, end: number): number {
  // Each try may check a long record, so crafted lengths could otherwise make this quadratic.
  let effort = (used - at) * 64 + PAGE_WORDS * PAGE_WORDS;
  for (let candidate = at + 1; candidate < used && effort > 0; candidate++) {
    let next = candidate;
    for (let matches = 0; ; matches++) {
      if (matches === MATCHES_TO_RESUME || next >= used) return candidate;
      const length = wholeRecordAt(next, end);
      effort -= length || Math.min((words[next] & HEAD_MASK) >>> typeBits, 64);
      if (!length) break;
      next += length;
    }
  }
  return used;
}

export class Scanner {
  records = 0;
  gaps = 0;
  /** A short call stores the low half of its start; this is a time near it. */
  private nearTicks = 0;
  /** Of the latest call. */
  private object = 0;

  private readonly origin: SplitTime;

  constructor(
    private readonly header: Header,
    private readonly sink: RecordSink,
  ) {
    this.origin = header.originTicks;
  }

  /** Returns the word at which whole records end. While a chunk grows, a polling loop at its end is not yet whole. */
  scanWhole(from: number, end: number, isGrowing: boolean): number {
    for (let at = this.readCalls(from, end); ; at = this.readCalls(at, end)) {
      const length = at < end ? wholeRecordAt(at, end) : 0;
      const isOpenLoop = isGrowing && (words[at] & TYPE_MASK) === RecordType.polling;
      if (!length || (isOpenLoop && (at + length === end || words[at + length] === 0))) return at;
      this.read(at, length);
      at += length;
    }
  }

  scan(end: number, from = 0): void {
    let used = end;
    while (used > from && words[used - 1] === 0) used--;
    for (let at = this.readCalls(from, end); at < used; at = this.readCalls(at, end)) {
      const length = wholeRecordAt(at, end);
      if (length) {
        this.read(at, length);
        at += length;
      } else {
        const next = resume(at, used, end);
        // A record without its first word is one that the thread never finished writing.
        if (words[at] !== 0 || next < used) this.gaps++;
        this.object = 0;
        this.sink.gap();
        at = next;
      }
    }
  }

  private readCalls(from: number, end: number): number {
    const { sink } = this;
    const { details, objects, starts, lengths } = batch;
    for (let at = from; ; ) {
      at = this.fillBatch(at, end);
      const { length } = batch;
      this.records += length;
      if (!sink.calls) {
        for (let call = 0; call < length; call++)
          sink.call(details[call], objects[call] >>> 0, starts[call], lengths[call], 0, 0);
      } else if (length > 0) {
        sink.calls(batch);
      }
      if (length < details.length) return at;
    }
  }

  /** The loop that most of a trace goes through. All that it uses is local, and stays within 32 bits where it can. */
  private fillBatch(from: number, end: number): number {
    const { details, objects, starts, lengths } = batch;
    const source = signedWords;
    const known = isTraced;
    const multiplier = checkMultiplier | 0;
    let near = this.nearTicks;
    let nearLow = (near + this.origin.low) | 0;
    let object = this.object;
    let at = from;
    let count = 0;
    for (; count < details.length && at + BRIEF_CALL_WORDS <= end; count++) {
      const first = source[at];
      const second = source[at + 1];
      const type = first & TYPE_MASK;
      const detail = (first & HEAD_MASK) >> typeBits;
      let check = Math.imul(Math.imul(first & HEAD_MASK, multiplier) ^ second, multiplier);
      let step: number;
      if (!known[detail & FUNCTION_MASK]) break;
      if (type === RecordType.briefCall) {
        if ((check ^ first) >> checkShift) break;
        step = second & 0xffff;
        lengths[count] = second >>> 16;
        at += BRIEF_CALL_WORDS;
      } else {
        if (type !== RecordType.call || at + CALL_WORDS > end) break;
        check = Math.imul(Math.imul(check ^ source[at + 2], multiplier) ^ source[at + 3], multiplier);
        if ((check ^ first) >> checkShift) break;
        object = second;
        step = (source[at + 2] - nearLow) | 0;
        lengths[count] = source[at + 3] >>> 0;
        at += CALL_WORDS;
      }
      near += step;
      nearLow = (nearLow + step) | 0;
      details[count] = detail;
      objects[count] = object;
      starts[count] = Math.max(near, 0);
    }
    batch.length = count;
    this.nearTicks = near;
    this.object = object;
    return at;
  }

  private read(at: number, length: number): void {
    let type = words[at] & TYPE_MASK;
    if (type === extendedType) type = Math.max(words[at + 1], type);
    fields.first = at;
    fields.size = length * WORD_BYTES;
    upgradeRecord(type, fields, this.header.version);
    if (type === RecordType.chunk) {
      this.nearTicks = fields.since(this.origin, chunkRecordLayout.ticks);
      this.sink.thread(fields.u32(chunkRecordLayout.tid));
      return;
    }
    if (type === RecordType.thread) this.sink.thread(fields.u32(threadRecordLayout.tid));
    else if (type !== RecordType.longCall) this.sink.record(type, fields);
    else if (!this.readLongCall()) return;
    this.records++;
  }

  private readLongCall(): boolean {
    const detail = fields.u32(longCallRecordLayout.detail);
    const start = fields.since(this.origin, longCallRecordLayout.start);
    const ticks = fields.u64(longCallRecordLayout.ticks);
    if (detail >>> (checkShift - typeBits) || !isTraced[detail & FUNCTION_MASK]) return false;
    this.nearTicks = start + ticks;
    const object = fields.u32(longCallRecordLayout.object);
    const stack = fields.size > longCallRecordLayout.size ? fields.u32(longCallRecordLayout.size) : 0;
    this.sink.call(detail, object, start, ticks, fields.i32(longCallRecordLayout.result), stack);
    return true;
  }
}

/** The length in bytes of the chunk that starts at this word; 0 if none does. */
export function chunkAt(at: number, end: number): number {
  fields.first = at;
  if ((words[at] & TYPE_MASK) !== RecordType.chunk || wholeRecordAt(at, end) !== CHUNK_WORDS) return 0;
  const bytes = fields.u32(chunkRecordLayout.bytes);
  return fields.u32(chunkRecordLayout.magic) === chunkMagic && bytes % pageBytes === 0 && bytes <= maxChunkBytes
    ? bytes
    : 0;
}

const bytes = new Uint8Array(words.buffer);

/** Reads a part of the chunk at `offset` to its place in the buffer, and returns the word at which it ends. */
export const load = (fd: number, offset: number, from: number, to: number): number =>
  Math.floor((from + readSync(fd, bytes, from, to - from, offset + from)) / WORD_BYTES);

/** Told of every chunk that is read, so that long work can show its progress. */
export const readingProgress: { onBytes?: (bytes: number) => void } = {};

/** Passes a file's intact records to the sink, in constant memory. It stops after each chunk, when other scans may run. */
export function* scanChunks(
  fd: number,
  header: Header,
  sink: RecordSink,
  mostBytes = Infinity,
): Generator<void, ScanResult> {
  const fileBytes = Math.min(fstatSync(fd).size, mostBytes);
  const scanner = new Scanner(header, sink);
  for (let offset = chunksOffset; offset < fileBytes; ) {
    let end = load(fd, offset, 0, pageBytes);
    let length = chunkAt(0, end);
    if (length) {
      end = load(fd, offset, end * WORD_BYTES, length);
    } else {
      // Without its first record, a chunk runs up to the next one that has its own.
      for (length = pageBytes; length < maxChunkBytes && end * WORD_BYTES === length; length += pageBytes) {
        const longer = load(fd, offset, length, length + pageBytes);
        if (chunkAt(end, longer)) break;
        end = longer;
      }
      sink.thread(0);
    }
    scanner.scan(end);
    offset += length;
    readingProgress.onBytes?.(length);
    yield;
  }
  return { records: scanner.records, gaps: scanner.gaps, fileBytes };
}

export function finished<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export const scanRecords = (fd: number, header: Header, sink: RecordSink): ScanResult =>
  finished(scanChunks(fd, header, sink));

// Where records and chunks begin and end in the buffer that a file is read through, and whether they are whole.

import { readSync } from "node:fs";
import { tracedFunctions } from "./generated/functions.js";
import {
  briefCallRecordLayout,
  callRecordLayout,
  checkShift,
  chunkMagic,
  chunkRecordLayout,
  extendedType,
  functionBits,
  maxChunkBytes,
  pageBytes,
  pollingRecordLayout,
  RecordType,
  shortestRecordBytes,
  typeBits,
} from "./generated/layout.js";
import { checkWords, Fields, FUNCTION_MASK, WORD_BYTES } from "./words.js";

export const TYPE_MASK = (1 << typeBits) - 1;
export const HEAD_MASK = (1 << checkShift) - 1;
export const CALL_WORDS = callRecordLayout.size / WORD_BYTES;
export const BRIEF_CALL_WORDS = briefCallRecordLayout.size / WORD_BYTES;
const PAGE_WORDS = pageBytes / WORD_BYTES;
/** A check has 12 bits, so after damage one match is not enough to go on from. */
const MATCHES_TO_RESUME = 3;

/** By function id. */
export const isTraced = Uint8Array.from({ length: 1 << functionBits }, (_, id) => (tracedFunctions[id] ? 1 : 0));

/** Holds one chunk. One buffer serves every file, as a job may have thousands. */
export const chunkFields = new Fields(new ArrayBuffer(maxChunkBytes));
const { words } = chunkFields;
const bytes = new Uint8Array(words.buffer);

/** Reads a part of the chunk at `offset` to its place in the buffer, and returns the word at which it ends. */
export const loadChunk = (fd: number, offset: number, from: number, to: number): number =>
  Math.floor((from + readSync(fd, bytes, from, to - from, offset + from)) / WORD_BYTES);

export function typeAt(at: number): number {
  const type = words[at] & TYPE_MASK;
  return type === extendedType ? Math.max(words[at + 1], type) : type;
}

/** The length in words of the whole and checked record at `at`; 0 if there is none. */
export function wholeRecordAt(at: number, end: number): number {
  const head = words[at] & HEAD_MASK;
  const type = typeAt(at);
  const callWords = type === RecordType.call ? CALL_WORDS : type === RecordType.briefCall ? BRIEF_CALL_WORDS : 0;
  const length = callWords || head >>> typeBits;
  // A type from a later release needs only its first two words, and is passed over.
  if (length * WORD_BYTES < (shortestRecordBytes[type] ?? 2 * WORD_BYTES) || at + length > end) return 0;
  if (callWords && !isTraced[(head >>> typeBits) & FUNCTION_MASK]) return 0;
  const checked = type === RecordType.polling ? pollingRecordLayout.end / WORD_BYTES : length;
  return checkWords(head, words, at + 1, checked - 1) >>> checkShift === words[at] >>> checkShift ? length : 0;
}

/** Where records go on after damage at `at`. The chunk is all zeros from `used`. */
export function resumeAfterDamage(at: number, used: number, end: number): number {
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

/** The length in bytes of the chunk that starts at this word; 0 if none does. */
export function chunkAt(at: number, end: number): number {
  chunkFields.first = at;
  if (typeAt(at) !== RecordType.chunk || wholeRecordAt(at, end) * WORD_BYTES !== chunkRecordLayout.size) return 0;
  const length = chunkFields.u32(chunkRecordLayout.bytes);
  const hasMagic = chunkFields.u32(chunkRecordLayout.magic) === chunkMagic;
  return hasMagic && length % pageBytes === 0 && length <= maxChunkBytes ? length : 0;
}

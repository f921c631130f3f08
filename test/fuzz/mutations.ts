// Ways to spoil a trace file: by accident, or on purpose and with the checks made to fit.
import { createHash } from "node:crypto";
import * as layout from "../../src/format/generated/layout.js";
import { entryCheck } from "../../src/format/totals.js";
import { checkWords, Fields } from "../../src/format/words.js";

/** Gives a whole number below its argument. */
export type Random = (below: number) => number;

export function seededRandom(seed: number): Random {
  const hash = createHash("shake256", { outputLength: 4096 }).update(String(seed)).digest();
  let used = 0;
  return (below) => hash.readUInt32LE((used++ * 4) % hash.length) % below;
}

export const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length)];

const { chunksOffset, RecordType, typeBits, checkShift, headerLayout, clockSampleLayout } = layout;
const HEAD_MASK = (1 << checkShift) - 1;
const callWords: Record<number, number | undefined> = { [RecordType.call]: 4, [RecordType.briefCall]: 2 };
const typeOf = (head: number) => head & ((1 << typeBits) - 1);

/** Where the records of an undamaged file are, in words. */
export function recordsOf({ words }: Fields) {
  const records: { at: number; length: number; type: number }[] = [];
  for (let at = chunksOffset / 4; at < words.length; ) {
    const type = typeOf(words[at]);
    const length = callWords[type] ?? (words[at] & HEAD_MASK) >>> typeBits;
    if (type) records.push({ at, length, type });
    at += length || 1;
  }
  return records;
}

export const copyOf = (bytes: Uint8Array) => new Fields(new Uint8Array(bytes).buffer);

/** Most of a file is zeros that mean nothing, so mostly a place is chosen where something is stored. */
function somePlace(random: Random, bytes: Uint8Array) {
  const [from, to] = pick(random, [
    [0, headerLayout.size],
    [layout.slotsOffset, layout.slotsOffset + 256],
    [layout.callTotalsOffset, chunksOffset],
    [chunksOffset, bytes.length],
    [chunksOffset, bytes.length],
  ]);
  const stored = [];
  for (let at = from; at < to; at += 4) if (bytes[at] | bytes[at + 1] | bytes[at + 2] | bytes[at + 3]) stored.push(at);
  return stored.length && random(8) ? pick(random, stored) + random(4) : from + random(to - from);
}

export function damaged(random: Random, original: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(original);
  const at = somePlace(random, bytes);
  const end = Math.min(at + pick(random, [1, 4, 8, 64, 512, 4096]), bytes.length);
  const kind = random(5);
  if (kind === 0) return bytes.subarray(0, at);
  if (kind === 1) bytes[at] ^= 1 << random(8);
  if (kind === 2) bytes.fill(0, at, end);
  if (kind === 3) bytes.fill(255, at, end);
  if (kind === 4) for (let index = at; index < end; index++) bytes[index] = random(256);
  return bytes;
}

const extremes = [0, 1, 2, 3, 255, 1023, 0xffff, 0x10000, 2 ** 20, 2 ** 21 - 1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

function spoilWord(random: Random, words: Uint32Array, first: number, count: number) {
  const at = first + random(count);
  const flipped = words[at] ^ (1 << random(32));
  words[at] = pick(random, [pick(random, extremes), random(2 ** 32), random(40), flipped, words[at] + 1]);
}

function forgeRecord(random: Random, { words }: Fields, records: ReturnType<typeof recordsOf>) {
  // By type first, or the many calls would crowd out the rest.
  const wanted = pick(random, [...new Set(records.map(({ type }) => type))]);
  let { at, length, type } = pick(
    random,
    records.filter((record) => record.type === wanted),
  );
  if (random(6) === 0) type = random(Object.keys(RecordType).length + 1);
  if (random(6) === 0) length = Math.min(pick(random, [1 + random(40), 2 ** 15 - 1]), words.length - at);
  length = callWords[type] ?? length;
  if (length > 1) spoilWord(random, words, at + 1, length - 1);
  const detail = !callWords[type] ? length : random(4) ? (words[at] & HEAD_MASK) >>> typeBits : random(2 ** 15);
  const head = type | (detail << typeBits);
  const checked = type === RecordType.polling ? layout.pollingRecordLayout.end / 4 : length;
  words[at] = head | ((checkWords(head, words, at + 1, checked - 1) >>> checkShift) << checkShift);
}

function forgeHeader(random: Random, { words }: Fields) {
  const [identity, samples, end] = [headerLayout.pid / 4, headerLayout.samples / 4, headerLayout.size / 4];
  const [first, count] = pick(random, [
    [identity, 16],
    [samples, 18],
    [headerLayout.end / 4, end - headerLayout.end / 4],
    [headerLayout.end / 4, 12],
    [layout.slotsOffset / 4, 6],
  ]);
  spoilWord(random, words, first, count);
  words[headerLayout.identityCheck / 4] = checkWords(1, words, identity, samples - identity);
  for (let at = samples; at < headerLayout.end / 4; at += clockSampleLayout.size / 4) {
    words[at + clockSampleLayout.check / 4] = checkWords(1, words, at, clockSampleLayout.check / 4);
  }
}

function forgeTotals(random: Random, file: Fields) {
  const [offset, count, { size, check }] = pick(random, [
    [layout.callTotalsOffset, layout.callTotalsCount, layout.callTotalsLayout],
    [layout.commandTotalsOffset, layout.commandTotalsCount, layout.commandTotalsLayout],
  ] as const);
  const used = Array.from({ length: count }, (_, index) => offset + index * size).filter((at) => file.words[at / 4]);
  const at = pick(random, used) ?? offset;
  spoilWord(random, file.words, at / 4, check / 4);
  new DataView(file.words.buffer).setBigUint64(at + check, entryCheck(file.moveTo(at), check), true);
}

/** Hostile lengths, ids and times under checks that hold. */
export function forged(random: Random, original: Uint8Array): Uint8Array {
  const file = copyOf(original);
  const records = recordsOf(file);
  for (let left = pick(random, [1, 2, 5, 30]); left > 0; left--) {
    pick(random, [forgeRecord, forgeRecord, forgeRecord, forgeHeader, forgeTotals])(random, file, records);
  }
  return new Uint8Array(file.words.buffer);
}

export function forgedRun(random: Random, original: Uint8Array): string {
  const run = JSON.parse(Buffer.from(original).toString());
  const values = [null, -1, 1.5, 1e300, "", "0", "9".repeat(40), "-5", "\u001b[2J", [], {}, true, undefined];
  return JSON.stringify({ ...run, [pick(random, Object.keys(run))]: pick(random, values) });
}

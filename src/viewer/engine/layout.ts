// How events lie in the store. An index never outlives the code that wrote it, so none of this has a version.
import type { Extent, Store } from "./contents.js";

/** A lane's slices are packed in leaves, and each page of leaves has its sums by style. */
export const LEAF_SLICES = 128;
export const PAGE_LEAVES = 32;
export const BLOCK_COMMANDS = 32;

/** Positions in rows of 64-bit floats. The `top` slice stands for a leaf: the one of the greatest weight. */
export const Leaf = { offset: 0, bytes: 1, startNs: 2, endNs: 3, busyNs: 4, weight: 5, style: 6, top: 7, size: 8 };
export const Sum = { page: 0, style: 1, count: 2, totalNs: 3, minNs: 4, maxNs: 5, value: 6, size: 7 };
export const Block = { offset: 0, bytes: 1, enqueueNs: 2, size: 3 };

export interface Slice {
  ordinal: number;
  startNs: number;
  endNs: number;
  style: number;
  /** A call's stack, or else the number of a command row, from 1. 0 for none. */
  reference: number;
  /** A command's or an allocation's bytes, a polling loop's calls, or the nanoseconds of a range's commands. */
  value: number;
  /** For a command by the device's own clock, and otherwise the slice's length. */
  durationNs: number;
}

/** A failure outweighs any length, so that it shows however far the view is zoomed out. */
export const weightOf = (spanNs: number, value: number, isLevel: boolean, isFailure: boolean): number =>
  isLevel ? value : isFailure ? spanNs + 2 ** 50 : spanNs;

/** The fields of a command row, in their order; NaN where not known. Two lists of rows follow them. */
export const commandFields = [
  ...(["lane", "ordinal", "tid", "enqueueNs", "queuedNs", "submitNs"] as const),
  ...(["queuedStageNs", "submittedStageNs", "untilStartNs", "childrenNs"] as const),
  ...(["stampStates", "shape", "stack", "hasBandwidth", "otherWaits", "buffer"] as const),
];
export type IndexedCommand = Record<(typeof commandFields)[number], number> & {
  waitsFor: number[];
  awaitedBy: number[];
};

/** `stampStates` has this many values for each stamp, the first stamp lowest. */
export const STAMP_STATE_RADIX = 8;

export const readFloats = (store: Store, [offset, bytes]: Extent): Float64Array =>
  new Float64Array(new Uint8Array(store.read(offset, bytes)).buffer);

const LONGEST_NUMBER_BYTES = 8;

/** Whole numbers from 0 to 2^53, seven bits to a byte. */
export class NumberWriter {
  private bytes = new Uint8Array(64);
  private used = 0;

  put(number: number): void {
    const { bytes, used } = this;
    if (!(number >= 0 && number < 128 * 128 && used + 2 <= bytes.length)) {
      this.putAny(number);
      return;
    }
    // Most of a trace's numbers take one or two bytes, in an order that a branch could not predict.
    const small = number | 0;
    const isLong = (127 - small) >>> 31;
    bytes[used] = (small & 127) | (isLong << 7);
    bytes[used + 1] = small >> 7;
    this.used = used + 1 + isLong;
  }

  private putAny(number: number): void {
    if (this.used + LONGEST_NUMBER_BYTES > this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    let rest = Math.min(Math.max(number, 0), Number.MAX_SAFE_INTEGER);
    while (rest >= 128) {
      const high = Math.floor(rest / 128);
      this.bytes[this.used++] = (rest - high * 128) | 128;
      rest = high;
    }
    this.bytes[this.used++] = rest;
  }

  putSigned(number: number): void {
    if (number < 0) this.putAny(0);
    this.put(number < 0 ? -number : number + 1);
  }

  putKnown(number: number): void {
    this.put(Number.isNaN(number) ? 0 : Math.round(number) + 1);
  }

  /** Valid until the next number is put. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.used);
    this.used = 0;
    return taken;
  }
}

export class NumberReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  next(): number {
    let byte = this.bytes[this.at++];
    let number = byte & 127;
    for (let scale = 128; byte > 127; scale *= 128) {
      byte = this.bytes[this.at++];
      number += (byte & 127) * scale;
    }
    return number;
  }

  nextSigned(): number {
    const number = this.next();
    return number === 0 ? -this.next() : number - 1;
  }

  nextKnown(): number {
    return (this.next() || Number.NaN) - 1;
  }
}

import { checkMultiplier, functionBits } from "./generated/layout.js";

export const WORD_BYTES = 4;
export const TWO_TO_32 = 2 ** 32;
export const FUNCTION_MASK = (1 << functionBits) - 1;

/** The writer's check over `count` words from `first`. */
export function checkWords(seed: number, words: Uint32Array, first: number, count: number): number {
  let check = Math.imul(seed, checkMultiplier);
  for (let index = first; index < first + count; index++) check = Math.imul(check ^ words[index], checkMultiplier);
  return check >>> 0;
}

/** A record or table entry, whose fields are read by the byte offsets of generated/layout.ts. */
export class Fields {
  readonly words: Uint32Array;
  private readonly bytes: Buffer;
  /** Where it starts, in words. */
  first = 0;
  /** Its length in bytes. */
  size = 0;

  constructor(buffer: ArrayBuffer) {
    this.words = new Uint32Array(buffer);
    this.bytes = Buffer.from(buffer);
  }

  moveTo(byteOffset: number): this {
    this.first = byteOffset / WORD_BYTES;
    return this;
  }

  u8(offset: number): number {
    return this.bytes[this.first * WORD_BYTES + offset];
  }

  u16(offset: number): number {
    return this.u8(offset) | (this.u8(offset + 1) << 8);
  }

  u32(offset: number): number {
    return this.words[this.first + (offset >>> 2)];
  }

  i32(offset: number): number {
    return this.u32(offset) | 0;
  }

  /** For counts and lengths, which stay below 2^53. */
  u64(offset: number): number {
    return this.u32(offset) + this.u32(offset + WORD_BYTES) * TWO_TO_32;
  }

  exact(offset: number): bigint {
    return this.bytes.readBigUInt64LE(this.first * WORD_BYTES + offset);
  }

  /** A 64-bit time less an origin, which is exact however large both are. Only damage puts a time before the origin. */
  since(origin: SplitTime, offset: number): number {
    return Math.max(0, this.u32(offset) - origin.low + (this.u32(offset + WORD_BYTES) - origin.high) * TWO_TO_32);
  }

  /** Ends at a zero byte, if there is one. */
  text(offset: number, bytes: number): string {
    const start = this.first * WORD_BYTES + offset;
    return this.bytes.toString("utf8", start, start + bytes).split("\0", 1)[0];
  }
}

export interface SplitTime {
  low: number;
  high: number;
}

export const splitTime = (time: bigint): SplitTime => ({ low: Number(time & 0xffffffffn), high: Number(time >> 32n) });

export interface HostClock {
  readonly header: { nsPerTick: number };
  /** A stored tick count, as whole nanoseconds from the process's origin. */
  timeAt(fields: Fields, offset: number): number;
}

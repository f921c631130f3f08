import { existsSync, readFileSync } from "node:fs";
import type { Processor } from "./locations.js";

export const isForMusl = (library: string) => existsSync(library) && !readFileSync(library).includes("libc.so.6");

/** For glibc programs, where the real library is for musl. It has the parts of `empty32BitLibrary`. */
export function empty64BitLibrary(processor: Processor): BigUint64Array {
  const machine = { "x86-64": 62, aarch64: 183 }[processor];
  const [headerBytes, segmentBytes, dynamicAt, dynamicBytes, tablesAt, fileBytes] = [64, 56, 232, 80, 312, 344];
  const [load, dynamic, stack, readWrite] = [1, 2, 0x6474e551, 6];
  const [sharedObject, hashTag, stringsTag, symbolsTag, symbolBytesTag] = [3, 4, 5, 6, 11];
  const pair = (low: number, high: number) => BigInt(low) | (BigInt(high) << 32n);
  const fields = [
    ...[pair(0x464c457f, 0x010102), 0, pair(sharedObject | (machine << 16), 1), 0, headerBytes, 0],
    ...[pair(0, headerBytes | (segmentBytes << 16)), 3],
    ...[pair(load, readWrite), 0, 0, 0, fileBytes, fileBytes, 65536],
    ...[pair(dynamic, readWrite), dynamicAt, dynamicAt, dynamicAt, dynamicBytes, dynamicBytes, 8],
    ...[pair(stack, readWrite), 0, 0, 0, 0, 0, 16],
    ...[hashTag, tablesAt, stringsTag, tablesAt, symbolsTag, tablesAt, symbolBytesTag, 24],
  ];
  return BigUint64Array.from({ length: fileBytes / 8 }, (_, index) => BigInt(fields[index] ?? 0));
}

// run.control, through which a run is paused and resumed as a whole.
import { readFileSync, readSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { controlLayout } from "./generated/layout.js";

const NUMBER_BYTES = BigUint64Array.BYTES_PER_ELEMENT;
const SWITCHES = (controlLayout.startsPaused - controlLayout.switches) / NUMBER_BYTES;

/** Times are on the wall clock. Zero stands for an option that was not given. */
export interface Control {
  originNs: bigint;
  switches: { wallNs: bigint; pauses: boolean }[];
  startsPaused: boolean;
  delayNs: bigint;
  durationNs: bigint;
}

export const controlPath = (folder: string): string => join(folder, "run.control");

function decode(numbers: BigUint64Array): Control {
  const at = (offset: number): bigint => numbers[offset / NUMBER_BYTES];
  const times = [...new BigUint64Array(numbers.buffer, controlLayout.switches, SWITCHES), 0n];
  return {
    originNs: at(controlLayout.originNs),
    switches: times.slice(0, times.indexOf(0n)).map((wallNs) => ({ wallNs, pauses: wallNs % 2n === 1n })),
    startsPaused: at(controlLayout.startsPaused) > 0n,
    delayNs: at(controlLayout.delayNs),
    durationNs: at(controlLayout.durationNs),
  };
}

export function readControl(folder: string): Control {
  const numbers = new BigUint64Array(controlLayout.size / NUMBER_BYTES);
  try {
    const path = controlPath(folder);
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= numbers.byteLength) new Uint8Array(numbers.buffer).set(readFileSync(path));
  } catch {
    // Without it no pause is known outside the processes, where no call is missing either way.
  }
  return decode(numbers);
}

export function appendSwitch(descriptor: number, atMs: number, pauses: boolean): void {
  const numbers = new BigUint64Array(controlLayout.size / NUMBER_BYTES);
  readSync(descriptor, numbers, 0, numbers.byteLength, 0);
  const count = decode(numbers).switches.length;
  if (count === SWITCHES) throw new Error(`a run can be paused and resumed only ${SWITCHES} times from outside`);
  const time = BigUint64Array.of(BigInt(atMs) * 1_000_000n + BigInt(pauses));
  writeSync(descriptor, time, 0, NUMBER_BYTES, controlLayout.switches + count * NUMBER_BYTES);
}

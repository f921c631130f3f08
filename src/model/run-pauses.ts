// When a run as a whole was paused. A process's own records tell that only for its lifetime.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** As `struct control` in native/core/trace/pausing.c: the origin, the switches, and three options. */
export const SWITCHES = 8191;
const CONTROL_WORDS = 1 + SWITCHES + 3;

export interface RunPause {
  /** On the wall clock. Null for a pause that has no start, or no end. */
  startWallNs: bigint | null;
  endWallNs: bigint | null;
  /** It is that of --start-paused alone, which each process may end for itself. */
  isUpToProgram: boolean;
}

function readControl(folder: string): BigUint64Array {
  const path = join(folder, "run.control");
  const words = new BigUint64Array(CONTROL_WORDS);
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= words.byteLength) new Uint8Array(words.buffer).set(readFileSync(path));
  } catch {
    // Without it no pause is known outside the processes, where no call is missing either way.
  }
  return words;
}

/** Goes through the switches as native/core/trace/pausing.c does, in a process that never asks for one itself. */
export function runPausesIn(folder: string): RunPause[] {
  const words = readControl(folder);
  const [originNs] = words;
  const [startsPaused, delayNs, durationNs] = words.subarray(1 + SWITCHES);
  const pauses: RunPause[] = [];
  let [isAsked, isHeld, hasStarted] = [startsPaused > 0n, delayNs > 0n, false];
  let timer = isHeld ? { dueNs: originNs + delayNs, holds: false } : null;

  const settle = (wallNs: bigint | null): void => {
    const latest = pauses.at(-1);
    if (latest) latest.endWallNs ??= wallNs;
    if (isHeld || isAsked) {
      pauses.push({ startWallNs: wallNs, endWallNs: null, isUpToProgram: !isHeld });
    } else if (!hasStarted) {
      hasStarted = true;
      if (durationNs > 0n) timer = { dueNs: (wallNs ?? originNs) + durationNs, holds: true };
    }
  };
  const runTimersUntil = (wallNs: bigint | null): void => {
    while (timer && (wallNs === null || timer.dueNs <= wallNs)) {
      const { dueNs, holds } = timer;
      [isHeld, timer] = [holds, null];
      settle(dueNs);
    }
  };

  settle(null);
  let latestNs = 0n;
  for (const word of words.subarray(1, 1 + SWITCHES)) {
    if (word === 0n) break;
    // A pause is dated ahead, so the resume that follows it can have an earlier time.
    if (word > latestNs) latestNs = word;
    runTimersUntil(latestNs);
    isHeld = word % 2n === 1n;
    isAsked &&= isHeld;
    if (!timer?.holds) timer = null;
    settle(latestNs);
  }
  runTimersUntil(null);
  return pauses;
}

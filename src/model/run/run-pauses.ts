// When a run as a whole was paused. A process's own records tell that only for its lifetime.
import { readControl } from "../../format/control.js";
import { nextPauseState, PauseEvent, PauseState } from "../../format/generated/pause-rules.js";

export { appendSwitch, controlPath } from "../../format/control.js";

export interface RunPause {
  /** On the wall clock. Null for a pause that has no start, or no end. */
  startWallNs: bigint | null;
  endWallNs: bigint | null;
  /** It is that of --start-paused alone, which each process may end for itself. */
  isUpToProgram: boolean;
}

/** The pauses of a process that lives throughout the run, and never asks for one itself. */
export function runPausesIn(folder: string): RunPause[] {
  const { originNs, switches, startsPaused, delayNs, durationNs } = readControl(folder);
  const { asked, delayed, durationWaits, durationRuns, anyPause, anyTimer } = PauseState;
  const pauses: RunPause[] = [];
  let state = (startsPaused ? asked : 0) | (delayNs ? delayed : 0) | (durationNs ? durationWaits : 0);
  let timerNs = originNs + delayNs;

  const apply = (event: number, wallNs: bigint | null): void => {
    const before = state;
    state = nextPauseState[event][before];
    if (state & ~before & durationRuns) timerNs = (wallNs ?? originNs) + durationNs;
    const latest = pauses.at(-1);
    if (latest) latest.endWallNs ??= wallNs;
    if (state & anyPause)
      pauses.push({ startWallNs: wallNs, endWallNs: null, isUpToProgram: (state & anyPause) === asked });
  };
  const runTimersUntil = (wallNs: bigint | null): void => {
    while (state & anyTimer && (wallNs === null || timerNs <= wallNs)) apply(PauseEvent.timerEnds, timerNs);
  };

  apply(PauseEvent.start, null);
  let latestNs = 0n;
  for (const { wallNs, pauses: toPause } of switches) {
    // A pause is dated ahead, so the resume that follows it can have an earlier time.
    if (wallNs > latestNs) latestNs = wallNs;
    runTimersUntil(latestNs);
    apply(toPause ? PauseEvent.commandPause : PauseEvent.commandResume, latestNs);
  }
  runTimersUntil(null);
  return pauses;
}

// When recording is paused. The capture library applies these rules to a process, and the reader to the time between
// processes, so both get them as one generated table.
import { constantObject, shout } from "./generate-layout.js";

const facts = {
  /** By `queuescope pause`, or because --duration is over. The program cannot lift it. */
  held: 1,
  /** By --start-paused or by the program. */
  asked: 2,
  /** --delay is running. */
  delayed: 4,
  /** --duration will run from when recording first starts. */
  durationWaits: 8,
  durationRuns: 16,
};
const { held, asked, delayed, durationWaits, durationRuns } = facts;
const sets = { anyPause: held | asked | delayed, anyTimer: delayed | durationRuns };

/** A state is a set of facts. A run begins with those of its options, and then `start`. */
const events: Record<string, (state: number) => number> = {
  start: (state) => state,
  timerEnds: (state) => (state & delayed ? state & ~delayed : (state & ~durationRuns) | held),
  // Either command takes over from --delay, and a resume overrides the program's pause.
  commandPause: (state) => (state & ~delayed) | held,
  commandResume: (state) => state & ~sets.anyPause,
  programPause: (state) => state | asked,
  programResume: (state) => state & ~asked,
};

const startDuration = (state: number): number =>
  state & durationWaits && !(state & sets.anyPause) ? (state & ~durationWaits) | durationRuns : state;

const states = Array.from({ length: 2 ** Object.keys(facts).length }, (_, state) => state);
const rows = Object.values(events).map((apply) => states.map((state) => startDuration(apply(state))).join(", "));
const stateNames = Object.entries({ ...facts, ...sets });
const eventNames = Object.keys(events).map((name, index): [string, number] => [name, index]);

export function pauseRulesInC(): string {
  const members = (prefix: string, values: [string, number][]): string =>
    values.map(([name, value]) => `  ${prefix}_${shout(name)} = ${value},\n`).join("");
  return `#pragma once
#include <stdint.h>

enum pause_state {\n${members("PAUSE_STATE", stateNames)}};

enum pause_event {\n${members("PAUSE_EVENT", eventNames)}};

// By event, then by state.
static const uint8_t next_pause_state[][${states.length}] = {\n${rows.map((row) => `  {${row}},\n`).join("")}};
`;
}

export function pauseRulesInTypeScript(): string {
  return `${constantObject("PauseState", stateNames)}
${constantObject("PauseEvent", eventNames)}

/** By event, then by state. */
export const nextPauseState = [\n${rows.map((row) => `  [${row}],\n`).join("")}];
`;
}

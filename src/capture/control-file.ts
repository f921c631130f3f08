// Pauses and resumes a run from outside, through the file that all its processes map; see native/core/trace/pausing.c.
import { closeSync, constants, openSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { storedHostName } from "../model/run/endings.js";
import { appendSwitch, controlPath } from "../model/run/run-pauses.js";
import { openTrace } from "../model/run/trace.js";
import { systemReason } from "./system-error.js";

/** A thread looks at the file at least every 2^28 ticks, which is 268 ms where a tick is longest. */
const PAUSE_NOTICE_MS = 300;

export interface Switched {
  /** Processes of the run, or programs that have yet to make a call, known to be alive on this host. */
  isRunningHere: boolean;
  /** Other hosts whose processes have not been seen to end. */
  otherHosts: string[];
}

function whoIsRunning(folder: string): Switched {
  const { launched, processes } = openTrace([folder]);
  const unended = processes.filter(({ ending }) => ending.how === "abrupt");
  const hosts = [
    ...launched.filter(({ end }) => end.how === "abrupt"),
    ...unended.map(({ hostName }) => ({ host: hostName })),
  ];
  return {
    isRunningHere:
      processes.some(({ ending }) => ending.how === "running") || launched.some(({ end }) => end.how === "running"),
    otherHosts: [...new Set(hosts.map(({ host }) => host))].filter((host) => host !== storedHostName()),
  };
}

/** Resolves once the switch is in force, for the run's present processes and for later ones. */
export async function switchRecording(folder: string, toPause: boolean): Promise<Switched> {
  const running = whoIsRunning(folder);
  if (!running.isRunningHere && running.otherHosts.length === 0) {
    throw new Error(`nothing is running in ${folder}: the programs traced there have ended`);
  }
  const atMs = Date.now() + (toPause ? PAUSE_NOTICE_MS : 0);
  try {
    const descriptor = openSync(controlPath(folder), constants.O_RDWR | constants.O_CREAT, 0o600);
    try {
      appendSwitch(descriptor, atMs, toPause);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new Error(`cannot steer the run in ${folder}: ${systemReason(error)}`);
  }
  while (Date.now() <= atMs) await setTimeout(atMs + 1 - Date.now());
  return running;
}

// What the OpenCL probe reports of one device.
import type { HostBracket } from "../probe/protocol.js";

export const stampNames = ["QUEUED", "SUBMIT", "START", "END", "COMPLETE"];
export const [QUEUED, START, END, COMPLETE] = [0, 2, 3, 4];

/** In the order of `stampNames`. A number is the error that the query gave. */
export type Stamps = (bigint | number)[];

export interface Run extends HostBracket {
  stamps: Stamps;
}

export const commandKinds = [
  "kernel",
  "write",
  "read",
  "copy",
  "fill",
  "map",
  "unmap",
  "migrate",
  "marker",
  "barrier",
] as const;
export type CommandKind = (typeof commandKinds)[number];

export interface Replays extends HostBracket {
  events: { status: number; stamps: Stamps }[];
}

export type OpenclSteps = Record<`order-${CommandKind}`, { outOfOrder: boolean; stamps: Stamps }[]> &
  Record<`error-${keyof typeof expectedErrors}`, number> & {
    setup: { claimedResolutionNs: number; hasComplete: boolean };
    durations: Run[];
    "marker-after-work": { kernel: Stamps; marker: Stamps };
    "clock-rate": Run[];
    /** Each round reads the device's timer, runs a command, and reads the timer again. */
    "timer-calls": { beforeNs: bigint; afterNs: bigint; callNs: number; stamps: Stamps }[];
    "command-buffer": Replays[];
    "command-buffer-simultaneous": Replays[];
  };

export const [NOT_AVAILABLE, INVALID_VALUE, INVALID_OPERATION] = [-7, -30, -59];

export const expectedErrors = {
  "plain-queue": NOT_AVAILABLE,
  "pending-event": NOT_AVAILABLE,
  "user-event": NOT_AVAILABLE,
  "unknown-name": INVALID_VALUE,
  "small-buffer": INVALID_VALUE,
};

const statusNames = new Map([
  [0, "CL_SUCCESS"],
  [-2, "CL_DEVICE_NOT_AVAILABLE"],
  [-5, "CL_OUT_OF_RESOURCES"],
  [-6, "CL_OUT_OF_HOST_MEMORY"],
  [NOT_AVAILABLE, "CL_PROFILING_INFO_NOT_AVAILABLE"],
  [-11, "CL_BUILD_PROGRAM_FAILURE"],
  [INVALID_VALUE, "CL_INVALID_VALUE"],
  [INVALID_OPERATION, "CL_INVALID_OPERATION"],
]);

export const statusName = (status: number) => statusNames.get(status) ?? `error ${status}`;

/** Zero and all ones are what drivers give when they have no time. */
export const isTime = (stamp: bigint | number): stamp is bigint =>
  typeof stamp === "bigint" && stamp !== 0n && stamp !== 2n ** 64n - 1n;

/** START to END, or zero without them. */
export function runningNs(stamps: Stamps) {
  const [start, end] = [stamps[START], stamps[END]];
  return isTime(start) && isTime(end) ? Number(end - start) : 0;
}

// An OpenCL build with a callback may return success and then fail. The callback's own record tells.

import type { Stored } from "../../format/records.js";

type StoredBuild = Stored<"compilation">;

/** The record of a call that had a callback, or that of a callback. */
export interface CallbackTie {
  build: StoredBuild;
  isFromCallback: boolean;
  tid: number;
  /** The program's address; 0 for a link that returned none. */
  handle: bigint;
}

const endOf = ({ startNs, durationNs }: StoredBuild): number => startNs + durationNs;
const failureKey = ({ program, log }: StoredBuild): string => `${program} ${log}`;

/** Gives each call its callback's outcome. Returns the failures whose calls have no record, as one that never returned. */
export function settleBuilds(ties: CallbackTie[], calls: StoredBuild[]): StoredBuild[] {
  const awaited = new Map<bigint, StoredBuild>();
  const failedLinks = new Map<number, StoredBuild>();
  const alone: StoredBuild[] = [];
  for (const { build, isFromCallback, tid, handle } of ties.toSorted((a, b) => a.build.startNs - b.build.startNs)) {
    if (!isFromCallback) {
      if (handle) awaited.set(handle, build);
      else failedLinks.set(tid, build);
      continue;
    }
    const link = failedLinks.get(tid);
    const call = link && !link.log && build.startNs <= endOf(link) ? link : awaited.get(handle);
    awaited.delete(handle);
    if (call?.functionId === build.functionId) {
      call.result ||= build.result;
      call.log ||= build.log;
      call.isAsynchronous &&= build.startNs > endOf(call);
    } else if (build.result) {
      alone.push(build);
    }
  }
  // A driver may call back once for each device, or for a call that it rejects, and then shows a failure again.
  const known = new Set(
    calls.flatMap((call) => (call.result ? [failureKey(call), failureKey({ ...call, program: 0 })] : [])),
  );
  return alone.filter((build) => !known.has(failureKey(build)) && known.add(failureKey(build)));
}

// The kinds of thing that can be missing from a trace.

import { LossCode } from "../format/generated/layout.js";
/** Each message may end in a list of details. */
export const lossMessages = {
  "unfinished-commands": "Commands had not been seen to finish when the trace ended, and have no times",
  "failed-commands": "Commands failed, and have no times",
  "bad-stamps": "Commands have no times, as the driver's stamps were zero, constant, out of order or impossible",
  "flagged-stamps": "Stamps of timed commands were missing, out of order or impossible; their stages leave them out",
  "doubtful-times": "Commands have times that are in doubt",
  "lost-samples": "Samples of the host were lost, and their time counts as blocked",
  "samples-stopped": "Sampling of the host stopped early, as perf's data reached 4 GB or half of the free disk",
  "no-event": "Commands have no times, as the functions that enqueued them give no event",
  "unprofiled-queue": "Commands have no times, as their queue cannot profile or was made by an untraced function",
  backlog: "Commands have no times, as over a million were pending at once",
  abandoned: "Commands have no times, as their events were let go so as not to delay the program's destructors",
  "replay-in-totals": "Replays have no times, as a span that depends on other commands needs the timeline",
  "totals-full": "Calls or commands are in no table, as the running totals had no room for another kind",
  "queue-totals-full": "Commands are missing from the table of queues, as the running totals hold only 128 queues",
  "names-full": "Names, or the limits of kernels, could not be stored",
  "untracked-objects": "Objects were not tracked, as too many were alive at once; wait lists may lack their events",
  "long-wait-list": "Wait lists were cut to their first 4,096 events",
  "shared-event": "Commands have no times, as their events are shared between processes or cannot be stood in for",
  "reused-event": "Commands have no times, as their events were signalled again or reset before they could be read",
  "overlapping-execution": "Commands have no times, as their list was executed again while it was still running",
  "changeable-list": "Commands have no times, as their lists are mutable or cloneable",
  "unknown-list": "Appends or executions are in no table of commands, as their list's creation was not seen",
  "no-stamps": "Commands have no times, as the driver had none when they were waited for or their objects destroyed",
  "no-own-event": "Commands have no times, as no more events could be made or tracked to time them",
  "wrap-in-totals": "Commands have no times, as the timer may have wrapped in them, which only a timeline can tell",
  "filtered-kernels": "Kernels have no times, as --include-kernels or --exclude-kernels left them out",
  unsampled: "Short commands have no times, as sampling passed them over; estimates take them in",
  "unsaved-programs": "Sources or binaries were not saved, as there was no room or the driver gave none",
  "no-tracing-layer": "Level Zero was started but could not be traced",
  "calls-without-stack":
    "Calls are in no call site, as the timeline had stopped or there were too many distinct stacks",
  "untimed-in-stacks": "Commands add nothing to their stacks, as they have no times",
  "changed-binary":
    "Binaries differ from those that ran, so their call sites show only offsets until the trace's folder has copies in sysroot/",
  "missing-binary":
    "Binaries are gone or cannot be read, so their call sites show only offsets until the trace's folder has copies in sysroot/",
  "unread-binary": "Binaries have no source lines, as the symbolizer failed on them or took too long",
  "timeline-stopped": "Processes kept only exact totals from some point on",
  "too-large":
    "Processes were too large for the memory at hand, so their commands are in sums but not listed singly; read the trace with more memory for the rest",
  "untraced-extension": "Extension functions were looked up that are not traced; any calls to them are missing",
  "unknown-revision": "Revisions of cl_khr_command_buffer are unknown, so their command buffers ran untraced",
  "damaged-records": "Records are lost from damaged or cut-off files",
  "unreadable-file": "Files could not be read",
  "capture-failed": "Processes could not write a trace at all, perhaps as the disk was full",
  "early-calls":
    "DLLs started before tracing did; any calls that they made then, or through functions looked up then, are missing",
  "untraced-program": "Programs ran untraced, so any calls that they made are missing",
  "missing-ranks": "Ranks were not traced, or made no call",
} as const;

export type LossReason = keyof typeof lossMessages;

const reasonsByCode: Record<Exclude<keyof typeof LossCode, "none">, LossReason> = {
  noEvent: "no-event",
  unprofiledQueue: "unprofiled-queue",
  backlog: "backlog",
  abandoned: "abandoned",
  badStamps: "bad-stamps",
  replayInTotals: "replay-in-totals",
  totalsFull: "totals-full",
  queueTotalsFull: "queue-totals-full",
  namesFull: "names-full",
  untrackedObject: "untracked-objects",
  longWaitList: "long-wait-list",
  sharedEvent: "shared-event",
  reusedEvent: "reused-event",
  overlappingExecution: "overlapping-execution",
  changeableList: "changeable-list",
  unknownList: "unknown-list",
  noStamps: "no-stamps",
  noOwnEvent: "no-own-event",
  wrapInTotals: "wrap-in-totals",
  filtered: "filtered-kernels",
  unsampled: "unsampled",
  unsavedProgram: "unsaved-programs",
};
/** By LossCode. */
export const lossReasons = Object.keys(LossCode).map((code) => reasonsByCode[code as keyof typeof reasonsByCode]);

/** Why a command that finished has no times, by the LossCode of its row. */
export const untimedReason = (code: number): LossReason => lossReasons[code] ?? "bad-stamps";

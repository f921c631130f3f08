// Everything that is missing from the figures, or that changes how to read them.
import { Outcome, STAMPS, StampState } from "../model/commands/table.js";
import type { ProcessModel } from "../model/process.js";
import { describeScriptFailure } from "../model/run/launched.js";
import type { Trace } from "../model/run/trace.js";
import { CaptureFlag, CommandFlag, LossCode, NoticeCode, StopCode } from "../model/vocabulary.js";
import type { Loss, Note } from "../report/report.js";
import { counted } from "../text/units.js";
import { SteeringNotes } from "./coverage-notes.js";

/** Each message may end in a list of details. */
export const lossMessages = {
  "unfinished-commands": "Commands had not been seen to finish when the trace ended, and have no times",
  "failed-commands": "Commands failed, and have no times",
  "bad-stamps": "Commands have no times, as the driver's stamps were zero, constant, out of order or impossible",
  "flagged-stamps": "Stamps of timed commands were missing, out of order or impossible; their stages leave them out",
  "doubtful-times": "Commands have times that are in doubt",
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
  unsampled: "Launches have no times, as --sample passed them over; only figures marked as estimates take them in",
  "unsaved-programs": "Sources or binaries were not saved, as there was no room or the driver gave none",
  "no-tracing-layer": "Level Zero was started but could not be traced",
  "calls-without-stack":
    "Calls are in no call site, as the timeline had stopped or there were too many distinct stacks",
  "untimed-in-stacks": "Commands add nothing to their stacks, as they have no times",
  "changed-binary": "Binaries have changed since the run, so their call sites show only offsets",
  "missing-binary": "Binaries are gone or cannot be read, so their call sites show only offsets",
  "unread-binary": "Binaries have no source lines, as the symbolizer failed on them or took too long",
  "timeline-stopped": "Processes kept only exact totals from some point on",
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
const reasons = Object.keys(LossCode).map((code) => reasonsByCode[code as keyof typeof reasonsByCode]);

/** Why a command that finished has no times, by the LossCode of its row. */
export const untimedReason = (code: number): LossReason => reasons[code] ?? "bad-stamps";

const noticeReasons: Record<number, LossReason | undefined> = {
  [NoticeCode.untracedExtension]: "untraced-extension",
  [NoticeCode.unknownRevision]: "unknown-revision",
  [NoticeCode.noTracingLayer]: "no-tracing-layer",
};

const stopCauses: Record<number, string> = {
  [StopCode.maxSize]: "the trace reached --max-size",
  [StopCode.diskFull]: "the disk was full, or the file size limit was reached",
  [StopCode.fileError]: "the trace file could not be extended",
};

const MOST_DETAILS = 12;

export class Caveats {
  private readonly counts = new Map<LossReason, { count: number; details: Set<string> }>();
  private readonly messages = new Map<string, Note>();
  private readonly steering = new SteeringNotes();
  private readonly userEvents = { all: 0, failed: 0, unset: 0 };

  lose(reason: LossReason, count: number, detail?: string): void {
    if (!(count > 0)) return;
    const loss = this.counts.get(reason) ?? { count: 0, details: new Set() };
    this.counts.set(reason, loss);
    loss.count += count;
    if (detail) loss.details.add(detail);
  }

  /** Counts a thing once, however many processes meet it. */
  loseOnce(reason: LossReason, detail: string): void {
    if (!this.counts.get(reason)?.details.has(detail)) this.lose(reason, 1, detail);
  }

  note(id: string, message: string): void {
    this.messages.set(message, { id, message });
  }

  addTrace({ launched, hasLeftProcesses, ranks, copies, emptyFiles, problems, untraced, hosts }: Trace): void {
    const failure = describeScriptFailure(launched);
    if (failure) this.note("launched-end", `These figures may lack part of the work, as ${failure}.`);
    if (hasLeftProcesses) this.note("left-running", "The program left processes running, so this trace may yet grow.");
    if (copies > 0) this.note("copies", `${counted(copies, "file")} held a process a second time; each counts once.`);
    const covered = `these figures cover ${ranks.traced} of the job's ${ranks.inJob} ranks`;
    this.lose("missing-ranks", ranks.inJob - ranks.traced, covered);
    this.lose("capture-failed", emptyFiles);
    for (const program of untraced.programs) this.lose("untraced-program", 1, program);
    for (const library of untraced.earlyLibraries) this.lose("early-calls", 1, library);
    for (const problem of problems) this.lose("unreadable-file", 1, problem);
    if (hosts > 1) {
      this.note(
        "hosts-aligned",
        `The ${hosts} hosts are aligned by their wall clocks, and agree only as well as those.`,
      );
    }
  }

  addProcess(process: ProcessModel, isRunning: boolean): void {
    const { header } = process;
    const damage = Math.max(process.missingRecords, isRunning ? 0 : process.gaps);
    this.lose("damaged-records", damage);
    if (process.isCutOff) this.note("cut-off", "A trace file is shorter than its process left it.");
    for (const [code, count] of header.losses.entries()) if (reasons[code]) this.lose(reasons[code], count);
    if (stopCauses[header.stop]) this.lose("timeline-stopped", 1, stopCauses[header.stop]);
    for (const { code, name } of process.notices) {
      const reason = noticeReasons[code];
      if (reason) this.loseOnce(reason, process.names.get(name) ?? "unnamed");
    }
    for (const { status } of process.userEvents.values()) {
      this.userEvents.all++;
      if (status < 0) this.userEvents.failed++;
      if (status > 0) this.userEvents.unset++;
    }
    if (header.options & CaptureFlag.apiOnly) this.note("api-only", "Only API calls were recorded, and no commands.");
    if (header.options & CaptureFlag.summary) {
      this.note("summary", "Only running totals were kept, so there are no percentiles, work sizes or clocks.");
    }
    this.steering.add(process);
    if (header.options & CaptureFlag.sample) {
      this.note(
        "sampled",
        `Only about 1 in ${header.sampleOneIn} launches of short kernels was timed. Counts are exact. ` +
          "Times marked ≈ or as estimates take in the others; any other device time is that of the timed launches alone.",
      );
    }
    this.addClocks(process);
    this.addCommands(process);
  }

  private addClocks({ clocks, devices, names, devicesWithEarlyMarkers }: ProcessModel): void {
    const nameOf = (id: number): string => names.get(devices.get(id)?.name ?? 0) ?? "an unknown device";
    for (const [id, clock] of clocks) {
      if (!clock?.wrongRate) continue;
      const [factor, way] = clock.wrongRate > 1 ? [clock.wrongRate, "slow"] : [1 / clock.wrongRate, "fast"];
      this.note(
        "wrong-clock-rate",
        `Warning: the clock of ${nameOf(id)} runs about ${factor.toPrecision(3)} times too ${way}. ` +
          "Its durations are shown as it gave them, so they are wrong by that factor.",
      );
    }
    for (const id of devicesWithEarlyMarkers) {
      this.note(
        "early-markers",
        `${nameOf(id)} stamps markers before earlier work ends, so replays' spans are doubtful.`,
      );
    }
  }

  private addCommands({ commands, times, header, totals }: ProcessModel): void {
    let flagged = 0;
    const replays = { unrolled: 0, whole: 0 };
    for (let row = 0; row < commands.length; row++) {
      const flags = commands.flags[row];
      if (flags & CommandFlag.hidden) continue;
      if (flags & CommandFlag.replay) replays[flags & CommandFlag.unrolled ? "unrolled" : "whole"]++;
      if (times.outcome[row] === Outcome.untimed) this.lose(untimedReason(commands.untimed[row]), 1);
      if (times.outcome[row] !== Outcome.timed) continue;
      for (let stamp = 0; stamp < STAMPS; stamp++) if (times.stampState(row, stamp) > StampState.derived) flagged++;
    }
    this.lose("flagged-stamps", flagged);
    if (replays.unrolled > 0 || totals.commands.some(({ unrolled }) => unrolled)) {
      this.note(
        "unrolled",
        "Execution was changed: the commands of command buffers were issued singly, one after another. " +
          "Their times are also within those of the replays.",
      );
    }
    if (replays.whole > 0 && header.options & CaptureFlag.unroll) {
      this.note("replayed-whole", "Some command buffers could not be unrolled, and were replayed whole.");
    }
  }

  losses(): Loss[] {
    return [...this.counts].map(([reason, { count, details }]) => {
      const shown = [...details].slice(0, MOST_DETAILS).join(", ");
      const list = details.size > MOST_DETAILS ? `${shown} and ${details.size - MOST_DETAILS} more` : shown;
      return { reason, count, message: `${lossMessages[reason]}${list && `: ${list}`}.` };
    });
  }

  notes(): Note[] {
    const { all, failed, unset } = this.userEvents;
    const message = `User events are not commands and are in no table: ${all} made, ${failed} set to an error, ${unset} never set.`;
    return [...this.steering.notes(), ...this.messages.values(), ...(all > 0 ? [{ id: "user-events", message }] : [])];
  }
}

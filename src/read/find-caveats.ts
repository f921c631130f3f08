// What a trace and each of its processes lack.

import { groupBy } from "../math/arithmetic.js";
import { groupRows, rowsWhere } from "../math/rows.js";
import { CommandSums } from "../model/commands/sums.js";
import { Outcome } from "../model/commands/times.js";
import type { LossReason } from "../model/losses.js";
import { lossReasons, untimedReason } from "../model/losses.js";
import type { ProcessModel } from "../model/process.js";
import { describeScriptFailure } from "../model/run/launched.js";
import type { Trace } from "../model/run/trace.js";
import { CallFlag, CommandFlag, LossCode, NoticeCode, StopCode } from "../model/vocabulary.js";
import { shortName } from "../text/kernel-name.js";
import { counted, formatDuration } from "../text/units.js";
import type { Caveats } from "./caveats.js";
import type { ProcessPart } from "./part.js";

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

export function addTraceCaveats(
  caveats: Caveats,
  { launched, hasLeftProcesses, ranks, copies, emptyFiles, problems, untraced, hosts, starvation }: Trace,
): void {
  if (starvation) {
    const { waitingNs, watchedNs, isThrottled } = starvation;
    caveats.warn(
      "busy-host",
      `${isThrottled ? "a cgroup's quota held the program back" : "other programs held the processors"}: its threads ` +
        `waited ${formatDuration(waitingNs)} in all for a processor, within ${formatDuration(watchedNs)}. ` +
        "Times are too long, and advice about latency is held back.",
    );
  }
  const failure = describeScriptFailure(launched);
  if (failure) caveats.note("launched-end", `These figures may lack part of the work, as ${failure}.`);
  if (hasLeftProcesses) caveats.note("left-running", "The program left processes running, so this trace may yet grow.");
  if (copies > 0) caveats.note("copies", `${counted(copies, "file")} held a process a second time; each counts once.`);
  const covered = `these figures cover ${ranks.traced} of the job's ${ranks.inJob} ranks`;
  caveats.lose("missing-ranks", ranks.inJob - ranks.traced, covered);
  caveats.lose("capture-failed", emptyFiles);
  for (const program of untraced.programs) caveats.lose("untraced-program", 1, program);
  for (const library of untraced.earlyLibraries) caveats.lose("early-calls", 1, library);
  for (const problem of problems) caveats.lose("unreadable-file", 1, problem);
  if (hosts > 1) {
    caveats.note(
      "hosts-aligned",
      `The ${hosts} hosts are aligned by their wall clocks, and agree only as well as those.`,
    );
  }
}

function addClockCaveats(caveats: Caveats, { clocks, devices, devicesWithEarlyMarkers }: ProcessModel): void {
  for (const [id, clock] of clocks) {
    if (!clock?.wrongRate) continue;
    const [factor, way] = clock.wrongRate > 1 ? [clock.wrongRate, "slow"] : [1 / clock.wrongRate, "fast"];
    caveats.warn(
      "wrong-clock-rate",
      `the clock of ${devices.describe(id).name} runs about ${factor.toPrecision(3)} times too ${way}. ` +
        "Its durations are shown as it gave them, so they are wrong by that factor.",
    );
  }
  for (const id of devicesWithEarlyMarkers) {
    caveats.note(
      "early-markers",
      `${devices.describe(id).name} stamps markers before earlier work ends, so replays' spans are doubtful.`,
    );
  }
}

function addCommandCaveats(caveats: Caveats, { process, rows, operations, cut }: ProcessPart): void {
  const { commands, times, coverage } = process;
  const isUntimed = (row: number): boolean => times.outcome.at(row) === Outcome.untimed;
  const inPart = cut && groupRows(rowsWhere(rows, isUntimed), (row) => commands.untimed.at(row));
  for (const [code, count] of coverage.untimed)
    caveats.lose(untimedReason(code), inPart ? (inPart.get(code)?.length ?? 0) : count);
  if (coverage.isSummedUp) caveats.lose("too-large", 1);
  const all = CommandSums.of(operations);
  caveats.lose("flagged-stamps", all.flaggedStamps);
  for (const named of groupBy(all.unfinished > 0 ? operations : [], ({ operation }) => operation.name)) {
    const { unfinished } = CommandSums.of(named);
    if (unfinished > 0) caveats.lose("unfinished-commands", unfinished, shortName(named[0].operation.name, 48));
  }
  caveats.lose("failed-commands", all.failed);
  caveats.lose("doubtful-times", all.doubtful);

  if (operations.some(({ operation }) => operation.has(CommandFlag.unrolled))) {
    caveats.note(
      "unrolled",
      "Execution was changed: the commands of command buffers were issued singly, one after another. " +
        "Their times are also within those of the replays.",
    );
  }
  if (
    coverage.settings.unrollCommandBuffers &&
    operations.some(({ operation }) => operation.has(CommandFlag.replay) && operation.isWork)
  )
    caveats.note("replayed-whole", "Some command buffers could not be unrolled, and were replayed whole.");
}

export function addProcessCaveats(caveats: Caveats, part: ProcessPart): void {
  const { header, coverage, ending } = part.process;
  const { damage, settings, notices } = coverage;
  caveats.lose("damaged-records", Math.max(damage.missingRecords, ending.how === "running" ? 0 : damage.gaps));
  if (damage.isCutOff) caveats.note("cut-off", "A trace file is shorter than its process left it.");
  for (const [code, count] of header.losses.entries()) if (lossReasons[code]) caveats.lose(lossReasons[code], count);
  if (stopCauses[header.stop]) caveats.lose("timeline-stopped", 1, stopCauses[header.stop]);
  for (const { code, text } of notices) {
    const reason = noticeReasons[code];
    if (reason) caveats.loseOnce(reason, text);
    if (code === NoticeCode.unknownPython) {
      caveats.note(
        "unknown-python",
        `Stacks have no Python frames: only ordinary releases of CPython 3.9 to 3.14 are read, and this is ${text}.`,
      );
    }
  }
  if (settings.apiOnly) caveats.note("api-only", "Only API calls were recorded, and no commands.");
  if (settings.summary)
    caveats.note("summary", "Only running totals were kept, so there are no percentiles, work sizes or clocks.");
  if (settings.sample || coverage.untimed.has(LossCode.unsampled)) {
    const which = settings.sample
      ? `Only about 1 in ${settings.sample} launches of short kernels was timed.`
      : "Events are costly on this driver, so only some short commands were timed; --sample 1 times all.";
    caveats.note(
      "sampled",
      `${which} Counts are exact. Times marked ≈ or as estimates take in the others, as do the breakdown, device use, ` +
        "the critical path and the findings.",
    );
  }
  if (part.calls.count((detail) => detail & CallFlag.nested) > 0)
    caveats.note("nested-calls", "Some calls were made from callbacks inside other calls, whose times include theirs.");
  addClockCaveats(caveats, part.process);
  addCommandCaveats(caveats, part);
}

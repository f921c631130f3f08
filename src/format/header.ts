import { readSync } from "node:fs";
import { tracedFunctions } from "./generated/functions.js";
import {
  CaptureFlag,
  clockSampleLayout,
  EndCode,
  formatVersion,
  functionBits,
  headerLayout,
  LossCode,
  loadLayout,
  StopCode,
  slotCount,
  slotsOffset,
  threadSlotLayout,
  timedClockReads,
} from "./generated/layout.js";
import { EmptyTraceError, NewerTraceError, TraceError } from "./trace-error.js";
import { recordsObjects, upgradeHeader } from "./upgrades.js";
import { checkWords, Fields, type SplitTime, splitTime, WORD_BYTES } from "./words.js";

const MAGIC = "QSCOPE\r\n";

/** What the launcher saw of a process while it watched. api/trace-layout.ts has the fields. */
export type Load = Record<Exclude<keyof typeof loadLayout, "size" | "processors">, number> & { processors: bigint };

/** Times count from the process's _origin_: the moment at which it loaded the library or was forked. */
export interface Header {
  /** Of the trace format. Only upgrades.ts tells versions apart. */
  version: number;
  /** Whether its format has records of builds, kernels, allocations and leaks. */
  recordsObjects: boolean;
  pid: number;
  rank: number | null;
  /** How many ranks its job has; 0 where that is unknown. */
  jobRanks: number;
  host: string;
  program: string;
  /** A set of CaptureFlag. */
  options: number;
  /** What --sample was given; 0 without it. */
  sampleOneIn: number;
  /** What one reading of the host's clock took; null where it was not measured. */
  clockReadNs: number | null;
  /** Tells the process from others that have had its pid. */
  birth: number;
  originTicks: SplitTime;
  /** The origin on CLOCK_MONOTONIC_RAW, CLOCK_MONOTONIC and CLOCK_REALTIME. */
  originRawNs: bigint;
  originMonotonicNs: bigint;
  originWallNs: bigint;
  nsPerTick: number;
  /** The process was alive at least until then. */
  latestNs: number;
  /** An EndCode, with the exit code and time where it is not `unseen`. */
  end: number;
  exitCode: number;
  endNs: number;
  /** A StopCode, with its time. */
  stop: number;
  stopNs: number;
  threads: number;
  /** Its processor time since the origin, as of its latest clock sample; 0 where that is unknown. */
  processorNs: number;
  load: Load | null;
  /** How long the file should be, and how many records it should hold. */
  fileBytes: number;
  records: number;
  /** The most time that the library's own work took in one thread; 0 in older traces. */
  ownNs: number;
  /** By LossCode. */
  losses: number[];
  /** Entries in use in both tables of totals. */
  totalsEntries: number;
  /** `startTicks` stays the same while a running process refines its clock. */
  openCalls: { tid: number; functionId: number; startNs: number; startTicks: number }[];
  /** The process's description or its origin fails its check, or a field holds what no writer stores. */
  isDamaged: boolean;
}

/** Reads `bytes` from `offset`. What a short file lacks reads as zeros. */
export function readRegion(fd: number, offset: number, bytes: number): Fields & { bytesRead: number } {
  const buffer = new ArrayBuffer(bytes);
  const bytesRead = readSync(fd, new Uint8Array(buffer), 0, bytes, offset);
  return Object.assign(new Fields(buffer), { bytesRead });
}

function refuseOtherFiles(fields: Fields & { bytesRead: number }, path: string): void {
  const magic = fields.text(headerLayout.magic, MAGIC.length);
  const version = fields.u32(headerLayout.version);
  if (fields.words.every((word) => word === 0) || (magic === "" && version > 0 && version <= formatVersion)) {
    throw new EmptyTraceError(`${path} is empty: its process could not write a trace, perhaps as the disk was full`);
  }
  if (!MAGIC.startsWith(magic) || magic.length < Math.min(fields.bytesRead, MAGIC.length)) {
    throw new TraceError(`${path} is not a queuescope trace`);
  }
  if (version > formatVersion) {
    throw new NewerTraceError(
      `${path} has trace format version ${version}, but this queuescope reads only up to ${formatVersion}: upgrade it`,
    );
  }
  if (fields.bytesRead < headerLayout.size) throw new TraceError(`${path} is cut off inside its header`);
  if (version === 0) throw new TraceError(`${path} has a damaged header`);
}

/** The earliest and latest samples that are whole. Any two of the three give the rate. */
function readClock(fields: Fields, path: string) {
  const samples = [0, 1, 2]
    .map((index) => headerLayout.samples + index * clockSampleLayout.size)
    .filter((offset) => {
      const check = checkWords(1, fields.words, offset / WORD_BYTES, clockSampleLayout.check / WORD_BYTES);
      return check === fields.u32(offset + clockSampleLayout.check);
    })
    .map((offset) => ({
      ticks: fields.exact(offset + clockSampleLayout.ticks),
      ns: fields.exact(offset + clockSampleLayout.ns),
    }))
    .sort((a, b) => Number(a.ticks - b.ticks));
  const first = samples[0];
  const last = samples[samples.length - 1];
  if (!first || last.ticks <= first.ticks || last.ns <= first.ns) {
    throw new TraceError(`${path} has a damaged header: its clock samples are lost`);
  }
  const latestTicks = Number(last.ticks - first.ticks);
  const hasOrigin = first.ticks === fields.exact(headerLayout.samples + clockSampleLayout.ticks);
  const isOriginWhole = hasOrigin && first.ns === fields.exact(headerLayout.samples + clockSampleLayout.ns);
  return { first, isOriginWhole, latestTicks, nsPerTick: Number(last.ns - first.ns) / latestTicks };
}

function readSlots(fields: Fields, originTicks: bigint, toNs: (ticks: number) => number) {
  const openCalls: Header["openCalls"] = [];
  let [records, ownTicks] = [0, 0];
  let areSlotsSound = true;
  for (let slot = 0; slot < slotCount; slot++) {
    fields.moveTo(slotsOffset + slot * threadSlotLayout.size);
    records += fields.u64(threadSlotLayout.records);
    ownTicks = Math.max(ownTicks, fields.u64(threadSlotLayout.ownTicks));
    const open = fields.exact(threadSlotLayout.openCall);
    if (open === 0n) continue;
    // The start has lost its top bits to the function.
    const startTicks = Number(BigInt.asIntN(64 - functionBits, (open >> BigInt(functionBits)) - originTicks));
    const functionId = Number(BigInt.asUintN(functionBits, open));
    const tid = fields.u32(threadSlotLayout.tid);
    if (tid && tracedFunctions[functionId] && startTicks >= 0)
      openCalls.push({ tid, functionId, startTicks, startNs: toNs(startTicks) });
    else areSlotsSound = false;
  }
  fields.moveTo(0);
  return { openCalls, areSlotsSound, ownNs: toNs(ownTicks), records: records + fields.u64(headerLayout.sharedRecords) };
}

function readProcessorUse(fields: Fields): Pick<Header, "processorNs" | "load"> {
  const sinceOrigin = (ns: number): number => Math.max(0, ns - fields.u64(headerLayout.processorNsAtOrigin));
  const figure = (name: keyof Load): number => fields.u64(headerLayout.load + loadLayout[name]);
  const load = {
    watchedNs: figure("watchedNs"),
    processorNs: sinceOrigin(figure("processorNs")),
    waitingNs: figure("waitingNs"),
    othersNs: figure("othersNs"),
    throttledNs: figure("throttledNs"),
    processors: fields.exact(headerLayout.load + loadLayout.processors),
  };
  return { processorNs: sinceOrigin(fields.u64(headerLayout.processorNs)), load: load.watchedNs > 0 ? load : null };
}

export function readHeader(fd: number, path: string): Header {
  const fields = readRegion(fd, 0, slotsOffset + slotCount * threadSlotLayout.size);
  refuseOtherFiles(fields, path);
  upgradeHeader(fields, fields.u32(headerLayout.version));
  const { first, isOriginWhole, latestTicks, nsPerTick } = readClock(fields, path);
  const originTicks = splitTime(first.ticks);
  const identityWords = (headerLayout.samples - headerLayout.pid) / WORD_BYTES;
  const identityCheck = checkWords(1, fields.words, headerLayout.pid / WORD_BYTES, identityWords);
  const rank = fields.i32(headerLayout.rank);
  const toNs = (ticks: number): number => Math.round(ticks * nsPerTick);
  const { areSlotsSound, ...slots } = readSlots(fields, first.ticks, toNs);
  const end = fields.u32(headerLayout.end);
  const stop = fields.u32(headerLayout.stop);
  const exitCode = fields.u32(headerLayout.exitCode);
  const isStatusSound = exitCode <= 255 || fields.u32(headerLayout.options) & CaptureFlag.windows;
  const isStateSound = end <= EndCode.exec && stop <= StopCode.fileError && isStatusSound;
  const losses = Object.values(LossCode).map((code) => fields.u64(headerLayout.losses + code * 8));
  return {
    version: fields.u32(headerLayout.version),
    recordsObjects: recordsObjects(fields.u32(headerLayout.version)),
    pid: fields.u32(headerLayout.pid),
    rank: rank < 0 ? null : rank,
    jobRanks: rank < 0 ? 0 : fields.u32(headerLayout.jobRanks),
    host: fields.text(headerLayout.host, headerLayout.program - headerLayout.host),
    program: fields.text(headerLayout.program, headerLayout.samples - headerLayout.program),
    options: fields.u32(headerLayout.options),
    sampleOneIn: fields.u16(headerLayout.sampleOneIn),
    clockReadNs: (fields.u16(headerLayout.clockReadsTicks) * nsPerTick) / timedClockReads || null,
    birth: fields.u64(headerLayout.birth),
    originTicks,
    originRawNs: first.ns,
    originMonotonicNs: fields.exact(headerLayout.startMonotonicNs),
    originWallNs: fields.exact(headerLayout.startWallNs),
    nsPerTick,
    latestNs: toNs(latestTicks),
    end,
    exitCode,
    endNs: end === EndCode.unseen ? 0 : toNs(fields.since(originTicks, headerLayout.endTicks)),
    stop,
    stopNs: toNs(fields.since(originTicks, headerLayout.stopTicks)),
    threads: fields.u32(headerLayout.threads),
    fileBytes: fields.u64(headerLayout.fileBytes),
    losses,
    totalsEntries: fields.u64(headerLayout.totalsEntries),
    ...slots,
    ...readProcessorUse(fields),
    isDamaged:
      identityCheck !== fields.u32(headerLayout.identityCheck) || !isOriginWhole || !isStateSound || !areSlotsSound,
  };
}

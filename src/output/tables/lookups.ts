import { rangeName } from "../../model/ranges.js";
import { processorTimeOf } from "../../model/run/starvation.js";
import type { TracedProcess } from "../../model/run/trace.js";
import { overlaps } from "../../read/selection.js";
import { boolean, int32, int64, pidAndRank, type TableScope, table, text } from "./columns.js";

const processRows = (process: TracedProcess, { events }: TableScope) => [events.load(process).process];

export const processes = table("one row for each process", processRows, {
  ...pidAndRank,
  program: text((_, { program }) => program),
  start_ns: int64((_, { originNs }) => originNs),
  end_ns: int64((model, { originNs }) => originNs + model.lifetimeNs),
  ending: text((_, { ending }) => ending.how),
  exit_code: int32((_, { ending }) => ending.exitCode),
  signal: text((_, { ending }) => ending.signal),
  threads: int32(({ header }) => header.threads),
  timeline_stops_ns: int64(({ coverage, originNs }) => (coverage.settings.summary ? 0 : originNs + coverage.stopNs)),
  processor_ns: int64(({ header }) => processorTimeOf(header)),
  waiting_ns: int64(({ header }) => header.load?.waitingNs ?? null),
});

function deviceRows(process: TracedProcess, { events }: TableScope) {
  const { devices, clocks } = events.load(process).process;
  return [...devices.all].map(([id, { description }]) => ({ ...description, id, clock: clocks.get(id) }));
}

export const devices = table("the devices of each process", deviceRows, {
  device: int32((device) => device.id),
  name: text((device) => device.name),
  platform: text((device) => device.platform),
  position: text((device) => device.position),
  api: text((device) => device.api),
  backend: text((device) => device.backend),
  clock_error_ns: int64(({ clock }) => (clock ? Math.ceil(clock.errorBoundNs) : null)),
});

const queueRows = (process: TracedProcess, { events }: TableScope) =>
  [...events.load(process).process.queues].map(([id, queue]) => ({ id, ...queue }));

export const queues = table("the queues that had commands", queueRows, {
  queue: int32((queue) => queue.number),
  device: int32((queue) => queue.device),
  is_out_of_order: boolean((queue) => queue.outOfOrder),
  object: int64((queue) => queue.id),
});

function* frameRows(process: TracedProcess, { events }: TableScope) {
  const part = events.load(process);
  const { symbols } = part.symbolize();
  for (const stack of [...part.process.stacks.all.keys()].sort((a, b) => a - b)) {
    const frames = symbols.framesOf(stack);
    const site = symbols.siteDepthOf(stack);
    yield* frames.map((frame, depth) => ({ ...frame, stack, depth, isCallSite: depth === site }));
  }
}

export const stacks = table("one row for each frame of each distinct stack, under --stacks", frameRows, {
  stack: int32((frame) => frame.stack),
  depth: int32((frame) => frame.depth),
  is_call_site: boolean((frame) => frame.isCallSite),
  function: text((frame) => frame.function),
  file: text((frame) => frame.file),
  line: int32((frame) => frame.line),
  module: text((frame) => frame.module),
  module_offset: text((frame) => frame.offset),
});

function* rangeRows(process: TracedProcess, { events, window }: TableScope) {
  const { ranges, names, coverage, originNs } = events.load(process).process;
  const none = { id: null, name: null, tid: null, depth: null, parent: null, isOpen: null, pausedNs: null };
  const span = (startNs: number, endNs: number) => ({ startNs: originNs + startNs, endNs: originNs + endNs });
  function* all() {
    for (const range of ranges.all) {
      const { index: id, tid, depth, parent, isOpen, startNs, endNs } = range;
      const place = { id, tid, depth, parent: parent?.index ?? null, isOpen, ...span(startNs, endNs) };
      yield { kind: "range", name: rangeName(names, range), ...place, pausedNs: coverage.pausedNs(range) };
    }
    for (const mark of ranges.marks)
      yield { ...none, kind: "mark", name: rangeName(names, mark), tid: mark.tid, ...span(mark.timeNs, mark.timeNs) };
    for (const { startNs, endNs } of coverage.pauses) yield { ...none, kind: "pause", ...span(startNs, endNs) };
  }
  for (const row of all()) if (overlaps(window, row.startNs, row.endNs)) yield row;
}

export const ranges = table("the program's own ranges and marks, and pauses of the recording", rangeRows, {
  range: int32((range) => range.id),
  kind: text((range) => range.kind),
  name: text((range) => range.name),
  tid: int32((range) => range.tid),
  start_ns: int64((range) => range.startNs),
  end_ns: int64((range) => range.endNs),
  duration_ns: int64((range) => range.endNs - range.startNs),
  paused_ns: int64((range) => range.pausedNs),
  depth: int32((range) => range.depth),
  parent: int32((range) => range.parent),
  is_open: boolean((range) => range.isOpen),
});

function* memoryRows(process: TracedProcess, { events, window }: TableScope) {
  for (const { device, timesNs, bytes } of events.load(process).process.allocations.memoryOverTime()) {
    const at = (step: number) => Math.round(process.originNs + (timesNs[step] ?? Number.POSITIVE_INFINITY));
    for (let step = 0; step < timesNs.length; step++) {
      // A level holds until the next, so the one in force at the window's start is kept.
      if (overlaps(window, at(step), at(step + 1))) yield { device, timeNs: at(step), bytes: bytes[step] };
    }
  }
}

export const memory = table("the bytes allocated on each device, at each change", memoryRows, {
  device: int32((level) => level.device),
  time_ns: int64((level) => level.timeNs),
  bytes: int64((level) => level.bytes),
});

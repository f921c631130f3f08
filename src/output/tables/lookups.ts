import type { ListedProcess } from "../../analysis/trace-events.js";
import { queueNumbers, shownRows } from "../../model/commands/details.js";
import { CommandFlag, StopCode } from "../../model/vocabulary.js";
import { overlaps } from "../../read/read.js";
import { pausedTime } from "../../report/breakdown/between-processes.js";
import { DeviceList } from "../../report/device-list.js";
import { boolean, int32, int64, pidAndRank, type Selection, table, text } from "./columns.js";

const processRows = (process: ListedProcess, { events }: Selection) => [events.load(process).model];

export const processes = table("one row for each process", processRows, {
  ...pidAndRank,
  program: text((_, { program }) => program),
  start_ns: int64((_, { originNs }) => originNs),
  end_ns: int64((model, { originNs }) => originNs + model.lifetimeNs),
  ending: text((_, { ending }) => ending.how),
  exit_code: int32((_, { ending }) => ending.exitCode),
  signal: text((_, { ending }) => ending.signal),
  threads: int32(({ header }) => header.threads),
  timeline_stops_ns: int64(({ header }, { originNs }) => {
    if (header.stop === StopCode.none) return null;
    return header.stop === StopCode.summary ? 0 : originNs + header.stopTicks * header.nsPerTick;
  }),
});

function deviceRows(process: ListedProcess, { events }: Selection) {
  const { model } = events.load(process);
  const list = new DeviceList();
  return [...model.devices.keys()].map((id) => {
    const index = list.indexOf(model, id);
    return { ...list.rows[index], id, clock: model.clocks.get(id) };
  });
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

function queueRows(process: ListedProcess, { events }: Selection) {
  const { model } = events.load(process);
  const { commands, totals } = model;
  const known = new Map<number, { device: number; outOfOrder: boolean }>();
  for (const row of shownRows(model)) {
    if (known.has(commands.queue[row])) continue;
    const outOfOrder = (commands.flags[row] & CommandFlag.outOfOrder) !== 0;
    known.set(commands.queue[row], { device: commands.device[row], outOfOrder });
  }
  for (const { queue, device } of totals.commands) {
    if (queue && !known.has(queue.id)) known.set(queue.id, { device, outOfOrder: queue.outOfOrder });
  }
  return [...queueNumbers(model)].map(([id, number]) => ({ id, number, ...known.get(id) }));
}

export const queues = table("the queues that had commands", queueRows, {
  queue: int32((queue) => queue.number),
  device: int32((queue) => queue.device ?? null),
  is_out_of_order: boolean((queue) => queue.outOfOrder ?? null),
  object: int64((queue) => queue.id),
});

function* frameRows(process: ListedProcess, { events }: Selection) {
  const { model, stackIds } = events.load(process);
  for (const stack of stackIds()) {
    const frames = model.stacks.framesOf(stack);
    // Under recursion the same frame comes more than once.
    const site = frames.indexOf(model.callSiteOf(stack) ?? frames[0]);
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

function* rangeRows(process: ListedProcess, { events, window }: Selection) {
  const { model } = events.load(process);
  const { ranges, names } = model;
  const paused = pausedTime(model);
  const none = { id: null, name: null, tid: null, depth: null, parent: null, isOpen: null, pausedNs: null };
  const nameOf = (name: number) => names.get(name) ?? null;
  const span = (startNs: number, endNs: number) => ({
    startNs: Math.round(process.originNs + startNs),
    endNs: Math.round(process.originNs + endNs),
  });
  function* all() {
    for (const [id, { name, tid, depth, parent, isOpen, startNs, endNs }] of ranges.ranges.entries()) {
      const place = { depth, parent: parent < 0 ? null : parent, isOpen };
      const pausedNs = Math.round(paused.covered(startNs, endNs));
      yield { kind: "range", id, name: nameOf(name), tid, ...place, ...span(startNs, endNs), pausedNs };
    }
    for (const { name, tid, timeNs } of ranges.marks) {
      yield { ...none, kind: "mark", name: nameOf(name), tid, ...span(timeNs, timeNs) };
    }
    for (const { startNs, endNs } of ranges.pauses) yield { ...none, kind: "pause", ...span(startNs, endNs) };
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

function* memoryRows(process: ListedProcess, { events, window }: Selection) {
  for (const { device, timesNs, bytes } of events.load(process).model.objects.memoryOverTime()) {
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

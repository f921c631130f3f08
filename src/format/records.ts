// What each record says, in plain objects. Times are whole nanoseconds from the process's origin.
// Calls are in decoder.ts, and commands in command-records.ts.

import { readArguments } from "./arguments.js";
import * as layouts from "./generated/layout.js";
import type { Fields, HostClock } from "./words.js";
import { TWO_TO_32, WORD_BYTES } from "./words.js";

const UNKNOWN_FIGURE = 0xffffffff;
const HANDLE_BYTES = 8;
const HIGH_OFFSET_BITS = layouts.frameOffsetBits - 32;

const hashText = (hash: bigint): string | null => (hash ? hash.toString(16).padStart(16, "0") : null);

function compilation(fields: Fields, clock: HostClock) {
  const layout = layouts.compilationRecordLayout;
  const flags = fields.u16(layout.flags);
  const has = (flag: keyof typeof layouts.CompilationFlag): boolean => (flags & layouts.CompilationFlag[flag]) !== 0;
  let at: number = layout.size;
  const nextText = (lengthField: number, isCut = false): string => {
    const bytes = Math.min(fields.u32(lengthField), fields.size - at);
    at += bytes;
    return fields.text(at - bytes, bytes) + (isCut ? "… [cut]" : "");
  };
  const startNs = clock.timeAt(fields, layout.start);
  const hasHandle = has("fromCallback") || has("hasCallback");
  return {
    /** The id of its program or module. */
    program: fields.u32(layout.program),
    functionId: fields.u16(layout.function),
    result: fields.i32(layout.result),
    stack: fields.u32(layout.stack),
    startNs,
    durationNs: Math.max(0, clock.timeAt(fields, layout.end) - startNs),
    sourceHash: hashText(fields.exact(layout.sourceHash)),
    /** The id of the `program` record of what it made. */
    identity: has("hasProgram") ? hashText(fields.exact(fields.size - HANDLE_BYTES * (hasHandle ? 2 : 1))) : null,
    /** It is not known to have ended within its call. */
    isAsynchronous: has("asynchronous"),
    options: nextText(layout.optionsBytes, has("optionsCut")),
    /** Only a failed build has one. */
    log: nextText(layout.logBytes, has("logCut")),
    /** Paths from the trace's folder. The capture makes no other names, so no other may lead a script to a file. */
    files: nextText(layout.filesBytes)
      .split("\n")
      .flatMap((name) => (/^[0-9a-f]{16}\.(cl|spv|bin)$/.test(name) ? `programs/${name}` : [])),
    isFromCallback: has("fromCallback"),
    /** The program's address, which ties a callback's record to its call's. Null without a callback. */
    handle: hasHandle ? fields.exact(fields.size - HANDLE_BYTES) : null,
  };
}

function kernel(fields: Fields) {
  const layout = layouts.kernelRecordLayout;
  const figure = (offset: number): number | null => (fields.u32(offset) === UNKNOWN_FIGURE ? null : fields.u32(offset));
  const hasRequiredSize = fields.u32(layout.requiredGroup) !== 0;
  return {
    nameId: fields.u32(layout.name),
    device: fields.u32(layout.device),
    sourceHash: hashText(fields.exact(layout.sourceHash)),
    localBytes: figure(layout.localBytes),
    privateBytes: figure(layout.privateBytes),
    spillBytes: figure(layout.spillBytes),
    maxWorkGroupSize: figure(layout.largestGroup),
    preferredMultiple: figure(layout.groupMultiple),
    requiredWorkGroupSize: hasRequiredSize
      ? [0, 1, 2].map((axis) => fields.u32(layout.requiredGroup + axis * WORD_BYTES))
      : null,
  };
}

function program(fields: Fields) {
  const layout = layouts.programRecordLayout;
  const idAt = (offset: number): string => hashText(fields.exact(offset)) ?? "";
  const inputs = Math.floor((fields.size - layout.size) / HANDLE_BYTES);
  return {
    id: idAt(layout.id),
    sourceHash: hashText(fields.exact(layout.sourceHash)),
    optionsId: fields.u32(layout.options),
    definesId: fields.u32(layout.defines),
    constantsId: fields.u32(layout.constants),
    inputs: Array.from({ length: inputs }, (_, input) => idAt(layout.size + input * HANDLE_BYTES)),
  };
}

function device(fields: Fields) {
  const layout = layouts.deviceRecordLayout;
  return {
    id: fields.u32(layout.id),
    api: fields.u32(layout.api),
    backend: fields.u32(layout.backend),
    nameId: fields.u32(layout.name),
    platformNameId: fields.u32(layout.platformName),
    platformIndex: fields.u32(layout.platformIndex),
    index: fields.u32(layout.index),
    parent: fields.u32(layout.parent),
    /** Level Zero only: the timer's rate, and the valid bits of its events' stamps and of its clock. */
    hz: fields.exact(layout.hz),
    kernelBits: fields.u32(layout.kernelBits),
    clockBits: fields.u32(layout.clockBits),
  };
}

function loadedModule(fields: Fields) {
  const layout = layouts.moduleRecordLayout;
  const length = Math.min(fields.u32(layout.buildIdBytes), layout.size - layout.buildId);
  return {
    id: fields.u32(layout.id),
    path: fields.text(layout.size, fields.size - layout.size),
    loadAddress: fields.exact(layout.loadAddress),
    /** Its first 32 bytes at most, in hexadecimal. Where it is empty, the size and the time identify the file. */
    buildId: Buffer.from(Array.from({ length }, (_, at) => fields.u8(layout.buildId + at))).toString("hex"),
    fileBytes: fields.exact(layout.fileBytes),
    modifiedNs: fields.exact(layout.modifiedNs),
  };
}

function stack(fields: Fields) {
  const layout = layouts.stackRecordLayout;
  const addresses: { module: number; offset: number }[] = [];
  for (let at = layout.size; at + 2 * WORD_BYTES <= fields.size; at += 2 * WORD_BYTES) {
    const high = fields.u32(at + WORD_BYTES);
    addresses.push({
      module: high >>> HIGH_OFFSET_BITS,
      offset: (high % 2 ** HIGH_OFFSET_BITS) * TWO_TO_32 + fields.u32(at),
    });
  }
  return { id: fields.u32(layout.id), isWhole: fields.u16(layout.isWhole) !== 0, addresses };
}

function pythonCode(fields: Fields) {
  const layout = layouts.pythonCodeRecordLayout;
  const text = (from: number, bytes: number, width: number): string => {
    const points: number[] = [];
    for (let at = from; width > 0 && at + width <= Math.min(from + bytes, fields.size); at += width) {
      let point = 0;
      for (let byte = width - 1; byte >= 0; byte--) point = point * 256 + fields.u8(at + byte);
      // Python keeps a path's undecodable bytes as surrogates.
      points.push(point > 0x10ffff || point >> 11 === 0xd800 >> 11 ? 0xfffd : point);
    }
    return String.fromCodePoint(...points);
  };
  const nameBytes = fields.u16(layout.nameBytes);
  return {
    id: fields.u32(layout.id),
    name: text(layout.size, nameBytes, fields.u16(layout.nameWidth)),
    file: text(layout.size + nameBytes, fields.u16(layout.fileBytes), fields.u16(layout.fileWidth)),
  };
}

/** By the name of the RecordType. */
export const recordReaders = {
  compilation,
  kernel,
  program,
  device,
  module: loadedModule,
  stack,
  pythonCode,
  arguments: readArguments,
  name: (fields: Fields, _: HostClock, { id, bytes, size } = layouts.nameRecordLayout) => ({
    id: fields.u32(id),
    text: fields.text(size, Math.min(fields.u32(bytes), fields.size - size)),
  }),
  deviceTraits: (fields: Fields, _: HostClock, layout = layouts.deviceTraitsRecordLayout) => ({
    device: fields.u32(layout.device),
    computeUnits: fields.u32(layout.computeUnits),
    memory: fields.u32(layout.memory),
  }),
  kernelName: (fields: Fields, _: HostClock, layout = layouts.kernelNameRecordLayout) => ({
    nameId: fields.u32(layout.name),
    program: hashText(fields.exact(layout.program)),
  }),
  localArgument: (fields: Fields, _: HostClock, { name, index, bytes } = layouts.localArgumentRecordLayout) => ({
    nameId: fields.u32(name),
    index: fields.u32(index),
    bytes: fields.u32(bytes),
  }),
  parameterList: (fields: Fields, _: HostClock, { name, count, text } = layouts.parameterListRecordLayout) => ({
    nameId: fields.u32(name),
    count: fields.u32(count),
    textId: fields.u32(text),
  }),
  notice: (fields: Fields, _: HostClock, { code, name } = layouts.noticeRecordLayout) => ({
    code: fields.u32(code),
    nameId: fields.u32(name),
  }),
  timerSample: (fields: Fields, clock: HostClock, layout = layouts.timerSampleRecordLayout) => ({
    device: fields.u32(layout.device),
    deviceTime: fields.exact(layout.deviceTime),
    beforeNs: clock.timeAt(fields, layout.before),
    afterNs: clock.timeAt(fields, layout.after),
  }),
  userEvent: (fields: Fields, clock: HostClock, { id, status, ticks } = layouts.userEventRecordLayout) => ({
    id: fields.u32(id),
    status: fields.i32(status),
    timeNs: clock.timeAt(fields, ticks),
  }),
  commandBuffer: (fields: Fields, _: HostClock, { number, revision } = layouts.commandBufferRecordLayout) => ({
    number: fields.u32(number),
    revision: fields.u32(revision),
  }),
  commandStack: (fields: Fields, _: HostClock, layout = layouts.commandStackRecordLayout) => ({
    id: fields.u32(layout.id),
    stack: fields.u32(layout.stack),
  }),
  build: (fields: Fields) => ({ fingerprint: fields.exact(layouts.buildRecordLayout.fingerprint) }),
  range: (fields: Fields, clock: HostClock, { action, name, ticks } = layouts.rangeRecordLayout) => ({
    action: fields.u32(action),
    nameId: fields.u32(name),
    timeNs: clock.timeAt(fields, ticks),
  }),
  pause: (fields: Fields, clock: HostClock, { isPaused, ticks } = layouts.pauseRecordLayout) => ({
    isPaused: fields.u32(isPaused) !== 0,
    timeNs: clock.timeAt(fields, ticks),
  }),
  allocation: (fields: Fields, clock: HostClock, layout = layouts.allocationRecordLayout) => ({
    id: fields.u32(layout.id),
    functionId: fields.u16(layout.function),
    device: fields.u16(layout.device),
    flags: fields.u32(layout.flags),
    stack: fields.u32(layout.stack),
    bytes: fields.u64(layout.bytes),
    timeNs: clock.timeAt(fields, layout.ticks),
  }),
  deallocation: (fields: Fields, clock: HostClock, { id, ticks } = layouts.deallocationRecordLayout) => ({
    id: fields.u32(id),
    timeNs: clock.timeAt(fields, ticks),
  }),
  leak: (fields: Fields, _: HostClock, layout = layouts.leakRecordLayout) => ({
    functionId: fields.u32(layout.function),
    stack: fields.u32(layout.stack),
    count: fields.u64(layout.count),
    bytes: fields.u64(layout.bytes),
  }),
  eventCost: (fields: Fields, { header }: HostClock, layout = layouts.eventCostRecordLayout) => ({
    device: fields.u32(layout.device),
    eventNs: Math.round(fields.u64(layout.eventTicks) * header.nsPerTick),
    profilingNs: Math.round(fields.u64(layout.profilingTicks) * header.nsPerTick),
  }),
  ownTime: (fields: Fields, clock: HostClock, { start, end } = layouts.ownTimeRecordLayout) => ({
    startNs: clock.timeAt(fields, start),
    endNs: clock.timeAt(fields, end),
  }),
  callback: (fields: Fields, clock: HostClock, layout = layouts.callbackRecordLayout) => ({
    kind: fields.u32(layout.kind),
    object: fields.u32(layout.object),
    setBy: fields.u32(layout.setBy),
    setNs: clock.timeAt(fields, layout.setAt),
    timeNs: clock.timeAt(fields, layout.ticks),
  }),
  blocked: (fields: Fields, clock: HostClock, { start, end, ns } = layouts.blockedRecordLayout) => ({
    startNs: clock.timeAt(fields, start),
    endNs: clock.timeAt(fields, end),
    blockedNs: fields.u64(ns),
  }),
  callbackEnd: (fields: Fields, clock: HostClock) => ({
    timeNs: clock.timeAt(fields, layouts.callbackEndRecordLayout.ticks),
  }),
  upload: (fields: Fields, clock: HostClock, { verdict, position, start } = layouts.uploadRecordLayout) => ({
    verdict: fields.u32(verdict),
    position: fields.u32(position),
    callStartNs: clock.timeAt(fields, start),
  }),
};

export type RecordName = keyof typeof recordReaders;
export type Stored<Name extends RecordName> = ReturnType<(typeof recordReaders)[Name]>;

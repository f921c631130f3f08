// Commands and their outcomes. There can be tens of millions, so each is decoded into one object that is used again.

import { tracedFunctions } from "./generated/functions.js";
import {
  CommandFlag,
  commandRecordLayout,
  directionBits,
  levelZeroStampsRecordLayout,
  outcomeRecordLayout,
  RecordType,
  Stamp,
  stampsRecordLayout,
} from "./generated/layout.js";
import type { Fields, HostClock } from "./words.js";
import { checkWords, TWO_TO_32, WORD_BYTES } from "./words.js";
export const STAMPS = Object.keys(Stamp).length;

/** By function id: it may copy host memory into what it makes. That is a command without stamps. */
export const copiesAtCreation = (functionId: number): boolean =>
  tracedFunctions[functionId]?.traits?.includes("copiesAtCreation") ?? false;

export const makesCommands = (functionId: number): boolean =>
  tracedFunctions[functionId]?.command !== undefined || copiesAtCreation(functionId);

/** `local` is null where the driver chose it. */
export interface StoredShape {
  global: number[];
  local: number[] | null;
}

export class StoredCommand {
  /** In a command buffer's contents, `id` is a sync point and `queue` the buffer's number. */
  id = 0;
  queue = 0;
  device = 0;
  functionId = 0;
  /** A kernel's name id, or a command buffer's number. */
  nameId = 0;
  /** A set of CommandFlag. */
  flags = 0;
  /** A LossCode, where it was known at once that there would be no times. */
  untimed = 0;
  direction = 0;
  bytes = 0;
  /** The ids of the allocations that a transfer reads and writes; 0 for other memory, or where unknown. */
  source = 0;
  target = 0;
  /** Equal shapes of one file are one object, with one number; 0 is for none. */
  shape: StoredShape | null = null;
  shapeNumber = 0;
  /** Ids of commands and user events; 0 for an event that the capture did not know. */
  waits: ArrayLike<number> = [];
}

export class StoredOutcome {
  id = 0;
  /** A time by which the command had finished. */
  seenNs = 0;
  /** Negative for a failed command. */
  status = 0;
  untimed = 0;
  /** One bit for each Stamp that the driver would not give. */
  refused = 0;
  /** The low and the high word of each Stamp. Level Zero's global pair is START and END. */
  readonly stamps = new Uint32Array(STAMPS * 2);
  /** Level Zero only: when it was appended, when the wait that returned at `seenNs` began, and its context pair. */
  isLevelZero = false;
  appendedNs = 0;
  awaitedNs = 0;
  readonly contextStamps = new Uint32Array(4);

  rawStamp(stamp: number): bigint {
    return (BigInt(this.stamps[stamp * 2 + 1]) << 32n) | BigInt(this.stamps[stamp * 2]);
  }
}

const NO_WAITS: number[] = [];

interface KnownShape {
  number: number;
  words: Uint32Array;
  shape: StoredShape;
  /** Another with the same hash. */
  other: KnownShape | undefined;
}

export class CommandDecoder {
  private readonly command = new StoredCommand();
  private readonly shapes = new Map<number, KnownShape>();
  private shapeCount = 0;

  /** Null if the record cannot be one. */
  decode(fields: Fields): StoredCommand | null {
    const { command } = this;
    const layout = commandRecordLayout;
    const flags = fields.u16(layout.flags);
    const form = fields.u8(layout.form);
    const dimensions = form >> directionBits;
    const axisWords = flags & CommandFlag.wideSizes ? 3 : 2;
    const buffers = fields.first + layout.size / WORD_BYTES + (flags & CommandFlag.hasBytes ? 2 : 0);
    const sizes = buffers + (flags & CommandFlag.hasBuffers ? 2 : 0);
    const firstWait = sizes + dimensions * axisWords;
    const end = fields.first + fields.size / WORD_BYTES;
    command.functionId = fields.u16(layout.function);
    if (dimensions > 3 || firstWait > end || !makesCommands(command.functionId)) return null;
    const known = dimensions ? this.shapeAt(fields.words, sizes, dimensions, axisWords) : null;
    command.id = fields.u32(layout.id);
    command.queue = fields.u32(layout.queue);
    command.device = fields.u16(layout.device);
    command.nameId = fields.u32(layout.name);
    command.flags = flags;
    command.untimed = fields.u8(layout.untimed);
    command.direction = form & ((1 << directionBits) - 1);
    command.bytes = flags & CommandFlag.hasBytes ? fields.u64(layout.size) : 0;
    command.source = sizes > buffers ? fields.words[buffers] : 0;
    command.target = sizes > buffers ? fields.words[buffers + 1] : 0;
    command.shape = known ? known.shape : null;
    command.shapeNumber = known ? known.number : 0;
    command.waits = end > firstWait ? fields.words.subarray(firstWait, end) : NO_WAITS;
    return command;
  }

  private shapeAt(words: Uint32Array, first: number, dimensions: number, axisWords: number): KnownShape {
    const count = dimensions * axisWords;
    const hash = checkWords(axisWords, words, first, count) >>> 2;
    for (let known = this.shapes.get(hash); known; known = known.other) {
      let same = 0;
      while (same < count && known.words[same] === words[first + same]) same++;
      if (same === known.words.length && known.shape.global.length === dimensions) return known;
    }
    const axes = Array.from({ length: dimensions }, (_, axis) => first + axis * axisWords);
    const shape = {
      global: axes.map((at) => words[at + 1] + (axisWords === 3 ? words[at + 2] * TWO_TO_32 : 0)),
      local: words[first] === 0 ? null : axes.map((at) => words[at]),
    };
    const known = {
      number: ++this.shapeCount,
      words: words.slice(first, first + count),
      shape,
      other: this.shapes.get(hash),
    };
    this.shapes.set(hash, known);
    return known;
  }
}

const outcome = new StoredOutcome();

function copyWords(fields: Fields, offset: number, count: number, target: Uint32Array, first = 0): void {
  for (let word = 0; word < count; word++) target[first + word] = fields.u32(offset + word * WORD_BYTES);
}

/** For the records `stamps`, `outcome` and `levelZeroStamps`, which start alike. */
export function decodeOutcome(type: number, fields: Fields, clock: HostClock): StoredOutcome {
  const { stamps } = outcome;
  outcome.id = fields.u32(stampsRecordLayout.id);
  outcome.seenNs = clock.timeAt(fields, stampsRecordLayout.seen);
  outcome.status = outcome.untimed = outcome.refused = 0;
  outcome.isLevelZero = type === RecordType.levelZeroStamps;
  if (type === RecordType.stamps) {
    copyWords(fields, stampsRecordLayout.queued, 2, stamps);
    for (let stamp = 1; stamp < STAMPS; stamp++) {
      stamps[stamp * 2] = stamps[stamp * 2 - 2] + fields.u32(stampsRecordLayout.steps + (stamp - 1) * WORD_BYTES);
      stamps[stamp * 2 + 1] = stamps[stamp * 2 - 1] + (stamps[stamp * 2] < stamps[stamp * 2 - 2] ? 1 : 0);
    }
  } else if (type === RecordType.outcome) {
    outcome.status = fields.i32(outcomeRecordLayout.status);
    outcome.refused = fields.u16(outcomeRecordLayout.refused);
    outcome.untimed = fields.u16(outcomeRecordLayout.untimed);
    copyWords(fields, outcomeRecordLayout.stamps, STAMPS * 2, stamps);
  } else {
    const layout = levelZeroStampsRecordLayout;
    outcome.refused = (1 << Stamp.queued) | (1 << Stamp.submit) | (1 << Stamp.complete);
    outcome.appendedNs = clock.timeAt(fields, layout.appended);
    outcome.awaitedNs = clock.timeAt(fields, layout.awaited);
    copyWords(fields, layout.global, 4, stamps.fill(0), Stamp.start * 2);
    copyWords(fields, layout.context, 4, outcome.contextStamps);
  }
  return outcome;
}

// The log reads commands as they pass, since --follow cannot wait for the model of a whole process.
import { tracedFunctions } from "../format/generated/functions.js";
import {
  CommandFlag,
  commandRecordLayout,
  levelZeroStampsRecordLayout,
  outcomeRecordLayout,
  RecordType,
  Stamp,
  stampsRecordLayout,
} from "../format/generated/layout.js";
import { type Fields, WORD_BYTES } from "../format/words.js";
import type { WorkShape } from "../model/commands/table.js";

/** Times are nanoseconds from the trace's start. */
export interface StoredCommand {
  id: number;
  functionId: number;
  queue: number;
  device: number;
  name: number;
  flags: number;
  untimed: number;
  direction: number;
  bytes: number;
  shape: WorkShape | null;
  /** Of the call that enqueued it. */
  tid: number;
  callStartNs: number;
  callEndNs: number;
}

function readShape(fields: Fields, at: number, dimensions: number, stride: number): WorkShape | null {
  if (dimensions === 0) return null;
  const axes = Array.from({ length: dimensions }, (_, axis) => at + axis * stride);
  const global = axes.map((axis) => (stride > 8 ? fields.u64(axis + WORD_BYTES) : fields.u32(axis + WORD_BYTES)));
  return { global, local: fields.u32(at) ? axes.map((axis) => fields.u32(axis)) : null };
}

/** Null if the record cannot be one. */
export function readCommand(fields: Fields, tid: number, callStartNs: number, callEndNs: number): StoredCommand | null {
  const layout = commandRecordLayout;
  const [flags, dimensions] = [fields.u16(layout.flags), fields.u8(layout.form) >> 4];
  const functionId = fields.u16(layout.function);
  const sizesAt = layout.size + (flags & CommandFlag.hasBytes ? 8 : 0);
  const stride = flags & CommandFlag.wideSizes ? 12 : 8;
  if (dimensions > 3 || sizesAt + dimensions * stride > fields.size || !tracedFunctions[functionId]?.command)
    return null;
  return {
    id: fields.u32(layout.id),
    functionId,
    queue: fields.u32(layout.queue),
    device: fields.u16(layout.device),
    name: fields.u32(layout.name),
    flags,
    untimed: fields.u8(layout.untimed),
    direction: fields.u8(layout.form) & 15,
    bytes: flags & CommandFlag.hasBytes ? fields.u64(layout.size) : 0,
    shape: readShape(fields, sizesAt, dimensions, stride),
    tid,
    callStartNs,
    callEndNs,
  };
}

export interface StoredOutcome {
  id: number;
  seenNs: number;
  status: number;
  untimed: number;
  /** Raw stamps; 0 for none. */
  queued: bigint;
  start: bigint;
  end: bigint;
}

export function readOutcome(type: number, fields: Fields, seenNs: number): StoredOutcome {
  const outcome = { id: fields.u32(stampsRecordLayout.id), seenNs, status: 0, untimed: 0, queued: 0n };
  if (type === RecordType.levelZeroStamps) {
    const { global } = levelZeroStampsRecordLayout;
    return { ...outcome, start: fields.exact(global), end: fields.exact(global + 8) };
  }
  if (type === RecordType.stamps) {
    const step = (to: number) => BigInt(fields.u32(stampsRecordLayout.steps + (to - 1) * WORD_BYTES));
    const queued = fields.exact(stampsRecordLayout.queued);
    const start = queued + step(Stamp.submit) + step(Stamp.start);
    return { ...outcome, queued, start, end: start + step(Stamp.end) };
  }
  const layout = outcomeRecordLayout;
  const [queued, , start, end] = Object.values(Stamp).map((stamp) => fields.exact(layout.stamps + stamp * 8));
  return { ...outcome, status: fields.i32(layout.status), untimed: fields.u16(layout.untimed), queued, start, end };
}

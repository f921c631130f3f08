import { largestFirst } from "../../math/arithmetic.js";
import type { TimeSpan } from "../../math/intervals.js";
import type { ProcessModel } from "../process.js";
import { LossCode } from "../vocabulary.js";
import { inferPlaces } from "./inferred-places.js";

/** The commands of one queue that sampling passed over between two timed ones. Its span is inferred. */
export interface UntimedStretch extends TimeSpan {
  device: number;
  queue: number;
  count: number;
  /** How many have each name, the most frequent first. */
  names: [name: string, count: number][];
}

/** Each queue's come in order. */
export function* untimedStretches(measured: ProcessModel): Iterable<UntimedStretch> {
  if (!measured.coverage.untimed.has(LossCode.unsampled)) return;
  const { commands, times, rows } = inferPlaces(measured).process;
  type Open = Omit<UntimedStretch, "names"> & { counts: Map<string, number> };
  const open = new Map<number, Open>();
  const closed = ({ counts, ...stretch }: Open) => ({ ...stretch, names: largestFirst([...counts], ([, n]) => n) });
  for (const row of rows) {
    const { device, queue, name, isWork } = commands.operation(row);
    if (!isWork || !times.isPlaced(row)) continue;
    let stretch = open.get(queue);
    if (times.isTimed(row)) {
      if (stretch) yield closed(stretch);
      open.delete(queue);
      continue;
    }
    stretch ??= { device, queue, startNs: times.startNs.at(row), endNs: 0, count: 0, counts: new Map() };
    open.set(queue, stretch);
    stretch.endNs = times.endNs.at(row);
    stretch.count++;
    stretch.counts.set(name, (stretch.counts.get(name) ?? 0) + 1);
  }
  for (const stretch of open.values()) yield closed(stretch);
}

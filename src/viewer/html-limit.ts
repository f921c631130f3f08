// Refuses a page that would be too large to send or open, and finds a window that is not.

import { statSync } from "node:fs";
import { sum } from "../math/arithmetic.js";
import { loadProcess } from "../model/process.js";
import type { CallWatcher } from "../model/process-records.js";
import { chooseProcesses, type ProcessChoice, type Trace } from "../model/run/trace.js";
import { TraceError } from "../model/vocabulary.js";
import type { TimeWindow } from "../read/selection.js";
import { formatCount } from "../text/units.js";
import { rowsInWindow } from "./indexing/command-rows.js";

export const MOST_HTML_EVENTS = 1_000_000;
const SHORTEST_EVENT_BYTES = 8;

/** Finds the `wanted`-th earliest of any number of times, in bounded memory. */
class EarliestTimes {
  count = 0;
  private readonly kept: Float64Array;
  private used = 0;
  private cutOffNs = Number.POSITIVE_INFINITY;

  constructor(private readonly wanted: number) {
    this.kept = new Float64Array(wanted * 2);
  }

  add(timeNs: number): void {
    this.count++;
    if (timeNs >= this.cutOffNs) return;
    this.kept[this.used++] = timeNs;
    if (this.used === this.kept.length) this.last();
  }

  last(): number {
    this.kept.subarray(0, this.used).sort();
    this.used = this.wanted;
    this.cutOffNs = this.kept[this.wanted - 1];
    return this.cutOffNs;
  }
}

function asOption(ns: number): string {
  const [unit, size] = Object.entries({ s: 1e9, ms: 1e6, us: 1e3 }).find(([, size]) => ns % size === 0) ?? ["ns", 1];
  return `${ns / size}${unit}`;
}

export function requireFewEvents(trace: Trace, options: TimeWindow & ProcessChoice, most = MOST_HTML_EVENTS): void {
  const { fromNs = 0, toNs = Number.POSITIVE_INFINITY } = options;
  const processes = chooseProcesses(trace, options);
  if (sum(processes, ({ path }) => statSync(path).size) <= most * SHORTEST_EVENT_BYTES) return;

  // Each event's time is the earliest --to that keeps it.
  const times = new EarliestTimes(most + 1);
  for (const traced of processes) {
    const { originNs } = traced;
    const add = (startNs: number, endNs: number) => {
      if (originNs + endNs >= fromNs && originNs + startNs <= toNs) times.add(originNs + startNs);
    };
    const watcher: CallWatcher = {
      calls({ startsNs, durationsNs, length }) {
        for (let call = 0; call < length; call++) add(startsNs[call], startsNs[call] + durationsNs[call]);
      },
      polling: ({ startNs, endNs }) => add(startNs, endNs),
    };
    const model = loadProcess(traced, [watcher]);
    for (const { startNs, endNs } of model.ranges.all) add(startNs, endNs);
    for (const { timeNs } of model.ranges.marks) add(timeNs, timeNs);
    for (const row of rowsInWindow(model, { fromNs, toNs })) {
      const enqueueNs = originNs + model.commands.callStartNs.at(row);
      times.add(enqueueNs >= fromNs ? enqueueNs : originNs + model.times.startNs.at(row) || fromNs);
    }
  }
  if (times.count <= most) return;

  const lastNs = Math.floor(times.last()) - 1;
  const stepNs = 10 ** Math.max(0, Math.floor(Math.log10(Math.max(1, lastNs - fromNs))) - 3);
  const window = `--from ${asOption(fromNs)} --to ${asOption(Math.floor(lastNs / stepNs) * stepNs)}`;
  throw new TraceError(
    `an html file holds at most ${formatCount(most)} events, and this one would have ${formatCount(times.count)}: ` +
      `${lastNs > fromNs ? `${window} fits` : "choose a process with --pid"}, or use 'queuescope view'`,
  );
}

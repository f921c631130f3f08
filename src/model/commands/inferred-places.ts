// Where the commands that sampling passed over must have run: after their enqueues, in their queue's order, and before
// the next timed command or wait. These places serve the graph. They are kept apart from the measured ones, so that no
// output can take one for the other.

import { entryOf, median } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import { countAtMost, groupRows } from "../../math/rows.js";
import type { ProcessModel } from "../process.js";
import { CommandFlag, DirectionCode, LossCode, Role } from "../vocabulary.js";
import type { Bound, Delays } from "./stretch.js";
import { Stretch } from "./stretch.js";
import type { CommandTimes } from "./times.js";

/** For a queue whose timed commands do not tell. */
const USUAL_DELAYS: Delays = { latencyNs: 5000, gapNs: 1000, wakeNs: 2000 };
const MOST_SAMPLES = 4000;
/** A moment was held up if it came this long after twice its usual delay. */
const HELD_UP_NS = 2000;
/** A shorter wait that nothing explains can be the scheduler's doing. */
const LEAST_UNEXPLAINED_NS = 20e6;

export interface Inference {
  /** The same process, but its `times` also place the commands that were passed over. Those are still not timed. */
  process: ProcessModel;
  /** How long the host waited for such commands beyond what the timed ones make likely. */
  unexplainedNs: number;
}

/** By row: the first wait that showed this command to be over, and none after it in its queue; -1 for none. */
function findWaits({ host, commands, queues, userEvents }: ProcessModel, byQueue: Map<number, Uint32Array>): Column {
  const waits = new Column(-1);
  const [onlyQueue] = queues.size === 1 ? queues.keys() : [];
  for (let step = 0; step < host.firstOpenCall; step++) {
    if (!host.isWait(step) || userEvents.has(host.object.at(step))) continue;
    const object = host.object.at(step);
    let row = object ? commands.find(object) : -1;
    if (host.role(step) === Role.poll && (row < 0 || !host.isSpinning(step))) continue;
    const rows = row < 0 ? byQueue.get(object || (onlyQueue ?? 0)) : undefined;
    if (rows) {
      const enqueued = countAtMost(rows.length, (at) => commands.callStartNs.at(rows[at]), host.startNs.at(step) + 1);
      row = enqueued > 0 ? rows[enqueued - 1] : -1;
    }
    if (row >= 0 && (waits.at(row) < 0 || host.endNs.at(step) < host.endNs.at(waits.at(row)))) waits.set(row, step);
  }
  return waits;
}

/** Of the timed commands among one queue's `rows`. */
function delaysOf({ commands, times, host, timingCosts }: ProcessModel, rows: Uint32Array, waits: Column): Delays {
  const samples: Record<keyof Delays, number[]> = { latencyNs: [], gapNs: [], wakeNs: [] };
  const note = (name: keyof Delays, ns: number): void => {
    if (!Number.isNaN(ns) && samples[name].length < MOST_SAMPLES) samples[name].push(Math.max(0, ns));
  };
  // When the command before ended, or failing that was seen to; NaN if neither is known.
  let [beforeNs, isBeforeTimed] = [0, false];
  for (const row of rows) {
    const enqueueNs = commands.callStartNs.at(row);
    const startNs = times.startNs.at(row);
    const endNs = times.endNs.at(row);
    const wait = waits.at(row);
    if (times.isPlaced(row) && commands.operation(row).isWork && commands.waitCount.at(row) === 0) {
      if (beforeNs <= enqueueNs)
        note("latencyNs", startNs - enqueueNs - timingCosts.enqueueNs(commands.operation(row)));
      else if (isBeforeTimed && beforeNs > enqueueNs + commands.callNs.at(row)) note("gapNs", startNs - beforeNs);
      if (wait >= 0 && endNs > host.startNs.at(wait)) note("wakeNs", host.endNs.at(wait) - endNs);
    }
    isBeforeTimed = times.isPlaced(row);
    beforeNs = isBeforeTimed ? endNs : wait >= 0 ? host.endNs.at(wait) : Number.NaN;
  }
  const usual = (name: keyof Delays): number => (samples[name].length > 0 ? median(samples[name]) : USUAL_DELAYS[name]);
  return { latencyNs: usual("latencyNs"), gapNs: usual("gapNs"), wakeNs: usual("wakeNs") };
}

class Inferrer implements Inference {
  readonly process: ProcessModel;
  unexplainedNs = 0;
  private readonly places = { startNs: new Column(Number.NaN), endNs: new Column(Number.NaN) };

  constructor(private readonly measured: ProcessModel) {
    const { commands, times, lifetimeNs } = measured;
    this.process = { ...measured, times: Object.assign(Object.create(times) as CommandTimes, this.places) };
    const rows = commands.rowsInOrder();
    const byQueue = groupRows(rows, (row) => commands.operation(row).queue);
    const waits = findWaits(measured, byQueue);
    const stretches = new Map<number, Stretch>();
    for (const row of rows) {
      const operation = commands.operation(row);
      if (times.isPlaced(row)) {
        this.places.startNs.set(row, times.startNs.at(row));
        this.places.endNs.set(row, times.endNs.at(row));
      }
      if (operation.has(CommandFlag.outOfOrder) || operation.isTimedByCall) continue;
      const newStretch = () =>
        new Stretch(delaysOf(measured, byQueue.get(operation.queue) ?? new Uint32Array(), waits), this.places);
      const stretch = stretches.get(operation.queue) ?? entryOf(stretches, operation.queue, newStretch);
      this.pass(row, stretch);
      if (waits.at(row) >= 0 && stretch.rows.length > 0) this.closeAtWait(stretch, row, waits.at(row));
    }
    for (const stretch of stretches.values())
      this.close(stretch, { timeNs: lifetimeNs, afterNs: 0, isTight: false }, lifetimeNs);
  }

  private pass(row: number, stretch: Stretch): void {
    const { commands, times, sampling } = this.measured;
    const { latencyNs, gapNs } = stretch.delays;
    const operation = commands.operation(row);
    if (times.isPlaced(row) && operation.isWork) {
      const startNs = times.startNs.at(row);
      const usualNs = 2 * (latencyNs + this.measured.timingCosts.enqueueNs(operation));
      const isTight = startNs - this.readyNs(row) > usualNs + HELD_UP_NS;
      this.close(stretch, { timeNs: startNs, afterNs: gapNs, isTight }, commands.seenNs.at(row));
      stretch.fromNs = times.endNs.at(row);
      return;
    }
    const expected = commands.untimed.at(row) === LossCode.unsampled && sampling?.expectationOf(row);
    const readyNs = this.readyNs(row);
    if (expected && readyNs >= 0) stretch.add(row, readyNs, expected);
    // What follows a marker or a barrier waits for what that waits for.
    else if (!operation.isWork && commands.waitCount.at(row) > 0 && readyNs > commands.callStartNs.at(row)) {
      this.close(stretch, { timeNs: this.measured.lifetimeNs, afterNs: 0, isTight: false }, commands.seenNs.at(row));
      stretch.fromNs = Math.max(stretch.fromNs, readyNs);
    }
  }

  /** When it was enqueued, and its wait list let it go. */
  private readyNs(row: number): number {
    const { commands, userEvents } = this.measured;
    let readyNs = commands.callStartNs.at(row);
    if (commands.waitCount.at(row) === 0) return readyNs;
    for (const id of commands.waitList(row)) {
      const other = commands.find(id);
      // Within its own queue, the order already says so.
      if (other >= 0 && commands.operation(other).queue === commands.operation(row).queue) continue;
      readyNs = Math.max(readyNs, (other < 0 ? userEvents.get(id)?.timeNs : this.places.endNs.at(other)) || 0);
    }
    return readyNs;
  }

  private closeAtWait(stretch: Stretch, row: number, wait: number): void {
    const { host, commands } = this.measured;
    const [endNs, { wakeNs }] = [host.endNs.at(wait), stretch.delays];
    // A blocking write may return once its data is copied aside, long before the queue reaches it.
    const isWrite = commands.operation(row).direction === DirectionCode.hostToDevice;
    const isOwnCall = Math.abs(commands.callStartNs.at(row) - host.startNs.at(wait)) <= 1;
    const firstNs = this.places.startNs.at(stretch.rows[0]);
    const expectedNs = this.places.endNs.at(stretch.rows[stretch.rows.length - 1]) - firstNs;
    if (isWrite && isOwnCall && stretch.rows.length > 1 && endNs - firstNs < expectedNs / 2) return;
    const isTight = host.durationNs(wait) > 2 * wakeNs + HELD_UP_NS;
    this.close(stretch, { timeNs: endNs, afterNs: wakeNs, isTight }, endNs);
  }

  private close(stretch: Stretch, bound: Bound, seenNs: number): void {
    for (const row of stretch.rows) this.measured.commands.seenNs.set(row, seenNs);
    const unexplainedNs = stretch.close(bound);
    if (unexplainedNs >= LEAST_UNEXPLAINED_NS) this.unexplainedNs += unexplainedNs;
  }
}

const known = new WeakMap<ProcessModel, Inference>();

export function inferPlaces(process: ProcessModel): Inference {
  if (!process.coverage.untimed.has(LossCode.unsampled)) return { process, unexplainedNs: 0 };
  const inference = known.get(process) ?? new Inferrer(process);
  known.set(process, inference).set(inference.process, inference);
  return inference;
}

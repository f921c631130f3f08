// Numbers one process's commands in the order of their enqueues, and stores what their slices do not tell.

import { isSorted, rowsWhere } from "../../math/rows.js";
import { shownRows, stageStartNs } from "../../model/commands/details.js";
import { type CommandTimes, Outcome, STAMPS } from "../../model/commands/table.js";
import type { ProcessModel } from "../../model/process.js";
import { CommandFlag, movesItsBytes, StageCode } from "../../model/vocabulary.js";
import type { Extent } from "../engine/contents.js";
import { BLOCK_COMMANDS, NumberWriter, STAMP_STATE_RADIX } from "../engine/layout.js";
import type { Span } from "../engine/open-index.js";
import type { StoreWriter } from "./store-writer.js";

/** A command can have a duration and yet no place on the host's clock. */
export const isPlaced = (times: CommandTimes, row: number): boolean =>
  times.outcome[row] === Outcome.timed && times.endNs[row] >= times.startNs[row];

/** The rows whose enqueue or run overlaps the window. One with neither, which takes damage, has no place. */
export function rowsInWindow(model: ProcessModel, originNs: number, { fromNs, toNs }: Span): Uint32Array {
  const { commands, times } = model;
  const overlaps = (startNs: number, endNs: number) =>
    Math.round(originNs + endNs) >= fromNs && Math.round(originNs + startNs) <= toNs;
  return rowsWhere(shownRows(model), (row) =>
    isPlaced(times, row) && overlaps(times.startNs[row], times.endNs[row])
      ? true
      : overlaps(commands.callStartNs[row], commands.callStartNs[row]),
  );
}

export class CommandRows {
  readonly rows: Uint32Array;
  /** By the model's row: its number, from 1, or 0 where it is left out; and where its slice is. */
  readonly numbers: Uint32Array;
  readonly lanes: Uint32Array;
  readonly ordinals: Uint32Array;

  constructor(
    private readonly model: ProcessModel,
    private readonly originNs: number,
    window: Span,
  ) {
    const { length, callStartNs } = model.commands;
    const rows = rowsInWindow(model, originNs, window);
    const enqueueNs = (row: number) => callStartNs[row] || 0;
    const inOrder = isSorted(rows.length, (position) => enqueueNs(rows[position]));
    this.rows = inOrder ? rows : rows.toSorted((a, b) => enqueueNs(a) - enqueueNs(b));
    this.numbers = new Uint32Array(length);
    this.lanes = new Uint32Array(length);
    this.ordinals = new Uint32Array(length);
    for (let position = 0; position < rows.length; position++) this.numbers[this.rows[position]] = position + 1;
  }

  /** Call it once every command has its slice. Returns the directory of the blocks. */
  write(store: StoreWriter): Extent {
    const { commands } = this.model;
    const { firstFollower, followers } = this.findFollowers();
    const numbers = new NumberWriter();
    const directory: number[] = [];
    for (let first = 0; first < this.rows.length; first += BLOCK_COMMANDS) {
      for (let position = first; position < Math.min(first + BLOCK_COMMANDS, this.rows.length); position++) {
        const row = this.rows[position];
        const { shown, others } = this.waitsOf(row);
        this.putFields(numbers, row, others);
        numbers.put(shown.length);
        for (const number of shown) numbers.put(number);
        numbers.put(firstFollower[position + 2] - firstFollower[position + 1]);
        for (let at = firstFollower[position + 1]; at < firstFollower[position + 2]; at++) numbers.put(followers[at]);
      }
      const bytes = numbers.take();
      const enqueueNs = Math.round(this.originNs + commands.callStartNs[this.rows[first]]) || 0;
      directory.push(store.append(bytes), bytes.length, enqueueNs);
    }
    return store.appendFloats([new Float64Array(directory)]);
  }

  /** In the order of `commandFields`. */
  private putFields(numbers: NumberWriter, row: number, otherWaits: number): void {
    const { model, originNs } = this;
    const { commands, times } = model;
    let stampStates = 0;
    for (let stamp = STAMPS - 1; stamp >= 0; stamp--) {
      stampStates = stampStates * STAMP_STATE_RADIX + times.stampState(row, stamp);
    }
    numbers.putKnown(this.lanes[row]);
    numbers.putKnown(this.ordinals[row]);
    numbers.putKnown(commands.tid[row]);
    numbers.putKnown(originNs + commands.callStartNs[row]);
    numbers.putKnown(originNs + stageStartNs(model, row, "untilStart"));
    numbers.putKnown(originNs + stageStartNs(model, row, "submitted"));
    numbers.putKnown(times.stageNs(row, StageCode.queued));
    numbers.putKnown(times.stageNs(row, StageCode.submitted));
    numbers.putKnown(times.stageNs(row, StageCode.untilStart));
    numbers.putKnown(times.stageNs(row, StageCode.children));
    numbers.putKnown(stampStates);
    numbers.putKnown(commands.shape[row]);
    numbers.putKnown(commands.stack[row]);
    numbers.putKnown(Number(movesItsBytes(commands.functionId[row])));
    numbers.putKnown(otherWaits);
  }

  /** The numbers of the commands in its wait list, and how many other events that has. */
  private waitsOf(row: number): { shown: number[]; others: number } {
    const { commands } = this.model;
    if (commands.waitCount[row] === 0) return noWaits;
    const ids = [...commands.waitList(row)].slice(commands.flags[row] & CommandFlag.afterMarker ? 1 : 0);
    const shown = ids.map((id) => (id ? this.numbers[commands.find(id)] : 0)).filter(Boolean);
    return { shown, others: ids.length - shown.length };
  }

  /** Those that wait for command N are `followers` from `firstFollower[N]` to before `firstFollower[N + 1]`. */
  private findFollowers() {
    const firstFollower = new Uint32Array(this.rows.length + 2);
    for (const row of this.rows) for (const number of this.waitsOf(row).shown) firstFollower[number]++;
    for (let number = 1; number < firstFollower.length; number++) firstFollower[number] += firstFollower[number - 1];
    const followers = new Uint32Array(firstFollower[this.rows.length + 1]);
    for (let position = this.rows.length - 1; position >= 0; position--) {
      for (const number of this.waitsOf(this.rows[position]).shown) followers[--firstFollower[number]] = position + 1;
    }
    return { firstFollower, followers };
  }
}

const noWaits = { shown: [], others: 0 };

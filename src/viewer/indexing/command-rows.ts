// Numbers one process's commands in the order of their enqueues, and stores what their slices do not tell.

import { Column } from "../../math/column.js";
import { rowsBy, rowsWhere } from "../../math/rows.js";
import { stageStartNs } from "../../model/commands/details.js";
import type { ProcessModel } from "../../model/process.js";
import { movesItsBytes, STAMPS, StageCode } from "../../model/vocabulary.js";
import type { TimeWindow } from "../../read/selection.js";
import { overlaps } from "../../read/selection.js";
import type { Extent } from "../engine/contents.js";
import { BLOCK_COMMANDS, NumberWriter, STAMP_STATE_RADIX } from "../engine/layout.js";
import type { StoreWriter } from "./store-writer.js";

/** The rows whose enqueue or run overlaps the window. One with neither, which takes damage, has no place. */
export function rowsInWindow({ commands, times, rows, originNs }: ProcessModel, window: TimeWindow): Uint32Array {
  return rowsWhere(rows, (row) => {
    const enqueueNs = originNs + commands.callStartNs.at(row);
    return (
      overlaps(window, enqueueNs, enqueueNs) ||
      overlaps(window, originNs + times.startNs.at(row), originNs + times.endNs.at(row))
    );
  });
}

export class CommandRows {
  readonly rows: Uint32Array;
  /** By the model's row: its number, from 1, or 0 where it is left out; and where its slice is. */
  readonly numbers = new Column();
  readonly lanes = new Column();
  readonly ordinals = new Column();

  constructor(
    private readonly model: ProcessModel,
    window: TimeWindow,
  ) {
    this.rows = rowsBy(rowsInWindow(model, window), { at: (row) => model.commands.callStartNs.at(row) || 0 });
    for (let position = 0; position < this.rows.length; position++) this.numbers.set(this.rows[position], position + 1);
  }

  /** Call it once every command has its slice. Returns the directory of the blocks. */
  write(store: StoreWriter, bufferNumber: (row: number) => number): Extent {
    const { commands } = this.model;
    const { firstFollower, followers } = this.findFollowers();
    const numbers = new NumberWriter();
    const directory: number[] = [];
    for (let first = 0; first < this.rows.length; first += BLOCK_COMMANDS) {
      for (let position = first; position < Math.min(first + BLOCK_COMMANDS, this.rows.length); position++) {
        const row = this.rows[position];
        const { shown, others } = this.waitsOf(row);
        this.putFields(numbers, row, others);
        numbers.putKnown(bufferNumber(row));
        numbers.put(shown.length);
        for (const number of shown) numbers.put(number);
        numbers.put(firstFollower[position + 2] - firstFollower[position + 1]);
        for (let at = firstFollower[position + 1]; at < firstFollower[position + 2]; at++) numbers.put(followers[at]);
      }
      const bytes = numbers.take();
      const enqueueNs = Math.round(this.model.originNs + commands.callStartNs.at(this.rows[first])) || 0;
      directory.push(store.append(bytes), bytes.length, enqueueNs);
    }
    return store.appendFloats([new Float64Array(directory)]);
  }

  /** In the order of `commandFields`, but for the last. */
  private putFields(numbers: NumberWriter, row: number, otherWaits: number): void {
    const { model } = this;
    const { commands, times, originNs } = model;
    let stampStates = 0;
    for (let stamp = STAMPS - 1; stamp >= 0; stamp--) {
      stampStates = stampStates * STAMP_STATE_RADIX + times.stampState(row, stamp);
    }
    numbers.putKnown(this.lanes.at(row));
    numbers.putKnown(this.ordinals.at(row));
    numbers.putKnown(commands.operation(row).tid);
    numbers.putKnown(originNs + commands.callStartNs.at(row));
    numbers.putKnown(originNs + stageStartNs(model, row, "untilStart"));
    numbers.putKnown(originNs + stageStartNs(model, row, "submitted"));
    numbers.putKnown(times.stageNs(row, StageCode.queued));
    numbers.putKnown(times.stageNs(row, StageCode.submitted));
    numbers.putKnown(times.stageNs(row, StageCode.untilStart));
    numbers.putKnown(times.stageNs(row, StageCode.children));
    numbers.putKnown(stampStates);
    numbers.putKnown(commands.operation(row).shapeNumber);
    numbers.putKnown(commands.operation(row).stack);
    numbers.putKnown(Number(movesItsBytes(commands.operation(row).functionId)));
    numbers.putKnown(otherWaits);
  }

  /** The numbers of the commands in its wait list, and how many other events that has. */
  private waitsOf(row: number): { shown: number[]; others: number } {
    const { commands } = this.model;
    if (commands.waitCount.at(row) === 0) return noWaits;
    const ids = [...commands.programsWaitList(row)];
    const shown = ids.map((id) => commands.find(id)).flatMap((other) => (other >= 0 && this.numbers.at(other)) || []);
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

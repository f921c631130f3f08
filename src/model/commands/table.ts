import type { StoredCommand, StoredOutcome } from "../../format/command-records.js";
import { STAMPS } from "../../format/command-records.js";
import type { LatestCall } from "../../format/decoder.js";
import { CommandFlag, DirectionCode, Stamp } from "../../format/generated/layout.js";
import { TWO_TO_32 } from "../../format/words.js";
import { Column } from "../../math/column.js";
import { firstRows, rowsBy } from "../../math/rows.js";
import type { Operation } from "./operation.js";
import { LOST_OPERATION, OperationTable } from "./operation.js";

const NO_WAITS = new Uint32Array();

/** One process's commands, as stored. Host times are nanoseconds from the process's origin. */
export class CommandTable {
  length = 0;
  readonly operations = new OperationTable();
  readonly id = new Column();
  private readonly operationIndex = new Column(LOST_OPERATION);
  readonly bytes = new Column();
  /** The ids of the allocations that it reads and writes; 0 for none. */
  readonly source = new Column();
  readonly target = new Column();
  /** The number of its call among the file's; 0 where damage has taken that. */
  readonly call = new Column();
  /** The call that enqueued it. NaN where damage has taken the call. */
  readonly callStartNs = new Column(Number.NaN);
  readonly callNs = new Column(Number.NaN);

  /** A time by which the command had finished; NaN if it was not seen to. */
  readonly seenNs = new Column(Number.NaN);
  /** A LossCode where it is known why the command has no times. */
  readonly untimed = new Column();
  readonly status = new Column();
  /** One bit for each Stamp that the driver would not give. */
  readonly refused = new Column();
  /** The halves of the raw START. For each other Stamp, the signed halves of its distance from START. */
  private readonly lowWords = Array.from({ length: STAMPS }, () => new Column());
  private readonly highWords = Array.from({ length: STAMPS }, () => new Column());
  private hasFarStamps = false;

  /** Level Zero only: when it was appended, and when the wait that returned at `seenNs` began. */
  readonly appendNs = new Column();
  readonly awaitedNs = new Column();
  private readonly contextWords = Array.from({ length: 4 }, () => new Column());

  readonly waitCount = new Column();
  private readonly firstWait = new Column();
  private readonly waits = new Column();
  private waitsUsed = 0;
  private readonly rowsById = new Column(-1);
  private inOrder: Uint32Array | undefined;

  /** -1 where no command has the id. */
  find(id: number): number {
    return this.rowsById.at(id);
  }

  operation(row: number): Operation {
    return this.operations.all[this.operationIndex.at(row)];
  }

  /** A command and its outcome may come in either order, from different threads. */
  private rowFor(id: number): number {
    const found = this.rowsById.at(id);
    if (found >= 0) return found;
    this.id.set(this.length, id);
    this.rowsById.set(id, this.length);
    return this.length++;
  }

  addCommand(command: StoredCommand, call: LatestCall): void {
    const row = this.rowFor(command.id);
    const { waits } = command;
    this.operationIndex.set(row, this.operations.operationFor(command, call.tid, call.stack).index);
    this.call.set(row, call.number);
    this.callStartNs.set(row, call.startNs);
    this.callNs.set(row, call.endNs - call.startNs);
    if (command.untimed) this.untimed.set(row, command.untimed);
    if (command.bytes) this.bytes.set(row, command.bytes);
    if (command.source) this.source.set(row, command.source);
    if (command.target) this.target.set(row, command.target);
    if (waits.length === 0) return;
    this.firstWait.set(row, this.waitsUsed);
    this.waitCount.set(row, waits.length);
    for (let at = 0; at < waits.length; at++) this.waits.set(this.waitsUsed++, waits[at]);
  }

  /** The allocation that a transfer is about: its end on the device, or of two its target. 0 for none. */
  bufferOf(row: number): number {
    const { direction } = this.operation(row);
    if (direction === DirectionCode.deviceToHost) return this.source.at(row);
    return this.target.at(row) || (direction === DirectionCode.hostToDevice ? 0 : this.source.at(row));
  }

  setStack(id: number, stack: number): void {
    const row = this.find(id);
    const operation = row < 0 ? undefined : this.operation(row);
    if (operation?.index)
      this.operationIndex.set(row, this.operations.operationFor(operation, operation.tid, stack).index);
  }

  addOutcome(outcome: StoredOutcome): void {
    const row = this.rowFor(outcome.id);
    const { stamps } = outcome;
    this.seenNs.set(row, outcome.seenNs);
    if (outcome.status) this.status.set(row, outcome.status);
    if (outcome.refused) this.refused.set(row, outcome.refused);
    if (outcome.untimed && !this.untimed.at(row)) this.untimed.set(row, outcome.untimed);
    const startLow = stamps[Stamp.start * 2];
    const startHigh = stamps[Stamp.start * 2 + 1];
    for (let stamp = 0; stamp < STAMPS; stamp++) {
      const distance = stamps[stamp * 2] - startLow;
      const low = stamp === Stamp.start ? startLow : distance | 0;
      const high = stamp === Stamp.start ? startHigh : stamps[stamp * 2 + 1] - startHigh + (distance - low) / TWO_TO_32;
      this.lowWords[stamp].set(row, low);
      if (high === 0) continue;
      this.highWords[stamp].set(row, high);
      if (stamp !== Stamp.start) this.hasFarStamps = true;
    }
    if (!outcome.isLevelZero) return;
    this.appendNs.set(row, outcome.appendedNs);
    this.awaitedNs.set(row, outcome.awaitedNs);
    for (const [word, column] of this.contextWords.entries()) column.set(row, outcome.contextStamps[word]);
  }

  /** Ids of commands and user events; 0 for an event that the capture did not know. */
  waitList(row: number): Uint32Array {
    const first = this.firstWait.at(row);
    const length = this.waitCount.at(row);
    const list = length ? new Uint32Array(length) : NO_WAITS;
    for (let at = 0; at < length; at++) list[at] = this.waits.at(first + at);
    return list;
  }

  /** The same without the marker that queuescope puts before a replay. */
  programsWaitList(row: number): Uint32Array {
    return this.waitList(row).subarray(this.operation(row).has(CommandFlag.afterMarker) ? 1 : 0);
  }

  startHighWord(row: number): number {
    return this.highWords[Stamp.start].at(row);
  }

  /** The raw START, counted from a stamp whose high word is given and whose low word is 0. */
  startSince(row: number, highWord: number): number {
    return (this.startHighWord(row) - highWord) * TWO_TO_32 + this.lowWords[Stamp.start].at(row);
  }

  /** A stamp less the command's START. This is exact, although the stamps themselves may pass 2^53. */
  sinceStart(row: number, stamp: number): number {
    if (stamp === Stamp.start) return 0;
    const low = this.lowWords[stamp].at(row);
    return this.hasFarStamps ? this.highWords[stamp].at(row) * TWO_TO_32 + low : low;
  }

  rawStamp(row: number, stamp: number): bigint {
    const whole = (of: number): bigint =>
      (BigInt(this.highWords[of].at(row)) << 32n) + BigInt(this.lowWords[of].at(row));
    return whole(Stamp.start) + (stamp === Stamp.start ? 0n : whole(stamp));
  }

  /** Ticks that count only while the command's context runs, and so have no place on a timeline. */
  contextPair(row: number): { startTicks: bigint; endTicks: bigint } {
    const words = Uint32Array.from(this.contextWords, (column) => column.at(row));
    const [startTicks, endTicks] = new BigUint64Array(words.buffer);
    return { startTicks, endTicks };
  }

  /** Rows in the order of their enqueues, over all threads. Call it once all have been added. */
  rowsInOrder(): Uint32Array {
    this.inOrder ??= rowsBy(firstRows(this.length), this.id);
    return this.inOrder;
  }
}

import { StageCode, Stamp } from "../../format/generated/layout.js";
import { TWO_TO_32 } from "../../format/words.js";
import { firstRows, rowsBy } from "../../math/rows.js";
import { growColumns, grown } from "../columns.js";

export const STAMPS = Object.keys(Stamp).length;
export const STAGES = Object.keys(StageCode).length;

/** `absent`: only the command's outcome survives in a damaged trace. `untimed` has its reason in the column of that name. */
export const Outcome = { absent: 0, unfinished: 1, failed: 2, untimed: 3, timed: 4 } as const;

/** All but the first two are left out of every total. */
export const StampState = { measured: 0, derived: 1, missing: 2, constant: 3, unordered: 4, impossible: 5 } as const;

/** Where a replay's span begins. */
export const SpanSource = { event: 0, marker: 1, dependencies: 2, unrolled: 3 } as const;

export interface WorkShape {
  global: number[];
  local: number[] | null;
}

const FIRST_CAPACITY = 64;

/** One process's commands, as stored. Host times are nanoseconds from the process's origin. */
export class CommandTable {
  length = 0;
  id = new Uint32Array(FIRST_CAPACITY);
  /** Whether the command's own record, and that of its outcome, have been read. */
  isDescribed = new Uint8Array(FIRST_CAPACITY);
  hasOutcome = new Uint8Array(FIRST_CAPACITY);

  /** The call that enqueued it. Its times are NaN where damage has taken the call. */
  tid = new Uint32Array(FIRST_CAPACITY);
  callStartNs = new Float64Array(FIRST_CAPACITY);
  callEndNs = new Float64Array(FIRST_CAPACITY);
  /** That call's stack or, in a Level Zero list, the stack of the call that appended it; 0 for none. */
  stack = new Uint32Array(FIRST_CAPACITY);

  queue = new Uint32Array(FIRST_CAPACITY);
  device = new Uint16Array(FIRST_CAPACITY);
  functionId = new Uint16Array(FIRST_CAPACITY);
  /** A kernel's name id, or a command buffer's number. */
  name = new Uint32Array(FIRST_CAPACITY);
  /** A set of CommandFlag. */
  flags = new Uint16Array(FIRST_CAPACITY);
  direction = new Uint8Array(FIRST_CAPACITY);
  bytes = new Float64Array(FIRST_CAPACITY);
  /** Index into `shapes`. */
  shape = new Uint32Array(FIRST_CAPACITY);
  /** Its wait list's place in `waits`. */
  firstWait = new Uint32Array(FIRST_CAPACITY);
  waitCount = new Uint16Array(FIRST_CAPACITY);

  /** A LossCode where the capture knows why the command has no times. */
  untimed = new Uint8Array(FIRST_CAPACITY);
  status = new Int32Array(FIRST_CAPACITY);
  /** A time by which the command had finished. */
  seenNs = new Float64Array(FIRST_CAPACITY);
  /** One bit for each Stamp that the driver would not give. */
  refused = new Uint8Array(FIRST_CAPACITY);
  /** The raw stamps, as low and high halves. */
  stamps = new Uint32Array(FIRST_CAPACITY * STAMPS * 2);

  /** Level Zero only: when it was appended, and when the wait that returned at `seenNs` began. */
  appendNs = new Float64Array(FIRST_CAPACITY);
  awaitedNs = new Float64Array(FIRST_CAPACITY);
  /** Level Zero only: the raw context pair, as halves. The global pair is in `stamps`, as START and END. */
  contextStamps = new Uint32Array(FIRST_CAPACITY * 4);

  readonly shapes: (WorkShape | null)[] = [null];
  /** Ids of commands and user events; 0 for an event that the capture did not know. */
  waits = new Uint32Array(FIRST_CAPACITY);
  private waitsUsed = 0;
  /** Open addressing from id to row + 1. */
  private index = new Uint32Array(FIRST_CAPACITY * 2);

  /** -1 where no command has the id. */
  find(id: number): number {
    return this.index[this.slotOf(id)] - 1;
  }

  /** A command and its outcome may come in either order, from different threads. */
  rowFor(id: number): number {
    const found = this.find(id);
    if (found >= 0) return found;
    if (this.length === this.id.length) growColumns(this, this.length, ["waits", "index"]);
    if (this.length * 2 === this.index.length) this.growIndex();
    this.id[this.length] = id;
    this.index[this.slotOf(id)] = ++this.length;
    return this.length - 1;
  }

  setWaits(row: number, ids: Uint32Array): void {
    const needed = this.waitsUsed + ids.length;
    if (needed > this.waits.length) this.waits = grown(this.waits, needed * 2);
    this.waits.set(ids, this.waitsUsed);
    this.firstWait[row] = this.waitsUsed;
    this.waitCount[row] = ids.length;
    this.waitsUsed = needed;
  }

  waitList(row: number): Uint32Array {
    return this.waits.subarray(this.firstWait[row], this.firstWait[row] + this.waitCount[row]);
  }

  stampLow(row: number, stamp: number): number {
    return this.stamps[(row * STAMPS + stamp) * 2];
  }

  stampHigh(row: number, stamp: number): number {
    return this.stamps[(row * STAMPS + stamp) * 2 + 1];
  }

  rawStamp(row: number, stamp: number): bigint {
    return (BigInt(this.stampHigh(row, stamp)) << 32n) | BigInt(this.stampLow(row, stamp));
  }

  /** Ticks that count only while the command's context runs, and so have no place on a timeline. */
  contextPair(row: number): { startTicks: bigint; endTicks: bigint } {
    const [startTicks, endTicks] = new BigUint64Array(this.contextStamps.buffer, row * 16, 2);
    return { startTicks, endTicks };
  }

  /** Exact, although the stamps themselves may pass 2^53. */
  between(fromRow: number, from: number, toRow: number, to: number): number {
    const high = this.stampHigh(toRow, to) - this.stampHigh(fromRow, from);
    return high * TWO_TO_32 + (this.stampLow(toRow, to) - this.stampLow(fromRow, from));
  }

  /** Rows in the order of their enqueues, over all threads. */
  rowsInOrder(): Uint32Array {
    return rowsBy(firstRows(this.length), this.id);
  }

  private slotOf(id: number): number {
    const mask = this.index.length - 1;
    // Runs of ids stay together, which is kind to the cache, and the runs are scattered.
    let slot = ((Math.imul(id >>> 3, 0x9e3779b1) >>> Math.clz32(mask)) + id) & mask;
    while (this.index[slot] !== 0 && this.id[this.index[slot] - 1] !== id) slot = (slot + 1) & mask;
    return slot;
  }

  private growIndex(): void {
    this.index = new Uint32Array(this.index.length * 2);
    for (let row = 0; row < this.length; row++) this.index[this.slotOf(this.id[row])] = row + 1;
  }
}

/** The stamps at the two ends of each StageCode. */
export const stageEnds: readonly (readonly [from: number, to: number])[] = [
  [Stamp.queued, Stamp.submit],
  [Stamp.submit, Stamp.start],
  [Stamp.start, Stamp.end],
  [Stamp.end, Stamp.complete],
  [Stamp.queued, Stamp.start],
];

const FROM_STAMPS = 1 << STAGES;
const stageStarts = Uint8Array.from(stageEnds, ([from]) => from);
const stageStops = Uint8Array.from(stageEnds, ([, to]) => to);

/** What can be believed of each command's times. Rows are those of the CommandTable. */
export class CommandTimes {
  readonly outcome: Uint8Array;
  /** A StampState for each Stamp. */
  readonly stampStates: Uint8Array;
  /** A bit for each StageCode whose length is in `storedStagesNs`, and FROM_STAMPS. Most lengths need no storing. */
  private readonly stageSources: Uint8Array;
  private readonly storedStagesNs: Float64Array;
  /** On the host's clock, from the process's origin; NaN unless timed. */
  readonly startNs: Float64Array;
  readonly endNs: Float64Array;
  readonly isDoubtful: Uint8Array;
  /** A SpanSource, for replays. */
  readonly spanSource: Uint8Array;

  constructor(private readonly table: CommandTable) {
    const rows = table.length;
    this.outcome = new Uint8Array(rows);
    this.stampStates = new Uint8Array(rows * STAMPS).fill(StampState.missing);
    this.stageSources = new Uint8Array(rows);
    this.storedStagesNs = new Float64Array(rows * STAGES);
    this.startNs = new Float64Array(rows).fill(Number.NaN);
    this.endNs = new Float64Array(rows).fill(Number.NaN);
    this.isDoubtful = new Uint8Array(rows);
    this.spanSource = new Uint8Array(rows);
  }

  stampState(row: number, stamp: number): number {
    return this.stampStates[row * STAMPS + stamp];
  }

  canUse(row: number, stamp: number): boolean {
    return this.stampState(row, stamp) <= StampState.derived;
  }

  setStampState(row: number, stamp: number, state: number): void {
    this.stampStates[row * STAMPS + stamp] = state;
  }

  /** The length of a StageCode on the device's own clock; NaN where it is not known. */
  stageNs(row: number, stage: number): number {
    const sources = this.stageSources[row];
    if (sources & (1 << stage)) return this.storedStagesNs[row * STAGES + stage];
    const from = stageStarts[stage];
    const to = stageStops[stage];
    if (!(sources & FROM_STAMPS && this.canUse(row, from) && this.canUse(row, to))) return Number.NaN;
    // A derived COMPLETE is END.
    return to === Stamp.complete && this.stampState(row, to) === StampState.derived
      ? 0
      : this.table.between(row, from, row, to);
  }

  /** For stamps in nanoseconds, once they have been judged. */
  takeStagesFromStamps(row: number): void {
    this.stageSources[row] |= FROM_STAMPS;
  }

  setStageNs(row: number, stage: number, ns: number): void {
    this.stageSources[row] |= 1 << stage;
    this.storedStagesNs[row * STAGES + stage] = ns;
  }
}

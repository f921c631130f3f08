import { StageCode, Stamp } from "../../format/generated/layout.js";
import { sum } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import type { CommandTable } from "./table.js";
export const STAGES = Object.keys(StageCode).length;

/** `untimed` has its reason in the CommandTable's column of that name. */
export const Outcome = { timed: 0, unfinished: 1, failed: 2, untimed: 3 } as const;

/** All but the first two are left out of every total. */
export const StampState = { measured: 0, derived: 1, missing: 2, constant: 3, unordered: 4, impossible: 5 } as const;

/** Where a replay's span begins. */
export const SpanSource = { event: 0, marker: 1, dependencies: 2, unrolled: 3 } as const;

/** The stamps at the two ends of each StageCode. */
export const stageEnds: readonly (readonly [from: number, to: number])[] = [
  [Stamp.queued, Stamp.submit],
  [Stamp.submit, Stamp.start],
  [Stamp.start, Stamp.end],
  [Stamp.end, Stamp.complete],
  [Stamp.queued, Stamp.start],
];

const STATE_BITS = 3;
const STATE_MASK = (1 << STATE_BITS) - 1;
export const ALL_MEASURED = 0;
export const ALL_BUT_COMPLETE_MEASURED = StampState.derived << (Stamp.complete * STATE_BITS);
const ALL_DERIVED = sum(Object.values(Stamp), (stamp) => StampState.derived << (stamp * STATE_BITS));
const ALL_REFUSED = sum(Object.values(Stamp), (stamp) => 1 << stamp);
const ALL_MISSING = sum(Object.values(Stamp), (stamp) => StampState.missing << (stamp * STATE_BITS));

/** What can be believed of each command's times. Rows are those of the CommandTable. */
export class CommandTimes {
  readonly outcome = new Column(Outcome.timed);
  /** A StampState for each Stamp, packed. */
  readonly stampStates = new Column(ALL_MISSING);
  /** On the host's clock, from the process's origin; NaN unless it is timed and could be placed. */
  readonly startNs = new Column(Number.NaN);
  /** When its children had ended too. */
  readonly endNs = new Column(Number.NaN);
  readonly isDoubtful = new Column();
  readonly spanSource = new Column(SpanSource.event);
  /** A bit for each StageCode whose length is in `storedStagesNs`. Other lengths are distances between stamps. */
  readonly storedStages = new Column();
  private readonly storedStagesNs = stageEnds.map(() => new Column(Number.NaN));

  constructor(private readonly table: CommandTable) {}

  isTimed(row: number): boolean {
    return this.outcome.at(row) === Outcome.timed;
  }

  /** A command can have a duration and yet no place on the host's clock. */
  isPlaced(row: number): boolean {
    return this.startNs.at(row) >= 0;
  }

  stampState(row: number, stamp: number): number {
    return (this.stampStates.at(row) >> (stamp * STATE_BITS)) & STATE_MASK;
  }

  canUse(row: number, stamp: number): boolean {
    return this.stampState(row, stamp) <= StampState.derived;
  }

  setStampState(row: number, stamp: number, state: number): void {
    const shift = stamp * STATE_BITS;
    this.stampStates.set(row, (this.stampStates.at(row) & ~(STATE_MASK << shift)) | (state << shift));
  }

  /** The length of a StageCode on the device's own clock; NaN where it is not known. */
  stageNs(row: number, stage: number): number {
    if (this.storedStages.at(row) & (1 << stage)) return this.storedStagesNs[stage].at(row);
    const from = stageEnds[stage][0];
    const to = stageEnds[stage][1];
    if (this.stampStates.at(row) !== ALL_MEASURED) {
      if (!(this.isTimed(row) && this.canUse(row, from) && this.canUse(row, to))) return Number.NaN;
      // A derived COMPLETE is END.
      if (to === Stamp.complete && this.stampState(row, to) === StampState.derived) return 0;
    }
    return this.table.sinceStart(row, to) - this.table.sinceStart(row, from);
  }

  /** START to END. */
  durationNs(row: number): number {
    return this.stageNs(row, StageCode.running);
  }

  /** END to COMPLETE: the kernels that it enqueued on the device. 0 where it is not known. */
  childrenNs(row: number): number {
    return this.stageNs(row, StageCode.children) || 0;
  }

  /** The device's time for it and its children, which is what every sum takes. */
  workNs(row: number): number {
    return this.durationNs(row) + this.childrenNs(row);
  }

  /** For a command that is done within the call that makes it. */
  timeByCall(row: number): void {
    const [startNs, callNs] = [this.table.callStartNs.at(row), this.table.callNs.at(row)];
    this.table.seenNs.set(row, startNs + callNs);
    this.table.refused.set(row, ALL_REFUSED);
    this.stampStates.set(row, ALL_DERIVED);
    this.startNs.set(row, startNs);
    this.endNs.set(row, startNs + callNs);
    for (let stage = 0; stage < STAGES; stage++)
      this.setStageNs(row, stage, stage === StageCode.running ? callNs : Number.NaN);
  }

  setStageNs(row: number, stage: number, ns: number): void {
    this.storedStages.set(row, this.storedStages.at(row) | (1 << stage));
    this.storedStagesNs[stage].set(row, ns);
  }
}

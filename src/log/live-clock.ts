// Which durations --follow may show. A finished trace is judged as a whole; these tests are stricter than that
// judgement and need only the past, so what passes them stands.
import { CommandFlag } from "../format/generated/layout.js";
import { levelZeroDurationNs } from "../model/clocks/level-zero-time.js";

/** The device's clock showed `ticks` at some host time between the other two. */
export interface ClockReading {
  ticks: bigint;
  fromNs: number;
  toNs: number;
}

/** The stamps are raw, and 0 for none. */
export interface SeenOutcome {
  seenNs: number;
  status: number;
  untimed: number;
  queued: bigint;
  start: bigint;
  end: bigint;
}

export interface Timer {
  hz: bigint;
  validBits: number;
}

export const NANOSECONDS: Timer = { hz: 1_000_000_000n, validBits: 64 };

const SLACK_NS = 50_000;
const SLACK_RATIO = 50e-6;
/** Two readings show that the clock has its stated rate if they are this many times further apart than in doubt. */
const TELLING = 8;

export class LiveClock {
  private hasTrueRate = false;
  private first: ClockReading | undefined;
  private latest: ClockReading | undefined;
  private sample: ClockReading | undefined;
  private readonly periodNs: number;

  /** `anchors` are readings of the host's clocks, which an OpenCL device may share. */
  constructor(
    private readonly timer: Timer,
    private readonly isOpencl: boolean,
    private readonly anchors: ClockReading[],
  ) {
    this.periodNs = (2 ** timer.validBits / Number(timer.hz)) * 1e9;
  }

  addTimerSample(sample: ClockReading): void {
    if (!this.sample) this.anchors.push(sample);
    else if (!this.isOpencl) this.hasTrueRate ||= this.proves(this.sample, sample);
    this.sample = sample;
  }

  /** Learns from a command as soon as it is read. The result gives its duration when its line is due, or null. */
  add(command: { flags: number; callStartNs: number; callEndNs: number }, outcome: SeenOutcome): () => number | null {
    const { callStartNs, callEndNs } = command;
    const { queued, start, end, seenNs } = outcome;
    const lengthNs = Number(levelZeroDurationNs({ ...this.timer, startTicks: start, endTicks: end }));
    const windowNs = seenNs - callStartNs;
    // A replay is measured from other commands, and in a longer window the timer may have wrapped.
    const isPlain = !(command.flags & (CommandFlag.replay | CommandFlag.hidden)) && windowNs < this.periodNs / 2;
    if (!isPlain || !(lengthNs > 0 && lengthNs <= windowNs) || start === 0n) return () => null;
    const started = { ticks: start, fromNs: callStartNs, toNs: seenNs - lengthNs };
    if (!this.isOpencl && this.sample && !this.agree(this.sample, started)) return () => null;

    const hasQueued = queued > 0n && queued <= start && Number(end - queued) <= windowNs + SLACK_NS;
    const reading = hasQueued ? { ticks: queued, fromNs: callStartNs, toNs: callEndNs } : started;
    // Stamps that never change would pass this, and only OpenCL's drivers give such.
    const fillsWindow = !this.isOpencl && (windowNs - lengthNs) * TELLING < windowNs;
    this.hasTrueRate ||=
      fillsWindow || [...this.anchors, this.first, this.latest].some((other) => other && this.proves(other, reading));
    this.first ??= reading;
    this.latest = reading;
    return () => (this.hasTrueRate ? lengthNs : null);
  }

  private agree(a: ClockReading, b: ClockReading): boolean {
    const ticks = BigInt.asIntN(this.timer.validBits, b.ticks - a.ticks);
    const apartNs = (Number(ticks) / Number(this.timer.hz)) * 1e9;
    const slackNs = SLACK_NS + Math.abs(b.fromNs - a.fromNs) * SLACK_RATIO;
    const [leastNs, mostNs] = [b.fromNs - a.toNs - slackNs, b.toNs - a.fromNs + slackNs];
    return apartNs + Math.ceil((leastNs - apartNs) / this.periodNs) * this.periodNs <= mostNs;
  }

  private proves(a: ClockReading, b: ClockReading): boolean {
    const doubtNs = a.toNs - a.fromNs + (b.toNs - b.fromNs) + 2 * SLACK_NS;
    return Math.min(Math.abs(b.fromNs - a.fromNs), this.periodNs) > doubtNs * TELLING && this.agree(a, b);
  }
}

// A command's five stamps: as the driver gave them and, where they can be believed, in the device's nanoseconds.

import type { ProcessModel } from "../process.js";
import { apiOfFunction, LossCode, StageCode } from "../vocabulary.js";
import { stampNames } from "./details.js";
import { Outcome } from "./times.js";

const [START, END] = [stampNames.indexOf("start"), stampNames.indexOf("end")];

/** Nanoseconds in OpenCL and ticks in Level Zero. Null where the driver was not asked, or would not say. */
export function rawStamp({ commands, times }: ProcessModel, row: number, stamp: number): bigint | null {
  const wereRead = times.outcome.at(row) === Outcome.timed || commands.untimed.at(row) === LossCode.badStamps;
  return wereRead && !(commands.refused.at(row) & (1 << stamp)) ? commands.rawStamp(row, stamp) : null;
}

const isLevelZero = ({ commands }: ProcessModel, row: number) =>
  apiOfFunction(commands.operation(row).functionId) === "level-zero";

export const contextTicks = (process: ProcessModel, row: number) =>
  isLevelZero(process, row) && rawStamp(process, row, START) !== null ? process.commands.contextPair(row) : null;

/** Give it every command of one process in turn, as it follows Level Zero's timers through their wraps. */
export class DeviceTimes {
  private readonly latest = new Map<number, { ticks: bigint; hostNs: number }>();

  constructor(private readonly process: ProcessModel) {}

  /** In the order of `stampNames`. They are the stage lengths laid around START, so their differences are those of the report. */
  of(row: number): (bigint | null)[] {
    const { commands, times } = this.process;
    const lengthNs = times.durationNs(row);
    const hasStamps = times.outcome.at(row) === Outcome.timed && !commands.operation(row).isTimedByCall;
    if (!hasStamps || times.isDoubtful.at(row) || Number.isNaN(lengthNs)) {
      return stampNames.map(() => null);
    }
    const runningNs = BigInt(lengthNs);
    // A replay's own START may be that of a marker after its work, but END is always the driver's.
    const startNs = isLevelZero(this.process, row)
      ? this.unwrappedStartNs(row)
      : commands.rawStamp(row, END) - runningNs;
    const from = (base: bigint, sign: number, stage: number) => {
      const ns = times.stageNs(row, stage);
      return Number.isNaN(ns) ? null : base + BigInt(sign * ns);
    };
    return [
      from(startNs, -1, StageCode.untilStart),
      from(startNs, -1, StageCode.submitted),
      startNs,
      startNs + runningNs,
      from(startNs + runningNs, 1, StageCode.children),
    ];
  }

  /** The command's place on the host's clock tells how often the timer has wrapped since the command before. */
  private unwrappedStartNs(row: number): bigint {
    const { commands, times, devices, clocks } = this.process;
    const device = commands.operation(row).device;
    const { hz, kernelBits } = devices.all.get(device) ?? { hz: 1n, kernelBits: 64 };
    const hostNs = times.startNs.at(row);
    let ticks = BigInt.asUintN(kernelBits, commands.rawStamp(row, START));
    const before = this.latest.get(device);
    if (before) {
      const ticksPerNs = (Number(hz) / 1e9) * (1 + (clocks.get(device)?.driftPpm ?? 0) / 1e6);
      const expected = before.ticks + BigInt(Math.round((hostNs - before.hostNs) * ticksPerNs) || 0);
      ticks = expected + BigInt.asIntN(kernelBits, ticks - expected);
    }
    this.latest.set(device, { ticks, hostNs });
    return (ticks * 1_000_000_000n) / hz;
  }
}

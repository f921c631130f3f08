// What the Level Zero probe reports of one device.
import type { HostBracket, HostTimes } from "../probe/protocol.js";

export interface Properties {
  hz: bigint;
  /** The same timer as the older structure gives it, cut to whole nanoseconds. */
  wholeNsPerTick: bigint;
  kernelValidBits: number;
  deviceValidBits: number;
}

export interface Ticks {
  startTicks: bigint;
  endTicks: bigint;
}

export interface Copy extends HostBracket {
  global: Ticks;
  context: Ticks;
}

/** One call of zeDeviceGetGlobalTimestamps. */
export interface TimerReading {
  hostNs: bigint;
  deviceTicks: bigint;
  before: HostTimes;
  after: HostTimes;
}

export interface LevelZeroSteps {
  setup: Properties;
  "order-copy": Copy[];
  durations: Copy[];
  "clock-rate": Copy[];
  "timer-calls": { first: TimerReading; copy: Copy; second: TimerReading }[];
}

/** Whether ticks can be turned into time at all. */
export const canCount = ({ hz, kernelValidBits, deviceValidBits }: Properties) =>
  hz > 0n && [kernelValidBits, deviceValidBits].every((bits) => bits >= 1 && bits <= 64);

// Level Zero's timer arithmetic. Stamps pass 2^53 and ticks × 10^9 passes 2^64, so all of it is in bigints.

const NS_PER_SECOND = 1_000_000_000n;

/**
 * A device's `timerResolution`, in the unit that it was asked for. Prefer `hz`, which
 * ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2 gives: the driver truncates `nsPerTick`, by 0.16% at 19.2 MHz.
 */
export type LevelZeroRate = { hz: bigint; nsPerTick?: undefined } | { nsPerTick: bigint; hz?: undefined };

/** Two raw stamps of one clock. `endTicks` is a time, not a length. Bits above `validBits` are ignored. */
export interface LevelZeroInterval {
  startTicks: bigint;
  endTicks: bigint;
  /** `kernelTimestampValidBits` for an event's stamps; `timestampValidBits` for written global timestamps. */
  validBits: number;
}

/** A raw stamp of global (never context) time, and what is needed to place it. */
export interface LevelZeroStamp {
  ticks: bigint;
  validBits: number;
  /** One answer of `zeDeviceGetGlobalTimestamps`, and the device's `timestampValidBits`. */
  sample: { hostNs: bigint; deviceTicks: bigint; validBits: number };
  /** The stamp's host time to within half a wrap, which tells how many wraps lie between. By default the sample's. */
  nearHostNs?: bigint;
}

function checked(name: string, value: unknown, least: bigint) {
  if (typeof value !== "bigint") throw new TypeError(`${name} must be a bigint, but its type is ${typeof value}`);
  if (value < least || value >> 64n) throw new RangeError(`${name} must be from ${least} to 2^64 - 1, but is ${value}`);
  return value;
}

function checkedBits(name: string, bits: unknown) {
  if (typeof bits !== "number") throw new TypeError(`${name} must be a number, but its type is ${typeof bits}`);
  if (!Number.isInteger(bits) || bits < 1 || bits > 64) {
    throw new RangeError(`${name} must be a whole number from 1 to 64, but is ${bits}`);
  }
  return bits;
}

/** The rate as an exact fraction: so many ticks take so many nanoseconds. */
function fractionOf({ hz, nsPerTick }: LevelZeroRate) {
  if (nsPerTick === undefined) return { ticks: checked("hz", hz, 1n), ns: NS_PER_SECOND };
  if (hz !== undefined) throw new TypeError("give hz or nsPerTick, not both");
  return { ticks: 1n, ns: checked("nsPerTick", nsPerTick, 1n) };
}

/** Bigint division rounds towards zero, which would bend time on either side of a sample. */
function divideDown(dividend: bigint, divisor: bigint) {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}

function ticksToNs(ticks: bigint, rate: LevelZeroRate) {
  const fraction = fractionOf(rate);
  return divideDown(ticks * fraction.ns, fraction.ticks);
}

/** Ticks from start to end, across a wrap if there was one. Equal stamps give zero; whole extra wraps cannot be seen. */
export function levelZeroDurationTicks({ startTicks, endTicks, validBits }: LevelZeroInterval): bigint {
  const difference = checked("endTicks", endTicks, 0n) - checked("startTicks", startTicks, 0n);
  return BigInt.asUintN(checkedBits("validBits", validBits), difference);
}

/** Whole nanoseconds from start to end, rounded down. It serves an event's global and context pairs alike. */
export function levelZeroDurationNs(interval: LevelZeroInterval & LevelZeroRate): bigint {
  return ticksToNs(levelZeroDurationTicks(interval), interval);
}

/** Ticks from the sample to the stamp, with every wrap between them counted; negative if the stamp came first. */
export function levelZeroTicksSinceSample(stamp: LevelZeroStamp & LevelZeroRate): bigint {
  const { sample } = stamp;
  if (!sample) throw new TypeError("sample must be given, as { hostNs, deviceTicks, validBits }");
  const sampleNs = checked("sample.hostNs", sample.hostNs, 0n);
  const nearNs = checked("nearHostNs", stamp.nearHostNs ?? sampleNs, 0n);
  const fraction = fractionOf(stamp);
  const expected = divideDown((nearNs - sampleNs) * fraction.ticks, fraction.ns);
  const seen = checked("ticks", stamp.ticks, 0n) - checked("sample.deviceTicks", sample.deviceTicks, 0n);
  const bits = Math.min(checkedBits("validBits", stamp.validBits), checkedBits("sample.validBits", sample.validBits));
  return expected + BigInt.asIntN(bits, seen - expected);
}

/** The stamp's time on the sample's host clock, rounded down. Drift grows with distance, so use the nearest sample. */
export function levelZeroHostNs(stamp: LevelZeroStamp & LevelZeroRate): bigint {
  return ticksToNs(levelZeroTicksSinceSample(stamp), stamp) + stamp.sample.hostNs;
}

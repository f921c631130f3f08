// Turns the observations of a Level Zero device into checks, and into what is known of its clock.
import { levelZeroDurationNs } from "../../model/clocks/level-zero-time.js";
import {
  commonStep,
  fitDrift,
  judgeDrift,
  judgeDurations,
  matchingHostClocks,
  type Reading,
  timerVerdict,
} from "../clock.js";
import { type Check, type Clock, fail, type Outcome, pass, unmeasuredClock, warn } from "../diagnosis.js";
import { hostDurationNs } from "../probe/protocol.js";
import type { Probed } from "../run-probe.js";
import { type Copy, canCount, type LevelZeroSteps, type Properties, type Ticks } from "./observations.js";

type Rounds = LevelZeroSteps["timer-calls"];

/** The device's two counters share their low bits, so they are compared at the narrower width. */
class Counter {
  readonly tickNs: number;
  readonly narrowerBits: number;

  constructor(readonly properties: Properties) {
    this.tickNs = 1e9 / Number(properties.hz);
    this.narrowerBits = Math.min(properties.kernelValidBits, properties.deviceValidBits);
  }

  elapsedNs(ticks: Ticks, validBits = this.properties.kernelValidBits) {
    return levelZeroDurationNs({ ...ticks, hz: this.properties.hz, validBits });
  }

  /** Samples lie much closer together than a wrap, so adding up their distances unwraps the counter. */
  fitDrift(samples: (Omit<Reading, "deviceNs"> & { ticks: bigint })[], validBits: number) {
    let deviceNs = 0n;
    const readings = samples.map(({ ticks, ...bounds }, index) => {
      deviceNs += this.elapsedNs({ startTicks: samples[Math.max(index - 1, 0)].ticks, endTicks: ticks }, validBits);
      return { ...bounds, deviceNs };
    });
    // Each distance was rounded down.
    return fitDrift(readings, this.tickNs + samples.length);
  }
}

function judgeProperties(properties: Properties): Outcome {
  const { hz, wholeNsPerTick, kernelValidBits, deviceValidBits } = properties;
  const seen = `${hz} Hz, ${kernelValidBits} valid bits in events and ${deviceValidBits} in the device's clock`;
  if (!canCount(properties)) return fail(`no time follows from ${seen}`);
  if (Math.abs(1e9 / Number(hz) - Number(wholeNsPerTick)) <= 1) return pass(seen);
  return warn(`${seen}, but the older properties structure says ${wholeNsPerTick} ns a tick`);
}

function judgeOrder(copies: Copy[], counter: Counter): Outcome {
  const valid = (ticks: bigint) => BigInt.asUintN(counter.properties.kernelValidBits, ticks);
  const stamps = copies.map(({ global }) => `${valid(global.startTicks)}, ${valid(global.endTicks)}`);
  if (stamps.includes("0, 0")) return fail("all stamps are zero");
  if (new Set(stamps).size < stamps.length) return fail(`the stamps are constants: ${stamps[0]}`);
  // An end before its start looks like a wrap: nearly a whole period.
  const fits = (copy: Copy, ticks: Ticks) => counter.elapsedNs(ticks) <= 1.02 * hostDurationNs(copy) + counter.tickNs;
  if (!copies.every((copy) => fits(copy, copy.global))) return fail("start to end is longer than the host waited");
  if (!copies.every((copy) => fits(copy, copy.context))) return warn("the context time is longer than the host waited");
  return pass("start ≤ end, in global and in context time");
}

function judgeTimers(rounds: Rounds, counter: Counter): Outcome {
  const agree = rounds.every(({ first, copy: { global }, second }) => {
    const [start, end, last] = [global.startTicks, global.endTicks, second.deviceTicks].map((endTicks) =>
      counter.elapsedNs({ startTicks: first.deviceTicks, endTicks }, counter.narrowerBits),
    );
    return start <= end && end <= last;
  });
  if (!agree) return warn("events lie outside the readings of zeDeviceGetGlobalTimestamps around them");
  const hostClocks = matchingHostClocks(
    rounds.map(({ first }) => ({ ...first, stampsNs: [first.hostNs] })),
    1000,
  );
  return pass(`they agree with the events; their host time is ${hostClocks.join(" or ") || "no known host clock"}`);
}

function measureClock(counter: Counter, copies: Copy[], agreeingRounds: Rounds | undefined): Partial<Clock> {
  const { kernelValidBits, deviceValidBits } = counter.properties;
  const sinceFirst = copies.flatMap(({ global }) =>
    [global.startTicks, global.endTicks].map((ticks) =>
      BigInt.asUintN(kernelValidBits, ticks - copies[0].global.startTicks),
    ),
  );
  if (new Set(copies.map(({ global }) => BigInt.asUintN(kernelValidBits, global.endTicks))).size < 2) return {};
  const ends = copies.map((copy) => ({
    ticks: copy.global.endTicks,
    notBeforeNs: copy.enqueueNs,
    notAfterNs: copy.waitedNs,
  }));
  const timerReadings = agreeingRounds?.map(({ second: { deviceTicks, before, after } }) => ({
    ticks: deviceTicks,
    notBeforeNs: before.CLOCK_MONOTONIC_RAW,
    notAfterNs: after.CLOCK_MONOTONIC_RAW,
  }));
  // The timer gives the tighter bounds, but a driver may extrapolate it between real readings.
  const drift =
    (timerReadings && counter.fitDrift(timerReadings, deviceValidBits)) ?? counter.fitDrift(ends, kernelValidBits);
  const measuredResolutionNs = commonStep(sinceFirst) * counter.tickNs;
  return { hostClocks: [], measuredResolutionNs, driftPpm: drift?.ppm ?? null, driftErrorPpm: drift?.errorPpm ?? null };
}

export function judgeLevelZero({ values, check, stopped }: Probed<LevelZeroSteps>): { clock: Clock; checks: Check[] } {
  const setup = check("setup", judgeProperties);
  if (!values.setup || !canCount(values.setup)) return { clock: unmeasuredClock, checks: [setup] };
  const counter = new Counter(values.setup);
  const { hz, kernelValidBits, deviceValidBits } = values.setup;

  const timers = check("timer-calls", (rounds) => judgeTimers(rounds, counter));
  const agreeingRounds = timers.status === "pass" ? values["timer-calls"] : undefined;
  const clock: Clock = {
    ...unmeasuredClock,
    claimedResolutionNs: counter.tickNs,
    ...measureClock(counter, values["clock-rate"] ?? [], agreeingRounds),
    timerCalls: timerVerdict(timers, "timer-calls" in values, stopped),
    ticks: { hz: Number(hz), kernelValidBits, deviceValidBits, wrapSeconds: 2 ** kernelValidBits / Number(hz) },
  };
  const durationOf = (copy: Copy) => ({
    hostNs: hostDurationNs(copy),
    deviceNs: Number(counter.elapsedNs(copy.global)),
  });
  const checks = [
    setup,
    check("order-copy", (copies) => judgeOrder(copies, counter)),
    check("durations", (copies) => judgeDurations(copies.map(durationOf), "a copy")),
    check("clock-rate", () => judgeDrift(clock)),
    timers,
  ];
  return { clock, checks };
}

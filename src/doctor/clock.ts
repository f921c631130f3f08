// What samples of a device's clock, each taken between two host times, prove about that clock.
import { type Clock, fail, type HostClock, type Outcome, pass, skip, warn } from "./diagnosis.js";
import type { HostBracket, HostTimes } from "./probe/protocol.js";

/** The device's clock read `deviceNs` at some moment between the two host times. */
export interface Reading {
  deviceNs: bigint;
  notBeforeNs: bigint;
  notAfterNs: bigint;
}

/**
 * Every pair of readings bounds the clock's rate from both sides, so a stalled sample cannot mislead: it only says
 * less. Undefined when no steady rate fits them all. `stepNs` is how coarse the device's stamps are.
 */
export function fitDrift(readings: Reading[], stepNs: number): { ppm: number; errorPpm: number } | undefined {
  let [slowest, fastest] = [0, Number.POSITIVE_INFINITY];
  for (const early of readings) {
    for (const late of readings) {
      const shortestNs = Number(late.notBeforeNs - early.notAfterNs);
      if (shortestNs <= 0) continue;
      const elapsedNs = Number(late.deviceNs - early.deviceNs);
      fastest = Math.min(fastest, (elapsedNs + stepNs) / shortestNs);
      slowest = Math.max(slowest, (elapsedNs - stepNs) / Number(late.notAfterNs - early.notBeforeNs));
    }
  }
  if (slowest > fastest || !Number.isFinite(fastest)) return undefined;
  // Rounding to a tenth must not take the truth outside the bound.
  const ppm = Math.round(((slowest + fastest) / 2 - 1) * 1e7) / 10;
  return { ppm, errorPpm: Math.ceil(((fastest - slowest) / 2) * 1e7 + 0.5) / 10 };
}

export function judgeDrift({ measuredResolutionNs, driftPpm, driftErrorPpm }: Clock): Outcome {
  if (!measuredResolutionNs) return fail("the stamps do not advance");
  if (driftPpm === null || driftErrorPpm === null) return warn("no steady rate fits the device's stamps");
  // Crystals and NTP stay within 500 ppm each.
  const provenPpm = Math.abs(driftPpm) - driftErrorPpm;
  if (provenPpm <= 1000) return pass("the device's clock keeps pace with the host's");
  const rate = 1 + driftPpm / 1e6;
  const pace = rate < 1 ? "slow" : "fast";
  if (rate < 0.5 || rate > 2)
    return fail(`the device's clock runs ${Math.max(rate, 1 / rate).toFixed(1)} times too ${pace}`);
  return (provenPpm > 10_000 ? fail : warn)(
    `the device's clock runs ${(Math.abs(driftPpm) / 1e4).toFixed(2)}% ${pace}`,
  );
}

/** The host clocks on which every sample's stamps lie between its two readings of them. */
export function matchingHostClocks(
  samples: (Pick<HostBracket, "before" | "after"> & { stampsNs: bigint[] })[],
  stepNs: number,
) {
  const slack = BigInt(Math.ceil(stepNs));
  const within = (clock: keyof HostTimes) =>
    samples.every(({ before, after, stampsNs }) =>
      stampsNs.every((stamp) => stamp >= before[clock] - slack && stamp <= after[clock] + slack),
    );
  return (Object.keys(samples[0].before) as HostClock[]).filter(within);
}

export function nearHostClock(deviceNs: bigint, host: HostTimes): Clock["near"] {
  const offsets = (Object.keys(host) as HostClock[]).map((hostClock) => ({
    hostClock,
    offsetNs: Number(deviceNs - host[hostClock]),
  }));
  const [nearest] = offsets.sort((a, b) => Math.abs(a.offsetNs) - Math.abs(b.offsetNs));
  return Math.abs(nearest.offsetNs) < 60e9 ? nearest : null;
}

/** Zero when the stamps are all alike. */
export function commonStep(stamps: bigint[]) {
  const divisor = (a: bigint, b: bigint): bigint => (b === 0n ? a : divisor(b, a % b));
  return Math.abs(Number(stamps.reduce((step, stamp) => divisor(step, stamp - stamps[0]), 0n)));
}

/** `answered`: the timer calls gave readings. `stopped`: the probe ended early, perhaps before it tried them. */
export function timerVerdict({ status }: Outcome, answered: boolean, stopped: string | null): Clock["timerCalls"] {
  if (status === "error") return "fail";
  if (!answered) return stopped ? null : "unsupported";
  return status === "pass" ? "agree" : status === "warn" ? "disagree" : null;
}

export interface Duration {
  deviceNs: number;
  hostNs: number;
}

export const shareOfHostTime = ({ deviceNs, hostNs }: Duration) => deviceNs / hostNs;

export const describeDuration = ({ deviceNs, hostNs }: Duration) =>
  `${(deviceNs / 1e6).toFixed(deviceNs < 1e5 ? 6 : 3)} ms on the device for ${(hostNs / 1e6).toFixed(3)} ms on the host`;

/** The host's time also holds submission and waking up, so the run that the device accounts for best is the fair one. */
export const closestRun = <Run extends Duration>(runs: Run[]) =>
  runs.reduce((best, run) => (shareOfHostTime(run) > shareOfHostTime(best) ? run : best));

export function judgeDurations(runs: Duration[], what: string): Outcome {
  const closest = closestRun(runs);
  const share = shareOfHostTime(closest);
  const seen = `${what} took ${describeDuration(closest)}`;
  if (share > 1.02) return fail(`${seen}: longer than is possible`);
  if (share >= 0.5) return pass(seen);
  if (share > 0 && runs.some(({ hostNs }) => hostNs < 2e6)) return skip(`${seen}: too brief to compare`);
  return fail(`${seen}: far too short`);
}

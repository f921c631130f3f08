import { libc } from "./library.js";
import { type HostBracket, type HostTimes, hostDurationNs } from "./protocol.js";

const clockGettime = libc.func("int clock_gettime(int clock, void *time)");
const timespec = new BigInt64Array(2);

function readNs(clock: number) {
  clockGettime(clock, timespec);
  return timespec[0] * 1_000_000_000n + timespec[1];
}

export const nowNs = () => readNs(4);

export const hostTimes = (): HostTimes => ({
  CLOCK_MONOTONIC_RAW: nowNs(),
  CLOCK_MONOTONIC: readNs(1),
  CLOCK_REALTIME: readNs(0),
  CLOCK_BOOTTIME: readNs(7),
});

export const sleep = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

export function timed<Value>(enqueue: () => Value, wait: (value: Value) => void): HostBracket & { value: Value } {
  const before = hostTimes();
  const enqueueNs = nowNs();
  const value = enqueue();
  const enqueuedNs = nowNs();
  wait(value);
  const waitedNs = nowNs();
  return { value, enqueueNs, enqueuedNs, waitedNs, before, after: hostTimes() };
}

/** Bounds that are 20 µs wide, a second apart, give the drift to within 20 ppm. */
export function sampleOverTime<Sample>(spanMs: number, take: () => Sample): Sample[] {
  const samples = [];
  for (const endNs = nowNs() + BigInt(spanMs * 1e6); nowNs() < endNs || samples.length < 20; sleep(10)) {
    // The first after a sleep is slow, and the later ones give the tight bounds.
    samples.push(take(), take(), take(), take());
  }
  return samples;
}

/**
 * Grows the work until it dwarfs the cost of submitting it, and gives the runs at that size. A busy host or a
 * compiler inflates single runs, so it repeats until the device accounts for nearly all of a later one, or patience ends.
 */
export function longRuns<Run extends HostBracket>(
  sizes: { least: number; most: number },
  run: (size: number) => Run,
  deviceNs: (run: Run) => number,
) {
  const [longEnoughNs, patience] = [20e6, 8];
  let size = sizes.least;
  let runs: Run[] = [];
  while (runs.length < patience) {
    const latest = run(size);
    const hostNs = hostDurationNs(latest);
    if (hostNs < longEnoughNs && size < sizes.most) {
      size = Math.min(size * (hostNs < longEnoughNs / 8 ? 8 : 2), sizes.most);
      runs = [];
      continue;
    }
    runs.push(latest);
    if (runs.length > 1 && deviceNs(latest) >= 0.95 * hostNs) break;
  }
  return { size, runs };
}

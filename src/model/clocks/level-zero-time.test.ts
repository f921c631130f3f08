import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  levelZeroDurationNs,
  levelZeroDurationTicks,
  levelZeroHostNs,
  levelZeroTicksSinceSample,
} from "./level-zero-time.js";

const hz = 19_200_000n;
const hostNs = 5_000_000_000_000n;
const withJunk = (ticks, bits, junk) => BigInt.asUintN(64, BigInt.asUintN(bits, ticks) | (junk << BigInt(bits)));

describe("durations", () => {
  test.each([
    [19_200_000n, 32, 1000n, 19201000n, 19200000n, 1000000000n],
    [12_000_000n, 32, 500n, 12500n, 12000n, 1000000n],
    [38_400_000n, 32, 0n, 38400n, 38400n, 1000000n],
    [19_200_000n, 32, 4294967200n, 96n, 192n, 10000n],
    [19_200_000n, 32, 4294967295n, 0n, 1n, 52n],
    [12_000_000n, 36, 68719476000n, 464n, 1200n, 100000n],
    [19_200_000n, 32, 777n, 777n, 0n, 0n],
    [19_200_000n, 64, 2n ** 60n + 1n, 2n ** 60n + 193n, 192n, 10000n],
    [19_200_000n, 64, 0n, 2n ** 36n, 68719476736n, 3579139413333n],
    [19_200_000n, 32, 2n ** 32n - 100n, 50n, 150n, 7812n],
    [19_200_000n, 64, 2n ** 64n - 96n, 96n, 192n, 10000n],
  ])("%s Hz, %i bits, from %s to %s", (hz, validBits, startTicks, endTicks, ticks, ns) => {
    expect(levelZeroDurationTicks({ startTicks, endTicks, validBits })).toBe(ticks);
    expect(levelZeroDurationNs({ startTicks, endTicks, hz, validBits })).toBe(ns);
  });

  test.each([
    [52n, 19200000n, 998400000n],
    [83n, 12000n, 996000n],
    [26n, 38400n, 998400n],
  ])("a resolution of %s ns is taken at its word", (nsPerTick, endTicks, ns) => {
    expect(levelZeroDurationNs({ startTicks: 0n, endTicks, nsPerTick, validBits: 32 })).toBe(ns);
  });
});

describe("host times", () => {
  test.each([
    [17179868888n, 1624n, 1920n, 5000000100000n],
    [12884901988n, 4294967204n, -192n, 4999999990000n],
    [100n, 99n, -1n, 4999999999947n],
  ])("a sample of %s places the stamp %s", (deviceTicks, ticks, since, ns) => {
    const stamp = { ticks, validBits: 32, hz, sample: { hostNs, deviceTicks, validBits: 36 } };
    expect(levelZeroTicksSinceSample(stamp)).toBe(since);
    expect(levelZeroHostNs(stamp)).toBe(ns);
  });

  test.each([
    [32, 36],
    [32, 64],
    [64, 64],
    [64, 36],
  ])("widths %i/%i with junk give one timeline, over a wrap and two idle hours", (validBits, deviceBits) => {
    const origin = 2n ** 36n - 100n;
    const sample = { hostNs, deviceTicks: withJunk(origin, deviceBits, 0xabcdefn), validBits: deviceBits };
    const place = (since, nearHostNs) =>
      levelZeroHostNs({ ticks: withJunk(origin + since, validBits, 0x12345678n), validBits, hz, sample, nearHostNs });
    expect(place(150n, undefined)).toBe(hostNs + 7812n);
    expect(place(7200n * hz, hostNs + 7100_000_000_000n)).toBe(hostNs + 7200_000_000_000n);
    expect(place(-1000n * hz, hostNs - 900_000_000_000n)).toBe(hostNs - 1000_000_000_000n);
  });
});

describe("properties", () => {
  const uint64 = fc.bigInt(0n, 2n ** 64n - 1n);
  const rate = fc.bigInt(1_000_000n, 4_000_000_000n);
  const check = (property) => fc.assert(property, { seed: 1920, numRuns: 500 });

  test("a duration is the true one rounded down, wherever it starts and whatever the other bits hold", () => {
    const bits = fc.integer({ min: 1, max: 64 });
    check(
      fc.property(bits, rate, uint64, uint64, uint64, (validBits, hz, startTicks, length, junk) => {
        const ticks = length % 2n ** BigInt(validBits);
        const endTicks = withJunk(startTicks + ticks, validBits, junk);
        const ns = levelZeroDurationNs({ startTicks, endTicks, hz, validBits });
        expect(ns * hz <= ticks * 10n ** 9n && ticks * 10n ** 9n < (ns + 1n) * hz).toBe(true);
      }),
    );
  });

  test("a stamp lands in its own period, given its time to within just under half a wrap", () => {
    const bits = fc.integer({ min: 16, max: 64 });
    const distance = fc.bigInt(-(2n ** 42n), 2n ** 42n);
    const permille = fc.bigInt(-499n, 499n);
    check(
      fc.property(bits, bits, rate, uint64, distance, permille, (validBits, deviceBits, hz, origin, since, error) => {
        const period = 2n ** BigInt(Math.min(validBits, deviceBits, 48));
        const sample = { hostNs: 2n ** 62n, deviceTicks: withJunk(origin, deviceBits, 5n), validBits: deviceBits };
        const nearHostNs = sample.hostNs + ((since + (period * error) / 1000n) * 10n ** 9n) / hz;
        const stamp = { ticks: withJunk(origin + since, validBits, origin), validBits, hz, sample, nearHostNs };
        expect(levelZeroTicksSinceSample(stamp)).toBe(since);
        const ns = levelZeroHostNs(stamp) - sample.hostNs;
        expect(ns * hz <= since * 10n ** 9n && since * 10n ** 9n < (ns + 1n) * hz).toBe(true);
      }),
    );
  });
});

describe("bad input", () => {
  test.each([
    [{ startTicks: 5 }, "startTicks must be a bigint, but its type is number"],
    [{ endTicks: -1n }, "endTicks must be from 0 to 2^64 - 1, but is -1"],
    [{ endTicks: 2n ** 64n }, "endTicks must be from 0 to 2^64 - 1"],
    [{ hz: 0n }, "hz must be from 1"],
    [{ hz: undefined }, "hz must be a bigint, but its type is undefined"],
    [{ nsPerTick: 52n }, "give hz or nsPerTick, not both"],
    [{ hz: undefined, nsPerTick: 0n }, "nsPerTick must be from 1"],
    [{ validBits: 0 }, "validBits must be a whole number from 1 to 64, but is 0"],
    [{ validBits: 65 }, "from 1 to 64, but is 65"],
    [{ validBits: 32.5 }, "from 1 to 64, but is 32.5"],
    [{ validBits: 32n }, "validBits must be a number, but its type is bigint"],
  ])("%o", (fault, message) => {
    expect(() => levelZeroDurationNs({ startTicks: 0n, endTicks: 1n, hz, validBits: 32, ...fault })).toThrow(message);
  });

  test("a missing or incomplete sample is named", () => {
    const stamp = { ticks: 1n, validBits: 32, hz };
    expect(() => levelZeroHostNs(stamp)).toThrow("sample must be given");
    expect(() => levelZeroHostNs({ ...stamp, sample: { hostNs, deviceTicks: 0n } })).toThrow("sample.validBits");
  });
});

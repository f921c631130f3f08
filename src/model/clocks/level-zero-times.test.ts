import fc from "fast-check";
import { expect, test } from "vitest";
import { StoredCommand, StoredOutcome } from "../../format/command-records.js";
import { CommandFlag, StageCode, Stamp } from "../../format/generated/layout.js";
import { CommandTable } from "../commands/table.js";
import { CommandTimes, Outcome } from "../commands/times.js";
import { timeLevelZeroCommands } from "./level-zero-times.js";

const HZ = 19_200_000;
const PERIOD = 2 ** 32 / HZ;

/** Times are seconds on the host's clock. By default a command is submitted, waited for and seen 20 µs either side. */
interface Ran {
  start: number;
  ticks: number;
  submitted?: number;
  awaited?: number;
  seen?: number;
  stamps?: number[];
}

function time(ran: Ran[], { epoch = 1e6, rate = 1, hasTimer = true, inOrder = true, timerEpoch = 0, hz = HZ } = {}) {
  const ticksAt = (seconds: number) => epoch + Math.round(seconds * HZ * rate);
  const table = new CommandTable();
  const sampledAt = [0];
  for (const [index, { start, ticks, stamps, ...host }] of ran.entries()) {
    const { submitted = start - 20e-6, awaited = submitted, seen = start + ticks / HZ / rate + 20e-6 } = host;
    const [id, appendedNs] = [index + 1, submitted * 1e9];
    const command = { ...new StoredCommand(), id, functionId: 1, flags: inOrder ? 0 : CommandFlag.outOfOrder };
    table.addCommand(command, { tid: 1, stack: 0, startNs: appendedNs, endNs: appendedNs });
    const outcome = Object.assign(new StoredOutcome(), {
      id,
      isLevelZero: true,
      appendedNs,
      awaitedNs: awaited * 1e9,
      seenNs: seen * 1e9,
    });
    const [from, to] = stamps ?? [ticksAt(start), ticksAt(start) + ticks];
    outcome.stamps.set([from % 2 ** 32, 0xdead, to % 2 ** 32, 0xbeef], Stamp.start * 2);
    table.addOutcome(outcome);
    if (seen > (sampledAt.at(-1) ?? 0) + 0.1) sampledAt.push(seen + 5e-6);
  }
  const timerSamples = (hasTimer ? sampledAt : []).map((at) => {
    const deviceTime = BigInt.asUintN(36, BigInt(ticksAt(at) + timerEpoch));
    return { device: 1, deviceTime, beforeNs: at * 1e9 - 500, afterNs: at * 1e9 + 500 };
  });
  const times = new CommandTimes(table);
  const rows = table.rowsInOrder();
  const device = { hz: BigInt(hz), kernelBits: 32, clockBits: 36 };
  const lifetimeNs = Math.max(...[...rows].map((row) => table.seenNs.at(row)));
  const input = { header: { originRawNs: 0n }, device, table, times, rows, timerSamples, lifetimeNs };
  const clock = timeLevelZeroCommands(input as Parameters<typeof timeLevelZeroCommands>[0]);
  const commands = [...rows].map((row) => ({
    timed: times.outcome.at(row) === Outcome.timed,
    ns: times.stageNs(row, StageCode.running),
    start: times.startNs.at(row) / 1e9,
    doubtful: times.isDoubtful.at(row) === 1,
  }));
  return { clock, commands };
}

const sure = (start: number, ticks: number) => ({
  timed: true,
  doubtful: false,
  ns: Number((BigInt(ticks) * 1_000_000_000n) / BigInt(HZ)),
  start: expect.closeTo(start, 4),
});

test.each([true, false])("150 ticks span a wrap, and the next kernel is periods later (timer: %s)", (hasTimer) => {
  const later = 1 + 4.5 * PERIOD;
  const ran = [1, later].map((start) => ({ start, ticks: 150 }));
  expect(time(ran, { epoch: 2 ** 32 - 100 - HZ, hasTimer }).commands).toEqual([sure(1, 150), sure(later, 150)]);
});

test("a kernel that kept a wait going for whole wraps has them added", () => {
  const ticks = 2 * 2 ** 32 + 12_345;
  expect(time([{ start: 1, ticks }]).commands).toEqual([sure(1, ticks)]);
});

test.each([
  ["it was seen late", [{ start: 1, ticks: 150, awaited: 1 + PERIOD, seen: 1.001 + PERIOD }]],
  ["it began late", [{ start: 40 + PERIOD, ticks: 150, submitted: 1 }]],
  [
    "either of two could have taken them",
    [
      { start: 1, ticks: 2 ** 32 + 150, seen: 1.001 + PERIOD },
      { start: 1.0001 + PERIOD, ticks: 150, submitted: 1, seen: 1.001 + PERIOD },
    ],
  ],
])("wraps are not added, and the time is in doubt, where %s", (_, ran) => {
  expect(time(ran).commands).toMatchObject(ran.map(() => ({ ns: 7812, doubtful: true })));
});

test("one submission that runs for several periods is placed by its order", () => {
  const starts = Array.from({ length: 20 }, (_, index) => 1 + index * 50);
  const ran = starts.map((start) => ({ start, ticks: 50 * HZ - 10, submitted: 0.999, seen: 1001.001 }));
  expect(time(ran).commands).toEqual(starts.map((start) => sure(start, 50 * HZ - 10)));
});

test.each([
  ["zeros", [0, 0]],
  ["ones", [1, 1]],
  ["all bits set", [2 ** 32 - 1, 2 ** 32 - 1]],
  ["poison", [0x5eadbeef, 2 * 0x5eadbeef]],
  ["an end before the start", [1e6 + 2 * HZ, 1e6 + 2 * HZ - 5]],
  ["an earlier command's stamps", [1e6 + HZ, 1e6 + HZ + 150]],
])("a command with %s is untimed, and moves no other", (_, stamps) => {
  const { commands } = time(
    [1, 2, 3].map((start) => ({ start, ticks: 150, stamps: start === 2 ? stamps : undefined })),
  );
  expect(commands).toMatchObject([sure(1, 150), { timed: false, ns: Number.NaN }, sure(3, 150)]);
});

test("equal stamps are a length of zero, and a device without a frequency has no times", () => {
  expect(time([{ start: 1, ticks: 0 }]).commands).toEqual([sure(1, 0)]);
  expect(time([{ start: 1, ticks: 5 }], { hz: 0 })).toMatchObject({ clock: null, commands: [{ timed: false }] });
});

const steady = (count: number, gap: number) =>
  Array.from({ length: count }, (_, index) => ({ start: 1 + index * gap, ticks: 1920 }));

test("100 ppm of drift over 600 s is found and followed", () => {
  const ran = steady(600, 1);
  const { clock, commands } = time(ran, { rate: 1 + 100e-6 });
  expect(clock).toMatchObject({ method: "timer", driftPpm: expect.closeTo(100, 1) });
  expect(commands).toEqual(ran.map(({ start }) => sure(start, 1920)));
});

test("a timer with another epoch than the events' is passed over", () => {
  const ran = steady(10, 0.5);
  const { clock, commands } = time(ran, { timerEpoch: 777_000_000 });
  expect([clock?.method, commands]).toEqual(["events", ran.map(({ start }) => sure(start, 1920))]);
});

test.each([1 / 41.67, 4])("a clock at %f times its stated rate is found out", (rate) => {
  const { clock, commands } = time(steady(20, 0.2), { rate });
  expect((clock?.wrongRate ?? 0) * rate).toBeCloseTo(1, 1);
  expect(commands).toMatchObject(Array(20).fill({ timed: true, doubtful: true }));
});

test("any epoch, drift and idle periods give the true lengths and places", () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 2e6 }), fc.integer({ min: 2, max: 2e6 })), {
    minLength: 1,
  });
  const clocks = fc.record({
    epoch: fc.integer({ min: 0, max: 2 ** 36 }),
    rate: fc.integer({ min: -100, max: 100 }).map((ppm) => 1 + ppm * 1e-6),
    hasTimer: fc.boolean(),
    inOrder: fc.boolean(),
  });
  const property = fc.property(steps, clocks, (gaps, clock) => {
    let now = 0;
    const ran = gaps.map(([idleMs, ticks]) => {
      const start = now + idleMs / 1000;
      now = start + ticks / HZ;
      return { start, ticks };
    });
    expect(time(ran, clock).commands).toEqual(ran.map(({ start, ticks }) => sure(start, ticks)));
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

// Places a device's clock on the host's, from bounds alone. docs/clocks.md explains the model.

import { median } from "../../math/arithmetic.js";
import type { Bound, Bounds, Evidence } from "./evidence.js";

export interface ClockEvidence {
  /** START to END lies between a command's enqueue and the moment it was seen to be over. Always true. */
  windows: Evidence;
  /** QUEUED lies inside the enqueue call. True of most drivers. */
  enqueues: Evidence;
  /** The device's time lies inside a timer call. True if that call uses the events' clock. */
  timers: Evidence;
  /** Where the device's times would be if it stamped with the host's own clock, and how well that is known. */
  hostClock?: { offsetNs: number; errorsNs: number[] };
}

export interface ClockFit {
  method: "host-clock" | "timer" | "events";
  errorBoundNs: number;
  /** Positive when the device runs fast; null when the evidence cannot tell it from zero to within 1 ppm. */
  driftPpm: number | null;
  /** Host nanoseconds for each of the device's, where that is far from 1. */
  wrongRate: number | null;
  toHostNs(deviceNs: number): number;
}

/** One straight piece of the mapping, which holds from `fromDeviceNs`. */
interface Piece {
  fromDeviceNs: number;
  toDeviceNs: number;
  hostNs: number;
  rate: number;
  rateSpread: number;
  errorBoundNs: number;
  /** By how much the evidence contradicts every straight line. */
  conflictNs: number;
}

/** Crystals and time daemons stay well inside the first; the kernel slews a clock by at most half of the second. */
const DRIFT_LIMITS = [200e-6, 1000e-6];
const WRONG_RATE_LIMIT = 0.5;
/** A conflict this small is a coarse timer, not a bend in the clock. */
const TOLERATED_CONFLICT_NS = 1500;
const SHORTEST_PIECE_NS = 250e6;
/** How well the cycle counter is tied to the host's clock. */
const HOST_CLOCK_ERROR_NS = 200;

/** The peak of a concave function. */
function peak(height: (x: number) => number, low: number, high: number): number {
  const golden = (Math.sqrt(5) - 1) / 2;
  let [left, right] = [high - golden * (high - low), low + golden * (high - low)];
  let [atLeft, atRight] = [height(left), height(right)];
  for (let step = 0; step < 44; step++) {
    if (atLeft < atRight) {
      [low, left, atLeft] = [left, right, atRight];
      right = low + golden * (high - low);
      atRight = height(right);
    } else {
      [high, right, atRight] = [right, left, atLeft];
      left = high - golden * (high - low);
      atLeft = height(left);
    }
  }
  return (low + high) / 2;
}

/** The point nearest `outside` at which `holds` still does, given that it does at `inside`. */
function edge(holds: (x: number) => boolean, inside: number, outside: number): number {
  if (holds(outside)) return outside;
  for (let step = 0; step < 32; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

/** Of points in order of device time, only those on the hull can ever touch a line. `side` 1 keeps the top. */
function hull(points: Bound[], side: 1 | -1): Bound[] {
  const kept: Bound[] = [];
  for (const c of points) {
    while (kept.length >= 2) {
      const a = kept[kept.length - 2];
      const b = kept[kept.length - 1];
      const toB = b.deviceNs - a.deviceNs;
      const toC = c.deviceNs - a.deviceNs;
      if (side * ((b.hostNs - a.hostNs - toB) * toC - (c.hostNs - a.hostNs - toC) * toB) > 0) break;
      kept.pop();
    }
    if (kept.at(-1)?.deviceNs !== c.deviceNs) kept.push(c);
    else if (side * (c.hostNs - kept[kept.length - 1].hostNs) > 0) kept[kept.length - 1] = c;
  }
  return kept;
}

/** The middle one of all the lines that the bounds allow, and how far the others can be from it. */
function fitLine(bounds: Bounds, expectedRate: number, limit: number): Piece {
  const [lower, upper] = [hull(bounds.lower, 1), hull(bounds.upper, -1)];
  const fromDeviceNs = Math.min(lower[0].deviceNs, upper[0].deviceNs);
  const toDeviceNs = Math.max(lower[lower.length - 1].deviceNs, upper[upper.length - 1].deviceNs);
  const span = toDeviceNs - fromDeviceNs;
  const start = ({ deviceNs, hostNs }: Bound, rate: number): number => hostNs - rate * (deviceNs - fromDeviceNs);
  const floor = (rate: number): number => lower.reduce((most, bound) => Math.max(most, start(bound, rate)), -Infinity);
  const ceiling = (rate: number): number =>
    upper.reduce((least, bound) => Math.min(least, start(bound, rate)), Infinity);
  const room = (rate: number): number => ceiling(rate) - floor(rate);

  const [slowest, fastest] = [expectedRate * (1 - limit), expectedRate * (1 + limit)];
  const roomiest = peak(room, slowest, fastest);
  const conflictNs = Math.max(0, -room(roomiest));
  const isAllowed = (rate: number): boolean => room(rate) >= -2 * conflictNs;
  const [least, most] = [edge(isAllowed, roomiest, slowest), edge(isAllowed, roomiest, fastest)];
  const rate = (least + most) / 2;
  const hostNs = (floor(rate) + ceiling(rate)) / 2;

  // Lines differ most at the ends.
  const distances = [0, span].flatMap((at) => [
    (other: number): number => ceiling(other) - hostNs + (other - rate) * at,
    (other: number): number => hostNs - floor(other) - (other - rate) * at,
  ]);
  const furthest = Math.max(0, ...distances.map((distance) => distance(peak(distance, least, most))));
  const errorBoundNs = furthest + conflictNs;
  return { fromDeviceNs, toDeviceNs, hostNs, rate, rateSpread: (most - least) / 2, errorBoundNs, conflictNs };
}

const isOpen = ({ lower, upper }: Bounds): boolean => lower.length === 0 || upper.length === 0;

function within(bounds: Bounds, fromDeviceNs: number, toDeviceNs: number): Bounds | null {
  const isInside = ({ deviceNs }: Bound): boolean => deviceNs >= fromDeviceNs && deviceNs < toDeviceNs;
  const [lower, upper] = [bounds.lower.filter(isInside), bounds.upper.filter(isInside)];
  return isOpen({ lower, upper }) ? null : { lower, upper };
}

const hostNsOn = (piece: Piece, deviceNs: number): number =>
  piece.hostNs + piece.rate * (deviceNs - piece.fromDeviceNs);

/** A clock that is known to bend may also do so unseen within a piece, so each quarter is fitted alone as a check. */
function allowForBends(piece: Piece, bounds: Bounds): Piece {
  const quarterNs = (piece.toDeviceNs - piece.fromDeviceNs + 1) / 4;
  const errorsNs = [0, 1, 2, 3].flatMap((index) => {
    const part = within(bounds, piece.fromDeviceNs + index * quarterNs, piece.fromDeviceNs + (index + 1) * quarterNs);
    if (!part) return [];
    const line = fitLine(part, piece.rate, DRIFT_LIMITS[0]);
    return [line.fromDeviceNs, line.toDeviceNs].map(
      (deviceNs) => Math.abs(hostNsOn(line, deviceNs) - hostNsOn(piece, deviceNs)) + line.errorBoundNs,
    );
  });
  return { ...piece, errorBoundNs: Math.max(piece.errorBoundNs, ...errorsNs) };
}

/** Halves the run for as long as no one line fits, as when a time daemon steers the device's clock. */
function fitPieces(bounds: Bounds, expectedRate: number, limits: number[]): Piece[] {
  const lines = limits.map((limit) => fitLine(bounds, expectedRate, limit));
  const line = lines.find(({ conflictNs }) => conflictNs <= TOLERATED_CONFLICT_NS);
  if (line) return [line];
  const best = lines.reduce((a, b) => (b.conflictNs < a.conflictNs / 2 ? b : a));
  const middle = (best.fromDeviceNs + best.toDeviceNs) / 2;
  const [early, late] = [within(bounds, -Infinity, middle), within(bounds, middle, Infinity)];
  const isLong = (best.toDeviceNs - best.fromDeviceNs) * expectedRate > 2 * SHORTEST_PIECE_NS;
  return isLong && early && late ? [early, late].flatMap((half) => fitPieces(half, expectedRate, limits)) : [best];
}

function merge(...all: Bounds[]): Bounds {
  const inOrder = (side: keyof Bounds): Bound[] =>
    all.flatMap((bounds) => bounds[side]).sort((a, b) => a.deviceNs - b.deviceNs);
  return { lower: inOrder("lower"), upper: inOrder("upper") };
}

function mapping(pieces: Piece[]): (deviceNs: number) => number {
  return (deviceNs) => {
    let low = 0;
    let high = pieces.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (deviceNs * 2 > pieces[middle].toDeviceNs + pieces[middle + 1].fromDeviceNs) low = middle + 1;
      else high = middle;
    }
    return hostNsOn(pieces[low], deviceNs);
  };
}

const worst = (pieces: Piece[], measure: "errorBoundNs" | "conflictNs"): number =>
  pieces.reduce((most, piece) => Math.max(most, piece[measure]), 0);

/** A quick refusal of evidence from another epoch, which would otherwise be fitted as a piece of its own. */
function sharesEpoch(candidate: Bounds, trusted: Piece[]): boolean {
  const toHostNs = mapping(trusted);
  const tolerance = ({ deviceNs }: Bound): number => {
    const outside = Math.max(trusted[0].fromDeviceNs - deviceNs, deviceNs - trusted[trusted.length - 1].toDeviceNs, 0);
    return worst(trusted, "errorBoundNs") + 1e5 + Math.min(outside * 1e-3, 1e9);
  };
  const early = candidate.lower.map((bound) => bound.hostNs - toHostNs(bound.deviceNs) - tolerance(bound));
  const late = candidate.upper.map((bound) => toHostNs(bound.deviceNs) - bound.hostNs - tolerance(bound));
  return median(early) <= 0 && median(late) <= 0;
}

function fitHostClock({ lower, upper }: Bounds, { offsetNs, errorsNs }: NonNullable<ClockEvidence["hostClock"]>) {
  const fits = (offset: number): boolean =>
    lower.every(({ deviceNs, hostNs }) => deviceNs + offset >= hostNs - HOST_CLOCK_ERROR_NS) &&
    upper.every(({ deviceNs, hostNs }) => deviceNs + offset <= hostNs + HOST_CLOCK_ERROR_NS);
  if (!fits(offsetNs)) return null;
  // The host has other clocks, and the device may use one of those that fits as well.
  const rivalsNs = errorsNs.filter((errorNs) => fits(offsetNs + errorNs)).map(Math.abs);
  const errorBoundNs = HOST_CLOCK_ERROR_NS + Math.max(0, ...rivalsNs);
  return { errorBoundNs, toHostNs: (deviceNs: number): number => deviceNs + offsetNs };
}

function driftOf(pieces: Piece[]): number | null {
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  if (pieces.length === 1) return first.rateSpread > 1e-6 * first.rate ? null : (1 / first.rate - 1) * 1e6;
  const hostSpanNs = mapping(pieces)(last.toDeviceNs) - first.hostNs;
  return hostSpanNs > 0 ? ((last.toDeviceNs - first.fromDeviceNs) / hostSpanNs - 1) * 1e6 : null;
}

/** Null without any command to place. */
export function fitClock({ windows, enqueues, timers, hostClock }: ClockEvidence): ClockFit | null {
  const wrongRate = enqueues.wrongRate() ?? windows.wrongRate() ?? (windows.length < 2 ? timers.wrongRate() : null);
  const rate = wrongRate ?? 1;
  const limits = wrongRate ? [WRONG_RATE_LIMIT] : DRIFT_LIMITS;
  let bounds = merge(windows.tightest(rate, !wrongRate));
  if (isOpen(bounds)) bounds = merge(windows.tightest(rate, false));
  if (isOpen(bounds)) return null;
  let pieces = fitPieces(bounds, rate, limits);
  let method: ClockFit["method"] = "events";

  // Each further kind of evidence is taken only if it agrees with what is already proven.
  for (const evidence of [enqueues, timers]) {
    const candidate = evidence.tightest(rate, !wrongRate);
    if (isOpen(candidate) || !sharesEpoch(candidate, pieces)) continue;
    const joined = merge(bounds, candidate);
    const refined = fitPieces(joined, rate, limits);
    const agrees = worst(refined, "conflictNs") <= Math.max(worst(pieces, "conflictNs"), TOLERATED_CONFLICT_NS);
    if (!agrees && (evidence === timers || worst(refined, "errorBoundNs") >= worst(pieces, "errorBoundNs"))) continue;
    [bounds, pieces] = [joined, refined];
    if (evidence === timers) method = "timer";
  }

  if (pieces.length > 1 || pieces[0].conflictNs > 0) pieces = pieces.map((piece) => allowForBends(piece, bounds));
  const errorBoundNs = Math.ceil(worst(pieces, "errorBoundNs"));
  const own = hostClock && fitHostClock(bounds, hostClock);
  if (own && own.errorBoundNs < errorBoundNs) return { method: "host-clock", driftPpm: 0, wrongRate: null, ...own };
  const fittedRate = wrongRate && median(pieces.map((piece) => piece.rate));
  return { method, errorBoundNs, driftPpm: driftOf(pieces), wrongRate: fittedRate, toHostNs: mapping(pieces) };
}

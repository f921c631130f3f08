import { sum } from "../math/arithmetic.js";
import type { CallSink } from "../model/call-sink.js";
import {
  apiOfFunction,
  backendOfCall,
  type CallBatch,
  CallFlag,
  type CallTotals,
  functionName,
  functionOfCall,
  hasCallSite,
  isPoll,
} from "../model/vocabulary.js";
import type { CallStatistics, FunctionRow } from "../report/report.js";

/** Lengths below 256 ns have a bucket each; above, each doubling has 128, so a bucket's middle is within 0.4%. */
const SUB_BITS = 7;
const EXACT_BELOW = 2 << SUB_BITS;
const BUCKETS = (64 - SUB_BITS + 1) << SUB_BITS;

function bucketOf(ns: number): number {
  if (ns < EXACT_BELOW) return ns | 0;
  if (ns >= 2 ** 31) return Math.min(bucketOf(Math.floor(ns / 2 ** 16)) + (16 << SUB_BITS), BUCKETS - 1);
  const shift = 31 - SUB_BITS - Math.clz32(ns);
  return (shift << SUB_BITS) + (ns >>> shift);
}

function middleOf(bucket: number): number {
  if (bucket < EXACT_BELOW) return bucket;
  const shift = (bucket >>> SUB_BITS) - 1;
  return (bucket - (shift << SUB_BITS) + 0.5) * 2 ** shift;
}

class Tally {
  calls = 0;
  errors = 0;
  totalNs = 0;
  minNs = Number.POSITIVE_INFINITY;
  maxNs = 0;
  /** Some calls came as totals, and are not in the histogram. */
  isFolded = false;
  taken = { calls: 0, totalNs: 0 };
  readonly histogram = new Float64Array(BUCKETS);
}

function statisticsOf(tallies: Tally[]): CallStatistics {
  const calls = sum(tallies, (tally) => tally.calls);
  const totalNs = sum(tallies, (tally) => tally.totalNs);
  const minNs = Math.min(...tallies.map((tally) => tally.minNs));
  const maxNs = Math.max(...tallies.map((tally) => tally.maxNs));
  const percentile = (fraction: number): number | null => {
    if (tallies.some((tally) => tally.isFolded)) return null;
    const rank = Math.ceil(calls * fraction);
    if (rank === calls) return maxNs;
    if (rank === 1) return minNs;
    let bucket = bucketOf(minNs) - 1;
    for (let seen = 0; seen < rank; ) {
      bucket++;
      for (const tally of tallies) seen += tally.histogram[bucket];
    }
    return Math.min(Math.max(middleOf(bucket), minNs), maxNs);
  };
  const errors = sum(tallies, (tally) => tally.errors);
  const meanNs = Math.round(totalNs / calls);
  return { calls, errors, totalNs, meanNs, minNs, maxNs, p50Ns: percentile(0.5), p99Ns: percentile(0.99) };
}

export interface CallSums {
  calls: number;
  /** The time of a call made from a callback is already in that of the call around it. */
  apiNs: number;
  nestedCalls: number;
  /** Without polls, whose loops only wait; and those of them that are Level Zero's. */
  unpolledCalls: number;
  levelZeroCalls: number;
  /** Those that have a stack under --stacks. */
  callsWithSites: number;
  /** About how many commands the program timed itself. */
  ownTimings: number;
}

const timingsByFunction: Record<string, number | undefined> = {
  clGetEventProfilingInfo: 0.5,
  zeEventQueryKernelTimestamp: 1,
};

/** Sums calls by function and backend, over any number of processes, in constant memory. */
export class CallTallies implements CallSink {
  private readonly byDetail: (Tally | undefined)[] = new Array(CallFlag.nested * 2).fill(undefined);
  private readonly used: [detail: number, tally: Tally][] = [];

  private start(detail: number): Tally {
    const tally = new Tally();
    this.byDetail[detail] = tally;
    this.used.push([detail, tally]);
    return tally;
  }

  call(detail: number, _object: number, _tid: number, _startNs: number, durationNs: number, result: number): void {
    const tally = this.byDetail[detail] ?? this.start(detail);
    tally.calls++;
    tally.totalNs += durationNs;
    if (result !== 0) tally.errors++;
    if (durationNs < tally.minNs) tally.minNs = durationNs;
    if (durationNs > tally.maxNs) tally.maxNs = durationNs;
    tally.histogram[bucketOf(durationNs)]++;
  }

  calls({ details, lengths, length }: CallBatch): void {
    for (let call = 0; call < length; ) {
      const detail = details[call];
      const tally = this.byDetail[detail] ?? this.start(detail);
      const { histogram } = tally;
      let { totalNs, minNs, maxNs } = tally;
      const first = call;
      for (; call < length && details[call] === detail; call++) {
        const durationNs = lengths[call];
        totalNs += durationNs;
        if (durationNs < minNs) minNs = durationNs;
        if (durationNs > maxNs) maxNs = durationNs;
        histogram[bucketOf(durationNs)]++;
      }
      tally.calls += call - first;
      tally.totalNs = totalNs;
      tally.minNs = minNs;
      tally.maxNs = maxNs;
    }
  }

  addTotals({ detail, calls, errors, ticks, minTicks, maxTicks }: CallTotals, nsPerTick: number): void {
    if (calls === 0) return;
    const tally = this.byDetail[detail] ?? this.start(detail);
    tally.isFolded = true;
    tally.calls += calls;
    tally.errors += errors;
    tally.totalNs += Math.round(ticks * nsPerTick);
    tally.minNs = Math.min(tally.minNs, Math.round(minTicks * nsPerTick));
    tally.maxNs = Math.max(tally.maxNs, Math.round(maxTicks * nsPerTick));
  }

  /** Of the calls that have come since it was last called. */
  takeSums(): CallSums {
    const sums = {
      calls: 0,
      apiNs: 0,
      nestedCalls: 0,
      unpolledCalls: 0,
      levelZeroCalls: 0,
      callsWithSites: 0,
      ownTimings: 0,
    };
    for (const [detail, tally] of this.used) {
      const [calls, ns] = [tally.calls - tally.taken.calls, tally.totalNs - tally.taken.totalNs];
      tally.taken = { calls: tally.calls, totalNs: tally.totalNs };
      const functionId = functionOfCall(detail);
      sums.calls += calls;
      if (detail & CallFlag.nested) sums.nestedCalls += calls;
      else sums.apiNs += ns;
      if (hasCallSite(detail)) sums.callsWithSites += calls;
      sums.ownTimings += calls * (timingsByFunction[functionName(functionId)] ?? 0);
      if (isPoll(detail)) continue;
      sums.unpolledCalls += calls;
      if (apiOfFunction(functionId) === "level-zero") sums.levelZeroCalls += calls;
    }
    return sums;
  }

  rows(): FunctionRow[] {
    const groups = new Map<number, [number, Tally][]>();
    for (const entry of this.used) {
      const key = entry[0] & ~(CallFlag.blocking | CallFlag.nested);
      groups.set(key, [...(groups.get(key) ?? []), entry]);
    }
    const rows = [...groups].map(([detail, entries]): FunctionRow => {
      const part = (blocking: number): CallStatistics | null => {
        const tallies = entries.filter(([other]) => (other & CallFlag.blocking) === blocking).map(([, tally]) => tally);
        return tallies.length ? statisticsOf(tallies) : null;
      };
      return {
        api: apiOfFunction(functionOfCall(detail)),
        backend: backendOfCall(detail),
        name: functionName(functionOfCall(detail)),
        ...statisticsOf(entries.map(([, tally]) => tally)),
        share: 0,
        blocking: part(CallFlag.blocking),
        nonBlocking: part(0),
      };
    });
    const backendNs = new Map<string, number>();
    for (const row of rows) backendNs.set(row.backend, (backendNs.get(row.backend) ?? 0) + row.totalNs);
    for (const row of rows) row.share = row.totalNs / (backendNs.get(row.backend) || 1);
    return rows.sort((a, b) => b.totalNs - a.totalNs || b.calls - a.calls || (a.name < b.name ? -1 : 1));
  }
}

import type { CallTotals } from "../format/totals.js";
import { entryOf, sum } from "../math/arithmetic.js";
import type { CallBatch } from "../model/vocabulary.js";
import { CallFlag, functionOfCall, hasCallSite } from "../model/vocabulary.js";
import { CallTally } from "./call-tally.js";
/** The calls of one function that failed with one code. The time and the stack are the first one's. */
export interface Failure {
  functionId: number;
  /** Null where only totals were kept. */
  code: number | null;
  calls: number;
  totalNs: number;
  startNs: number;
  stack: number;
}

/** The calls of one function from one stack. */
export interface StackCalls {
  functionId: number;
  calls: number;
  hostNs: number;
}

/** One process's calls, summed as they pass. */
export class CallSums {
  /** By a call's detail: its function, backend and flags. */
  readonly tallies = new Map<number, CallTally>();
  readonly failures = new Map<string, Failure>();
  /** Nearly every stack leads to one function only. */
  readonly byStack = new Map<number, StackCalls[]>();
  readonly callsByThread = new Map<number, number>();
  private readonly byDetail: (CallTally | undefined)[] = new Array(CallFlag.nested * 2).fill(undefined);

  calls(batch: CallBatch): void {
    const { details, durationsNs, results, stacks, length, tid } = batch;
    for (let call = 0; call < length; call++) {
      const tally = this.byDetail[details[call]] ?? this.tallyOf(details[call]);
      tally.add(durationsNs[call]);
      if ((results[call] | stacks[call]) !== 0) this.addUnusual(batch, call, tally);
    }
    this.callsByThread.set(tid, (this.callsByThread.get(tid) ?? 0) + length);
  }

  addTotals(totals: CallTotals): void {
    if (totals.calls > 0) this.tallyOf(totals.detail).merge(totals);
    if (totals.errors > 0) this.failureOf(functionOfCall(totals.detail), null, Number.NaN, 0).calls += totals.errors;
  }

  /** The number of the calls whose detail matches. */
  count(matches: (detail: number) => unknown = () => true): number {
    return sum(this.tallies, ([detail, { calls }]) => (matches(detail) ? calls : 0));
  }

  /** The time of a call made from a callback is already in that of the call around it. */
  get apiNs(): number {
    return sum(this.tallies, ([detail, { totalNs }]) => (detail & CallFlag.nested ? 0 : totalNs));
  }

  private tallyOf(detail: number): CallTally {
    const tally = entryOf(this.tallies, detail, () => new CallTally());
    this.byDetail[detail] = tally;
    return tally;
  }

  private failureOf(functionId: number, code: number | null, startNs: number, stack: number): Failure {
    return entryOf(this.failures, `${functionId} ${code}`, () => ({
      functionId,
      code,
      calls: 0,
      totalNs: 0,
      startNs,
      stack,
    }));
  }

  private addUnusual(
    { details, startsNs, durationsNs, results, stacks }: CallBatch,
    call: number,
    tally: CallTally,
  ): void {
    const functionId = functionOfCall(details[call]);
    if (results[call] !== 0) {
      const failure = this.failureOf(functionId, results[call], startsNs[call], stacks[call]);
      tally.errors++;
      failure.calls++;
      failure.totalNs += durationsNs[call];
    }
    if (stacks[call] === 0 || !hasCallSite(details[call])) return;
    const functions = entryOf(this.byStack, stacks[call], () => []);
    const sums = functions.find((known) => known.functionId === functionId) ?? { functionId, calls: 0, hostNs: 0 };
    if (sums.calls++ === 0) functions.push(sums);
    sums.hostNs += durationsNs[call];
  }
}

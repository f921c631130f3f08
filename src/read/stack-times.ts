// Host and device time by call stack, which call sites and flame graphs are both made from.

import { entryOf } from "../math/arithmetic.js";
import type { OperationSums } from "../model/commands/sums.js";
import type { CallSums, StackCalls } from "./call-sums.js";
/** The calls of one function from one stack, and the work that they enqueued. */
export interface StackTime extends StackCalls {
  stack: number;
  work: OperationSums[];
}

export function timesByStack(calls: CallSums, operations: OperationSums[]): StackTime[] {
  const byStack = new Map<number, StackTime[]>();
  for (const [stack, functions] of calls.byStack)
    byStack.set(
      stack,
      functions.map((sums) => ({ ...sums, stack, work: [] })),
    );
  for (const work of operations) {
    const { stack, functionId, isWork } = work.operation;
    if (stack === 0 || !isWork) continue;
    const times = entryOf(byStack, stack, () => [{ stack, functionId, calls: 0, hostNs: 0, work: [] }]);
    // The steps of an unrolled replay belong to the call that replayed them.
    (times.find((time) => time.functionId === functionId) ?? times[0]).work.push(work);
  }
  return [...byStack.values()].flat();
}

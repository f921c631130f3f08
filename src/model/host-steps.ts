// What one process's threads did, in memory that grows with its waits rather than with its calls.

import { CallBatch } from "../format/call-batch.js";
import type { PollingLoop } from "../format/decoder.js";
import { CallFlag } from "../format/generated/layout.js";
import type { Stored } from "../format/records.js";
import { FUNCTION_MASK } from "../format/words.js";
import { Column } from "../math/column.js";
import type { TimeSpan } from "../math/intervals.js";
import { Callbacks, LANE_STEP } from "./callbacks.js";
import type { OwnSpans } from "./own-time.js";
import { PendingOwnTime } from "./own-time.js";
import { functionOfCall, Role, roles } from "./vocabulary.js";

/** A shorter call is kept only as part of a run, unless its role makes it matter. */
const LONG_CALL_NS = 20_000;
/** A run ends at a gap this long, or when it has lasted this long. */
const RUN_GAP_NS = 20_000;
const LONGEST_RUN_NS = 500_000;
/** A loop that polls this often is spinning; a slower one leaves the thread to other work. */
const SPINNING_POLL_NS = 5000;

const ROLE_BITS = 4;

const inCallback = new CallBatch();

/**
 * A _step_ is one call, a polling loop, a run of short calls, or work of the capture library's. What lies between a
 * thread's steps is its own code. The steps of each lane (a thread, or its callbacks) are in order, and times count from the
 * process's origin.
 */
export class HostSteps {
  length = 0;
  readonly startNs = new Column();
  readonly endNs = new Column();
  readonly tid = new Column();
  /** How many callbacks its thread was inside. */
  readonly depth = new Column();
  readonly callbacks = new Callbacks(this);
  /** A run has those of the first and the last of its calls that have any. */
  readonly stack = new Column();
  readonly lastStack = new Column();
  /** What a wait or a build was made on: the id of a queue, an event or the like. */
  readonly object = new Column();
  /** In a run: the time in calls that launch nothing, and the time between calls. The rest went in launching. */
  readonly otherNs = new Column();
  readonly betweenNs = new Column();
  /** The capture library's time: all of a step of that role, or a further part of a run. */
  readonly profilerNs = new Column();
  allProfilerNs = 0;
  /** The lane's step before and after; -1 for none. */
  readonly previous = new Column(-1);
  readonly next = new Column(-1);
  /** By step, for polling loops. */
  readonly pollCounts = new Map<number, number>();
  /** By lane. */
  readonly firstSteps = new Map<number, number>();
  /** From this step on, they are calls that had not returned when the trace ended. */
  firstOpenCall = Number.POSITIVE_INFINITY;
  firstCallNs = Number.POSITIVE_INFINITY;
  lastCallNs = Number.NEGATIVE_INFINITY;
  /** When the last blocking call that succeeded began. */
  lastWaitNs = 0;
  /** function << ROLE_BITS | role. */
  private readonly codes = new Column();
  private readonly ownTime = new PendingOwnTime();
  private readonly lastSteps = new Map<number, number>();
  /** Of the latest step. */
  private latestLane = -1;
  /** The steps of the roles that are few. */
  private readonly byRole = new Map<number, number[]>(
    [Role.startUp, Role.build, Role.allocate, Role.free].map((role) => [role, []]),
  );

  role(step: number): number {
    return this.codes.at(step) & ((1 << ROLE_BITS) - 1);
  }

  /** 0 for a run. */
  functionId(step: number): number {
    return this.codes.at(step) >> ROLE_BITS;
  }

  durationNs(step: number): number {
    return this.endNs.at(step) - this.startNs.at(step);
  }

  isWait(step: number): boolean {
    return this.role(step) >= Role.wait;
  }

  isSpinning(step: number): boolean {
    return this.durationNs(step) < (this.pollCounts.get(step) ?? 0) * SPINNING_POLL_NS;
  }

  withRole(role: (typeof Role)["startUp" | "build" | "allocate" | "free"]): number[] {
    return this.byRole.get(role) ?? [];
  }

  addCalls(calls: CallBatch): void {
    const lane = this.callbacks.presentLane(calls.tid);
    const batch = lane === calls.tid ? calls : inLane(calls, lane);
    const own = this.ownTime.of(batch.tid);
    for (let call = 0; call < batch.length; ) {
      if (!(batch.details[call] & CallFlag.nested)) this.addOwnSteps(own, batch.tid, batch.startsNs[call]);
      const role = roleOfCall(batch.details[call], batch.durationsNs[call]);
      call = role === Role.run ? this.addRun(batch, call, own) : this.addCall(batch, call, role);
    }
    for (let call = 0; call < batch.length; call++) {
      // A call from a callback is stored before the call around it.
      if (batch.startsNs[call] < this.firstCallNs) this.firstCallNs = batch.startsNs[call];
      if (!(batch.details[call] & CallFlag.nested)) break;
    }
    this.lastCallNs = Math.max(this.lastCallNs, batch.startsNs[batch.length - 1] + batch.durationsNs[batch.length - 1]);
  }

  addPolling({ detail, object, tid, startNs, endNs, calls, stack }: PollingLoop): void {
    const lane = this.callbacks.presentLane(tid);
    this.lastCallNs = Math.max(this.lastCallNs, endNs);
    if (detail & CallFlag.nested && lane === tid) return;
    this.addOwnSteps(this.ownTime.of(lane), lane, startNs);
    const step = this.add(Role.poll, functionOfCall(detail), lane, startNs, endNs);
    this.stack.set(step, stack);
    this.object.set(step, object);
    this.pollCounts.set(step, calls);
  }

  addOwnTime(tid: number, span: TimeSpan): void {
    this.ownTime.of(this.callbacks.presentLane(tid)).add(span);
  }

  enterCallback(tid: number, callback: Stored<"callback">): void {
    const lane = this.callbacks.presentLane(tid) + LANE_STEP;
    this.callbacks.enter(this.add(Role.entry, 0, lane, callback.timeNs, callback.timeNs), tid, callback);
  }

  /** A forked child can leave a callback that only its parent entered. */
  leaveCallback(tid: number, timeNs: number): void {
    const lane = this.callbacks.presentLane(tid);
    const entry = this.callbacks.open.get(tid)?.pop();
    if (entry === undefined) return;
    this.addOwnSteps(this.ownTime.of(lane), lane, timeNs);
    this.callbacks.exit.set(entry, this.add(Role.exit, 0, lane, timeNs, timeNs));
  }

  /** `calls` are those that had not returned. */
  finish(calls: OpenCallSpan[], lifetimeNs: number): void {
    // A driver's thread in which the program made no call is none of the program's, so it gets no steps.
    for (const tid of this.firstSteps.keys())
      this.addOwnSteps(this.ownTime.of(tid), tid, calls.find((call) => call.tid === tid)?.startNs ?? lifetimeNs);
    this.firstOpenCall = this.length;
    for (const { functionId, tid, startNs, endNs } of calls) {
      const role = roles[functionId];
      // Callbacks that began inside the call end with it.
      for (const entry of [...(this.callbacks.open.get(tid) ?? [])])
        if (this.endNs.at(entry) > startNs) this.leaveCallback(tid, lifetimeNs);
      const lane = this.callbacks.presentLane(tid);
      this.add(role === Role.build || role === Role.startUp ? role : Role.wait, functionId, lane, startNs, endNs);
    }
    for (const [tid, open] of this.callbacks.open) while (open.length > 0) this.leaveCallback(tid, lifetimeNs);
    this.callbacks.findStepsAround();
  }

  private addOwnSteps(own: OwnSpans, lane: number, untilNs: number): void {
    while (own.nextStartNs < untilNs) {
      const { startNs, endNs } = own.take();
      const step = this.add(Role.profiler, 0, lane, startNs, Math.min(endNs, untilNs));
      this.profilerNs.set(step, this.durationNs(step));
      this.allProfilerNs += this.durationNs(step);
    }
  }

  /** Both return the position of the next call. */
  private addCall(
    { details, objects, startsNs, durationsNs, results, stacks, tid }: CallBatch,
    call: number,
    role: number,
  ): number {
    const detail = details[call];
    const startNs = startsNs[call];
    if (detail & CallFlag.blocking && results[call] === 0 && startNs > this.lastWaitNs) this.lastWaitNs = startNs;
    if (detail & CallFlag.nested) return call + 1;
    const step = this.add(role, functionOfCall(detail), tid, startNs, startNs + durationsNs[call]);
    if (stacks[call]) this.stack.set(step, stacks[call]);
    if (role === Role.wait || role === Role.build) this.object.set(step, objects[call]);
    if (role !== Role.wait) this.byRole.get(role)?.push(step);
    return call + 1;
  }

  private addRun(
    { details, startsNs, durationsNs, stacks, length, tid }: CallBatch,
    first: number,
    own: OwnSpans,
  ): number {
    const startNs = startsNs[first];
    let endNs = startNs;
    let launchNs = 0;
    let otherNs = 0;
    let profilerNs = 0;
    let call = first;
    for (; call < length && roleOfCall(details[call], durationsNs[call]) === Role.run; call++) {
      if (startsNs[call] - endNs > RUN_GAP_NS || startsNs[call] - startNs > LONGEST_RUN_NS) break;
      while (own.nextStartNs < startsNs[call]) {
        const span = own.take();
        profilerNs += Math.max(0, Math.min(span.endNs, startsNs[call]) - Math.max(span.startNs, endNs));
        endNs = Math.max(endNs, span.endNs);
      }
      endNs = startsNs[call] + durationsNs[call];
      if (roles[details[call] & FUNCTION_MASK] === Role.launch) launchNs += durationsNs[call];
      else otherNs += durationsNs[call];
    }
    const step = this.add(Role.run, 0, tid, startNs, Math.max(endNs, startNs));
    if (otherNs > 0) this.otherNs.set(step, otherNs);
    if (profilerNs > 0) this.profilerNs.set(step, profilerNs);
    this.allProfilerNs += profilerNs;
    const betweenNs = endNs - startNs - launchNs - otherNs - profilerNs;
    if (betweenNs > 0) this.betweenNs.set(step, betweenNs);
    for (let inRun = first; inRun < call; inRun++) {
      if (stacks[inRun] === 0) continue;
      if (!this.stack.at(step)) this.stack.set(step, stacks[inRun]);
      this.lastStack.set(step, stacks[inRun]);
    }
    return call;
  }

  private add(role: number, functionId: number, lane: number, startNs: number, endNs: number): number {
    const step = this.length++;
    const previous = lane === this.latestLane ? step - 1 : this.switchLane(step, lane);
    // Rounding, and a counter that steps back between cores, must not make a thread's steps overlap.
    const fromNs = previous < 0 ? startNs : Math.max(startNs, this.endNs.at(previous));
    this.codes.set(step, (functionId << ROLE_BITS) | role);
    this.tid.set(step, lane >>> 0);
    if (lane >= LANE_STEP) this.depth.set(step, Math.floor(lane / LANE_STEP));
    this.startNs.set(step, fromNs);
    this.endNs.set(step, Math.max(endNs, fromNs));
    this.previous.set(step, previous);
    if (previous >= 0) this.next.set(previous, step);
    return step;
  }

  private switchLane(step: number, lane: number): number {
    this.lastSteps.set(this.latestLane, step - 1);
    this.latestLane = lane;
    if (!this.firstSteps.has(lane)) this.firstSteps.set(lane, step);
    return this.lastSteps.get(lane) ?? -1;
  }
}

/** A callback's calls are steps like any others, in its lane. */
function inLane(calls: CallBatch, lane: number): CallBatch {
  inCallback.copyFrom(calls).tid = lane;
  for (let call = 0; call < calls.length; call++) inCallback.details[call] &= ~CallFlag.nested;
  return inCallback;
}

export interface OpenCallSpan extends TimeSpan {
  tid: number;
  functionId: number;
}

function roleOfCall(detail: number, durationNs: number): number {
  const role = roles[detail & FUNCTION_MASK];
  if (detail & CallFlag.nested) return Role.other;
  if (detail & CallFlag.blocking) return role === Role.other || role === Role.launch ? Role.wait : role;
  // Some programs list the platforms again and again, which starts nothing up.
  return role <= Role.startUp && durationNs < LONG_CALL_NS ? Role.run : role;
}

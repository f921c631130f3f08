import { passCalls } from "./call-sink.js";
import { Role, roles } from "./function-roles.js";
import type { CallSink } from "./process-reader.js";
import { type CallBatch, CallFlag, functionOfCall } from "./vocabulary.js";

/** A shorter call is kept only as part of a run, unless its role makes it matter. */
const LONG_CALL_NS = 20_000;
/** A run ends at a pause this long, or when it has lasted this long. */
const RUN_PAUSE_NS = 20_000;
const LONGEST_RUN_NS = 500_000;

/** Calls kept one by one, and polling loops. Those of one thread are in order. */
export class Spans {
  readonly role: number[] = [];
  readonly functionId: number[] = [];
  readonly tid: number[] = [];
  readonly startNs: number[] = [];
  readonly endNs: number[] = [];
  readonly stack: number[] = [];

  get length(): number {
    return this.role.length;
  }

  add(role: number, functionId: number, tid: number, startNs: number, endNs: number, stack = 0): number {
    this.functionId.push(functionId);
    this.tid.push(tid);
    this.startNs.push(startNs);
    this.endNs.push(endNs);
    this.stack.push(stack);
    return this.role.push(role) - 1;
  }

  durationNs(span: number): number {
    return this.endNs[span] - this.startNs[span];
  }

  where(matches: (role: number, span: number) => boolean): number[] {
    const spans: number[] = [];
    for (let span = 0; span < this.length; span++) if (matches(this.role[span], span)) spans.push(span);
    return spans;
  }
}

/** A stretch of one thread's short calls, with the time inside them. */
export interface Run {
  tid: number;
  startNs: number;
  endNs: number;
  launchNs: number;
  otherNs: number;
}

const NO_RUN: Run = { tid: -1, startNs: 0, endNs: 0, launchNs: 0, otherNs: 0 };

/** By detail: calls that neither launch nor block, and are not inside another. */
const quietDetails = new Uint8Array(CallFlag.nested * 2);
for (let detail = 0; detail < CallFlag.blocking; detail++)
  quietDetails[detail] = roles[functionOfCall(detail)] === Role.other ? 1 : 0;

export interface Failure {
  calls: number;
  totalNs: number;
  /** By error code: how many calls gave it, and the stack of the first. */
  byCode: Map<number, { calls: number; stack: number }>;
  /** Of the first. */
  code: number;
  startNs: number;
  stack: number;
}

/** What one process's threads did, in memory that grows with its waits rather than with its calls. */
export class HostActivity implements CallSink {
  readonly spans = new Spans();
  readonly runs: Run[] = [];
  /** By span. Builds of the same source with the same options for the same device have the same fingerprint. */
  readonly fingerprints = new Map<number, bigint>();
  readonly pollCounts = new Map<number, number>();
  /** By function id. */
  readonly failures = new Map<number, Failure>();
  private run = NO_RUN;
  private readonly latestBuilds = new Map<number, number>();

  /** Every call also goes to `next`. */
  constructor(private readonly next?: CallSink) {}

  call(
    detail: number,
    object: number,
    tid: number,
    startNs: number,
    durationNs: number,
    result: number,
    stack = 0,
  ): void {
    this.next?.call(detail, object, tid, startNs, durationNs, result, stack);
    if (result !== 0) this.noteFailure(functionOfCall(detail), startNs, durationNs, result, stack);
    this.place(detail, tid, startNs, durationNs, stack);
  }

  calls(batch: CallBatch, tid: number): void {
    if (this.next) passCalls(this.next, batch, tid);
    const { details, starts, lengths, length } = batch;
    const isQuiet = quietDetails;
    for (let call = 0; call < length; ) {
      this.place(details[call], tid, starts[call], lengths[call], 0);
      const { run } = this;
      if (run.tid !== tid) {
        call++;
        continue;
      }
      // The calls that merely lengthen the run.
      const lastStartNs = run.startNs + LONGEST_RUN_NS;
      let { endNs, otherNs } = run;
      for (call++; call < length && isQuiet[details[call]]; call++) {
        const startNs = starts[call];
        const durationNs = lengths[call];
        if (durationNs >= LONG_CALL_NS || startNs - endNs > RUN_PAUSE_NS || startNs > lastStartNs) break;
        endNs = startNs + durationNs;
        otherNs += durationNs;
      }
      run.endNs = endNs;
      run.otherNs = otherNs;
    }
  }

  polling(detail: number, tid: number, startNs: number, endNs: number, calls: number, stack = 0): void {
    this.pollCounts.set(this.spans.add(Role.poll, functionOfCall(detail), tid, startNs, endNs, stack), calls);
  }

  built(tid: number, fingerprint: bigint): void {
    const span = this.latestBuilds.get(tid);
    if (span !== undefined) this.fingerprints.set(span, fingerprint);
  }

  private place(detail: number, tid: number, startNs: number, durationNs: number, stack: number): void {
    if (detail & CallFlag.nested) return;
    const functionId = functionOfCall(detail);
    const role = roles[functionId];
    const isPlain = role === Role.other || role === Role.launch;
    if (isPlain && durationNs < LONG_CALL_NS && !(detail & CallFlag.blocking)) {
      this.extendRun(role, tid, startNs, durationNs);
      return;
    }
    const spanRole = isPlain && detail & CallFlag.blocking ? Role.wait : role;
    const span = this.spans.add(spanRole, functionId, tid, startNs, startNs + durationNs, stack);
    if (role === Role.build) this.latestBuilds.set(tid, span);
    this.run = NO_RUN;
  }

  private extendRun(role: number, tid: number, startNs: number, durationNs: number): void {
    let { run } = this;
    if (tid !== run.tid || startNs - run.endNs > RUN_PAUSE_NS || startNs - run.startNs > LONGEST_RUN_NS) {
      run = this.run = { tid, startNs, endNs: startNs, launchNs: 0, otherNs: 0 };
      this.runs.push(run);
    }
    run.endNs = startNs + durationNs;
    if (role === Role.launch) run.launchNs += durationNs;
    else run.otherNs += durationNs;
  }

  private noteFailure(functionId: number, startNs: number, durationNs: number, code: number, stack: number): void {
    const failure = this.failures.get(functionId) ?? { calls: 0, totalNs: 0, byCode: new Map(), code, startNs, stack };
    this.failures.set(functionId, failure);
    failure.calls++;
    const same = failure.byCode.get(code);
    if (same) same.calls++;
    else failure.byCode.set(code, { calls: 1, stack });
    failure.totalNs += durationNs;
  }
}

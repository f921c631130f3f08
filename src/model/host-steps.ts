import { type CallSink, passCalls } from "./call-sink.js";
import { growColumns } from "./columns.js";
import { Role, roles } from "./function-roles.js";
import { type CallBatch, CallFlag, functionOfCall } from "./vocabulary.js";

/** A shorter call is kept only as part of a run, unless its role makes it matter. */
const LONG_CALL_NS = 20_000;
/** A run ends at a pause this long, or when it has lasted this long. */
const RUN_PAUSE_NS = 20_000;
const LONGEST_RUN_NS = 500_000;

const FIRST_CAPACITY = 64;

/** Calls kept one by one, and polling loops. Those of one thread are in order. */
export class Spans {
  length = 0;
  role = new Uint8Array(FIRST_CAPACITY);
  functionId = new Uint16Array(FIRST_CAPACITY);
  tid = new Uint32Array(FIRST_CAPACITY);
  startNs = new Float64Array(FIRST_CAPACITY);
  endNs = new Float64Array(FIRST_CAPACITY);
  stack = new Uint32Array(FIRST_CAPACITY);

  add(role: number, functionId: number, tid: number, startNs: number, endNs: number, stack = 0): number {
    const span = this.length++;
    if (span === this.role.length) growColumns(this, span);
    this.role[span] = role;
    this.functionId[span] = functionId;
    this.tid[span] = tid;
    this.startNs[span] = startNs;
    this.endNs[span] = endNs;
    if (stack) this.stack[span] = stack;
    return span;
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

/** Stretches of one thread's short calls, with the time inside them. */
export class Runs {
  length = 0;
  tid = new Uint32Array(FIRST_CAPACITY);
  startNs = new Float64Array(FIRST_CAPACITY);
  endNs = new Float64Array(FIRST_CAPACITY);
  launchNs = new Float64Array(FIRST_CAPACITY);
  otherNs = new Float64Array(FIRST_CAPACITY);

  add(tid: number, startNs: number): number {
    const run = this.length++;
    if (run === this.tid.length) growColumns(this, run);
    this.tid[run] = tid;
    this.startNs[run] = startNs;
    return run;
  }
}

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
  readonly runs = new Runs();
  /** By span. Builds of the same source with the same options for the same device have the same fingerprint. */
  readonly fingerprints = new Map<number, bigint>();
  readonly pollCounts = new Map<number, number>();
  /** By function id. */
  readonly failures = new Map<number, Failure>();
  /** The run that the next call may lengthen; -1 for none. */
  private run = -1;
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
      const { run, runs } = this;
      if (run < 0 || runs.tid[run] !== tid) {
        call++;
        continue;
      }
      // The calls that merely lengthen the run.
      const lastStartNs = runs.startNs[run] + LONGEST_RUN_NS;
      let endNs = runs.endNs[run];
      let otherNs = runs.otherNs[run];
      for (call++; call < length && isQuiet[details[call]]; call++) {
        const startNs = starts[call];
        const durationNs = lengths[call];
        if (durationNs >= LONG_CALL_NS || startNs - endNs > RUN_PAUSE_NS || startNs > lastStartNs) break;
        endNs = startNs + durationNs;
        otherNs += durationNs;
      }
      runs.endNs[run] = endNs;
      runs.otherNs[run] = otherNs;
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
    // Some programs list the platforms again and again, which starts nothing up.
    const role = roles[functionId] === Role.startUp && durationNs < LONG_CALL_NS ? Role.other : roles[functionId];
    const isPlain = role === Role.other || role === Role.launch;
    if (isPlain && durationNs < LONG_CALL_NS && !(detail & CallFlag.blocking)) {
      this.extendRun(role, tid, startNs, durationNs);
      return;
    }
    const spanRole = isPlain && detail & CallFlag.blocking ? Role.wait : role;
    const span = this.spans.add(spanRole, functionId, tid, startNs, startNs + durationNs, stack);
    if (role === Role.build) this.latestBuilds.set(tid, span);
    this.run = -1;
  }

  private extendRun(role: number, tid: number, startNs: number, durationNs: number): void {
    const { runs } = this;
    let { run } = this;
    const goesOn =
      run >= 0 &&
      tid === runs.tid[run] &&
      startNs - runs.endNs[run] <= RUN_PAUSE_NS &&
      startNs - runs.startNs[run] <= LONGEST_RUN_NS;
    if (!goesOn) run = this.run = runs.add(tid, startNs);
    runs.endNs[run] = startNs + durationNs;
    if (role === Role.launch) runs.launchNs[run] += durationNs;
    else runs.otherNs[run] += durationNs;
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

// Findings that are about calls.

import { sum } from "../../math/arithmetic.js";
import { errorName } from "../../model/error-names.js";
import { Role } from "../../model/function-roles.js";
import type { Timeline } from "../../model/graph/graph.js";
import { functionName, functionOfCall } from "../../model/vocabulary.js";
import { type Observation, spanExample, typical } from "../../report/findings/detector.js";

const FEWEST_ALLOCATIONS = 20;
const FEWEST_POLLS = 1000;

function* builds(timeline: Timeline): Generator<Observation> {
  const { spans, fingerprints } = timeline.host;
  const seen = new Set<bigint>();
  const [first, repeats]: number[][] = [[], []];
  for (const [span, fingerprint] of [...fingerprints].sort(([a], [b]) => spans.startNs[a] - spans.startNs[b])) {
    (seen.has(fingerprint) ? repeats : first).push(span);
    seen.add(fingerprint);
  }
  const repeatedNs = timeline.timeIn(repeats).total;
  // Some drivers compile only when they are asked for the binary.
  const allNs = timeline.timeIn(spans.where((role) => role === Role.build)).total;
  for (const [id, some, costNs] of [
    ["repeated-build", repeats, repeatedNs],
    ["slow-build", first, allNs - repeatedNs],
  ] as const) {
    if (some.length === 0) continue;
    const longest = some.reduce((a, b) => (spans.durationNs(b) > spans.durationNs(a) ? b : a));
    yield { id, count: some.length, costNs, example: spanExample(timeline, longest) };
  }
}

/** Churn is what lies between the first free and the last allocation: set-up and tear-down are not. */
export function churnOf({ host: { spans } }: Timeline): { again: number[]; freed: number[] } {
  const allocations = spans.where((role) => role === Role.allocate);
  const frees = spans.where((role) => role === Role.free);
  const fromNs = frees.reduce((first, span) => Math.min(first, spans.startNs[span]), Number.POSITIVE_INFINITY);
  const toNs = allocations.reduce((last, span) => Math.max(last, spans.startNs[span]), 0);
  const again = allocations.filter((span) => spans.startNs[span] > fromNs);
  const freed = frees.filter((span) => spans.startNs[span] < toNs);
  return Math.min(again.length, freed.length) < FEWEST_ALLOCATIONS ? { again: [], freed: [] } : { again, freed };
}

function* allocationChurn(timeline: Timeline): Generator<Observation> {
  const { again, freed } = churnOf(timeline);
  if (again.length === 0) return;
  const example = spanExample(
    timeline,
    typical(again, (span) => timeline.host.spans.stack[span]),
  );
  yield { id: "allocation-churn", count: again.length, costNs: timeline.timeIn([...again, ...freed]).total, example };
}

function* busyPolling(timeline: Timeline): Generator<Observation> {
  const { spans, pollCounts } = timeline.host;
  const loops = [...pollCounts.keys()].filter((span) => timeline.isSpinning(span));
  const count = sum(loops, (span) => pollCounts.get(span) ?? 0);
  if (count < FEWEST_POLLS) return;
  const subject = functionName(spans.functionId[loops[0]]);
  yield {
    id: "busy-polling",
    subject,
    count,
    costNs: timeline.timeIn(loops).total,
    example: spanExample(timeline, loops[0]),
  };
}

/** Programs ask these to find out what there is, and a refusal is an answer. */
const isProbe = (name: string): boolean => /^clGet|^ze(Init|\w+(Get|Query))/.test(name);

function* failedCalls({ host, process }: Timeline): Generator<Observation> {
  for (const [id, { calls, totalNs, code, ...example }] of host.failures) {
    yield {
      id: "failed-calls",
      subject: functionName(id),
      count: calls,
      costNs: totalNs,
      detail: errorName(code),
      example,
    };
  }
  for (const { detail, errors } of process.totals.calls) {
    if (errors > 0)
      yield {
        id: "failed-calls",
        subject: functionName(functionOfCall(detail)),
        count: errors,
        costNs: 0,
        example: null,
      };
  }
}

export function* observeHost(timeline: Timeline): Generator<Observation> {
  yield* builds(timeline);
  yield* allocationChurn(timeline);
  yield* busyPolling(timeline);
  for (const failure of failedCalls(timeline)) if (!isProbe(failure.subject ?? "")) yield failure;
}

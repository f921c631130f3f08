// Findings about launch latency. Each idle stretch belongs to the command that ended it, and so to one finding.

import { sum } from "../../math/arithmetic.js";
import { countAtMost } from "../../math/intervals.js";
import { rowsBy, rowsWhere } from "../../math/rows.js";
import { Role } from "../../model/function-roles.js";
import type { Timeline } from "../../model/graph/graph.js";
import { functionName } from "../../model/vocabulary.js";
import type { ProcessBreakdown } from "../../report/breakdown/topic.js";
import {
  commandExample,
  type Observation,
  quantile,
  spanExample,
  sumWithoutOutliers,
  typical,
} from "../../report/findings/detector.js";
import { churnOf } from "./host.js";
import { SMALL_BYTES } from "./transfers.js";

const FEWEST_ROUND_TRIPS = 20;
const MOST_KERNELS_IN_A_ROUND_TRIP = 8;
const FEWEST_SHORT_KERNELS = 200;
const SHORT_KERNEL_NS = 50_000;
/** A kernel this short is taken to do nothing but start and stop. */
const EMPTY_KERNEL_NS = 2000;
const FEWEST_SMALL_TRANSFERS = 50;
/** What a merged transfer is taken to manage. */
const BYTES_PER_NS = 10;
/** Drivers need up to this long to start any command. */
const USUAL_LATENCY_NS = 40_000;

/** By row: how long the device sat idle before it while the host was launching or waiting, not running its own code. */
function latencies({ work, process }: Timeline, { launching, parts }: ProcessBreakdown): Float64Array {
  const { startNs, endNs } = process.times;
  const latencyNs = new Float64Array(startNs.length);
  let busyUntilNs = 0;
  let totalNs = 0;
  for (const row of rowsBy(work, startNs)) {
    latencyNs[row] = launching.covered(busyUntilNs, startNs[row]);
    totalNs += latencyNs[row];
    busyUntilNs = Math.max(busyUntilNs, endNs[row]);
  }
  // Runs of short calls have a little host code in them, which the breakdown has told apart.
  const scale = Math.min(1, parts.launchLatencyNs / (totalNs || 1));
  for (let row = 0; row < latencyNs.length; row++) latencyNs[row] *= scale;
  return latencyNs;
}

class Latency {
  private readonly latencyNs: Float64Array;
  /** By span: the kernels that a wait covers. */
  private readonly launches: Uint32Array;

  constructor(
    private readonly timeline: Timeline,
    breakdown: ProcessBreakdown,
  ) {
    this.latencyNs = latencies(timeline, breakdown);
    this.launches = new Uint32Array(timeline.host.spans.length);
    for (const row of timeline.work) {
      if (timeline.nextWait[row] >= 0 && !timeline.isTransfer(row)) this.launches[timeline.nextWait[row]]++;
    }
  }

  isRoundTrip(wait: number): boolean {
    return this.launches[wait] > 0 && this.launches[wait] <= MOST_KERNELS_IN_A_ROUND_TRIP;
  }

  /** Drivers may put an allocation off until its first use. That latency goes to the churn, and to nothing else. */
  *deferredAllocations(): Generator<Observation> {
    const { latencyNs } = this;
    const { work, process, host } = this.timeline;
    const enqueuedNs = (index: number): number => process.commands.callStartNs[work[index]];
    const next = churnOf(this.timeline).again.map((span) =>
      countAtMost(work.length, enqueuedNs, host.spans.startNs[span]),
    );
    const firstUses = [...new Set(next)].flatMap((index) => work[index] ?? []);
    if (firstUses.length === 0) return;
    const costNs = sumWithoutOutliers(firstUses, (row) => Math.max(0, latencyNs[row] - USUAL_LATENCY_NS));
    for (const row of firstUses) latencyNs[row] = Math.min(latencyNs[row], USUAL_LATENCY_NS);
    yield { id: "allocation-churn", count: 0, costNs, example: commandExample(this.timeline, firstUses[0]) };
  }

  *syncPerLaunch(rows: Uint32Array): Generator<Observation> {
    const { timeline, latencyNs } = this;
    const { spans } = timeline.host;
    const waits = timeline.waits.filter((span) => this.isRoundTrip(span));
    if (waits.length < FEWEST_ROUND_TRIPS) return;
    // Without the waits, the device would still idle where enqueueing a command takes longer than running it.
    const cheapEnqueueNs = quantile(rows, (row) => timeline.enqueueNs(row), 0.1);
    const leftNs = (row: number): number => Math.max(EMPTY_KERNEL_NS, cheapEnqueueNs - timeline.runningNs(row));
    const costNs = sumWithoutOutliers(rows, (row) => Math.max(0, latencyNs[row] - leftNs(row)));
    const example = typical(waits, (span) => spans.stack[span] * 1024 + spans.functionId[span]);
    const subject = spans.role[example] === Role.poll ? "A polling loop" : functionName(spans.functionId[example]);
    yield {
      ...{ id: "sync-per-launch", subject, count: waits.length, costNs },
      other: sum(rows, (row) => timeline.runningNs(row)),
      detail: String(quantile(waits, (span) => this.launches[span], 0.5)),
      example: spanExample(timeline, example),
    };
  }

  *launchBound(kernels: Uint32Array): Generator<Observation> {
    const { timeline, latencyNs } = this;
    const short = rowsWhere(kernels, (row) => timeline.runningNs(row) < SHORT_KERNEL_NS);
    if (short.length < FEWEST_SHORT_KERNELS) return;
    const costNs = sumWithoutOutliers(
      short,
      (row) => latencyNs[row] + Math.min(timeline.runningNs(row), EMPTY_KERNEL_NS),
    );
    const other = sum(short, (row) => timeline.runningNs(row));
    if (costNs < other / 2) return;
    yield { id: "launch-bound", costNs, other, ...this.about(short, timeline.process.commands.name) };
  }

  *smallTransfers(transfers: Uint32Array): Generator<Observation> {
    const { timeline, latencyNs } = this;
    const { bytes, functionId } = timeline.process.commands;
    if (transfers.length < FEWEST_SMALL_TRANSFERS) return;
    const costNs = sumWithoutOutliers(transfers, (row) =>
      Math.max(0, latencyNs[row] + timeline.runningNs(row) - bytes[row] / BYTES_PER_NS),
    );
    yield {
      id: "small-transfers",
      costNs,
      other: sum(transfers, (row) => bytes[row]),
      ...this.about(transfers, functionId),
    };
  }

  private about(rows: Uint32Array, groups: ArrayLike<number>): Pick<Observation, "subject" | "count" | "example"> {
    const example = typical(rows, (row) => groups[row]);
    return {
      subject: this.timeline.nameOf(example),
      count: rows.length,
      example: commandExample(this.timeline, example),
    };
  }
}

export function* observeLatency(timeline: Timeline, breakdown: ProcessBreakdown): Generator<Observation> {
  const latency = new Latency(timeline, breakdown);
  const { bytes } = timeline.process.commands;
  const rows = rowsWhere(timeline.work, (row) => bytes[row] < SMALL_BYTES);
  // A small read that only ends a kernel's round trip is a wait, and not a transfer problem.
  const isInRoundTrip = (row: number): boolean => latency.isRoundTrip(timeline.nextWait[row]);
  yield* latency.deferredAllocations();
  yield* latency.syncPerLaunch(rowsWhere(rows, isInRoundTrip));
  yield* latency.launchBound(rowsWhere(rows, (row) => !isInRoundTrip(row) && !timeline.isTransfer(row)));
  yield* latency.smallTransfers(rowsWhere(rows, (row) => !isInRoundTrip(row) && timeline.isTransfer(row)));
}

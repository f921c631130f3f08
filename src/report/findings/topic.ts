// What cost time, and what would a fix win?

import { entryOf, largestFirst } from "../../math/arithmetic.js";
import { Role } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { ProcessActivity } from "../processes/ranks.js";
import { activityOf, rankSpread } from "../processes/ranks.js";
import type { RunSpan } from "../run-span.js";
import type { Measure, Topic } from "../topic.js";
import { allocationChurn } from "./allocation-churn.js";
import { busyPolling } from "./busy-polling.js";
import type { Detector, Observation } from "./detector.js";
import { largestOf } from "./detector.js";
import { deviceIdle } from "./device-idle.js";
import { failedCalls } from "./failed-calls.js";
import { kernelBound } from "./kernel-bound.js";
import { kernelOutlier } from "./kernel-outlier.js";
import { launchBound } from "./launch-bound.js";
import { noOverlap } from "./no-overlap.js";
import { pageableTransfers } from "./pageable-transfers.js";
import { rankImbalance } from "./rank-imbalance.js";
import { buildsOf, repeatedBuild } from "./repeated-build.js";
import { repeatedUpload } from "./repeated-upload.js";
import type { Finding, FindingsFields } from "./rows.js";
import type { Example } from "./scene.js";
import { Scene } from "./scene.js";
import { findingSection } from "./section.js";
import { slowBuild } from "./slow-build.js";
import { smallTransfers } from "./small-transfers.js";
import { syncPerLaunch } from "./sync-per-launch.js";
import { transferBound } from "./transfer-bound.js";
import { workGroupSize } from "./work-group-size.js";

const detectors: Detector[] = [
  deviceIdle,
  syncPerLaunch,
  launchBound,
  smallTransfers,
  transferBound,
  pageableTransfers,
  noOverlap,
  repeatedBuild,
  slowBuild,
  allocationChurn,
  kernelOutlier,
  kernelBound,
  busyPolling,
  failedCalls,
  workGroupSize,
  repeatedUpload,
  rankImbalance,
];

/** Below either of these, nothing is worth a reader's time. */
const LEAST_NS = 5e6;
const LEAST_SHARE_OF_WALL = 0.02;

type Place = Pick<Finding, "callSite" | "calledFrom" | "previousCallSite" | "example" | "otherExamples">;

interface Candidate {
  detector: Detector;
  total: Observation;
  /** Those of the process that has the most to win. */
  largestNs: number;
  place: Place;
}

function placeOf(part: ProcessPart, position: number, example: Example | null, othersNs: number[] = []): Place {
  const at = (startNs: number) => ({ process: position, startNs: part.process.originNs + startNs });
  const callSite = part.callSiteOf(example?.stack ?? 0);
  const previousCallSite = part.callSiteOf(example?.previousStack ?? 0);
  const caller = callSite && example && part.symbolize().symbols.callerOfSite(example.stack);
  const calledFrom = caller?.line && caller.module === callSite?.module ? caller : null;
  return {
    callSite,
    calledFrom,
    ...(previousCallSite && { previousCallSite }),
    example: example && at(example.startNs),
    otherExamples: [...new Set(othersNs)]
      .filter((ns) => ns !== example?.startNs)
      .sort((a, b) => a - b)
      .map(at),
  };
}

class FindingMeasure implements Measure<FindingsFields> {
  private readonly candidates = new Map<string, Candidate>();
  private readonly activities: ProcessActivity[] = [];
  /** By rank: its longest command, which stands for a finding whose subject is that rank. */
  private readonly rankPlaces = new Map<string | undefined, Place>();
  /** Summed over processes. */
  private pausedNs = 0;
  private preparingNs = 0;

  constructor(private readonly isStarved: boolean) {}

  add(part: ProcessPart, position: number): void {
    const scene = new Scene(part);
    this.activities.push(activityOf(part));
    const pausedNs = part.process.coverage.paused.overlap(part.during);
    const preparingNs = scene.graph.timeInSteps([...scene.steps(Role.startUp), ...buildsOf(scene).others]).total;
    this.pausedNs += pausedNs;
    this.preparingNs += preparingNs;
    for (const detector of detectors) {
      if (this.isStarved && detector.isAboutLatency) continue;
      if (scene.graph.obstacle && !detector.isAboutCalls) continue;
      // Half of the share, as other processes may make up the rest.
      scene.leastNs = ((part.during.total - pausedNs - preparingNs) * detector.leastShare) / 2;
      scene.changedNs = [];
      for (const observation of detector.observe?.(scene) ?? [])
        this.merge(detector, observation, placeOf(part, position, observation.example, scene.changedNs));
    }
    const { rank } = part.process;
    if (rank === null || scene.work.length === 0) return;
    const longest = largestOf(scene.work, (row) => scene.graph.runningNs(row));
    this.rankPlaces.set(String(rank), placeOf(part, position, scene.commandExample(longest)));
  }

  private merge(detector: Detector, observation: Observation, place: Place): void {
    const { savingNs, sums, about, advice } = observation;
    const none = () => ({ detector, total: { ...observation, savingNs: 0, sums: {} }, largestNs: -1, place });
    const candidate = entryOf(this.candidates, `${detector.id} ${observation.subject}`, none);
    const { total } = candidate;
    total.savingNs += savingNs;
    for (const [name, value] of Object.entries(sums)) total.sums[name] = (total.sums[name] ?? 0) + value;
    if (savingNs <= candidate.largestNs) return;
    Object.assign(candidate, { largestNs: savingNs, place });
    Object.assign(total, { about, advice });
  }

  finish({ wallNs, perProcess, pausedBetweenNs }: RunSpan): FindingsFields {
    for (const { total } of this.candidates.values()) total.savingNs *= perProcess;
    const ranks = rankSpread(this.activities);
    const nowhere = { callSite: null, calledFrom: null, example: null, otherExamples: [] };
    for (const detector of detectors)
      for (const observation of (ranks && detector.compare?.(ranks)) ?? [])
        this.merge(detector, observation, this.rankPlaces.get(observation.subject) ?? nowhere);

    const recordedNs = wallNs - pausedBetweenNs - this.pausedNs * perProcess;
    const workingNs = recordedNs - this.preparingNs * perProcess;
    const findings = [...this.candidates.values()].flatMap(({ detector, total, place }) => {
      const { id, leastShare, leastNs = LEAST_NS, gain = "wall-time" } = detector;
      if (total.savingNs < Math.max(leastNs, leastShare * workingNs, leastShare && LEAST_SHARE_OF_WALL * recordedNs))
        return [];
      const { message, fix } = detector.describe(total);
      return { id, message, costNs: Math.round(total.savingNs), gain, fix, ...place };
    });
    return { findings: largestFirst(findings, (finding) => finding.costNs) };
  }
}

export const findingsTopic: Topic<FindingsFields> = {
  isOnFirstScreen: true,
  measure: ({ trace }) => new FindingMeasure(trace.starvation !== null),
  sections: findingSection,
  csv: ({ findings }) =>
    findings.map(({ id, message, costNs, fix, callSite }) => ({
      section: "finding",
      ...callSite,
      name: id,
      message,
      fix,
      totalNs: costNs,
    })),
};

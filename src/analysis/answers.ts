// The parts of the report that explain a run, gathered one process at a time.

import { sum } from "../math/arithmetic.js";
import { Intervals } from "../math/intervals.js";
import { Role, roles } from "../model/function-roles.js";
import { Timeline } from "../model/graph/graph.js";
import { criticalPath } from "../model/graph/path.js";
import type { HostActivity } from "../model/host-steps.js";
import type { ProcessModel } from "../model/process.js";
import { CaptureFlag, LossCode, StopCode } from "../model/vocabulary.js";
import type { Caveats } from "../read/caveats.js";
import { BlockingCalls } from "../report/blocking-calls/topic.js";
import { TimeBetweenProcesses } from "../report/breakdown/between-processes.js";
import { breakDown, mergeBreakdowns } from "../report/breakdown/topic.js";
import { checkEstimate } from "../report/commands/sampling-check.js";
import type { DeviceList } from "../report/device-list.js";
import { DeviceUsage } from "../report/device-usage/topic.js";
import type { Observation } from "../report/findings/detector.js";
import { Findings } from "../report/findings/topic.js";
import { observeWorkGroups } from "../report/findings/work-group-size.js";
import type { Breakdown, CallSite, CriticalPath, Finding, ProcessRow, RankSpread, Report } from "../report/report.js";
import { observeHost } from "./findings/host.js";
import { observeIdle } from "./findings/idle.js";
import { observeLatency } from "./findings/latency.js";
import { observeOutliers } from "./findings/outliers.js";
import { observeTransfers } from "./findings/transfers.js";
import { observeUploads } from "./findings/uploads.js";

/** With more than this of its work untimed, or of its life spent waiting for such work, too much would be a guess. */
const MOST_UNTIMED = 0.1;

function whyUnexplained(timeline: Timeline): string | null {
  const { process, untimedWork, work } = timeline;
  if (process.header.options & CaptureFlag.apiOnly) return "no commands were recorded";
  if (process.header.stop !== StopCode.none) return "only totals were kept of some or all of the run";
  if (process.commands.untimed.subarray(0, process.commands.length).includes(LossCode.unsampled)) {
    return "that needs every command timed, like device use, the critical path and the findings about the device; run without --sample for them";
  }
  if (process.missingRecords > 0) return "records are lost";
  if (work.some((row) => Number.isNaN(process.times.startNs[row])))
    return "a device's commands could not be placed in time";
  const blind = timeline.waits.filter((span) => timeline.releaser[span] < 0 && timeline.liesIn(timeline.unknown, span));
  if (timeline.timeIn(blind).total > timeline.lifetimeNs * MOST_UNTIMED)
    return "much of it went in waiting for commands that have no times";
  return untimedWork > (untimedWork + work.length) * MOST_UNTIMED ? "too many commands have no times" : null;
}

function sitesOf(process: ProcessModel, stack = 0): Pick<Finding, "callSite" | "calledFrom"> {
  const callSite = stack ? process.callSiteOf(stack) : null;
  const frames = callSite ? process.stacks.framesOf(stack) : [];
  const caller = frames[frames.indexOf(callSite as CallSite) + 1];
  return { callSite, calledFrom: caller?.line && caller.module === callSite?.module ? caller : null };
}

export interface ProcessPlace {
  index: number;
  /** From the trace's start. */
  originNs: number;
  path: string;
}

export class Answers {
  /** Why there can be no breakdown. */
  obstacle: string | null = null;
  private readonly lives: { originNs: number; lifetimeNs: number }[] = [];
  private readonly breakdowns: Breakdown[] = [];
  private readonly between = new TimeBetweenProcesses();
  private readonly usage = new DeviceUsage();
  private readonly blocking = new BlockingCalls();
  private readonly findings = new Findings();
  private path: CriticalPath | null = null;

  constructor(
    private readonly devices: DeviceList,
    private readonly caveats: Caveats,
  ) {}

  /** Returns the process's timeline, or null if it cannot be explained. */
  add(process: ProcessModel, host: HostActivity, place: ProcessPlace, row: ProcessRow): Timeline | null {
    const { index, originNs, path } = place;
    const { lifetimeNs } = process;
    for (const { functionId, tid, startTicks } of process.header.openCalls) {
      host.spans.add(
        roles[functionId] === Role.build || roles[functionId] === Role.startUp ? roles[functionId] : Role.wait,
        functionId,
        tid,
        Math.min(startTicks * process.header.nsPerTick, lifetimeNs),
        lifetimeNs,
      );
    }
    const timeline = new Timeline(process, host);
    this.lives.push({ originNs, lifetimeNs });
    this.between.add(process, path, originNs);
    const note = (observations: Iterable<Observation>): void => {
      for (const observation of observations) {
        const { example } = observation;
        this.findings.add(observation, {
          ...sitesOf(process, example?.stack),
          example: example && { process: index, startNs: Math.round(originNs + example.startNs) },
        });
      }
    };
    note(observeHost(timeline));
    note(observeUploads(timeline));
    checkEstimate(timeline, row, this.caveats);
    const obstacle = whyUnexplained(timeline);
    this.obstacle ??= obstacle;
    if (obstacle) return null;

    const breakdown = breakDown(timeline);
    this.breakdowns.push(breakdown.parts);
    this.usage.add(timeline, index, originNs, (id) => this.devices.indexOf(process, id));
    this.blocking.add(timeline);
    // Our own hashing and saving would be put down to the program.
    const { options } = process.header;
    if (!(options & (CaptureFlag.hashTransfers | CaptureFlag.savePrograms)))
      note(observeIdle(timeline, breakdown.accounted));
    if (!(options & CaptureFlag.hashTransfers)) note(observeLatency(timeline, breakdown));
    note(observeOutliers(timeline));
    note(observeTransfers(timeline));
    note(observeWorkGroups(timeline));
    if (lifetimeNs > (this.path?.totalNs ?? 0)) {
      this.path = { process: index, totalNs: Math.round(lifetimeNs), steps: criticalPath(timeline) };
    }
    return timeline;
  }

  finish(
    wallNs: number,
    ranks: RankSpread | null,
  ): Pick<Report, "breakdown" | "deviceUsage" | "blockingCalls" | "criticalPath" | "findings"> {
    const { lives } = this;
    const together = Intervals.of(
      [...lives.keys()],
      (at) => lives[at].originNs,
      (at) => lives[at].originNs + lives[at].lifetimeNs,
    );
    const perProcess = together.total / (sum(lives, ({ lifetimeNs }) => lifetimeNs) || 1);
    const breakdown = mergeBreakdowns(this.breakdowns, perProcess, wallNs, this.between.pausedNs(wallNs));
    const recordedNs = wallNs - (breakdown.pausedNs ?? 0);
    const workingNs = recordedNs - breakdown.startUpNs - this.findings.costOf("slow-build") * perProcess;
    const findings = this.findings.ranked({ wallNs: recordedNs, workingNs, perProcess }, ranks);
    if (this.obstacle || lives.length === 0) {
      return { breakdown: null, deviceUsage: [], blockingCalls: [], criticalPath: null, findings };
    }
    return {
      breakdown,
      deviceUsage: this.usage.rows(),
      blockingCalls: this.blocking.rows(),
      criticalPath: this.path,
      findings,
    };
  }
}

// One process's host side: the calls and ranges of each thread.

import { entryOf } from "../../math/arithmetic.js";
import { errorName } from "../../model/error-names.js";
import type { ProcessModel } from "../../model/process.js";
import type { CallWatcher } from "../../model/process-records.js";
import type { UserRange } from "../../model/ranges.js";
import { rangeName } from "../../model/ranges.js";
import type { CallBatch, PollingLoop } from "../../model/vocabulary.js";
import { CallFlag, functionName, functionOfCall, Role, roles } from "../../model/vocabulary.js";
import type { CallKind, Track } from "../engine/contents.js";
import { type IndexWriter, TrackWriter } from "./index-writer.js";

const MOST_CALL_LANES = 6;
const MOST_RANGE_LANES = 24;

const kindsOfRoles: Record<number, CallKind | undefined> = {
  [Role.startUp]: "start-up",
  [Role.build]: "build",
  [Role.allocate]: "allocation",
  [Role.free]: "allocation",
  [Role.launch]: "launch",
};

const kindOfCall = (detail: number): CallKind =>
  detail & CallFlag.blocking ? "wait" : (kindsOfRoles[roles[functionOfCall(detail)]] ?? "call");

const FOLDED = "Its polls were folded into one record. The time between them is part of it.";

/** By a range's index: the time of the commands that were enqueued in it, or in those inside it. */
function deviceTimeByRange({ ranges, rows, commands, times }: ProcessModel): Float64Array {
  const deviceNs = new Float64Array(ranges.all.length);
  for (let at = 0; at < rows.length && deviceNs.length > 0; at++) {
    const { tid, isWork } = commands.operation(rows[at]);
    const range = ranges.rangeAt(tid, commands.callStartNs.at(rows[at]));
    if (range && isWork) deviceNs[range.index] += times.durationNs(rows[at]) || 0;
  }
  for (const { index, parent } of ranges.all.toReversed()) if (parent) deviceNs[parent.index] += deviceNs[index];
  return deviceNs;
}

/** Indexes calls as they stream past. */
export class ThreadTracks implements CallWatcher {
  /** Those that the kept calls have. */
  readonly stacks = new Set<number>();
  private readonly tracks = new Map<number, TrackWriter>();
  private latest?: { tid: number; track: TrackWriter };
  /** By a call's detail: the style of those that succeed, plus 1. */
  private readonly styles = new Uint32Array(1 << 16);
  private readonly failureStyles = new Map<number, number>();

  constructor(
    private readonly index: IndexWriter,
    private readonly process: number,
    private readonly originNs: number,
  ) {}

  calls({ details, startsNs, durationsNs, results, stacks, length, tid }: CallBatch): void {
    const { originNs, styles } = this;
    const { fromNs, toNs } = this.index.window;
    const lastNs = Math.min(toNs, Number.MAX_SAFE_INTEGER / 2);
    const lane = this.latest?.tid === tid ? this.latest.track.top : this.switchTo(tid).track.top;
    for (let call = 0; call < length; call++) {
      const detail = details[call];
      const startNs = originNs + startsNs[call];
      const durationNs = durationsNs[call];
      // Nearly every call is of a known style, and follows the one before it.
      const isPlain =
        styles[detail] !== 0 && !(detail & CallFlag.nested) && startNs >= fromNs && startNs + durationNs <= lastNs;
      if (lane && isPlain && (results[call] | stacks[call]) === 0 && startNs >= lane.endNs)
        lane.add(startNs, startNs + durationNs, styles[detail] - 1, 0, 0, durationNs);
      else this.addCall(detail, tid, startsNs[call], durationNs, results[call], stacks[call]);
    }
  }

  polling({ detail, tid, startNs, endNs, calls, stack }: PollingLoop): void {
    const name = functionName(functionOfCall(detail));
    const style = this.index.style(this.index.name(name, `${name} (polling loop)`), "polling", null, FOLDED);
    this.add(tid, 0, this.at(startNs), this.at(endNs), style, stack, calls);
  }

  finish(model: ProcessModel, samples: Map<number, TrackWriter>): Track[] {
    const { header, openCalls } = model;
    for (const { tid, functionId, startNs, endNs } of openCalls) {
      const name = functionName(functionId);
      const remark = "The thread was still inside this call when the trace ended.";
      const style = this.index.style(this.index.name(name, `${name} (did not return)`), "wait", "open", remark);
      this.add(tid, 0, this.at(startNs), this.at(endNs), style, 0, 0);
    }
    const ranges = this.rangeTracks(model);
    const tids = [...new Set([...this.tracks.keys(), ...ranges.keys(), ...samples.keys()])];
    return tids
      .sort((a, b) => Number(b === header.pid) - Number(a === header.pid) || a - b)
      .flatMap((tid) => {
        const title = tid === 0 ? "Unknown thread" : `Thread ${tid}`;
        return [
          ...(ranges.get(tid)?.tracks("Ranges", title.toLowerCase()) ?? []),
          ...(this.tracks.get(tid)?.tracks(title, tid === header.pid ? "main" : "") ?? []),
          ...(samples.get(tid)?.tracks("Samples", title.toLowerCase()) ?? []),
        ];
      });
  }

  private at(ns: number): number {
    return this.originNs + ns;
  }

  private add(
    tid: number,
    level: number,
    startNs: number,
    endNs: number,
    style: number,
    stack: number,
    value: number,
  ): void {
    const { track } = this.latest?.tid === tid ? this.latest : this.switchTo(tid);
    const lane = track.addAt(
      track.freeLevel(startNs, endNs, level),
      startNs,
      endNs,
      style,
      stack,
      value,
      endNs - startNs,
    );
    if (stack && lane) this.stacks.add(stack);
  }

  private switchTo(tid: number) {
    const place = { process: this.process, track: "thread", owner: tid } as const;
    const track = this.tracks.get(tid) ?? new TrackWriter(this.index, place, MOST_CALL_LANES);
    this.tracks.set(tid, track);
    this.latest = { tid, track };
    return this.latest;
  }

  private addCall(
    detail: number,
    tid: number,
    startNs: number,
    durationNs: number,
    result: number,
    stack: number,
  ): void {
    const style = result === 0 && this.styles[detail] ? this.styles[detail] - 1 : this.styleOf(detail, result);
    const fromNs = this.at(startNs);
    this.add(tid, detail & CallFlag.nested ? 1 : 0, fromNs, fromNs + durationNs, style, stack, 0);
  }

  private styleOf(detail: number, result: number): number {
    const key = result * this.styles.length + detail;
    const known = this.failureStyles.get(key);
    if (known !== undefined) return known;
    const name = this.index.name(functionName(functionOfCall(detail)));
    const remark = result ? `It returned ${errorName(result)}.` : "";
    const style = this.index.style(name, kindOfCall(detail), result ? "failed" : null, remark);
    if (result) this.failureStyles.set(key, style);
    else this.styles[detail] = style + 1;
    return style;
  }

  private rangeTracks(model: ProcessModel): Map<number, TrackWriter> {
    const { names, ranges, coverage } = model;
    const deviceNs = deviceTimeByRange(model);
    const { index, process } = this;
    const tracks = new Map<number, TrackWriter>();
    const trackOf = (tid: number) =>
      entryOf(tracks, tid, () => new TrackWriter(index, { process, track: "ranges", owner: tid }));
    // Ranges of one name in different places are different work.
    const pathOf = (range: UserRange): string =>
      (range.parent ? `${pathOf(range.parent)}/` : "") + rangeName(names, range);
    for (const range of ranges.all) {
      const { tid, startNs, endNs, depth, isOpen } = range;
      const hasPause = coverage.pausedNs(range) > 0;
      const remarks = [
        isOpen && "No pop was recorded, so it ends with its process or with the timeline.",
        hasPause && "Its duration includes paused time, which the report leaves out.",
      ];
      const flag = isOpen ? (hasPause ? "open-paused" : "open") : hasPause ? "paused" : null;
      const style = index.style(index.name(pathOf(range)), "range", flag, remarks.filter(Boolean).join(" "));
      trackOf(tid).addAt(
        Math.min(depth, MOST_RANGE_LANES - 1),
        this.at(startNs),
        this.at(endNs),
        style,
        0,
        deviceNs[range.index],
      );
    }
    for (const { tid, timeNs, ...mark } of ranges.marks) {
      trackOf(tid).addAt(
        MOST_RANGE_LANES,
        this.at(timeNs),
        this.at(timeNs),
        index.style(index.name(rangeName(names, mark)), "mark"),
      );
    }
    return tracks;
  }
}

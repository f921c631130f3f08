// One process's device side: how busy each device was, its memory and its queues.

import { entryOf } from "../../math/arithmetic.js";
import { Intervals } from "../../math/intervals.js";
import { groupRows, rowsBy, rowsWhere } from "../../math/rows.js";
import { stageStartNs } from "../../model/commands/details.js";
import { untimedStretches } from "../../model/commands/untimed-stretches.js";
import type { MemorySeries } from "../../model/objects/allocation-table.js";
import type { ProcessModel } from "../../model/process.js";
import { CommandFlag, LossCode } from "../../model/vocabulary.js";
import type { DeviceList } from "../../report/device-list.js";
import { shortName } from "../../text/kernel-name.js";
import { plainText } from "../../text/plain-text.js";
import { formatBytes } from "../../text/units.js";
import type { Track, TrackKind } from "../engine/contents.js";
import { CommandRows } from "./command-rows.js";
import { CommandStyles } from "./command-styles.js";
import { type IndexWriter, TrackWriter } from "./index-writer.js";

const MOST_QUEUE_LANES = 64;
const MOST_STAGE_LANES = 8;
const SAMPLED = "Only some commands were timed, so the overview estimates utilisation. --sample 1 times them all.";

const STRETCH = "These commands were not timed. Their span is inferred from the timed ones and the waits around them.";
const MOST_NAMES = 3;

export class DeviceTracks {
  readonly commands: CommandRows;
  readonly styles: CommandStyles;

  constructor(
    private readonly index: IndexWriter,
    private readonly process: number,
    private readonly model: ProcessModel,
  ) {
    this.commands = new CommandRows(model, index.window);
    this.styles = new CommandStyles(index, model);
  }

  tracks(devices: DeviceList): Track[] {
    const { commands, queues, coverage } = this.model;
    const rowsByDevice = groupRows(this.commands.rows, (row) => commands.operation(row).device);
    const memory = this.model.allocations.memoryOverTime();
    const ids = new Set([...rowsByDevice.keys(), ...memory.map((series) => series.device)]);
    const stretches = this.stretchTracks(devices);
    const sampled = new Set<number>();
    for (let row = 0; coverage.untimed.has(LossCode.unsampled) && row < commands.length; row++) {
      if (commands.untimed.at(row) === LossCode.unsampled) sampled.add(commands.operation(row).device);
    }
    return [...ids]
      .sort((a, b) => a - b)
      .flatMap((id) => {
        const device = devices.indexOf(this.model, id);
        const { name, backend, position } = devices.rows[device];
        const rows = rowsByDevice.get(id) ?? new Uint32Array();
        const header: Track = { kind: "busy", title: "", subtitle: "", lanes: [] };
        const [busy = header] = sampled.has(id)
          ? [{ ...header, remark: SAMPLED }]
          : this.busyTrack(device, rows).tracks("");
        return [
          { ...busy, title: `${backend} ${position}`, subtitle: plainText(name), isPartial: this.hasUnseenWork(rows) },
          ...memory.flatMap((series) => (series.device === id ? this.memoryTracks(device, series) : [])),
          ...[...groupRows(rows, (row) => commands.operation(row).queue)]
            .sort(([a], [b]) => a - b)
            .flatMap(([queue, own]) => {
              const number = queues.get(queue)?.number ?? 0;
              return [
                ...this.queueTracks(device, number, own),
                ...(stretches.get(queue)?.tracks("Untimed stretches", `queue ${number}`) ?? []),
              ];
            }),
        ];
      });
  }

  at(ns: number): number {
    return this.model.originNs + ns;
  }

  track(track: TrackKind, device: number, owner = 0, mostLanes = 1): TrackWriter {
    return new TrackWriter(this.index, { process: this.process, track, device, owner }, mostLanes);
  }

  /** By queue. */
  private stretchTracks(devices: DeviceList): Map<number, TrackWriter> {
    const { index, model } = this;
    const tracks = new Map<number, TrackWriter>();
    const styles = new Map<string, number>();
    for (const { device, queue, startNs, endNs, names } of untimedStretches(model)) {
      const most = names.slice(0, MOST_NAMES).map(([name]) => shortName(name, 48));
      const title = `untimed: ${most.sort().join(", ")}${names.length > MOST_NAMES ? ", …" : ""}`;
      const style = entryOf(styles, title, () => index.style(index.name(title), "gap", null, STRETCH));
      const newTrack = () => this.track("stretches", devices.indexOf(model, device), model.queues.get(queue)?.number);
      entryOf(tracks, queue, newTrack).add(this.at(startNs), this.at(endNs), style);
    }
    return tracks;
  }

  private isWork(row: number): boolean {
    return this.model.commands.operation(row).isWork;
  }

  private hasUnseenWork(rows: Uint32Array): boolean {
    const { coverage, times } = this.model;
    if (coverage.blanks().length > 0 || coverage.damage.missingRecords > 0) return true;
    return rows.some((row) => !times.isPlaced(row) && this.isWork(row));
  }

  private busyTrack(device: number, rows: Uint32Array): TrackWriter {
    const { times } = this.model;
    const { starts, ends, length } = Intervals.of(
      rowsWhere(rows, (row) => times.isPlaced(row) && this.isWork(row)),
      (row) => times.startNs.at(row),
      (row) => times.endNs.at(row),
    );
    const track = this.track("busy", device);
    const style = this.index.style(this.index.name("device busy"), "busy");
    for (let at = 0; at < length; at++) track.add(this.at(starts.at(at)), this.at(ends.at(at)), style);
    return track;
  }

  private memoryTracks(device: number, { timesNs, bytes }: MemorySeries) {
    const track = this.track("memory", device);
    const style = this.index.style(this.index.name("allocated memory"), "allocated");
    const { timelineEndNs, hasWholeTimeline } = this.model.coverage;
    let peak = 0;
    for (let at = 0; at < bytes.length; at++) {
      const endNs = at + 1 < bytes.length ? timesNs[at + 1] : Math.max(timelineEndNs, timesNs[at]);
      if (track.addAt(0, this.at(timesNs[at]), this.at(endNs), style, 0, bytes[at])) peak = Math.max(peak, bytes[at]);
    }
    return track.tracks("Memory", `peak ${hasWholeTimeline ? "" : "≥ "}${formatBytes(peak)}`, { peak });
  }

  /** `rows` are in the order of their enqueues. */
  private queueTracks(device: number, queue: number, rows: Uint32Array): Track[] {
    const { commands, times } = this.model;
    const running = this.track("queue", device, queue, MOST_QUEUE_LANES);
    const untimed = this.track("untimed", device, queue);
    const stages = this.track("stages", device, queue, MOST_STAGE_LANES);
    const isTimed = (row: number) => times.isPlaced(row);
    for (const row of rowsBy(rowsWhere(rows, isTimed), times.startNs)) {
      this.place(running, row, this.at(times.startNs.at(row)), this.at(times.endNs.at(row)));
    }
    for (const row of rows) {
      if (isTimed(row)) this.addStages(stages, row);
      else this.place(untimed, row, this.at(commands.callStartNs.at(row)), this.at(commands.callStartNs.at(row)));
    }
    if (commands.operation(rows[0]).isTimedByCall) return running.tracks("At creation", "timed by their calls");
    const order = commands.operation(rows[0]).flags & CommandFlag.outOfOrder ? "out of order" : "";
    return [
      ...running.tracks(`Queue ${queue}`, order),
      ...stages.tracks("Stages", `queue ${queue}`),
      ...untimed.tracks("No times", `queue ${queue}`),
    ];
  }

  private place(track: TrackWriter, row: number, startNs: number, endNs: number): void {
    const durationNs = Math.round(this.model.times.workNs(row)) || 0;
    const { numbers, lanes, ordinals } = this.commands;
    const [level, style] = [track.freeLevel(startNs, endNs), this.styles.of(row).running];
    const lane = track.keepAt(
      level,
      startNs,
      endNs,
      style,
      numbers.at(row),
      this.model.commands.bytes.at(row),
      durationNs,
    );
    lanes.set(row, lane.id);
    ordinals.set(row, lane.count - 1);
  }

  private addStages(track: TrackWriter, row: number): void {
    const startNs = this.at(this.model.times.startNs.at(row));
    const queuedNs = this.at(stageStartNs(this.model, row, "untilStart"));
    const submitNs = this.at(stageStartNs(this.model, row, "submitted"));
    const firstNs = Number.isNaN(queuedNs) ? submitNs : queuedNs;
    if (!(firstNs < startNs)) return;
    const level = track.freeLevel(firstNs, startNs);
    const { queued, submitted } = this.styles.of(row);
    const splitNs = Number.isNaN(submitNs) ? startNs : Math.min(submitNs, startNs);
    if (splitNs > firstNs) track.addAt(level, firstNs, splitNs, queued, this.commands.numbers.at(row));
    if (splitNs < startNs) track.addAt(level, splitNs, startNs, submitted, this.commands.numbers.at(row));
  }
}

// One process's device side: how busy each device was, its memory and its queues.

import { Intervals } from "../../math/intervals.js";
import { groupRows, rowsBy, rowsWhere } from "../../math/rows.js";
import { queueNumbers, stageStartNs } from "../../model/commands/details.js";
import type { ProcessModel } from "../../model/process.js";
import { CommandFlag, LossCode, StageCode, StopCode } from "../../model/vocabulary.js";
import { occupiesDevice } from "../../report/commands/topic.js";
import type { DeviceList } from "../../report/device-list.js";
import { plainText } from "../../text/plain-text.js";
import { formatBytes } from "../../text/units.js";
import type { Track, TrackKind } from "../engine/contents.js";
import { CommandRows, isPlaced } from "./command-rows.js";
import { CommandStyles } from "./command-styles.js";
import { type IndexWriter, TrackWriter } from "./index-writer.js";

const MOST_QUEUE_LANES = 64;
const MOST_STAGE_LANES = 8;
const SAMPLED =
  "Utilisation needs every command timed: run without --sample. The queues below have only the timed launches.";

export class DeviceTracks {
  readonly commands: CommandRows;
  readonly styles: CommandStyles;

  constructor(
    private readonly index: IndexWriter,
    private readonly process: number,
    private readonly originNs: number,
    private readonly model: ProcessModel,
  ) {
    this.commands = new CommandRows(model, originNs, index.window);
    this.styles = new CommandStyles(index, model);
  }

  tracks(devices: DeviceList): Track[] {
    const { commands, lifetimeNs } = this.model;
    const numbers = queueNumbers(this.model);
    const rowsByDevice = groupRows(this.commands.rows, (row) => commands.device[row]);
    const memory = this.model.objects.memoryOverTime();
    const ids = new Set([...rowsByDevice.keys(), ...memory.map((series) => series.device)]);
    const sampled = new Set<number>();
    for (let row = 0; row < commands.length; row++) {
      if (commands.untimed[row] === LossCode.unsampled) sampled.add(commands.device[row]);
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
          ...memory.flatMap((series) => (series.device === id ? this.memoryTracks(device, series, lifetimeNs) : [])),
          ...[...groupRows(rows, (row) => commands.queue[row])]
            .sort(([a], [b]) => a - b)
            .flatMap(([queue, own]) => this.queueTracks(device, numbers.get(queue) ?? 0, own)),
        ];
      });
  }

  at(ns: number): number {
    return Math.round(this.originNs + ns);
  }

  track(track: TrackKind, device: number, owner = 0, mostLanes = 1): TrackWriter {
    return new TrackWriter(this.index, { process: this.process, track, device, owner }, mostLanes);
  }

  private isWork(row: number): boolean {
    const { functionId, flags } = this.model.commands;
    return occupiesDevice(functionId[row], (flags[row] & CommandFlag.unrolled) !== 0);
  }

  private hasUnseenWork(rows: Uint32Array): boolean {
    const { header, ranges, times, missingRecords } = this.model;
    if (header.stop !== StopCode.none || ranges.pauses.length > 0 || missingRecords > 0) return true;
    return rows.some((row) => !isPlaced(times, row) && this.isWork(row));
  }

  private busyTrack(device: number, rows: Uint32Array): TrackWriter {
    const { times } = this.model;
    const { starts, ends } = Intervals.of(
      rowsWhere(rows, (row) => isPlaced(times, row) && this.isWork(row)),
      (row) => times.startNs[row],
      (row) => times.endNs[row],
    );
    const track = this.track("busy", device);
    const style = this.index.style(this.index.name("device busy"), "busy");
    for (let at = 0; at < starts.length; at++) track.add(this.at(starts[at]), this.at(ends[at]), style);
    return track;
  }

  private memoryTracks(device: number, series: { timesNs: Float64Array; bytes: Float64Array }, lifetimeNs: number) {
    const { timesNs, bytes } = series;
    const track = this.track("memory", device);
    const style = this.index.style(this.index.name("allocated memory"), "allocated");
    const { stopNs } = this.model.ranges;
    let peak = 0;
    for (let at = 0; at < bytes.length; at++) {
      const endNs = at + 1 < bytes.length ? timesNs[at + 1] : Math.max(Math.min(lifetimeNs, stopNs), timesNs[at]);
      if (track.addAt(0, this.at(timesNs[at]), this.at(endNs), style, 0, bytes[at])) peak = Math.max(peak, bytes[at]);
    }
    return track.tracks("Memory", `peak ${stopNs < lifetimeNs ? "≥ " : ""}${formatBytes(peak)}`, { peak });
  }

  /** `rows` are in the order of their enqueues. */
  private queueTracks(device: number, queue: number, rows: Uint32Array): Track[] {
    const { commands, times } = this.model;
    const running = this.track("queue", device, queue, MOST_QUEUE_LANES);
    const untimed = this.track("untimed", device, queue);
    const stages = this.track("stages", device, queue, MOST_STAGE_LANES);
    const isTimed = (row: number) => isPlaced(times, row);
    for (const row of rowsBy(rowsWhere(rows, isTimed), times.startNs)) {
      this.place(running, row, this.at(times.startNs[row]), this.at(times.endNs[row]));
    }
    for (const row of rows) {
      if (isTimed(row)) this.addStages(stages, row);
      else this.place(untimed, row, this.at(commands.callStartNs[row]), this.at(commands.callStartNs[row]));
    }
    const order = commands.flags[rows[0]] & CommandFlag.outOfOrder ? "out of order" : "";
    return [
      ...running.tracks(`Queue ${queue}`, order),
      ...stages.tracks("Stages", `queue ${queue}`),
      ...untimed.tracks("No times", `queue ${queue}`),
    ];
  }

  private place(track: TrackWriter, row: number, startNs: number, endNs: number): void {
    const durationNs = Math.round(this.model.times.stageNs(row, StageCode.running)) || 0;
    const { numbers, lanes, ordinals } = this.commands;
    const [level, style] = [track.freeLevel(startNs, endNs), this.styles.of(row).running];
    const lane = track.keepAt(level, startNs, endNs, style, numbers[row], this.model.commands.bytes[row], durationNs);
    lanes[row] = lane.id;
    ordinals[row] = lane.count - 1;
  }

  private addStages(track: TrackWriter, row: number): void {
    const startNs = this.at(this.model.times.startNs[row]);
    const queuedNs = this.at(stageStartNs(this.model, row, "untilStart"));
    const submitNs = this.at(stageStartNs(this.model, row, "submitted"));
    const firstNs = Number.isNaN(queuedNs) ? submitNs : queuedNs;
    if (!(firstNs < startNs)) return;
    const level = track.freeLevel(firstNs, startNs);
    const { queued, submitted } = this.styles.of(row);
    const splitNs = Number.isNaN(submitNs) ? startNs : Math.min(submitNs, startNs);
    if (splitNs > firstNs) track.addAt(level, firstNs, splitNs, queued, this.commands.numbers[row]);
    if (splitNs < startNs) track.addAt(level, splitNs, startNs, submitted, this.commands.numbers[row]);
  }
}

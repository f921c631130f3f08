// Makes the report and the viewer's index in one pass over a trace.
import { isDeepStrictEqual } from "node:util";
import type { CallSink } from "../../model/call-sink.js";
import type { Timeline } from "../../model/graph/graph.js";
import type { ProcessModel } from "../../model/process.js";
import type { ProcessChoice, Trace, TracedProcess } from "../../model/run/trace.js";
import { isInLoader } from "../../model/symbols/call-site.js";
import { CaptureFlag, StopCode } from "../../model/vocabulary.js";
import type { TimeWindow } from "../../read/read.js";
import { formatPlace } from "../../report/call-sites/place.js";
import { DeviceList } from "../../report/device-list.js";
import type { DeviceRow, Report } from "../../report/report.js";
import { processNamer } from "../../report/section.js";
import { type Onlooker, summarizeTrace } from "../../report/summarize.js";
import { plainText } from "../../text/plain-text.js";
import type { Index, KernelEstimate, ProcessEntry, Stack, Track } from "../engine/contents.js";
import { DeviceTracks } from "./device-tracks.js";
import { IndexWriter, TrackWriter } from "./index-writer.js";
import { overviewOf } from "./overview.js";
import { pathTracks } from "./path-track.js";
import { StoreWriter } from "./store-writer.js";
import { ThreadTracks } from "./thread-tracks.js";

function stackOf(model: ProcessModel, id: number): Stack {
  const site = model.callSiteOf(id);
  const frames = model.stacks.framesOf(id).filter((frame) => !isInLoader(frame));
  return {
    frames: frames.map((frame) => {
      return {
        function: plainText(frame.function ?? ""),
        place: plainText(formatPlace(frame)),
        isCallSite: frame === site,
      };
    }),
    isWhole: model.stacks.isWhole(id),
  };
}

class Indexer implements Onlooker {
  readonly devices = new DeviceList();
  readonly tracks: Track[][] = [];
  readonly entries: ProcessEntry[] = [];
  readonly work = { fromNs: Number.POSITIVE_INFINITY, toNs: 0 };
  private current?: { originNs: number; threads: ThreadTracks };

  constructor(private readonly index: IndexWriter) {}

  begin({ originNs }: TracedProcess, next: CallSink): CallSink {
    this.current = { originNs, threads: new ThreadTracks(this.index, this.entries.length, originNs, next) };
    return this.current.threads;
  }

  end(model: ProcessModel, timeline: Timeline | null): void {
    if (!this.current) return;
    const { index } = this;
    const { originNs, threads } = this.current;
    const { commands, times } = model;
    const devices = new DeviceTracks(index, this.entries.length, originNs, model);
    this.tracks.push([
      ...this.gapTracks(model, originNs),
      ...(timeline?.work.length ? pathTracks(index, devices, timeline) : []),
      ...threads.finish(model),
      ...devices.tracks(this.devices),
    ]);
    index.finishLanes();

    for (const row of devices.commands.rows) {
      if (commands.stack[row]) threads.stacks.add(commands.stack[row]);
      const enqueueNs = originNs + (commands.callStartNs[row] || times.startNs[row]);
      this.work.fromNs = Math.min(this.work.fromNs, enqueueNs || 0);
      this.work.toNs = Math.max(this.work.toNs, originNs + times.endNs[row] || enqueueNs || 0);
    }
    const clockErrors = [...model.clocks].flatMap(([id, clock]) =>
      clock && Number.isFinite(clock.errorBoundNs)
        ? [[this.devices.indexOf(model, id), Math.ceil(clock.errorBoundNs)]]
        : [],
    );
    this.entries.push({
      commands: devices.commands.write(index.store),
      shapes: commands.shapes.map((shape) =>
        shape ? `${shape.global.join(" × ")}, local ${shape.local?.join(" × ") ?? "chosen by the driver"}` : "",
      ),
      stacks: Object.fromEntries([...threads.stacks].map((id) => [id, stackOf(model, id)])),
      clockErrorsNs: Object.fromEntries(clockErrors),
      logFlags: model.header.options & CaptureFlag.args ? `--pid ${model.header.pid}` : null,
    });
  }

  /** The stretches of which the timeline knows nothing. */
  private gapTracks({ header, ranges, lifetimeNs }: ProcessModel, originNs: number): Track[] {
    const { index } = this;
    const track = new TrackWriter(index, { process: this.entries.length, track: "gaps" });
    const add = (startNs: number, endNs: number, name: string, remark: string) =>
      track.add(
        Math.round(originNs + startNs),
        Math.round(originNs + endNs),
        index.style(index.name(name), "gap", null, remark),
      );
    // Totals are kept from the stop on, but not during a pause.
    let totalsFromNs = Number.POSITIVE_INFINITY;
    if (header.stop !== StopCode.none)
      totalsFromNs = header.stop === StopCode.summary ? 0 : header.stopTicks * header.nsPerTick;
    const addTotalsUntil = (endNs: number) => {
      if (totalsFromNs < endNs)
        add(totalsFromNs, endNs, "no timeline: only totals were kept", "The report has the totals of this stretch.");
    };
    for (const { startNs, endNs } of ranges.pauses) {
      addTotalsUntil(startNs);
      add(startNs, endNs, "paused", "Recording was paused.");
      totalsFromNs = Math.max(totalsFromNs, endNs);
    }
    addTotalsUntil(lifetimeNs);
    return track.tracks("Not recorded");
  }
}

/** The report has the devices in an order of its own. */
function estimatesOf(report: Report, writer: IndexWriter, devices: DeviceRow[]): KernelEstimate[] {
  const indexes = report.devices.map((row) => devices.findIndex((other) => isDeepStrictEqual(row, other)));
  return report.commands.flatMap(({ name, device, count, meanNs, estimate }) =>
    estimate ? { name: writer.name(name), device: indexes[device], count, meanNs, ...estimate } : [],
  );
}

/** `write` receives the store, in order. The report is always of the whole run. */
export function buildIndex(
  trace: Trace,
  write: (bytes: Uint8Array) => void,
  { fromNs = 0, toNs = Number.POSITIVE_INFINITY, ...choice }: TimeWindow & ProcessChoice = {},
): { index: Index; report: Report } {
  const writer = new IndexWriter(new StoreWriter(write), { fromNs, toNs });
  const indexer = new Indexer(writer);
  const report = summarizeTrace(trace, choice, indexer);
  writer.store.flush();
  const processName = processNamer(report);
  const { rows } = indexer.devices;
  const endNs = Math.max(fromNs + 1, Math.min(toNs, Math.max(report.wallNs, writer.endNs)));
  const work = { fromNs: Math.max(fromNs, indexer.work.fromNs), toNs: Math.min(endNs, indexer.work.toNs) };
  const contents = {
    fromNs,
    toNs: endNs,
    isPart: fromNs > 0 || toNs < report.wallNs,
    work: work.toNs > work.fromNs ? work : null,
    estimates: estimatesOf(report, writer, rows),
    names: writer.finishNames(),
    styles: writer.styles,
    devices: rows.map(({ backend, position }) => `${backend} ${position}`),
    processes: report.processes.map(({ program }, process) => ({
      title: plainText(program),
      subtitle: plainText(processName(process)),
      tracks: indexer.tracks[process],
    })),
    overview: overviewOf(report),
  };
  return { index: { contents, lanes: writer.lanes, processes: indexer.entries }, report };
}

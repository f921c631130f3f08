// Makes the report and the viewer's index in one pass over a trace.

import { entryOf } from "../../math/arithmetic.js";
import type { ProcessModel } from "../../model/process.js";
import type { ProcessChoice, Trace, TracedProcess } from "../../model/run/trace.js";
import { isInLoader } from "../../model/symbols/call-site.js";
import type { Symbols } from "../../model/symbols/stack-table.js";
import type { CallBatch, PollingLoop } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Consumer } from "../../read/read.js";
import type { TimeWindow } from "../../read/selection.js";
import type { BufferGroup } from "../../report/buffers/groups.js";
import { bufferGroupsOf, describeBuffer } from "../../report/buffers/groups.js";
import { formatPlace } from "../../report/call-sites/place.js";
import { DeviceList } from "../../report/device-list.js";
import type { Report } from "../../report/report.js";
import { processNamer } from "../../report/section.js";
import { summarizeTrace } from "../../report/summarize.js";
import { plainText } from "../../text/plain-text.js";
import type { Index, KernelEstimate, ProcessEntry, Stack, Track } from "../engine/contents.js";
import { DeviceTracks } from "./device-tracks.js";
import { IndexWriter, TrackWriter } from "./index-writer.js";
import { describeShape, KernelSizes } from "./kernel-sizes.js";
import { overviewOf } from "./overview.js";
import { pathTracks } from "./path-track.js";
import { FIRST_SAMPLE_STACK, sampleTracks } from "./sample-tracks.js";
import { StoreWriter } from "./store-writer.js";
import { ThreadTracks } from "./thread-tracks.js";

function stackOf(symbols: Symbols, id: number, siteDepth = symbols.siteDepthOf(id)): Stack {
  const site = symbols.framesOf(id)[siteDepth];
  const frames = symbols.framesOf(id).filter((frame) => !isInLoader(frame));
  return {
    frames: frames.map((frame) => {
      return {
        function: plainText(frame.function ?? ""),
        place: plainText(formatPlace(frame)),
        isCallSite: frame === site,
      };
    }),
    isWhole: symbols.isWhole(id),
  };
}

class Indexer implements Consumer {
  readonly devices = new DeviceList();
  readonly tracks: Track[][] = [];
  readonly entries: ProcessEntry[] = [];
  readonly lives: Required<TimeWindow>[] = [];
  readonly sizes = new KernelSizes();
  readonly work = { fromNs: Number.POSITIVE_INFINITY, toNs: 0 };
  private threads?: ThreadTracks;

  constructor(private readonly index: IndexWriter) {}

  begin({ originNs }: TracedProcess): void {
    this.threads = new ThreadTracks(this.index, this.entries.length, originNs);
  }

  calls(batch: CallBatch): void {
    this.threads?.calls(batch);
  }

  polling(loop: PollingLoop): void {
    this.threads?.polling(loop);
  }

  take(part: ProcessPart): void {
    const { index, threads } = this;
    if (!threads) return;
    const [model, graph] = [part.process, part.graph()];
    const { commands, times, originNs } = model;
    const devices = new DeviceTracks(index, this.entries.length, model);
    const samples = part.hostSamples();
    const sampled = sampleTracks(index, this.entries.length, originNs, samples);
    this.tracks.push([
      ...this.gapTracks(model),
      ...(!graph.obstacle && graph.orders.work.length > 0 ? pathTracks(index, devices, graph) : []),
      ...threads.finish(model, sampled.tracks),
      ...devices.tracks(this.devices),
    ]);
    index.finishLanes();

    for (const row of devices.commands.rows) {
      if (commands.operation(row).stack) threads.stacks.add(commands.operation(row).stack);
      const enqueueNs = originNs + (commands.callStartNs.at(row) || times.startNs.at(row));
      this.work.fromNs = Math.min(this.work.fromNs, enqueueNs || 0);
      this.work.toNs = Math.max(this.work.toNs, originNs + times.endNs.at(row) || enqueueNs || 0);
    }
    const clockErrors = [...model.clocks].flatMap(([id, clock]) =>
      clock && Number.isFinite(clock.errorBoundNs)
        ? [[this.devices.indexOf(model, id), Math.ceil(clock.errorBoundNs)]]
        : [],
    );
    this.sizes.add(part, index, this.devices);
    this.lives.push({ fromNs: originNs, toNs: originNs + model.lifetimeNs });
    const [groups, buffers] = [bufferGroupsOf(part), new Map<BufferGroup, number>()];
    const bufferNumber = (row: number): number => {
      const group = groups.get(commands.bufferOf(row));
      return group ? entryOf(buffers, group, () => buffers.size + 1) : 0;
    };
    this.entries.push({
      commands: devices.commands.write(index.store, bufferNumber),
      buffers: ["", ...[...buffers.keys()].map((group) => plainText(describeBuffer(group)))],
      shapes: commands.operations.all.reduce(
        (texts: string[], { shape, shapeNumber }) => {
          if (shape) texts[shapeNumber] ??= describeShape(shape);
          return texts;
        },
        [""],
      ),
      stacks: Object.fromEntries([
        ...[...threads.stacks].map((id) => [id, stackOf(part.symbolize().symbols, id)]),
        ...[...sampled.stacks].map((id) => [
          FIRST_SAMPLE_STACK + id,
          samples && stackOf(samples.symbols, id, samples.placeOf(id).depth),
        ]),
      ]),
      clockErrorsNs: Object.fromEntries(clockErrors),
      logFlags: model.coverage.settings.args ? `--pid ${model.header.pid}` : null,
    });
  }

  /** The stretches of which the timeline knows nothing. */
  private gapTracks({ coverage, originNs }: ProcessModel): Track[] {
    const { index } = this;
    const track = new TrackWriter(index, { process: this.entries.length, track: "gaps" });
    for (const { kind, startNs, endNs } of coverage.blanks()) {
      const [name, remark] =
        kind === "paused"
          ? ["paused", "Recording was paused."]
          : ["no timeline: only totals were kept", "The report has the totals of this stretch."];
      track.add(originNs + startNs, originNs + endNs, index.style(index.name(name), "gap", null, remark));
    }
    return track.tracks("Not recorded");
  }
}

const estimatesOf = ({ commands }: Report, writer: IndexWriter): KernelEstimate[] =>
  commands.flatMap(({ name, device, count, meanNs, estimate }) =>
    estimate ? { name: writer.name(name), device, count, meanNs, ...estimate } : [],
  );

/** `write` receives the store, in order. The report is always of the whole run. */
export function buildIndex(
  trace: Trace,
  write: (bytes: Uint8Array) => void,
  { fromNs = 0, toNs = Number.POSITIVE_INFINITY, ...choice }: TimeWindow & ProcessChoice = {},
): { index: Index; report: Report } {
  const writer = new IndexWriter(new StoreWriter(write), { fromNs, toNs });
  const indexer = new Indexer(writer);
  const report = summarizeTrace(trace, choice, [indexer], indexer.devices);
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
    estimates: estimatesOf(report, writer),
    sizes: indexer.sizes.finish(),
    names: writer.finishNames(),
    styles: writer.styles,
    devices: rows.map(({ backend, position }) => `${backend} ${position}`),
    processes: report.processes.map(({ program }, process) => ({
      ...indexer.lives[process],
      title: plainText(program),
      subtitle: plainText(processName(process)),
      tracks: indexer.tracks[process],
    })),
    overview: overviewOf(report),
  };
  return { index: { contents, lanes: writer.lanes, processes: indexer.entries }, report };
}

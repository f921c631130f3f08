// A trace as tracks, slices and counters. Each process is read twice: for its tables, and then to stream its calls.
import { warnOfShortSums } from "../../analysis/kernel-estimates.js";
import { scanCalls } from "../../model/call-scan.js";
import type { ProcessChoice } from "../../model/run/trace.js";
import { StopCode } from "../../model/vocabulary.js";
import { type Omissions, type TimeWindow, TraceWalk } from "../../read/read.js";
import { StackTimes } from "../../read/stack-times.js";
import { counted, formatDuration } from "../../text/units.js";
import { lossWithoutFolders } from "../private-text.js";
import { CommandSlices } from "./commands.js";
import { writeCommandsInFlight, writeMemory } from "./counters.js";
import type { TimelineWriter } from "./events.js";
import { writeSampling } from "./sampling.js";
import { ThreadSlices } from "./threads.js";
import { ProcessTracks, Timeline } from "./tracks.js";

export interface TimelineOptions extends TimeWindow, ProcessChoice {
  /** Told each further share of a file's commands that is written. */
  onCommands?(path: string, share: number): void;
}

/** Why a stretch of the process's tracks is empty. */
function writeRecording(tracks: ProcessTracks): void {
  const { process, traced } = tracks;
  const { stop, stopTicks, nsPerTick } = process.header;
  const row = tracks.row("recording");
  const add = (category: string, name: string, fromNs: number, toNs?: number) =>
    row.add({
      name,
      category,
      startNs: tracks.at(fromNs),
      endNs: toNs === undefined ? null : tracks.at(Math.max(fromNs, toNs)),
    });
  const lastNs = process.lifetimeNs;
  for (const { startNs, endNs } of process.ranges.pauses) add("pause", "paused", startNs, endNs);
  if (stop !== StopCode.none) add("stop", "totals only", stop === StopCode.summary ? 0 : stopTicks * nsPerTick, lastNs);
  if (traced.ending.how === "signal") add("end", `killed by ${traced.ending.signal}`, lastNs);
  if (traced.ending.how === "abrupt") add("end", "last seen alive", lastNs);
}

function writeOmissions(timeline: Timeline, { losses, notes }: Omissions): void {
  if (losses.length + notes.length === 0) return;
  const track = timeline.addTrack(timeline.addProcess("queuescope"), "lane", "losses and notes");
  const times = { startNs: timeline.window.fromNs ?? 0, endNs: null };
  for (const { reason, ...args } of losses.map(lossWithoutFolders))
    timeline.writer.slice(track, { name: reason, category: "loss", ...times, args });
  for (const { id, ...args } of notes) timeline.writer.slice(track, { name: id, category: "note", ...times, args });
}

export function describeWindow({ fromNs, toNs }: TimeWindow, slices: number, lastNs: number): string {
  const span = `from ${fromNs ? formatDuration(fromNs) : "the start"} to ${toNs === undefined ? "the end" : formatDuration(toNs)}`;
  return slices > 0
    ? `Only the events ${span} are here; the losses are those of the whole trace.`
    : `Nothing happened ${span}. The trace ends at ${formatDuration(lastNs)}.`;
}

export function writeTimeline(folders: string[], options: TimelineOptions, writer: TimelineWriter): Omissions {
  const walk = new TraceWalk(folders, options);
  const timeline = new Timeline(writer, options);
  let [unplaced, lastNs] = [0, 0];
  for (const traced of walk.processes) {
    const stackTimes = new StackTimes();
    const process = walk.load(traced, stackTimes);
    // For what it says about call sites that are missing.
    stackTimes.finish(process, walk.caveats);
    const tracks = new ProcessTracks(timeline, traced, process);
    writeSampling(tracks);
    const commands = new CommandSlices(tracks);
    const threads = new ThreadSlices(tracks, commands);
    scanCalls(traced.path, process, threads);
    threads.finish();
    commands.write((share) => options.onCommands?.(traced.path, share));
    writeCommandsInFlight(tracks, commands);
    writeMemory(tracks);
    writeRecording(tracks);
    unplaced += commands.unplaced;
    lastNs = Math.max(lastNs, tracks.at(process.lifetimeNs));
  }
  if (unplaced > 0)
    walk.caveats.note("unplaced", `Left out, as damage has taken every time: ${counted(unplaced, "command")}.`);
  if ((options.fromNs ?? options.toNs) !== undefined)
    walk.caveats.note("time-window", describeWindow(options, timeline.slices, lastNs));
  const remedy = "The whole run's estimates are in 'queuescope report'.";
  const omissions = warnOfShortSums(walk.omissions(), "sums of the kernels' slices", remedy);
  writeOmissions(timeline, omissions);
  writer.finish();
  return omissions;
}

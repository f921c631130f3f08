// A trace as tracks, slices and counters. Each process is read twice: for its tables, and then to stream its calls.

import type { ProcessChoice } from "../../model/run/trace.js";
import { openTrace } from "../../model/run/trace.js";
import type { Omissions } from "../../read/caveats.js";
import { warnOfShortSums } from "../../read/caveats.js";
import { noteCutMemory } from "../../read/events.js";
import type { ProcessPart } from "../../read/part.js";
import { read, replayCalls } from "../../read/read.js";
import type { TimeWindow } from "../../read/selection.js";
import { describeWindow, isWindow } from "../../read/selection.js";
import { counted, formatDuration } from "../../text/units.js";
import { lossWithoutFolders } from "../private-text.js";
import { CommandSlices } from "./commands.js";
import { writeCommandsInFlight, writeMemory } from "./counters.js";
import type { TimelineWriter } from "./events.js";
import { writeSampling } from "./sampling.js";
import { ThreadSlices } from "./threads.js";
import { ExportedProcess, Timeline } from "./tracks.js";

export interface TimelineOptions extends TimeWindow, ProcessChoice {
  /** Told each further share of a file's commands that is written. */
  onCommands?(path: string, share: number): void;
}

/** Why a stretch of the process's tracks is empty. */
function writeRecording(tracks: ExportedProcess): void {
  const { coverage, ending, lifetimeNs } = tracks.process;
  const row = tracks.row("recording");
  for (const { kind, startNs, endNs } of coverage.blanks()) {
    const [name, category] = kind === "paused" ? ["paused", "pause"] : ["totals only", "stop"];
    row.add({ name, category, startNs: tracks.at(startNs), endNs: tracks.at(endNs) });
  }
  const end = { category: "end", startNs: tracks.at(lifetimeNs), endNs: null };
  if (ending.how === "signal") row.add({ name: `killed by ${ending.signal}`, ...end });
  if (ending.how === "abrupt") row.add({ name: "last seen alive", ...end });
}

function writeOmissions(timeline: Timeline, { losses, notes }: Omissions): void {
  if (losses.length + notes.length === 0) return;
  const track = timeline.addTrack(timeline.addProcess("queuescope"), "lane", "losses and notes");
  const times = { startNs: timeline.window.fromNs ?? 0, endNs: null };
  for (const { reason, ...args } of losses.map(lossWithoutFolders))
    timeline.writer.slice(track, { name: reason, category: "loss", ...times, args });
  for (const { id, ...args } of notes) timeline.writer.slice(track, { name: id, category: "note", ...times, args });
}

export function describeExportedWindow(window: TimeWindow, slices: number, lastNs: number): string {
  const span = describeWindow(window);
  return slices > 0
    ? `Only the events ${span} are here; the losses are those of the whole trace.`
    : `Nothing happened ${span}. The trace ends at ${formatDuration(lastNs)}.`;
}

export function writeTimeline(folders: string[], options: TimelineOptions, writer: TimelineWriter): Omissions {
  const timeline = new Timeline(writer, options);
  let unplaced = 0;
  const take = (part: ProcessPart): void => {
    // Missing call sites are losses, whether or not a slice of the window asks for one.
    part.symbolize();
    const tracks = new ExportedProcess(timeline, part);
    writeSampling(tracks);
    const commands = new CommandSlices(tracks);
    const threads = new ThreadSlices(tracks, commands);
    replayCalls(part.process, [threads]);
    threads.finish();
    commands.write((share) => options.onCommands?.(part.process.path, share));
    writeCommandsInFlight(tracks, commands);
    writeMemory(tracks);
    writeRecording(tracks);
    unplaced += commands.unplaced;
  };
  const reading = read(openTrace(folders), options, ({ caveats }) => [{ take }, noteCutMemory(caveats)]);
  const { caveats } = reading;
  if (unplaced > 0)
    caveats.note("unplaced", `Left out, as damage has taken every time: ${counted(unplaced, "command")}.`);
  if (isWindow(options)) caveats.note("time-window", describeExportedWindow(options, timeline.slices, reading.endNs));
  const remedy = "The whole run's estimates are in 'queuescope report'.";
  const omissions = warnOfShortSums(reading.omissions(), "sums of the kernels' slices", remedy);
  writeOmissions(timeline, omissions);
  writer.finish();
  return omissions;
}

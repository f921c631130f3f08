import { Variants } from "../model/objects/variants.js";
import type { Trace } from "../model/run/trace.js";
import { openTrace } from "../model/run/trace.js";
import type { CaptureSettings, Note } from "../model/terms.js";
import { TraceError } from "../model/vocabulary.js";
import { noteOf } from "../read/caveats.js";
import type { ProcessPart } from "../read/part.js";
import type { Consumer } from "../read/read.js";
import { read } from "../read/read.js";
import type { PartChoice, Selection } from "../read/selection.js";
import { describeWindow, isWindow } from "../read/selection.js";
import { DeviceList } from "./device-list.js";
import type { Report } from "./report.js";
import { Lives } from "./run-span.js";
import type { Context, Measure } from "./topic.js";
import { topics } from "./topics.js";
export type ReportOptions = Omit<Selection, "part"> & PartChoice & Context["options"];

const nothingSpecial: CaptureSettings = {
  ...{ apiOnly: false, summary: false, sample: null, stacks: false, args: false, hashTransfers: false },
  ...{ savePrograms: false, unrollCommandBuffers: false, includeKernels: [], excludeKernels: [] },
};

function mergeSettings(one: CaptureSettings, other: CaptureSettings): CaptureSettings {
  const merged = Object.entries(one).map(([name, value]) => {
    const theirs = other[name as keyof CaptureSettings];
    return [
      name,
      Array.isArray(value) && Array.isArray(theirs) ? [...new Set([...value, ...theirs])] : value || theirs,
    ];
  });
  return Object.fromEntries(merged);
}

function describePart(part: PartChoice): Note {
  const { range, steady } = part;
  const names = [
    range !== undefined && `the range "${range}"`,
    steady && "the steady state",
    isWindow(part) && `the time ${describeWindow(part)}`,
  ];
  const id = range !== undefined ? "range-filter" : steady ? "steady-state" : "time-window";
  return noteOf(
    id,
    `The figures are of ${names.filter(Boolean).join(" and ")} alone: its calls, and the commands that ` +
      `${range === undefined ? "began in it" : "they enqueued"}. Left out are open calls, long polling loops, command buffers' contents, memory, ` +
      "leaks and repeated uploads. Losses other than commands', and the notes, are the whole run's.",
  );
}

/** `others` see each process too, so that the viewer need not read a trace twice. */
export function summarizeTrace(
  trace: Trace,
  options: ReportOptions,
  others: Consumer[] = [],
  devices = new DeviceList(),
): Report {
  const { pid, rank, skipFrames, range, steady, fromNs, toNs } = options;
  const selection = { pid, rank, skipFrames, mostBytes: options.mostBytes, part: { range, steady, fromNs, toNs } };
  const lives = new Lives();
  const variants = new Variants();
  let capture = nothingSpecial;
  let position = 0;
  let measures: Measure<object>[] = [];
  const take = (part: ProcessPart): void => {
    lives.add(part);
    variants.merge(part.process.programs.variants);
    capture = mergeSettings(capture, part.process.coverage.settings);
    for (const measure of measures) measure.add(part, position);
    position++;
  };
  const reading = read(trace, selection, ({ caveats }) => {
    measures = topics.flatMap(
      (topic) => topic.measure?.({ options, trace, selection, caveats, devices, variants }) ?? [],
    );
    return [...measures, { take }, ...others];
  });

  const run = lives.span(reading.isWholeRun ? reading.endNs : null);
  if (isWindow(options) && run.wallNs === 0)
    throw new TraceError(`the chosen part holds no time ${describeWindow(options)}`);
  const fields = measures.map((measure) => measure.finish(run));
  const { losses, notes } = reading.omissions();
  return Object.assign(
    { version: 1, wallNs: run.wallNs, capture },
    range !== undefined && { range },
    steady && { steady },
    isWindow(options) && { window: { fromNs: fromNs ?? 0, toNs: Math.min(toNs ?? reading.endNs, reading.endNs) } },
    ...fields,
    { devices: devices.rows, losses, notes: reading.isWholeRun ? notes : [describePart(selection.part), ...notes] },
  );
}

/** Reads trace folders, one process at a time, and sums them up. */
export const summarize = (folders: string[], options: ReportOptions = {}): Report =>
  summarizeTrace(openTrace(folders), options);

// Everything that is known of one slice.
import { formatBandwidth, formatBytes, formatCount, formatDuration } from "../../text/units.js";
import { hasDuration, neverEnded, type Stack, type TableName, tableOfTrack } from "./contents.js";
import { type IndexedCommand, type Slice, STAMP_STATE_RADIX } from "./layout.js";
import { callOf, commandsOf, enqueuedBy } from "./links.js";
import type { OpenIndex, Place, Placed } from "./open-index.js";

type Fact = [label: string, value: string];

export type Relation = "Enqueued by" | "Enqueued" | "Waits for" | "Awaited by" | "Command";

export interface LaunchPlace {
  process: number;
  tid: number;
  enqueueNs: number;
  startNs: number;
}

export interface Details extends Placed {
  /** Where its row is in the tables. */
  table: TableName | null;
  device: number;
  durationNs: number | null;
  facts: Fact[];
  /** Stamps that are not plain measurements. */
  doubts: string[];
  /** A command's, by the device's clock. */
  stages: { name: string; ns: number }[];
  /** When a command reached each stage; null where that is not known. */
  queuedNs: number | null;
  submitNs: number | null;
  links: { relation: Relation; slice: Placed }[];
  stack: Stack | null;
  /** What finds its arguments in the trace; null unless it is a launch and they were recorded. */
  launch: LaunchPlace | null;
}

const stampNames = ["QUEUED", "SUBMIT", "START", "END", "COMPLETE"];
const stampDoubts = [
  "",
  "is derived: the device did not give it",
  "is missing",
  "is a constant, and is left out",
  "is out of order, and is left out",
  "is impossible, and is left out",
];

const exact = (ns: number) => (ns < 1000 ? `${ns} ns` : `${formatDuration(ns)} (${formatCount(ns)} ns)`);
const factIf = (isWanted: unknown, label: string, value: string): Fact[] => (isWanted ? [[label, value]] : []);
const linked = (relation: Relation, slices: (Placed | null)[]) =>
  slices.flatMap((slice) => (slice ? { relation, slice } : []));

function doubtsOf({ stampStates }: IndexedCommand): string[] {
  return stampNames.flatMap((stamp, position) => {
    const doubt = stampDoubts[Math.floor(stampStates / STAMP_STATE_RADIX ** position) % STAMP_STATE_RADIX];
    return doubt ? `${stamp} ${doubt}.` : [];
  });
}

function stagesOf(row: IndexedCommand, runningNs: number): Details["stages"] {
  const isSplit = row.queuedStageNs >= 0 && row.submittedStageNs >= 0;
  const stages = [
    { name: "queued", ns: isSplit ? row.queuedStageNs : Number.NaN },
    { name: "submitted", ns: isSplit ? row.submittedStageNs : Number.NaN },
    { name: "until start", ns: isSplit ? Number.NaN : row.untilStartNs },
    { name: "running", ns: runningNs },
    { name: "children", ns: row.childrenNs || Number.NaN },
  ];
  return stages.filter(({ ns }) => ns >= 0);
}

function commandDetails(open: OpenIndex, lane: number, slice: Slice): Partial<Details> {
  const { process, device, owner, track } = open.index.lanes[lane];
  const { shapes, buffers, stacks, clockErrorsNs, logFlags } = open.index.processes[process];
  const row = open.command(process, slice.reference);
  const isTimed = track === "queue";
  const hasBandwidth = isTimed && row.hasBandwidth && slice.value > 0 && slice.durationNs > 0;
  return {
    facts: [
      ["Duration", hasDuration(track, open.index.contents.styles[slice.style]) ? exact(slice.durationNs) : "not known"],
      [isTimed ? "Start" : "Enqueued at", exact(slice.startNs)],
      ...factIf(row.shape, "Work size", shapes[row.shape]),
      ...factIf(slice.value, "Size", `${formatBytes(slice.value)} (${formatCount(slice.value)} bytes)`),
      ...factIf(row.buffer, "Buffer", buffers[row.buffer]),
      ...factIf(hasBandwidth, "Bandwidth", formatBandwidth((slice.value / slice.durationNs) * 1e9)),
      ["Queue", `${owner} on ${open.index.contents.devices[device]}`],
      ...factIf(isTimed && clockErrorsNs[device], "Placed within", `±${formatDuration(clockErrorsNs[device] ?? 0)}`),
      ...factIf(row.otherWaits, "Also waits for", `${row.otherWaits} not shown, such as user events`),
    ],
    launch:
      logFlags && row.shape && row.enqueueNs >= 0
        ? { process, tid: row.tid, enqueueNs: row.enqueueNs, startNs: slice.startNs }
        : null,
    doubts: isTimed ? doubtsOf(row) : [],
    stages: isTimed ? stagesOf(row, slice.durationNs) : [],
    queuedNs: Number.isNaN(row.queuedNs) ? null : row.queuedNs,
    submitNs: Number.isNaN(row.submitNs) ? null : row.submitNs,
    links: [
      ...linked("Enqueued by", [callOf(open, process, row)]),
      ...linked("Waits for", commandsOf(open, process, row.waitsFor)),
      ...linked("Awaited by", commandsOf(open, process, row.awaitedBy)),
    ],
    stack: stacks[row.stack] ?? null,
  };
}

export function details(open: OpenIndex, place: Place): Details | null {
  const found = sliceDetails(open, place);
  const { processes } = open.index.contents;
  const { title, subtitle } = processes[open.index.lanes[place.lane].process];
  found?.facts.push(...factIf(processes.length > 1, "Process", `${subtitle}, ${title}`));
  return found;
}

function sliceDetails(open: OpenIndex, { lane, ordinal }: Place): Details | null {
  const slice = open.lane(lane).slice(ordinal);
  if (!slice) return null;
  const { process, track, owner, device } = open.index.lanes[lane];
  const { startNs, endNs, style, reference, value } = slice;
  const { kind, flag } = open.index.contents.styles[style];
  const plain: Details = {
    ...{ lane, ordinal, startNs, endNs, style, table: tableOfTrack[track] ?? null, device },
    durationNs: hasDuration(track, open.index.contents.styles[style]) ? slice.durationNs : null,
    facts: [
      ...factIf(kind === "allocated", "Allocated", `${formatBytes(value)} (${formatCount(value)} bytes)`),
      ...factIf(kind !== "mark", "Duration", `${neverEnded(flag) ? "at least " : ""}${exact(endNs - startNs)}`),
      ["Start", exact(startNs)],
      ...factIf(kind === "range" && value, "Its commands", formatDuration(value)),
      ...factIf(kind === "polling", "Polls", formatCount(value)),
      ...factIf(["thread", "ranges", "samples"].includes(track), "Thread", String(owner)),
    ],
    ...{ doubts: [], stages: [], queuedNs: null, submitNs: null, links: [], stack: null, launch: null },
  };
  if (track === "queue" || track === "untimed") return { ...plain, ...commandDetails(open, lane, slice) };
  if (track === "samples") return { ...plain, stack: open.index.processes[process].stacks[reference] ?? null };
  if (track !== "thread") {
    return { ...plain, links: linked("Command", commandsOf(open, process, reference ? [reference] : [])) };
  }
  const stack = open.index.processes[process].stacks[reference] ?? null;
  const { logFlags } = open.index.processes[process];
  const logCommand = `queuescope log TRACE ${logFlags} --thread ${owner} --from ${startNs}ns --to ${endNs}ns`;
  const facts = [...plain.facts, ...factIf(logFlags && kind !== "polling", "Arguments in", logCommand)];
  return { ...plain, facts, stack, links: linked("Enqueued", enqueuedBy(open, plain)) };
}

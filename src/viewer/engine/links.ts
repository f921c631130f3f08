// What leads to what: from a call to its commands, and along wait lists.
import { type IndexedCommand, LEAF_SLICES } from "./layout.js";
import type { OpenIndex, Placed, ViewWindow } from "./open-index.js";
import { nearest, startingAt } from "./search.js";

export interface Arrow {
  kind: "enqueue" | "wait";
  from: Placed;
  to: Placed;
}

/** More arrows than this would hide the timeline. */
const MOST_ARROWED_COMMANDS = 120;
export const MOST_LINKS = 24;

const threadLanes = (open: OpenIndex, process: number, tid?: number) =>
  open.lanesWhere((lane) => lane.process === process && lane.track === "thread" && lane.owner === (tid ?? lane.owner));

export const callOf = (open: OpenIndex, process: number, { tid, enqueueNs }: IndexedCommand): Placed | null =>
  Number.isNaN(enqueueNs) ? null : startingAt(open, threadLanes(open, process, tid), enqueueNs);

export const commandsOf = (open: OpenIndex, process: number, numbers: number[]): Placed[] =>
  numbers.slice(0, MOST_LINKS).flatMap((number) => open.placed(open.command(process, number)) ?? []);

export function enqueuedBy(open: OpenIndex, call: Placed): Placed[] {
  const { process, owner } = open.index.lanes[call.lane];
  return open.commandsOfCall(process, owner, call.startNs, MOST_LINKS).flatMap((row) => open.placed(row) ?? []);
}

/** The arrows that end at these lanes' commands within a span; null where they would be too many. */
export function arrows(open: OpenIndex, { lanes, fromNs, toNs }: ViewWindow & { lanes: number[] }): Arrow[] | null {
  const commands: { to: Placed; reference: number }[] = [];
  for (const lane of lanes.filter((id) => open.lane(id).entry.track === "queue")) {
    const [first, end] = open.lane(lane).leavesIn(fromNs, toNs);
    if ((end - first - 2) * LEAF_SLICES > MOST_ARROWED_COMMANDS) return null;
    open.lane(lane).visitIn(fromNs, toNs, ({ ordinal, startNs, endNs, style, reference }) => {
      commands.push({ to: { lane, ordinal, startNs, endNs, style }, reference });
    });
  }
  if (commands.length > MOST_ARROWED_COMMANDS) return null;
  return commands.flatMap(({ to, reference }): Arrow[] => {
    const { process } = open.index.lanes[to.lane];
    const row = open.command(process, reference);
    const call = callOf(open, process, row);
    const waits = commandsOf(open, process, row.waitsFor).map((from): Arrow => ({ kind: "wait", from, to }));
    return call ? [{ kind: "enqueue", from: call, to }, ...waits] : waits;
  });
}

export interface Evidence extends ViewWindow {
  /** For a gap, the command that ended it, whose stack is the nearest that is known. */
  slice: Placed | null;
  isGap: boolean;
}

/** What a finding's example points at: a call with its command, a command, or an idle gap. */
export function evidence(open: OpenIndex, { process, startNs }: { process: number; startNs: number }): Evidence {
  const queues = open.lanesWhere((lane) => lane.process === process && lane.track === "queue");
  const lanes = [...threadLanes(open, process), ...queues];
  const found = startingAt(open, lanes, startNs);
  if (found) {
    const slice = (queues.includes(found.lane) ? null : enqueuedBy(open, found)[0]) ?? found;
    return { slice, fromNs: startNs, toNs: Math.max(found.endNs, slice.endNs), isGap: false };
  }
  // Short calls do not end a gap, so it lasts until the next command or, after the last, the next call.
  const firstAfter = (among: number[]): Placed | undefined =>
    among
      .flatMap((lane) => {
        const near = nearest(open, { lane, timeNs: startNs });
        return (near && near.startNs <= startNs ? open.placed({ lane, ordinal: near.ordinal + 1 }) : near) ?? [];
      })
      .sort((a, b) => a.startNs - b.startNs)[0];
  const slice = firstAfter(queues) ?? firstAfter(lanes) ?? null;
  return { slice, fromNs: startNs, toNs: slice?.startNs ?? open.index.contents.processes[process].toNs, isGap: true };
}

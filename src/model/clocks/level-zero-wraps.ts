// Finds the period of the device's clock in which each command ran, from the host times around it.
import { CommandFlag, Stamp } from "../../format/generated/layout.js";
import type { CommandTable } from "../commands/table.js";
import type { Anchors } from "./level-zero-anchors.js";

/** A command whose stamps may be true. Its length is the shortest that they allow. */
export interface StampedCommand {
  row: number;
  lengthNs: number;
  /** Its start on the unwound device clock, and roughly on the host's. */
  deviceNs: number;
  hostNs: number;
  /** Whether it lies between its submission and the moment it was seen to be over. */
  fits: boolean;
  /** Whole wraps that it could have lasted longer or started later, and whether it is known to have lasted them. */
  spareWraps: number;
  fillsWraps: boolean;
}

const SLACK_NS = 100_000;
/** Within this of its submission a command began at once, and within this of a wait's return it ended the wait. */
const PROMPT_NS = 50e6;

export const submittedNs = (table: CommandTable, row: number): number =>
  table.callStartNs.at(row) || table.appendNs.at(row);

/** The earliest place for each span, in the order of submission. A queue starts its commands in that order. */
function placeEarliest(table: CommandTable, anchors: Anchors, spans: StampedCommand[], lean: number): void {
  const { periodNs } = anchors;
  const latestStarts = new Map<number, number>();
  for (const span of spans) {
    const { row } = span;
    const [fromNs, toNs] = [submittedNs(table, row), table.seenNs.at(row)];
    const anchor = anchors.nearest(toNs);
    const slackNs = SLACK_NS + anchors.errorNs(anchor, fromNs) + anchors.errorNs(anchor, toNs);
    const nearNs = fromNs + periodNs / 2 - Math.min(Math.max(slackNs, lean * periodNs), periodNs / 2);
    let sinceNs = anchors.nsSince(anchor, table.rawStamp(row, Stamp.start), nearNs);
    const anchorNs = anchors.readings[anchor].hostNs;
    const roomNs = toNs + slackNs - (anchorNs + sinceNs + span.lengthNs);
    const behindNs = (latestStarts.get(table.operation(row).queue) ?? -Infinity) - periodNs / 16 - (anchorNs + sinceNs);
    const skippedNs = Math.max(0, Math.ceil(behindNs / periodNs)) * periodNs;
    if (skippedNs <= roomNs) sinceNs += skippedNs;
    span.deviceNs = anchors.deviceNs(anchor) + sinceNs;
    span.hostNs = anchorNs + sinceNs;
    span.fits = roomNs >= 0 && span.hostNs >= fromNs - slackNs;
    span.spareWraps = Math.max(0, Math.floor((toNs + slackNs - span.hostNs - span.lengthNs) / periodNs));
    if (span.fits) latestStarts.set(table.operation(row).queue, span.hostNs);
  }
}

/** In an in-order list, a command has no more wraps to spare than the next leaves it. */
function limitByFollowers(table: CommandTable, periodNs: number, spans: StampedCommand[]): void {
  const followers = new Map<number, StampedCommand>();
  for (const span of spans.toReversed()) {
    if (!span.fits || table.operation(span.row).flags & CommandFlag.outOfOrder) continue;
    const next = followers.get(table.operation(span.row).queue);
    followers.set(table.operation(span.row).queue, span);
    if (!next) continue;
    const between = Math.floor((next.hostNs - span.hostNs - span.lengthNs) / periodNs + 1 / 16);
    span.spareWraps = Math.max(0, Math.min(span.spareWraps, between + next.spareWraps));
  }
}

/**
 * A command fills its spare wraps if it began as soon as it could, a long wait returned as soon as it ended, and no
 * other command of its queue could have taken that time instead.
 */
function findLongCommands(table: CommandTable, periodNs: number, spans: StampedCommand[]): void {
  const promptNs = Math.min(PROMPT_NS, periodNs / 16);
  const freeFrom = new Map<number, number>();
  const latest = new Map<number, StampedCommand>();
  for (const span of spans) {
    const { row } = span;
    const previous = latest.get(table.operation(row).queue);
    if (previous && submittedNs(table, row) < table.seenNs.at(previous.row)) previous.fillsWraps = false;
    latest.set(table.operation(row).queue, span);
    const queueFreeNs = freeFrom.get(table.operation(row).queue) ?? 0;
    const latestEndNs = span.hostNs + span.lengthNs + span.spareWraps * periodNs;
    const readyNs = Math.max(submittedNs(table, row), queueFreeNs);
    span.fillsWraps =
      span.spareWraps > 0 &&
      Math.abs(span.hostNs - readyNs) < promptNs &&
      table.seenNs.at(row) - latestEndNs < promptNs &&
      table.awaitedNs.at(row) < latestEndNs - promptNs;
    if (span.fits) freeFrom.set(table.operation(row).queue, Math.max(queueFreeNs, latestEndNs));
  }
}

/** With anchors that are not `trusted`, a start may be found well before its submission. */
export function unwindSpans(table: CommandTable, anchors: Anchors, spans: StampedCommand[], trusted: boolean): void {
  placeEarliest(table, anchors, spans, trusted ? 0 : 1 / 4);
  for (const span of spans) span.fillsWraps = false;
  if (!spans.some(({ spareWraps }) => spareWraps > 0)) return;
  limitByFollowers(table, anchors.periodNs, spans);
  findLongCommands(table, anchors.periodNs, spans);
}

// What the user has chosen, and the ways to change it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { TableName } from "../engine/contents.js";
import type { RowKey } from "../engine/histogram.js";
import type { Place, Placed, ViewWindow } from "../engine/open-index.js";
import { matchingStyles } from "../engine/search.js";
import { ask, contents, follow } from "./source.js";

const NARROWEST_NS = 20;
const SETTLE_MS = 120;
/** With more, all but the first start folded. */
const MOST_OPEN_PROCESSES = 4;

export const lengthOf = ({ fromNs, toNs }: ViewWindow) => toNs - fromNs;

const marginNs = lengthOf(contents) * 0.005;
export const whole: ViewWindow = { fromNs: contents.fromNs - marginNs, toNs: contents.toNs + marginNs };

export const view = signal(whole);
/** The stretch of time that the user has marked. */
export const range = signal<ViewWindow | null>(null);
/** The idle gap that is shown as evidence, with the selection that ends it. */
export const gap = signal<ViewWindow | null>(null);
export const selection = signal<Place | null>(null);
export const chosenRow = signal<RowKey | null>(null);
export const searchText = signal("");
const hasCalls = contents.styles.some(({ kind }) => kind !== "gap");
export const tab = signal<TableName | "report">(contents.work ? "commands" : hasCalls ? "calls" : "report");
export const shown = { stages: signal(false), arrows: signal(true), path: signal(true) };
export const foldedAtFirst = [...contents.processes.keys()].slice(
  1,
  contents.processes.length > MOST_OPEN_PROCESSES ? undefined : 1,
);
export const folded = signal(foldedAtFirst);
export const order = signal({ title: "", sign: -1 });
export const isByProcess = signal(false);
/** Counts the moves that Back undoes. */
export const jumps = signal(0);
export const isHelpOpen = signal(false);

export const details = follow("details", () => selection.value);

/** What the tables are of: the range or else the view, once it has come to rest. */
export const settled = signal<ViewWindow>(whole);
effect(() => {
  const span = range.value ?? view.value;
  const timer = setTimeout(() => {
    settled.value = span;
  }, SETTLE_MS);
  return () => clearTimeout(timer);
});

/** By style: whether it stands out. Null while everything does. */
export const highlighted = computed(() => {
  if (searchText.value.trim()) return matchingStyles(contents, searchText.value);
  const row = chosenRow.value;
  return row && contents.styles.map(({ name }) => name === row.name);
});

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function moveView(fromNs: number, lengthNs: number): void {
  const keptNs = clamp(lengthNs, NARROWEST_NS, Math.max(NARROWEST_NS, lengthOf(whole)));
  const startNs = Math.max(whole.fromNs, Math.min(fromNs + (lengthNs - keptNs) / 2, whole.toNs - keptNs));
  view.value = { fromNs: startNs, toNs: startNs + keptNs };
}

/** By a share of the view's length. */
export const pan = (share: number) => moveView(view.value.fromNs + share * lengthOf(view.value), lengthOf(view.value));

/** The time at `anchor`, a share of the view's length from its left, stays where it is. */
export function zoom(factor: number, anchor: number): void {
  const nowNs = lengthOf(view.value);
  const lengthNs = clamp(nowNs * factor, NARROWEST_NS, lengthOf(whole));
  moveView(view.value.fromNs + anchor * (nowNs - lengthNs), lengthNs);
}

/** `margin` is the room on each side, as a share of the span's length. */
export function frame(span: ViewWindow, margin = 0.02): void {
  const lengthNs = lengthOf(span) || Math.min(lengthOf(view.value), 100_000);
  moveView((span.fromNs + span.toNs) / 2 - lengthNs * (0.5 + margin), lengthNs * (1 + 2 * margin));
}

export const spanOf = ({ startNs, endNs }: Placed): ViewWindow => ({ fromNs: startNs, toNs: endNs });

export function setRange(oneNs: number, otherNs: number): void {
  const [fromNs, toNs] = [oneNs, otherNs]
    .map((ns) => Math.round(clamp(ns, contents.fromNs, contents.toNs)))
    .sort((a, b) => a - b);
  range.value = toNs > fromNs ? { fromNs, toNs } : null;
}

export const processOfLane = new Map(
  contents.processes.flatMap(({ tracks }, process) =>
    tracks.flatMap(({ lanes }) => lanes.map((lane) => [lane, process])),
  ),
);

export function setFolded(process: number, isFolded: boolean): void {
  if (folded.value.includes(process) === isFolded) return;
  folded.value = isFolded ? [...folded.value, process] : folded.value.filter((other) => other !== process);
}

export function select(place: Place | null): void {
  batch(() => {
    selection.value = place && { lane: place.lane, ordinal: place.ordinal };
    chosenRow.value = gap.value = null;
    if (place) setFolded(processOfLane.get(place.lane) ?? 0, false);
  });
}

/** Selects a slice, and moves the view only if it is out of sight or, with `canZoom`, too small or large to make out. */
export function reveal(slice: Placed | null, canZoom = true): void {
  if (!slice) return;
  if (canZoom) jumps.value++;
  select(slice);
  const { fromNs, toNs } = view.value;
  const spanNs = slice.endNs - slice.startNs;
  if (canZoom && spanNs > 0 && spanNs < (toNs - fromNs) / 300) frame(spanOf(slice), 10);
  else if (canZoom && spanNs > toNs - fromNs) frame(spanOf(slice), 0.5);
  else if (slice.endNs < fromNs || slice.startNs > toNs) moveView(slice.startNs - (toNs - fromNs) / 3, toNs - fromNs);
}

export async function goToMatch(step: 1 | -1): Promise<void> {
  if (!searchText.value.trim()) return;
  const from = details.value?.answer ?? { lane: -1, ordinal: 0, startNs: view.value.fromNs };
  const { lane, ordinal, startNs } = from;
  reveal(await ask("nextMatch", { text: searchText.value, from: { lane, ordinal, startNs }, step }));
}

export async function showEvidence(example: { process: number; startNs: number }): Promise<void> {
  const evidence = await ask("evidence", example);
  if (!evidence) return;
  jumps.value++;
  batch(() => {
    searchText.value = "";
    select(evidence.slice);
    setFolded(example.process, false);
    // A marked range would change the findings that are being stepped through.
    gap.value = evidence.isGap ? evidence : null;
    frame(evidence, 1.5);
  });
}

// Where each track lies, and what is known of those in sight. Lengths are CSS pixels from the top of the first row.
import { computed, signal } from "@preact/signals";
import type { Track, TrackKind } from "../engine/contents.js";
import { splitPicture } from "../engine/picture.js";
import { contents, follow } from "./source.js";
import { folded, lengthOf, settled, shown, view, whole } from "./state.js";

export const LABEL_WIDTH = 208;
export const MAP_HEIGHT = 26;
/** The map of the whole run, and the ruler below it. */
export const HEAD_HEIGHT = MAP_HEIGHT + 22;

const PROCESS_HEIGHT = 26;
const PADDING = 4;
const TILE_CELLS = 256;
const MOST_MAPPED_LANES = 64;
const laneHeights: Partial<Record<TrackKind, number>> = {
  busy: 28,
  memory: 24,
  stages: 14,
  ranges: 19,
  samples: 19,
  path: 19,
};

export interface Row {
  process: number;
  /** Null for a process's heading. */
  track: Track | null;
  top: number;
  height: number;
  lanes: LaneRow[];
}

export interface LaneRow {
  id: number;
  track: Track;
  top: number;
  height: number;
}

/** The size of the canvas, and how far the rows are scrolled. */
export const width = signal(1);
export const height = signal(1);
export const scrollTop = signal(0);

const lanesOf = (tracks: Track[], kind: TrackKind) =>
  tracks.flatMap((track) => (track.kind === kind ? track.lanes : []));

export const rows = computed(() => {
  const all: Row[] = [];
  const foldedOnes = new Set(folded.value);
  let top = 0;
  const add = (process: number, track: Track | null, rowHeight: number, lanes: LaneRow[]) => {
    all.push({ process, track, top, height: rowHeight, lanes });
    top += rowHeight;
  };
  for (const [process, { tracks }] of contents.processes.entries()) {
    const busy = tracks.find(({ kind, lanes }) => kind === "busy" && lanes.length > 0);
    const isFolded = foldedOnes.has(process);
    const preview =
      isFolded && busy
        ? [{ id: busy.lanes[0], track: busy, top: top + PADDING, height: PROCESS_HEIGHT - PADDING }]
        : [];
    add(process, null, PROCESS_HEIGHT, preview);
    for (const track of isFolded ? [] : tracks) {
      if ((track.kind === "stages" || track.kind === "path") && !shown[track.kind].value) continue;
      const each = laneHeights[track.kind] ?? 24;
      const lanes = track.lanes.map((id, level) => ({
        id,
        track,
        top: top + PADDING + level * each,
        height: each - 1,
      }));
      add(process, track, Math.max(1, lanes.length) * each + 2 * PADDING, lanes);
    }
  }
  return all;
});

export const rowsHeight = computed(() => rows.value.reduce((sum, row) => sum + row.height, 0));
export const laneRows = computed(
  () => new Map(rows.value.flatMap(({ lanes }) => lanes.map((lane) => [lane.id, lane]))),
);

const isInSight = (row: { top: number; height: number }) =>
  row.top + row.height > scrollTop.value && row.top < scrollTop.value + height.value - HEAD_HEIGHT;

export const rowsInSight = computed(() => rows.value.filter(isInSight));
export const lanesInSight = computed(() => rowsInSight.value.flatMap(({ lanes }) => lanes.filter(isInSight)));

/** A process's unrecorded stretches shade all of its rows. */
export const gapLaneOf = (process: number): number | undefined =>
  lanesOf(contents.processes[process].tracks, "gaps")[0];

// It changes only when the view crosses a tile or doubles its scale, and reaches a tile beyond each side.
const pictured = follow("picture", () => {
  const cellNs = 2 ** Math.ceil(Math.log2(lengthOf(view.value) / width.value));
  const tileNs = cellNs * TILE_CELLS;
  const fromNs = (Math.floor(view.value.fromNs / tileNs) - 1) * tileNs;
  const toNs = (Math.ceil(view.value.toNs / tileNs) + 1) * tileNs;
  const gaps = rowsInSight.value.flatMap(({ process }) => gapLaneOf(process) ?? []);
  const lanes = [...new Set([...lanesInSight.value.map(({ id }) => id), ...gaps])];
  return width.value > 1 ? { lanes, fromNs, toNs, cells: (toNs - fromNs) / cellNs } : null;
});

/** By lane: its items, which may be those of a view that has since moved. */
export const pictures = computed(() => {
  const { request, answer } = pictured.value ?? {};
  return new Map(
    request && answer ? splitPicture(answer).map((items, position) => [request.lanes[position], items]) : [],
  );
});

const allTracks = contents.processes.flatMap(({ tracks }) => tracks);
/** Where the devices' use is not known, the map shows the time in calls. */
export const mapsDevices = contents.work !== null && !allTracks.some(({ remark }) => remark);
const mappedLanes = lanesOf(allTracks, mapsDevices ? "busy" : "thread").slice(0, MOST_MAPPED_LANES);
export const mapPicture = follow("picture", () => ({ lanes: mappedLanes, ...whole, cells: 2048 }));

export const arrowsInSight = follow("arrows", () => {
  // The view is only peeked at, so that this waits for it to come to rest.
  settled.value;
  const lanes = lanesInSight.value.flatMap(({ id, track }) => (track.kind === "queue" ? id : []));
  return shown.arrows.value ? { lanes, ...view.peek() } : null;
});

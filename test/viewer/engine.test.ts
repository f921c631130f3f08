// The queries against a plain list of the same slices.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { histogram } from "../../src/viewer/engine/histogram.js";
import { NumberReader, NumberWriter } from "../../src/viewer/engine/layout.js";
import { Item, picture, splitPicture } from "../../src/viewer/engine/picture.js";
import { countMatches, nextMatch } from "../../src/viewer/engine/search.js";
import { tables } from "../../src/viewer/engine/tables.js";
import { IndexWriter, TrackWriter } from "../../src/viewer/indexing/index-writer.js";
import { StoreWriter } from "../../src/viewer/indexing/store-writer.js";
import { always, MemoryStore } from "../support/viewer-index.js";

const names = ["common", "other", "rare"];

/** Bursts of short slices with long ones and pauses between. `backNs` lets one start before the last has ended. */
function randomTrack(count: number, backNs: number) {
  let state = count;
  const random = (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const store = new MemoryStore();
  const writer = new IndexWriter(new StoreWriter(store.write), always);
  const styles = names.map((name) => writer.style(writer.name(name), "call", name === "rare" ? "failed" : null));
  const track = new TrackWriter(writer, { process: 0, track: "thread" }, 2);
  let nowNs = 2 ** 40;
  const slices = Array.from({ length: count }, () => {
    const startNs = nowNs + (random(3000) ? random(200) : random(5e6)) - random(backNs);
    const endNs = startNs + (random(2000) ? random(300) : random(3e6));
    const name = random(5000) ? random(2) : 2;
    nowNs = Math.max(endNs, nowNs);
    track.add(startNs, endNs, styles[name]);
    return { startNs, endNs, name };
  });
  writer.finishLanes();
  writer.store.flush();
  const contents = { names: writer.finishNames(), styles: writer.styles, estimates: [] };
  const open = store.open({ contents, lanes: writer.lanes, processes: [] });
  return { open, store, slices, lanes: [...writer.lanes.keys()], whole: { fromNs: 2 ** 40 - backNs, toNs: nowNs } };
}

const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);
const rowsOf = (items: Float64Array) =>
  Array.from({ length: items.length / Item.size }, (_, item) => items.subarray(item * Item.size));

describe.each([
  ["in order", 0],
  ["overlapping", 20_000],
])("slices %s", (_, backNs) => {
  const { open, slices, lanes } = randomTrack(30_000, backNs);
  // Ends that fall exactly on a slice's, or one nanosecond off, are the hard ones.
  const moment = fc
    .tuple(fc.nat(slices.length - 1), fc.constantFrom("startNs", "endNs"), fc.integer({ min: -1, max: 1 }))
    .map(([slice, end, offNs]) => slices[slice][end] + offNs);
  const spans = fc.tuple(moment, moment).map((ends) => ({ fromNs: Math.min(...ends), toNs: Math.max(...ends) + 1 }));
  const forSpans = (check) =>
    fc.assert(
      fc.property(spans, (span) => {
        check(
          span,
          slices.filter(({ startNs, endNs }) => endNs >= span.fromNs && startNs <= span.toNs),
        );
      }),
      { seed: 1, numRuns: 30 },
    );

  test("tables and histograms are exact for any span", () =>
    forSpans((span, touching) => {
      const inside = touching.filter(
        ({ startNs, endNs }) => startNs === endNs || (endNs !== span.fromNs && startNs !== span.toNs),
      );
      const rows = tables(open, span).calls;
      expect(sum(rows.map(({ count }) => count))).toBe(inside.length);
      for (const row of rows) {
        const own = inside.filter(({ name }) => name === row.name);
        const lengths = own.map(({ startNs, endNs }) => endNs - startNs);
        expect(row).toMatchObject({
          ...{ count: own.length, totalNs: sum(lengths), minNs: Math.min(...lengths), maxNs: Math.max(...lengths) },
          insideNs: sum(own.map(({ startNs, endNs }) => Math.min(endNs, span.toNs) - Math.max(startNs, span.fromNs))),
        });
        const { bins, overTime } = histogram(open, { ...span, table: "calls", name: row.name, device: -1 });
        expect(sum(overTime.map(({ totalNs }) => totalNs))).toBe(row.totalNs);
        expect(sum(bins.map(({ count }) => count))).toBe(own.length);
        const longest = open.placed(bins.at(-1).example);
        expect(longest.endNs - longest.startNs).toBe(row.maxNs);
      }
    }));

  test("a picture covers every slice of its span, with items that do not overlap", () =>
    forSpans((span, inside) => {
      const drawn = splitPicture(picture(open, { ...span, lanes, cells: 50 })).map(rowsOf);
      const covers = (slice) => (item) => item[Item.startNs] <= slice.startNs && item[Item.endNs] >= slice.endNs;
      const items = drawn.flat();
      expect(inside.filter((slice) => !items.some(covers(slice)))).toEqual([]);
      for (const own of drawn) {
        expect(own.filter((item, at) => at > 0 && item[Item.startNs] < own[at - 1][Item.endNs] - 1)).toEqual([]);
      }
    }));

  test("a search steps through every match in order, both ways, and wraps around", () => {
    const starts = slices.flatMap(({ name, startNs }) => (name === 2 ? startNs : [])).sort((a, b) => a - b);
    expect(starts.length).toBeGreaterThan(2);
    expect(countMatches(open, { text: " RAR" })).toBe(starts.length);
    for (const [step, wanted] of [
      [1, [...starts, starts[0]]],
      [-1, [...starts.toReversed(), starts.at(-1)]],
    ]) {
      let from = { lane: 0, ordinal: 0, startNs: 0 };
      const found = wanted.map(() => {
        from = nextMatch(open, { text: "failed", from, step });
        return from.startNs;
      });
      expect(found).toEqual(wanted);
    }
  });
});

test("a picture costs cells and not events, loses none, and lets a failure stand for its neighbours", () => {
  const { open, store, slices, whole } = randomTrack(600_000, 0);
  open.lane(0);
  store.reads = 0;
  const items = rowsOf(splitPicture(picture(open, { ...whole, lanes: [0], cells: 100 }))[0]);
  expect(items.length).toBeLessThanOrEqual(200);
  expect(store.reads).toBeLessThanOrEqual(100);
  expect(sum(items.map((item) => item[Item.count]))).toBe(slices.length);
  expect(sum(items.map((item) => item[Item.busyNs]))).toBe(sum(slices.map(({ startNs, endNs }) => endNs - startNs)));
  expect(new Set(items.slice(0, -1).map((item) => item[Item.style]))).toContain(2);
  for (const item of items) expect(open.placed({ lane: 0, ordinal: item[Item.ordinal] }).style).toBe(item[Item.style]);

  store.reads = 0;
  tables(open, { fromNs: whole.fromNs + 1e6, toNs: whole.toNs - 1e6 });
  expect(store.reads).toBeLessThanOrEqual(100);
});

test("numbers come back exactly, up to 2^53", () => {
  const most = Number.MAX_SAFE_INTEGER - 1;
  const wanted = [0, 1, 127, 128, 16_383, 16_384, 2 ** 31, 2 ** 32 + 1, most].flatMap((number) => [number, 0 - number]);
  const writer = new NumberWriter();
  for (const number of wanted) writer.putSigned(number);
  const reader = new NumberReader(writer.take());
  expect(wanted.map(() => reader.nextSigned())).toEqual(wanted);
  expect(reader.isDone).toBe(true);
});

// The viewer's index in memory, and ways to read it back.
import { openTrace } from "../../src/model/run/trace.js";
import type { Index, TrackKind } from "../../src/viewer/engine/contents.js";
import { details } from "../../src/viewer/engine/details.js";
import { OpenIndex } from "../../src/viewer/engine/open-index.js";
import { buildIndex } from "../../src/viewer/indexing/build-index.js";

export const always = { fromNs: 0, toNs: Number.MAX_SAFE_INTEGER };

export class MemoryStore {
  reads = 0;
  private readonly parts: Uint8Array[] = [];
  write = (bytes: Uint8Array) => void this.parts.push(bytes.slice());

  open(index: Index) {
    const all = Buffer.concat(this.parts);
    const read = (offset: number, bytes: number) => {
      this.reads++;
      return all.subarray(offset, offset + bytes);
    };
    return new OpenIndex(index, { read });
  }
}

export function indexOf(folder: string, window: Parameters<typeof buildIndex>[2] = {}) {
  const store = new MemoryStore();
  const { index, report } = buildIndex(openTrace([folder]), store.write, window);
  return { open: store.open(index), report };
}

/** Every slice of the tracks of one kind, by its start, with its details and its name. */
export function slicesOf(open: OpenIndex, kind: TrackKind) {
  const { names, styles } = open.index.contents;
  const labelOf = (style: number) => names[styles[style].name].label;
  return open
    .lanesWhere(({ track }) => track === kind)
    .flatMap((lane) =>
      Array.from(
        { length: open.index.lanes[lane].count },
        (_, ordinal) => details(open, { lane, ordinal }) ?? [],
      ).flat(),
    )
    .map((slice) => ({
      ...slice,
      ...styles[slice.style],
      label: labelOf(slice.style),
      linked: slice.links.map((link) => `${link.relation} ${labelOf(link.slice.style)}`),
    }))
    .sort((a, b) => a.startNs - b.startNs);
}

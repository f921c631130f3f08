// What all of an index's tracks share: names, styles, lanes and the store.
import { withVariant } from "../../model/objects/variants.js";
import type { TimeWindow } from "../../read/selection.js";
import { demangle, distinctShortNames } from "../../text/kernel-name.js";
import { plainText } from "../../text/plain-text.js";
import type { Flag, Kind, LaneEntry, Name, Style, Track, TrackKind } from "../engine/contents.js";
import { LaneWriter } from "./lane-writer.js";
import type { StoreWriter } from "./store-writer.js";

export const LABEL_WIDTH = 64;

/** Some 104 days, after which nanoseconds are no longer exact. */
const LATEST_NS = Number.MAX_SAFE_INTEGER - 1;

export class IndexWriter {
  readonly lanes: LaneEntry[] = [];
  readonly styles: Style[] = [];
  /** The end of the last slice. */
  endNs = 0;
  private readonly names: { stored: string; label: string; variant: string | null }[] = [];
  private readonly nameIds = new Map<string, number>();
  private readonly styleIds = new Map<string, number>();
  private open: LaneWriter[] = [];

  /** What does not overlap `window` is left out. */
  constructor(
    readonly store: StoreWriter,
    readonly window: Required<TimeWindow>,
  ) {}

  name(stored: string, label = stored, variant: string | null = null): number {
    const key = `${label}\0${stored}\0${variant}`;
    const id = this.nameIds.get(key) ?? this.names.push({ stored, label, variant }) - 1;
    this.nameIds.set(key, id);
    return id;
  }

  style(name: number, kind: Kind, flag: Flag | null = null, remark = ""): number {
    const key = `${name} ${kind} ${flag} ${remark}`;
    const id = this.styleIds.get(key) ?? this.styles.push({ name, kind, flag, remark }) - 1;
    this.styleIds.set(key, id);
    return id;
  }

  newLane(place: TrackPlace): LaneWriter {
    const entry: LaneEntry = { device: -1, owner: 0, ...place, count: 0, leaves: [0, 0], tallies: [0, 0] };
    const lane = new LaneWriter(this.lanes.push(entry) - 1, entry, this.styles, this.store);
    this.open.push(lane);
    return lane;
  }

  finishLanes(): void {
    for (const lane of this.open) {
      lane.finish();
      this.endNs = Math.max(this.endNs, lane.latestNs);
    }
    this.open = [];
  }

  finishNames(): Name[] {
    const labels = distinctShortNames(
      this.names.map(({ label }) => label),
      LABEL_WIDTH,
    );
    return this.names.map(({ stored, variant }, id) => {
      const [label, full] = [labels[id], demangle(stored)].map((name) => plainText(withVariant(name, variant)));
      return { label, full, stored: plainText(stored) };
    });
  }
}

export interface TrackPlace {
  process: number;
  track: TrackKind;
  device?: number;
  owner?: number;
}

/** Puts each slice on the first lane that is free. The last lane also takes those that find none. */
export class TrackWriter {
  private readonly lanes: (LaneWriter | undefined)[] = [];

  constructor(
    private readonly index: IndexWriter,
    private readonly place: TrackPlace,
    private readonly mostLanes = 1,
  ) {}

  /** The first lane, if there is one yet. */
  get top(): LaneWriter | undefined {
    return this.lanes[0];
  }

  /** The level of the first lane from `level` on that has room for a slice. */
  freeLevel(startNs: number, endNs: number, level = 0): number {
    let free = Math.min(level, this.mostLanes - 1);
    for (; free < this.mostLanes - 1; free++) {
      const lane = this.lanes[free];
      // Starts and lengths are rounded apart, so neighbours can overlap by a nanosecond.
      if (!lane || (startNs >= lane.endNs - 1 && startNs >= lane.startNs && endNs >= lane.endNs)) break;
    }
    return free;
  }

  /** Times are whole numbers. Returns the slice's lane, or nothing where it lies outside the window. */
  addAt(
    level: number,
    startNs: number,
    endNs: number,
    style: number,
    reference = 0,
    value = 0,
    durationNs = endNs - startNs,
  ) {
    const { index } = this;
    if (!(endNs >= index.window.fromNs && startNs <= index.window.toNs)) return;
    return this.keepAt(level, startNs, endNs, style, reference, value, durationNs);
  }

  /** As `addAt`, whatever the window. */
  keepAt(
    level: number,
    startNs: number,
    endNs: number,
    style: number,
    reference: number,
    value: number,
    durationNs: number,
  ) {
    const lane = this.lanes[level] ?? this.newLane(level);
    const fromNs = Math.min(Math.max(startNs, 0), LATEST_NS);
    const toNs = Math.min(Math.max(endNs, fromNs), LATEST_NS);
    lane.add(fromNs, toNs, style, reference, value, durationNs);
    return lane;
  }

  add(startNs: number, endNs: number, style: number, reference = 0, value = 0): void {
    this.addAt(this.freeLevel(startNs, endNs), startNs, endNs, style, reference, value);
  }

  /** An empty track is none. */
  tracks(title: string, subtitle = "", more: Partial<Track> = {}): Track[] {
    const lanes = this.lanes.flatMap((lane) => lane?.id ?? []);
    const texts = { title: plainText(title), subtitle: plainText(subtitle) };
    return lanes.length > 0 ? [{ kind: this.place.track, ...texts, lanes, ...more }] : [];
  }

  private newLane(level: number): LaneWriter {
    const lane = this.index.newLane(this.place);
    this.lanes[level] = lane;
    return lane;
  }
}

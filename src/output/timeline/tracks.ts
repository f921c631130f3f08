import { entryOf } from "../../math/arithmetic.js";
import type { ProcessModel } from "../../model/process.js";
import type { ProcessPart } from "../../read/part.js";
import { overlaps, type TimeWindow } from "../../read/selection.js";
import { formatPlace } from "../../report/call-sites/place.js";
import { apiNames } from "../../report/section.js";
import type { Slice, TimelineWriter, Track } from "./events.js";
import { Lanes } from "./lanes.js";

/** Above any pid or tid that Linux gives. */
const FIRST_MADE_UP_ID = 10_000_000;

/** What the processes of one export share. */
export class Timeline {
  slices = 0;
  private flows = 0;
  private nextId = FIRST_MADE_UP_ID;
  private readonly realIds = new Set<number>();

  constructor(
    readonly writer: TimelineWriter,
    readonly window: TimeWindow,
  ) {}

  /** Readers know a process or thread by its number alone, which hosts and `exec` repeat. */
  claimId(realId = 0): number {
    if (realId === 0 || realId >= FIRST_MADE_UP_ID || this.realIds.has(realId)) return this.nextId++;
    this.realIds.add(realId);
    return realId;
  }

  /** Returns the first of `count` new ids. */
  claimFlows(count: number): number {
    this.flows += count;
    return this.flows - count + 1;
  }

  addProcess(name: string, pid?: number): Track {
    const id = this.claimId(pid);
    const track = { id, kind: "process", name, process: id, parent: id } as const;
    this.writer.track(track);
    return track;
  }

  addTrack(parent: Track, kind: Track["kind"], name: string, id = this.claimId()): Track {
    const track = { id, kind, name, process: parent.process, parent: parent.id };
    this.writer.track(track);
    return track;
  }

  shows({ startNs, endNs }: Pick<Slice, "startNs" | "endNs">): boolean {
    return overlaps(this.window, startNs, endNs ?? startNs);
  }
}

/** A thread or a queue: as many tracks as its slices need, each made when it gets its first. */
export class SliceRow {
  private readonly lanes: Lanes;
  private readonly tracks: Track[] = [];

  constructor(
    private readonly timeline: Timeline,
    nests: boolean,
    private readonly makeTrack: (suffix: string) => Track,
  ) {
    this.lanes = new Lanes(nests);
  }

  add(slice: Slice): void {
    if (!this.timeline.shows(slice)) return;
    const lane = slice.endNs === null ? 0 : this.lanes.place(slice.startNs, slice.endNs);
    this.tracks[lane] ??= this.makeTrack(lane === 0 ? "" : `, lane ${lane + 1}`);
    this.timeline.writer.slice(this.tracks[lane], slice);
    this.timeline.slices++;
  }
}

/** Remembers the value for each key. */
export function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => values.get(key) ?? entryOf(values, key, () => make(key));
}

/** One process's place on the timeline. */
export class ExportedProcess {
  readonly track: Track;
  readonly process: ProcessModel;

  constructor(
    readonly timeline: Timeline,
    readonly part: ProcessPart,
  ) {
    this.process = part.process;
    const { program, pid, host, rank } = part.process.header;
    const name = `${program} (${rank === null ? "" : `rank ${rank}, `}pid ${pid}${host && ` on ${host}`})`;
    this.track = timeline.addProcess(name, pid);
  }

  /** From the process's origin to the trace's start. Only damage gives a time outside the bounds. */
  at(ns: number): number {
    return Math.min(Math.max(Math.round(this.process.originNs + ns), 0), Number.MAX_SAFE_INTEGER);
  }

  private readonly device = remembered((id: number) => {
    const { backend, position, name, api } = this.process.devices.describe(id);
    const [label, details] = [`${backend} ${position}`, `(${name}, ${apiNames[api]})`];
    return { label, details, group: this.timeline.addTrack(this.track, "group", `${label} ${details}`) };
  });

  /** Its name tells the device too, for readers that show no groups. The long part goes last, as they cut names short. */
  addDeviceTrack(device: number, kind: Track["kind"], name: string): Track {
    const { label, details, group } = this.device(device);
    return this.timeline.addTrack(group, kind, `${label}: ${name} ${details}`);
  }

  readonly callSite = remembered((stack: number) => {
    const site = this.part.callSiteOf(stack);
    return site ? formatPlace(site) : "";
  });

  /** A row of the process or of one of its devices. */
  row(name: string, device?: number): SliceRow {
    return new SliceRow(this.timeline, false, (suffix) =>
      device === undefined
        ? this.timeline.addTrack(this.track, "lane", name + suffix)
        : this.addDeviceTrack(device, "lane", name + suffix),
    );
  }
}

import type { Timeline } from "../../model/graph/graph.js";
import { walkCriticalPath } from "../../model/graph/path.js";
import type { Track } from "../engine/contents.js";
import type { DeviceTracks } from "./device-tracks.js";
import type { IndexWriter } from "./index-writer.js";

const LATENCY = "Nothing ran while the path waited for a command to start, or to be seen to end.";
const PART_SEGMENTS = 4096;

/** The walk goes backwards and a lane is written forwards, so its millions of segments wait in compact parts. */
class Segments {
  private readonly parts: { startsNs: Float64Array; codes: Uint32Array }[] = [];
  private count = 0;

  push(startNs: number, style: number, reference: number): void {
    const at = this.count++ % PART_SEGMENTS;
    if (at === 0)
      this.parts.push({ startsNs: new Float64Array(PART_SEGMENTS), codes: new Uint32Array(2 * PART_SEGMENTS) });
    const { startsNs, codes } = this.parts[this.parts.length - 1];
    startsNs[at] = startNs;
    codes[2 * at] = style;
    codes[2 * at + 1] = reference;
  }

  /** Each ends where the next begins, and the last at `endNs`. */
  forwards(endNs: number, visit: (startNs: number, endNs: number, style: number, reference: number) => void): void {
    const partOf = (segment: number) => this.parts[Math.floor(segment / PART_SEGMENTS)];
    const startOf = (segment: number) => (segment < 0 ? endNs : partOf(segment).startsNs[segment % PART_SEGMENTS]);
    for (let segment = this.count - 1; segment >= 0; segment--) {
      const [{ codes }, at] = [partOf(segment), 2 * (segment % PART_SEGMENTS)];
      visit(startOf(segment), startOf(segment - 1), codes[at], codes[at + 1]);
    }
  }
}

export function pathTracks(index: IndexWriter, devices: DeviceTracks, timeline: Timeline): Track[] {
  const latency = index.style(index.name("launch latency"), "latency", null, LATENCY);
  const paused = index.style(index.name("paused"), "gap", null, "Recording was paused.");
  const hostStyles = new Map<number, number>();
  const segments = new Segments();
  const add = (startNs: number, endNs: number, style: number, reference: number) => {
    if (devices.at(endNs) > devices.at(startNs)) segments.push(devices.at(startNs), style, reference);
  };
  walkCriticalPath(timeline, {
    device: (row, isLatency, startNs, endNs) =>
      add(startNs, endNs, isLatency ? latency : devices.styles.of(row).running, devices.commands.numbers[row]),
    host: (tid, startNs, endNs) => {
      const style = hostStyles.get(tid) ?? index.style(index.name(`host, thread ${tid}`), "host");
      hostStyles.set(tid, style);
      // Backwards, like the walk.
      let untilNs = endNs;
      for (const [fromNs, toNs] of [...timeline.process.ranges.recordedParts(startNs, endNs)].reverse()) {
        add(toNs, untilNs, paused, 0);
        add(fromNs, toNs, style, 0);
        untilNs = fromNs;
      }
      add(startNs, untilNs, paused, 0);
    },
  });
  const track = devices.track("path", -1);
  segments.forwards(devices.at(timeline.lifetimeNs), track.add.bind(track));
  return track.tracks("Critical path");
}
